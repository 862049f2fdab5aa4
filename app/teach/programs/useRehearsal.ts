import type { Rehearsal } from '@/machines/checks/assignments/agreement/rehearsal';
import { useEffect, useState } from 'react';
import type { RehearsalJob } from './rehearsal.worker';

/** It takes too long to do at every key. */
const PAUSE = 400;

/** Nothing while it is under way, or there is no job. */
export function useRehearsal(job: RehearsalJob | undefined): Rehearsal | 'failed' | undefined {
  const [found, setFound] = useState<{ job: RehearsalJob; result: Rehearsal | 'failed' }>();
  useEffect(() => {
    if (!job) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./rehearsal.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Rehearsal>) => setFound({ job, result: data });
      worker.onerror = () => setFound({ job, result: 'failed' });
      worker.postMessage(job);
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [job]);
  return found?.job === job ? found?.result : undefined;
}

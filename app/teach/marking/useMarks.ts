import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Checker } from '@/app/_shared/checks/Checker';
import { useAskBeforeLeaving } from '@/app/_shared/ui/useAskBeforeLeaving';
import type { Report } from '@/machines/checks/report';
import { useCopies } from '../copies';
import type { Library } from '../library';
import { sortResults, type Arrival, type ProgramJob } from './classMarks';

const checker = new Checker();

/** Each batch of reports redraws the markbook, so they are passed on only this often. */
const BATCH_MS = 2000;

async function checkAll(
  jobs: ProgramJob[],
  { games: originals }: Library,
  signal: AbortSignal,
  onReports: (reports: Map<string, Report>) => void,
): Promise<void> {
  const reports = new Map<string, Report>();
  let passedOnAt = Date.now();
  for (const { key, program, assignment } of jobs) {
    if (reports.has(key)) continue;
    const analysis = await checker.analyse({ program, assignment, originals }, signal);
    if (!analysis) return;
    reports.set(key, analysis.report);
    if (Date.now() - passedOnAt < BATCH_MS) continue;
    passedOnAt = Date.now();
    onReports(reports);
  }
  if (reports.size > 0) onReports(reports);
}

/** Marks the arrivals against the teacher's own copies. Programs are checked in the background. */
export function useMarks(arrivals: Arrival[], library: Library) {
  const copies = useCopies(library);
  const [reports, setReports] = useState(new Map<string, Report>());
  const sorted = useMemo(() => {
    const { exercises = new Map(), lessons = new Map() } = copies ?? {};
    return sortResults(copies ? arrivals : [], { exercises, lessons, reports });
  }, [arrivals, copies, reports]);

  const unchecked = sorted.jobs.filter(({ key }) => !reports.has(key));
  const jobsToDo = useEffectEvent(() => unchecked);
  const allJobs = sorted.jobs.map(({ key }) => key).join();
  useEffect(() => {
    const outdated = new AbortController();
    void checkAll(jobsToDo(), library, outdated.signal, (found) =>
      setReports((known) => new Map([...known, ...found])),
    );
    return () => outdated.abort();
  }, [allJobs, library]);

  useAskBeforeLeaving(unchecked.length > 0);

  return { ...sorted, uncheckedCount: unchecked.length };
}

import { unchecked } from '@/content/submissions';
import { withReaders } from '@/machines/readers/load';
import type { Analysis, Job } from './analyse';

/** Checking is bounded, so this is only reached on a very slow computer or by a fault of ours. */
const TIME_LIMIT = 30_000;
const FAILED = 'The check could not be run. Reload the page to try again.';

function failedAnalysis({ program }: Job, message: string): Analysis {
  return {
    source: typeof program === 'string' ? program : undefined,
    report: unchecked(message),
    diagnostics: [],
    readings: [],
  };
}

/** Checks programs in a worker, one at a time. A worker that fails is replaced. */
export class Checker {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Never rejects. Gives nothing if the job is no longer wanted when its turn comes. */
  analyse(job: Job, signal: AbortSignal): Promise<Analysis | undefined> {
    const result = this.queue.then(() => (signal.aborted ? undefined : this.run(job)));
    this.queue = result;
    return result.then((analysis) => (signal.aborted ? undefined : analysis));
  }

  private async run(job: Job): Promise<Analysis> {
    try {
      this.worker ??= new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
    } catch {
      // A sandboxed frame may not start a worker.
      const analysed = import('./analyse').then(({ analyse }) => withReaders(() => analyse(job)));
      return analysed.catch(() => failedAnalysis(job, FAILED));
    }
    const { worker } = this;
    return new Promise((resolve) => {
      const fail = (message: string) => {
        clearTimeout(timer);
        worker.terminate();
        this.worker = undefined;
        resolve(failedAnalysis(job, message));
      };
      const timer = setTimeout(() => fail('Checking took too long, so I stopped.'), TIME_LIMIT);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(FAILED);
      };
      worker.onmessage = ({ data }: MessageEvent<Analysis>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(job);
    });
  }
}

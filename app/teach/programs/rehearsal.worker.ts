import { rehearse } from '@/machines/checks/assignments/agreement/rehearsal';
import type { Agreement } from '@/machines/checks/assignments/agreement/schema';
import { compile } from '@/machines/compile/compile';
import { withReaders } from '@/machines/readers/load';

export interface RehearsalJob {
  model: string;
  check: Agreement;
  brief: string;
}

addEventListener('message', ({ data: { model, check, brief } }: MessageEvent<RehearsalJob>) =>
  withReaders(() => postMessage(rehearse(compile(model), check, brief))).catch(reportError),
);

import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import type { Rehearsal, Slip } from '@/machines/checks/assignments/agreement/rehearsal';
import type { Agreement, KeptRun } from '@/machines/checks/assignments/agreement/schema';
import type { StageStatus } from '@/machines/checks/report';
import { shorten } from '@/machines/compile/values/print';
import { Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { RehearsalJob } from './rehearsal.worker';

interface Props extends RehearsalJob {
  onAdd: (...runs: KeptRun[]) => void;
}

/** It takes too long to do at every key. */
const PAUSE = 400;

const OUTCOMES: Record<StageStatus, string> = {
  pass: 'passes',
  problems: 'fails',
  todo: 'fails',
  undecided: 'is left to a person',
};

const runInWords = ({ inputs, draws = [] }: KeptRun) =>
  shorten((inputs.length > 0 ? inputs : draws).join(', '), 40);

const slipInWords = ({ line, code, status, run }: Slip) => (
  <p key={line + code}>
    Line {line} as <code>{code}</code> {OUTCOMES[status]}.{' '}
    {status === 'pass' &&
      (run
        ? `The run ${runInWords(run)} catches it.`
        : 'If it can go wrong, play a run that shows it.')}
  </p>
);

/** How the checks fare on the model reworded and with one slip, and which runs would help. */
export function RehearsalReport({ model, check, brief, onAdd }: Props) {
  const [found, setFound] = useState<{ of: Agreement; rehearsal?: Rehearsal }>();
  useEffect(() => {
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./rehearsal.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Rehearsal>) =>
        setFound({ of: check, rehearsal: data });
      worker.onerror = () => setFound({ of: check });
      worker.postMessage({ model, check, brief } satisfies RehearsalJob);
    }, PAUSE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [model, check, brief]);

  const current = found?.of === check ? found.rehearsal : undefined;
  if (found?.of === check && !current)
    return <Notice tone="warning">The checks could not be tried on versions of your model.</Notice>;
  const { reworded = 'pass', slips = [], unreached = [], suggested = [] } = current ?? {};
  const [passing = [], asking = [], failing = []] = [/pass/, /undecided/, /problems|todo/].map(
    (kind) => slips.filter(({ status }) => kind.test(status)),
  );

  return (
    <section aria-label="Trying the checks" aria-busy={!current} className={parts.field}>
      <span>Trying the checks</span>
      <p role="status">
        {current
          ? `Your model, reworded, ${OUTCOMES[reworded]}. Of ${counted(slips.length, 'version')} with one slip: ${failing.length} failed, ${asking.length} left to a person, ${passing.length} passed.`
          : 'Trying your model reworded, and with one slip…'}
      </p>
      {reworded === 'undecided' && (
        <p>Only your words can tell its answers apart, so suggest those words in the brief.</p>
      )}
      {unreached.map(({ line, never, run }) => (
        <p key={`${line} ${never}`}>
          The condition on line {line} is never {String(never)} in these runs.{' '}
          {run ? `It is in the run ${runInWords(run)}.` : 'Play one where it is.'}
        </p>
      ))}
      {slips.length > 0 && (
        <details className={parts.more} open={suggested.length === 0 && passing.length > 0}>
          <summary>Each slip</summary>
          {[...passing, ...asking, ...failing].map(slipInWords)}
        </details>
      )}
      {suggested.length > 0 && (
        <Notice
          tone="warning"
          actions={
            <Button look="primary" onClick={() => onAdd(...suggested)}>
              <Plus aria-hidden /> Keep {counted(suggested.length, 'suggested run')}
            </Button>
          }
        >
          With only the runs so far, a wrong program could get a tick.
        </Notice>
      )}
    </section>
  );
}

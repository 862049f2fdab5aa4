import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import {
  rehearse,
  type Rehearsal,
  type Slip,
} from '@/machines/checks/assignments/agreement/rehearsal';
import type { Agreement, KeptRun } from '@/machines/checks/assignments/agreement/schema';
import type { StageStatus } from '@/machines/checks/report';
import type { Program } from '@/machines/compile/assemble';
import { shorten } from '@/machines/compile/values/print';
import { Plus } from 'lucide-react';
import { useEffect, useState } from 'react';

interface Props {
  program: Program;
  check: Agreement;
  brief: string;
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
export function RehearsalReport({ program, check, brief, onAdd }: Props) {
  const [found, setFound] = useState<Rehearsal & { of: Agreement }>();
  useEffect(() => {
    const timer = setTimeout(
      () => setFound({ ...rehearse(program, check, brief), of: check }),
      PAUSE,
    );
    return () => clearTimeout(timer);
  }, [program, check, brief]);

  const current = found?.of === check ? found : undefined;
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

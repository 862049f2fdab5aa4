import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import type { Rehearsal, Slip } from '@/machines/checks/assignments/agreement/rehearsal';
import type { KeptRun } from '@/machines/checks/assignments/agreement/schema';
import type { StageStatus } from '@/machines/checks/report';
import { shorten } from '@/machines/compile/values/print';
import { Plus } from 'lucide-react';

interface Props {
  /** Left out while it is under way. */
  rehearsal: Rehearsal | 'failed' | undefined;
  onAdd: (...runs: KeptRun[]) => void;
}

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
export function RehearsalReport({ rehearsal, onAdd }: Props) {
  if (rehearsal === 'failed')
    return <Notice tone="warning">The checks could not be tried on versions of your model.</Notice>;
  const { reworded = 'pass', slips = [], unreached = [], suggested = [] } = rehearsal ?? {};
  const [passing = [], asking = [], failing = []] = [/pass/, /undecided/, /problems|todo/].map(
    (kind) => slips.filter(({ status }) => kind.test(status)),
  );

  return (
    <section aria-label="Trying the checks" aria-busy={!rehearsal} className={parts.field}>
      <span>Trying the checks</span>
      <p role="status">
        {rehearsal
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

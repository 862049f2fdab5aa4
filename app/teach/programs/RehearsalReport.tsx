import { Button } from '@/app/_shared/ui/Button';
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
import { useEffect, useState, type ReactNode } from 'react';

interface Props {
  program: Program;
  check: Agreement;
  brief: string;
  onAdd: (run: KeptRun) => void;
}

/** It takes too long to do at every key. */
const PAUSE = 400;

const OUTCOMES: Record<StageStatus, string> = {
  pass: 'passes',
  problems: 'fails',
  todo: 'fails',
  undecided: 'is left to a person',
};

const slipInWords = ({ line, code, status }: Slip) => (
  <span>
    Line {line} as <code>{code}</code> {OUTCOMES[status]}.
  </span>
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

  const { reworded = 'pass', slips = [], unreached = [] } = found ?? {};
  const isCurrent = found?.of === check;
  const passing = slips.filter(({ status }) => status === 'pass');
  const others = slips.filter(({ status }) => status !== 'pass');
  const failing = others.filter(({ status }) => status !== 'undecided');
  const gap = (key: string, what: ReactNode, run: KeptRun | undefined, otherwise: string) => (
    <p key={key} className={parts.row}>
      {what}
      {run ? (
        <Button disabled={!isCurrent} onClick={() => onAdd(run)}>
          <Plus aria-hidden /> Keep the run{' '}
          {shorten(
            [...run.inputs, ...(run.inputs.length > 0 ? [] : (run.draws ?? []))].join(', '),
            40,
          )}
        </Button>
      ) : (
        <span className={parts.quiet}>{otherwise}</span>
      )}
    </p>
  );

  return (
    <section aria-label="Trying the checks" aria-busy={!isCurrent} className={parts.field}>
      <span>Trying the checks</span>
      <p role="status">
        {isCurrent
          ? `Your model, reworded, ${OUTCOMES[reworded]}. Of ${counted(slips.length, 'version')} with one slip, ${failing.length} ${failing.length === 1 ? 'fails' : 'fail'}.`
          : 'Trying your model reworded, and with one slip…'}
      </p>
      {unreached.map(({ line, never, run }) =>
        gap(
          `${line} ${never}`,
          `The condition on line ${line} is never ${never} in these runs.`,
          run,
          'Play one where it is.',
        ),
      )}
      {passing.map((slip) =>
        gap(
          slip.line + slip.code,
          slipInWords(slip),
          slip.run,
          'It may make no difference to the answers.',
        ),
      )}
      {others.length > 0 && (
        <details className={parts.more}>
          <summary>The slips that do not pass</summary>
          {others.map((slip) => (
            <p key={slip.line + slip.code}>{slipInWords(slip)}</p>
          ))}
        </details>
      )}
    </section>
  );
}

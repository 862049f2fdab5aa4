import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { promptOf } from '@/app/_workbench/game/AnswerBox';
import type { Program } from '@/machines/compile/assemble';
import { freshSeed } from '@/machines/trace/draws';
import { Trace } from '@/machines/trace/trace';
import type { Subject } from '@/machines/trace/words';
import { useMemo, useState, type KeyboardEvent } from 'react';
import { ConsoleLines } from '@/app/_workbench/game/ConsoleLines';
import parts from '@/app/_shared/ui/parts.module.css';

const MOST_STEPS = 20_000;

interface Props {
  program: Program;
  words: Subject[];
  onKeep: (run: { inputs: string[]; draws: (string | number)[] }) => void;
}

/** Plays the model answer in a console, so that the run can be kept as a check. */
export function RunRecorder({ program, words, onKeep }: Props) {
  const [start, setStart] = useState(() => ({ seed: freshSeed(), inputs: [] as string[] }));
  const trace = useMemo(
    () => new Trace(program, start, { words }).record(MOST_STEPS),
    [program, start, words],
  );
  const again = () => setStart({ seed: freshSeed(), inputs: [] });
  const request = trace.requestAt(trace.length);

  function answer(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (request) setStart({ ...start, inputs: [...start.inputs, event.currentTarget.value] });
    event.currentTarget.value = '';
  }

  return (
    <div className={parts.stack}>
      <ConsoleLines
        entries={trace.consoleAt(trace.length, 40)}
        isBrief
        earlierLines={Math.max(trace.console.length - 40, 0)}
        onMore={undefined}
        faultLine={trace.problem?.span.line}
      />
      {trace.status === 'running' && (
        <Notice tone="problem">
          This run takes over 20,000 steps, which is too long for a check.
        </Notice>
      )}
      <div className={parts.row}>
        <label>
          {request ? promptOf(request) : 'It has ended.'}{' '}
          <input readOnly={!request} size={10} autoComplete="off" onKeyDown={answer} />
        </label>
        <Button
          look="primary"
          disabled={trace.status !== 'finished' && (!request || start.inputs.length === 0)}
          onClick={() => {
            const { inputs, draws } = trace.run;
            onKeep({ inputs, draws });
            again();
          }}
        >
          Keep this run
        </Button>
        <Button look="quiet" onClick={again}>
          Start again
        </Button>
      </div>
    </div>
  );
}

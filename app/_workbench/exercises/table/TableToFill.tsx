import { useEffect } from 'react';
import { LIMITS } from '@/machines/exercises/limits';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { splitLines } from '@/machines/language/lines/splitLines';
import { Button } from '@/app/_shared/ui/Button';
import { Code } from '../../listing/Code';
import { AS_TYPED } from '../parts/AnswerForm';
import { useCourse } from '../parts/Ending';
import { Given, Values } from '../parts/Given';
import { Grid } from './Grid';
import grid from './Grid.module.css';
import { ShownCell } from './ShownCell';
import styles from '../parts/Task.module.css';
import { useAutoFocus } from '../parts/useAutoFocus';
import type { ExerciseSession } from '../session/useExerciseSession';

interface Props {
  prepared: PreparedExercise<'table'>;
  session: ExerciseSession;
  /** The line of the row that the student is in. */
  line: number | undefined;
  onLine: (line: number | undefined) => void;
  /** On a projector, the values of the steps up to this one are filled in. */
  shownUpTo?: number;
}

export function TableToFill({ prepared, session, line, onLine, shownUpTo }: Props) {
  const { table, supplied } = prepared;
  const { progress, send } = session;
  const course = useCourse();
  const isProjected = shownUpTo !== undefined;
  const { answers, firstCheck } = progress;
  const firstCell = useAutoFocus<HTMLInputElement>(
    firstCheck !== undefined || progress.attempt > 1,
  );
  useEffect(() => () => onLine(undefined), [onLine]);
  const hasLines = table.layout === 'rows';
  const filled = answers.findLastIndex((cells) => cells.some(Boolean)) + 1;
  const height = hasLines
    ? table.height
    : Math.min(Math.max(table.height, filled + 1), 2 * LIMITS.rows);
  const shownLine = line ?? table.rows[table.given.length]?.line ?? 1;
  const known = table.known.filter(
    (value) => !supplied.held.some((sentence) => sentence.startsWith(value.replace(/=[^]*/, ''))),
  );

  function shownAt(row: number, column: number) {
    const cell = table.filled[row]?.[column];
    if (!cell || !isProjected || cell.step > shownUpTo) return undefined;
    return (
      <ShownCell text={cell.text} guess={answers[row]?.[column]} isNew={cell.step === shownUpTo} />
    );
  }

  return (
    <>
      <p>{isProjected ? `${table.extent} Each step fills in its values.` : table.instructions}</p>
      <Given supplied={supplied} />
      {known.length > 0 && (
        <div className={grid.known}>
          <Values name="To begin with" values={known} />
        </div>
      )}
      {hasLines && !isProjected && !prepared.exercise.fromChart && (
        <p aria-hidden className={styles.line} data-pinned>
          <b>{shownLine}</b>{' '}
          <code>
            <Code text={splitLines(prepared.trace.program.source)[shownLine - 1]?.trim() ?? ''} />
          </code>
        </p>
      )}
      <Grid
        name="Your table"
        {...{ table, height }}
        cell={(row, column) =>
          shownAt(row, column) ?? (
            <input
              {...AS_TYPED}
              ref={row === table.given.length && column === 0 ? firstCell : undefined}
              data-row={row}
              data-column={column}
              enterKeyHint="enter"
              aria-label={`${table.columns[column]}, row ${row + 1}${hasLines ? `, line ${table.rows[row]?.line}` : ''}`}
              value={answers[row]?.[column] ?? ''}
              onChange={({ target }) => send({ type: 'write', row, column, text: target.value })}
              onFocus={({ target }) => {
                target.select();
                if (hasLines) onLine(table.rows[row]?.line);
              }}
            />
          )
        }
      />
      {!(isProjected && filled === 0) && (
        <div className={styles.actions}>
          <Button
            look="primary"
            aria-disabled={filled === 0}
            onClick={() => filled > 0 && send({ type: 'finish' })}
          >
            Check my table
          </Button>
          {!course && (
            <span>
              {firstCheck
                ? 'Corrections do not change the mark that you hand in.'
                : 'This go’s mark comes from your first check.'}
            </span>
          )}
        </div>
      )}
    </>
  );
}

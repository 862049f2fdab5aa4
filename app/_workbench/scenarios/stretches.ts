/** Choosing the part of a run to work on. Nothing here tells a secret's value. */
import { counted } from '@/content/words/entries';
import { columnsIn, stepsIn, suggestColumns } from '@/machines/exercises/table/columns';
import { ExerciseError } from '@/machines/exercises/ExerciseError';
import { afterGivenValues, afterStartingArrays } from '@/machines/exercises/given/startingArrays';
import { LIMITS } from '@/machines/exercises/limits';
import { leftOutOf } from '@/machines/exercises/table/leftOut';
import type { TableLayout } from '@/machines/exercises/table/settings';
import { buildTable } from '@/machines/exercises/table/table';
import { shorten } from '@/machines/compile/values/print';
import type { Stretch, Trace } from '@/machines/trace/trace';

/** A run as it stood when the form opened. Its trace may still be growing. */
export interface Recording {
  trace: Trace;
  length: number;
  /** Where the player was. */
  position?: number;
}

/** About ten minutes' work. */
const SHORT = { steps: 60, rows: 20 };
const MOST_LANDMARKS = 200;

/** A teacher's own algorithm is set as an exam paper would set it. */
export const usualLayout = (game: string | undefined): TableLayout => (game ? 'rows' : 'exam');

/** An algorithm's whole run. A game's too if it is short, or else its last move. */
export function usualStretch(recording: Recording, game: string | undefined): Stretch {
  const { trace, length } = recording;
  const whole = { from: afterStartingArrays(trace), to: length };
  if (!game && (length <= LIMITS.steps || trace.status === 'finished')) return whole;
  const assessment = length <= SHORT.steps && assessStretch(recording, whole, []);
  if (assessment && ('problem' in assessment || (assessment.rows ?? 0) <= SHORT.rows)) return whole;
  const from = Math.max(trace.moveStart(length), whole.from);
  return { from, to: length - from > LIMITS.steps ? from + SHORT.steps : length };
}

/** The positions that a player would recognise, in order. */
export function landmarksIn({ trace, length, position }: Recording): [number, string][] {
  const inputs = trace
    .consoleAt(length)
    .filter(({ kind }) => kind === 'input')
    .map(({ step, text }, at): [number, string] => [
      step - 1,
      `Before input ${at + 1}: “${shorten(text, 20)}”`,
    ]);
  const landmarks = new Map(inputs.slice(-MOST_LANDMARKS));
  if (position !== undefined) landmarks.set(position, 'Where you are now');
  landmarks
    .set(afterStartingArrays(trace), 'Once the array holds its values')
    .set(afterGivenValues(trace), 'The start of the run')
    .set(length, 'The end of the run');
  return [...landmarks].sort(([a], [b]) => a - b);
}

export type Assessment =
  { problem: string } | { columns: string[]; summary: string; rows?: number; leftOut?: string };

/** `wanted` columns are kept for as long as the stretch still has them all. */
export function assessStretch(
  recording: Recording,
  stretch: Stretch,
  wanted: string[],
  layout: TableLayout = 'rows',
): Assessment {
  const { trace, length } = recording;
  const { from, to } = stretch;
  if (length === 0) return { problem: 'Nothing has run yet. Give the program an input first.' };
  if (![from, to].every((at) => Number.isInteger(at) && at >= 0 && at <= length)) {
    return { problem: `This run’s moments go from 0 to ${length.toLocaleString('en')}.` };
  }
  if (from < afterGivenValues(trace)) {
    return {
      problem: `The given values are in place only from moment ${afterGivenValues(trace)}.`,
    };
  }
  if (from >= to) return { problem: 'The stretch must start before it stops.' };

  const size = counted(to - from, 'moment');
  if (to - from > LIMITS.steps) {
    return { columns: [], summary: `${size}: fine to watch, but too long for questions.` };
  }
  const offered = columnsIn(trace, stretch);
  const canKeep = wanted.length > 0 && wanted.every((name) => offered.includes(name));
  const columns = canKeep ? wanted : suggestColumns(trace, stretch);
  const steps = stepsIn(trace, stretch);
  const missing = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    leftOutOf(columns, steps),
  );
  const chosen = { columns, leftOut: missing && `It has no column for ${missing}.` };
  if (columns.length === 0) {
    return { ...chosen, summary: `${size}, with nothing to put in a trace table.` };
  }
  try {
    const { filled: rows } = buildTable(trace, steps, { columns, layout });
    return {
      ...chosen,
      rows: rows.length,
      summary: `${size}. Its trace table has ${counted(rows.length, 'row')}.`,
    };
  } catch (error) {
    if (!(error instanceof ExerciseError)) throw error;
    return { ...chosen, summary: `${size}. ${error.message}` };
  }
}

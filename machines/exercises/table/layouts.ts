/** Which row each of a run's values goes in. */
import type { Loop, ProgramState } from '../../analysis/states';
import { allStatements } from '../../language/tree/walk';
import type { Step } from '../../trace/replay';
import { show } from '../answers/written';
import type { TableLayout } from './settings';
import type { Key } from './table';

/** A value in the answer key, and the step that gives it. */
export interface KeyCell {
  text: string;
  step: number;
  /** Storing the same value again earns no mark. */
  isChange: boolean;
}

export type KeyRow = (KeyCell | undefined)[];

/** A row for every step, even one that writes nothing. */
const byStep = ({ steps, entries }: Key): KeyRow[] =>
  steps.map(({ number: step }, at) =>
    (entries[at] ?? []).map((entry) =>
      entry && show(entry) !== ''
        ? { text: show(entry), step, isChange: entry.isChange }
        : undefined,
    ),
  );

function byColumn(key: Key): KeyRow[] {
  const rows = byStep(key);
  const values = key.columns.map((_, column) =>
    rows.flatMap((row) => (row[column]?.isChange ? row[column] : [])),
  );
  const length = Math.max(...values.map((column) => column.length));
  return Array.from({ length }, (_, row) => values.map((column) => column[row]));
}

/** The loop that this state decides whether to go round, and the exit by which it does. */
export function loopAt({ work }: ProgramState): { loop: Loop; round: 'yes' | 'no' } | undefined {
  if (work.kind !== 'count' && work.kind !== 'test') return undefined;
  const { statement: loop } = work;
  if (loop.kind === 'if') return undefined;
  return { loop, round: loop.kind === 'repeat' && loop.test === 'until' ? 'no' : 'yes' };
}

const isInside = (inner: Loop, outer: Loop) => allStatements(outer.body).includes(inner);

/** Tells, a step at a time, whether an exam paper would begin a new row there. */
function rowStarts(states: ProgramState[]): (step: Step) => boolean {
  const deciders = states.flatMap((state) => {
    const found = loopAt(state);
    return found ? { ...found, top: state.exits.find(({ kind }) => kind === found.round)?.to } : [];
  });
  let latest: Loop | undefined;
  return ({ state, exit, before, writes }) => {
    const here = loopAt(state);
    // A REPEAT has no step of its own at the top.
    const repeat = deciders.find(({ loop, top }) => loop.kind === 'repeat' && top === state.id);
    const isRound = here && here.loop.kind !== 'repeat' && exit === here.round;
    const begun = isRound ? here.loop : !before.resumed && repeat?.loop;
    // An inner loop's first time round shares the outer loop's row, unless something is set between.
    const shares = begun && latest && isInside(begun, latest);
    if (begun) latest = begun;
    if (!isRound && writes.length > 0) latest = undefined;
    if (begun) return !shares;
    if (!here || exit === here.round || exit === 'call') return false;
    if (deciders.some(({ loop }) => isInside(here.loop, loop))) return false;
    latest = undefined;
    return true;
  };
}

function byRound(key: Key, states: ProgramState[]): KeyRow[] {
  const startsRow = rowStarts(states);
  const written = byStep(key);
  const rows: KeyRow[] = [];
  let row: KeyRow = [];
  for (const [at, step] of key.steps.entries()) {
    const cells = written[at] ?? [];
    const isTaken = cells.some((cell, column) => cell?.isChange && row[column]);
    if (startsRow(step) || isTaken) {
      rows.push(row);
      row = [];
    }
    row = cells.map((cell, column) => row[column] ?? cell);
  }
  return [...rows, row];
}

const LAYOUTS = { rows: byStep, columns: byColumn, exam: byRound };

export const layOut = (layout: TableLayout, key: Key, states: ProgramState[]): KeyRow[] =>
  LAYOUTS[layout](key, states).filter((row) => row.some(Boolean));

export const textOf = (rows: KeyRow[]): string[][] =>
  rows.map((row) => row.map((cell) => cell?.text ?? ''));

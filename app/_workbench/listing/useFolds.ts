import type { Routine } from '@/machines/language/tree/syntax';
import { useState } from 'react';
import type { ListingProps } from './Listing';
import type { OutlineLine } from './outline';

/** In a longer program, routines start folded. */
const LONG_PROGRAM = 80;
/** In one this short, even those that only print start open. */
const SHORT_PROGRAM = 30;

/** Which routines of a listing show only their first line. */
export function useFolds(
  lines: OutlineLine[],
  props: ListingProps & Record<'activeLine' | 'ranLine', number | undefined>,
) {
  const { program, move, lit, activeLine, selectedLine, onPickLine } = props;
  const [toggled, setToggled] = useState<ReadonlyMap<Routine, boolean>>(new Map());
  const routineAt = (line = 0) => lines[line - 1]?.routine;
  const hasSteppedIn = (move?.focus ?? 'step') === 'step';
  const stepped = hasSteppedIn ? [activeLine, props.ranLine] : [undefined];
  const inUse = [...stepped, selectedLine, ...(lit?.lines ?? [])].map(routineAt);
  // A routine that was stepped into stays open until the move is over, so the lines do not jump about.
  const [entered, setEntered] = useState<Routine[]>([]);
  const [inside] = inUse;
  if (move && inside && !entered.includes(inside) && !program.displayRoutines.has(inside))
    setEntered([...entered, inside]);
  if (move?.focus === 'move' && entered.length > 0) setEntered([]);
  const toldOf = [...(move?.programLines ?? [])].map(routineAt).concat(entered);
  const foldsHelpers = move !== undefined && lines.length > LONG_PROGRAM;
  const foldsAtFirst = (routine: Routine) =>
    !onPickLine &&
    lines.length > SHORT_PROGRAM &&
    (foldsHelpers || program.displayRoutines.has(routine)) &&
    !toldOf.includes(routine);
  const isFolded = (routine: Routine) =>
    !inUse.includes(routine) && (toggled.get(routine) ?? foldsAtFirst(routine));

  const toggle = (routine: Routine) =>
    setToggled(new Map(toggled).set(routine, !isFolded(routine)));
  return { routineAt, isFolded, toggle };
}

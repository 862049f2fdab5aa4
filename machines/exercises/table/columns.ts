/** What a trace table can follow, and what each step puts there. */
import type { Variable } from '../../analysis/scopes';
import type { Context, Place } from '../../compile/context';
import { FaultSignal } from '../../compile/faults';
import { cellAt, placeOf, printPlace } from '../../compile/places';
import { asText } from '../../compile/values/print';
import type { Key } from '../../compile/values/parts';
import {
  cellsOf,
  isArray,
  isRecord,
  plain,
  type Cell,
  type Plain,
} from '../../compile/values/values';
import { itemAt } from '../../compile/values/vector';
import type { Step } from '../../trace/replay';
import type { Stretch, Trace } from '../../trace/trace';
import type { Expected } from '../answers/written';
import { LIMITS } from '../limits';

export const OUTPUT = 'OUTPUT';

export interface Column {
  /** `Wins`, `Human.Hits`, `Grid[2, 3]`, `Row in GetPosition` or `OUTPUT`. */
  name: string;
  /** The OUTPUT column has none. */
  place?: Place;
}

/** A value that a step puts in a column. */
export type Entry = Expected;

const USUAL_VARIABLES = 5;
/** An array of up to this many cells has a column for each, whether or not it changes. */
const SMALL_ARRAY = 10;

export const nameOf = (place: Place): string =>
  printPlace(place) + (place.variable.routine ? ` in ${place.variable.routine}` : '');

export const stepsIn = (trace: Trace, { from, to }: Stretch): Step[] => [
  ...trace.steps(from + 1, to),
];

export function heldAt(context: Context, place: Place): Plain | undefined {
  try {
    return plain(cellAt(context, place));
  } catch (signal) {
    if (signal instanceof FaultSignal) return undefined;
    throw signal;
  }
}

/** What a place holds, if that would fit in one cell of a table. */
export function singleValueAt(context: Context, place: Place): Plain | undefined {
  const value = heldAt(context, place);
  return isArray(value) || isRecord(value) ? undefined : value;
}

/** How many single values an array holds, judging by its first cell. */
function cellCount(value: Cell): number {
  const array = plain(value);
  return isArray(array) ? array.cells.length * cellCount(itemAt(array.cells, 0)) : 1;
}

/** The place itself or, for a record or a small array, its parts. */
function singlePlaces(context: Context, place: Place): Place[] {
  const value = heldAt(context, place);
  const within = (key: Key) => singlePlaces(context, { ...place, path: [...place.path, key] });
  if (isRecord(value)) return value.names.flatMap((field) => within({ field }));
  if (!isArray(value)) return value === undefined ? [] : [place];
  if (value.cells.length === 0 || cellCount(value) > SMALL_ARRAY) return [];
  return cellsOf(value).flatMap((_, at) => within({ index: value.low + at }));
}

/** The array that a place is in, or else the place itself. */
function arrayAround(place: Place): Place {
  const at = place.path.findIndex((key) => 'index' in key);
  return at < 0 ? place : { ...place, path: place.path.slice(0, at) };
}

/** The variables that the steps read or write, in the order that they first do. */
function inOrderOfUse(steps: Step[]): Variable[] {
  const used = steps.flatMap(({ state, before, readings, writes }) => [
    ...[...readings.keys()].flatMap((part) => {
      const variable = part.kind === 'variable' && state.scope.find(part.name);
      return variable ? placeOf(before, variable).variable : [];
    }),
    ...writes.map(({ place }) => place.variable),
  ]);
  return [...new Set(used)];
}

function byIndex(a: Place, b: Place): number {
  const indexes = ({ path }: Place) =>
    path.flatMap((key) => ('index' in key ? Number(plain(key.index)) : []));
  const others = indexes(b);
  return indexes(a).reduce((order, index, at) => order || index - (others[at] ?? 0), 0);
}

/** Places in the order of first use. An array's cells make one group, in index order. */
function findGroups(trace: Trace, steps: Step[]): Required<Column>[][] {
  const end = steps.at(-1)?.after ?? trace.contextAt(0);
  const writes = steps.flatMap(({ writes, after }) =>
    writes.map(({ place }) => ({ place, after })),
  );
  const lastWrites = new Map(writes.map((write) => [nameOf(arrayAround(write.place)), write]));
  const globals = [...trace.program.names.globals.variables.values()];
  const places = [
    ...writes.flatMap(({ place, after }) => singlePlaces(after, place)),
    ...[...lastWrites.values()].flatMap(({ place, after }) =>
      singlePlaces(after, arrayAround(place)),
    ),
    ...globals
      .filter(({ isConstant }) => !isConstant)
      .flatMap((variable) => singlePlaces(end, { variable, depth: 0, path: [] })),
  ];
  const order = [...inOrderOfUse(steps), ...globals];
  const groups = new Map<string, Required<Column>[]>();
  for (const [name, place] of [...new Map(places.map((place) => [nameOf(place), place]))].sort(
    ([, a], [, b]) => order.indexOf(a.variable) - order.indexOf(b.variable),
  )) {
    const whole = nameOf(arrayAround(place));
    if (!groups.has(whole)) groups.set(whole, []);
    groups.get(whole)?.push({ name, place });
  }
  return [...groups.values()].map((group) => group.sort((a, b) => byIndex(a.place, b.place)));
}

/** Whatever the steps write and the main program's other variables, then OUTPUT. */
export const findColumns = (trace: Trace, steps: Step[]): Column[] => [
  ...findGroups(trace, steps).flat(),
  { name: OUTPUT },
];

/** The line that a step prints. Punctuation only matters where it comes from a value. */
export function printedBy({ state: { work }, after, readings }: Step): Expected | undefined {
  const value = after.said?.findLast(({ kind }) => kind === 'output')?.text;
  if (value === undefined || work.kind !== 'do' || work.statement.kind !== 'output')
    return undefined;
  const worked = work.statement.parts
    .map((part) => (part.kind === 'literal' ? '' : asText(plain(readings.get(part)) ?? '')))
    .join('');
  return { value, wording: [...'.,:;!?'].filter((mark) => !worked.includes(mark)).join('') };
}

export function entryIn(step: Step, column: Column): Entry | undefined {
  const { place } = column;
  if (!place) return printedBy(step);
  // Writing a whole record or array writes each of its parts.
  const write = step.writes.findLast(
    ({ place: written }) =>
      written.variable === place.variable &&
      printPlace(written) ===
        printPlace({ ...place, path: place.path.slice(0, written.path.length) }),
  );
  const here = write && { ...place, depth: write.place.depth };
  const value = here && singleValueAt(step.after, here);
  return value === undefined ? undefined : { value, place: here };
}

/** Every column that a teacher can pick for this stretch. */
export const columnsIn = (trace: Trace, stretch: Stretch): string[] =>
  findColumns(trace, stepsIn(trace, stretch)).map(({ name }) => name);

/** The columns that an array or a variable needs, and how much happens in them. */
function activityOf(group: Column[], steps: Step[]) {
  const counts = group.map((column) => steps.filter((step) => entryIn(step, column)).length);
  const place = group[0]?.place;
  if (!place || place === arrayAround(place)) return { group, count: counts[0] ?? 0 };
  // An array that is made whole and then only read has nothing to trace.
  const array = nameOf(arrayAround(place));
  const count = steps.filter(({ writes }) =>
    writes.some(
      (write) =>
        nameOf(arrayAround(write.place)) === array &&
        (nameOf(write.place) !== array || write.before !== undefined),
    ),
  ).length;
  return {
    group: group.length <= SMALL_ARRAY ? group : group.filter((_, at) => counts[at]),
    count,
  };
}

/**
 * Everything that changes, leaving out the workings of routines that only draw. Where that is too
 * much for one table, the few variables in which most happens.
 */
export function suggestColumns(trace: Trace, stretch: Stretch): string[] {
  const { displayRoutines } = trace.program;
  const steps = stepsIn(trace, stretch);
  const drawing = steps.filter(
    ({ state: { scope } }) => scope.routine && displayRoutines.has(scope.routine),
  );
  const drawers = new Set(drawing.map(({ state }) => state.scope.routine?.name.text));
  const active = [
    ...findGroups(trace, steps).filter(([first]) => !drawers.has(first?.place.variable.routine)),
    ...(drawing.length === 0 ? [[{ name: OUTPUT }]] : []),
  ]
    .map((group) => activityOf(group, steps))
    .filter(({ count }) => count > 0);
  const namesIn = (chosen: typeof active) =>
    active.flatMap((each) => (chosen.includes(each) ? each.group.map(({ name }) => name) : []));
  if (namesIn(active).length <= LIMITS.columns) return namesIn(active);

  const busiest: typeof active = [];
  for (const each of active.toSorted((a, b) => b.count - a.count)) {
    const fits = namesIn([...busiest, each]).length <= LIMITS.columns;
    if (fits && busiest.length < USUAL_VARIABLES) busiest.push(each);
  }
  return namesIn(busiest.length > 0 ? busiest : active).slice(0, LIMITS.columns);
}

/** What a trace table can follow, and what each step puts there. */
import type { Variable } from '../../analysis/scopes';
import { asksBare } from '../../analysis/states';
import type { Context, Place, Write } from '../../compile/context';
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
import { isWrittenOut } from '../../language/givenValues';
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

/** A program with more statements than this, such as a game, is followed in a handful of columns. */
const LONG_PROGRAM = 60;
const HANDFUL = { variables: 5, columns: 12 };
/** An array of up to this many cells has a column for each, whether or not it changes. */
const SMALL_ARRAY = LIMITS.columns;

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
export function singlePlaces(context: Context, place: Place): Place[] {
  const value = heldAt(context, place);
  const within = (key: Key) => singlePlaces(context, { ...place, path: [...place.path, key] });
  if (isRecord(value)) return value.names.flatMap((field) => within({ field }));
  if (!isArray(value)) return value === undefined ? [] : [place];
  if (value.cells.length === 0 || cellCount(value) > SMALL_ARRAY) return [];
  return cellsOf(value).flatMap((_, at) => within({ index: value.low + at }));
}

/** The array that a place is in, or else the place itself. */
export function arrayAround(place: Place): Place {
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

/** The prompt that a step prints, where the input that follows has none of its own. */
export function questionIn({ state: { work }, after, next }: Step): string | undefined {
  const said = after.said?.findLast(({ kind }) => kind === 'output');
  if (!said || work.kind !== 'do' || work.statement.kind !== 'output') return undefined;
  if (work.statement.isPrompt) return said.text;
  // Only real code's lines say whether they are open. A bare number is an answer, open or not.
  if (said.isOpen === undefined) return undefined;
  const isAsked = (said.isOpen ? /[^\d\s.,-]/ : /[?:]\s*$/).test(said.text);
  return isAsked && asksBare(next) ? said.text.slice(said.text.lastIndexOf('\n') + 1) : undefined;
}

/** The line that a step prints. Punctuation only matters where it comes from a value. */
export function printedBy(step: Step): Expected | undefined {
  const { state, after, readings } = step;
  const { work } = state;
  const { text: whole, isOpen } = after.said?.findLast(({ kind }) => kind === 'output') ?? {};
  if (whole === undefined || work.kind !== 'do' || work.statement.kind !== 'output')
    return undefined;
  const question = questionIn(step);
  if (question === whole) return undefined;
  const value = question ? whole.slice(0, -question.length - 1) : whole;
  if (question && !value.trim()) return undefined;
  const worked = work.statement.parts
    .map((part) => (part.kind === 'literal' ? '' : asText(plain(readings.get(part)) ?? '')))
    .join('');
  const wording = [...'.,:;!?'].filter((mark) => !worked.includes(mark)).join('');
  return { value, wording, ...(isOpen !== undefined && { real: { isOpen: isOpen && !question } }) };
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

/** An array that is declared, written out or passed to a routine has nothing to trace yet. */
export function changesIn(step: Step): Write[] {
  const { work } = step.state;
  const isCall = (step.after.frame?.depth ?? 0) > (step.before.frame?.depth ?? 0);
  const isWorkedOut =
    !isCall &&
    work.kind === 'do' &&
    work.statement.kind === 'assign' &&
    !isWrittenOut(work.statement.value);
  return step.writes.filter(
    ({ before, after }) => isWorkedOut || before !== undefined || !isArray(plain(after)),
  );
}

/** The columns of an array or a variable, and how many steps write to them. */
interface Activity {
  all: string[];
  changing: string[];
  count: number;
}

function activityOf(group: Column[], steps: Step[]): Activity {
  const place = group[0]?.place;
  const array = place && place !== arrayAround(place) && nameOf(arrayAround(place));
  const busy = steps.filter((step) =>
    array
      ? changesIn(step).some((write) => nameOf(arrayAround(write.place)) === array)
      : group.some((column) => entryIn(step, column)),
  );
  const changing = group.filter((column) => busy.some((step) => entryIn(step, column)));
  const namesOf = (columns: Column[]) => columns.map(({ name }) => name);
  return { all: namesOf(group), changing: namesOf(changing), count: busy.length };
}

/** The few variables in which most happens. */
function handfulOf(busiest: Activity[]): string[] {
  const chosen: string[][] = [];
  for (const { changing } of busiest) {
    const fits = chosen.flat().length + changing.length <= HANDFUL.columns;
    if (fits && chosen.length < HANDFUL.variables) chosen.push(changing);
  }
  return chosen.length > 0 ? chosen.flat() : (busiest[0]?.changing ?? []);
}

/** OUTPUT and single variables come before cells, since one array could take all the room. */
function arraysLast(busiest: Activity[]): string[] {
  const rank = ({ all }: Activity) => (all[0] === OUTPUT ? 0 : Math.min(all.length, 2));
  return busiest.toSorted((a, b) => rank(a) - rank(b)).flatMap(({ changing }) => changing);
}

/**
 * Everything that changes, apart from the routines that only draw in a long program. Where that is
 * too much for one table, the cells that stay the same go first, and then whatever matters least.
 */
export function suggestColumns(trace: Trace, stretch: Stretch): string[] {
  const { displayRoutines, states } = trace.program;
  const isLong = states.length > LONG_PROGRAM;
  const steps = stepsIn(trace, stretch);
  const drawing = steps.filter(
    ({ state: { scope } }) => isLong && scope.routine && displayRoutines.has(scope.routine),
  );
  const drawers = new Set(drawing.map(({ state }) => state.scope.routine?.name.text));
  const active = [
    ...findGroups(trace, steps).filter(([first]) => !drawers.has(first?.place.variable.routine)),
    ...(drawing.length > 0 ? [] : [[{ name: OUTPUT }]]),
  ]
    .map((group) => activityOf(group, steps))
    .filter(({ count }) => count > 0);

  const room = isLong ? HANDFUL.columns : LIMITS.columns;
  const all = active.flatMap((each) => each.all);
  const changing = active.flatMap((each) => each.changing);
  if (all.length <= room) return all;
  if (changing.length <= room) return changing;
  const busiest = active.toSorted((a, b) => b.count - a.count);
  const chosen = (isLong ? handfulOf(busiest) : arraysLast(busiest)).slice(0, room);
  return all.filter((name) => chosen.includes(name));
}

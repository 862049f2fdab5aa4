/** A whole run as plain JSON, with secrets shown. This is what `playtrace run --json` prints. */
import { printPlace } from '../compile/places';
import { comparable } from '../compile/values/numbers';
import { asExact } from '../compile/values/typed';
import { cellsOf, plain, type Cell } from '../compile/values/values';
import type { Step } from './replay';
import type { Trace } from './trace';

export type Json = null | number | string | boolean | Json[] | { [key: string]: Json };

export function toJson(cell: Cell): Json {
  const value = asExact(plain(cell));
  if (typeof value === 'number') return comparable(value);
  if (typeof value !== 'object') return value ?? null;
  if (value.kind === 'member') return value.name;
  if (value.kind === 'array') return cellsOf(value).map(toJson);
  return Object.fromEntries(value.names.map((name, at) => [name, toJson(value.fields[at])]));
}

/** The main program's variables that have a value. */
export function globalsAt(trace: Trace, position: number): [name: string, cell: Cell][] {
  const { globals } = trace.contextAt(position);
  return [...trace.program.names.globals.variables.values()].flatMap(({ name, slot }) =>
    globals[slot] === undefined ? [] : [[name, globals[slot] as Cell]],
  );
}

export const variablesAt = (trace: Trace, position = trace.length): Record<string, Json> =>
  Object.fromEntries(globalsAt(trace, position).map(([name, cell]) => [name, toJson(cell)]));

export const reportStep = ({ state, writes }: Step) => ({
  line: state.span.line,
  step: state.handoutStep?.number ?? null,
  writes: Object.fromEntries(writes.map(({ place, after }) => [printPlace(place), toJson(after)])),
});

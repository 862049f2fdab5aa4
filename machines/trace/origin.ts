/** "Where did that come from?": finds the step that made a value, by looking back through a trace. */
import { rootOf, storesOf } from '../analysis/places';
import type { Variable } from '../analysis/scopes';
import { expressionsIn, type ProgramState } from '../analysis/states';
import type { Place } from '../compile/context';
import { allExpressions } from '../language/tree/walk';
import type { Read } from './reads';
import type { Step } from './replay';
import type { Trace } from './trace';
import { partAt, viewSpot, viewValue, type Spot } from './view';

export interface Origin {
  step: number;
  /** A secret chose the cell that the step set, so it may have been another. */
  isUnsure?: boolean;
}

/** A search pauses after each step that it replays, so that a long one can leave the page free. */
export type Search = Generator<undefined, Origin | undefined>;

interface Sought {
  spot: Spot;
  revealed: boolean;
  firstTextIndex: number;
}

const storesByState = new WeakMap<ProgramState, Variable[]>();

/** Whether a state's step could store in a variable, under its own name or through BYREF. */
export function mayStore(state: ProgramState, variable: Variable): boolean {
  const { work, scope } = state;
  const roots =
    storesByState.get(state) ?? storesOf(work).flatMap((place) => rootOf(place, scope) ?? []);
  storesByState.set(state, roots);
  return roots.some((root) => root === variable || root.byReference);
}

const overlaps = (a: Spot['path'], b: Spot['path']) =>
  a.every((key, at) => at >= b.length || key === b[at]);

/** Adding to a list or a text stores the whole again, but does not make the parts that it had. */
function onlyCarries(
  step: Step,
  written: Spot,
  { spot, revealed, firstTextIndex }: Sought,
): boolean {
  const { state, writes, readings } = step;
  const [write, another] = writes;
  const inner = spot.path.slice(written.path.length);
  if (!write || another || inner.length === 0) return false;
  const readsItself = [...readings.keys()].some(
    (part) => part.kind === 'variable' && state.scope.find(part.name) === spot.variable,
  );
  const [was, now] = [write.before, write.after].map((cell) =>
    partAt(viewValue(cell, revealed), inner, firstTextIndex),
  );
  return readsItself && was?.text === now?.text && now?.kind !== 'hidden';
}

function originIn(step: Step, sought: Sought): Origin | undefined {
  const { spot, revealed } = sought;
  // A write to one character is told as a write to the whole text, but `touched` has the character.
  const parts = step.touched.flatMap(({ place, use }) => (use === 'write' ? place : []));
  const wholes = step.writes
    .map(({ place }) => place)
    .filter((place) => !parts.some(({ variable }) => variable === place.variable));
  const isSame = ({ variable, depth }: Place) => variable === spot.variable && depth === spot.depth;
  for (const place of [...parts, ...wholes].filter(isSame)) {
    const written = viewSpot(place, revealed);
    if (!overlaps(written.path, spot.path)) continue;
    const { length } = written.path;
    if (length < place.path.length)
      return { step: step.number, isUnsure: length < spot.path.length };
    if (place.path.length > 0 || !onlyCarries(step, written, sought)) return { step: step.number };
  }
  return undefined;
}

/** The step that made what a spot holds at a position. */
export function* originOfSpot(
  trace: Trace,
  position: number,
  spot: Spot,
  revealed: boolean,
): Search {
  const { firstTextIndex } = trace.program.tree.notation;
  for (let number = position; number > 0 && trace.depthAt(number) >= spot.depth; number--) {
    const state = trace.stateAt(number - 1);
    const entersCall = trace.depthAt(number - 1) < spot.depth;
    if (!state || !(entersCall || trace.program.byHand || mayStore(state, spot.variable))) continue;
    const origin = originIn(trace.step(number), { spot, revealed, firstTextIndex });
    if (origin) return origin;
    yield;
  }
  return undefined;
}

/** The step that wrote a line of a text file or, if an earlier run did, that opened the file. */
export function* originOfLine(trace: Trace, position: number, file: string, index: number): Search {
  for (let number = position; number > 0; number--) {
    const work = trace.stateAt(number - 1)?.work;
    const parts = work ? expressionsIn(work).flatMap(allExpressions) : [];
    if (!parts.some(({ kind }) => kind === 'call')) continue;
    if ((trace.step(number).before.files?.get(file)?.lines?.length ?? 0) <= index)
      return { step: number };
    yield;
  }
  return undefined;
}

/** The step that made a value which step `number` read. */
export function* originOfRead(trace: Trace, number: number, read: Read, revealed: boolean): Search {
  if (read.fileLine)
    return yield* originOfLine(trace, number, read.fileLine.file, read.fileLine.index);
  // A line that waited for a function may have read the value before it made the call.
  let first = number;
  while (trace.step(first).before.resumed?.has(read.part)) {
    const returned = first - 1;
    if (trace.step(returned).before.frame?.waiting?.call === read.part) return { step: returned };
    const depth = trace.depthAt(returned);
    for (first = returned; trace.depthAt(first - 1) > depth;) first--;
  }
  return read.spot && (yield* originOfSpot(trace, first - 1, read.spot, revealed));
}

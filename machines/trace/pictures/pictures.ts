/** What to draw of each variable. It knows no game, and has only masked values. */
import { isWithin, partAt, type Spot, type TouchView, type ValueView } from '../view';
import type { Variable } from '../../analysis/scopes';
import { expressionsIn, type Loop } from '../../analysis/states';
import { loopsOpenAt } from '../flow';
import type { Moment } from '../moment';
import { readsOf, type Read } from '../reads';
import { structureOf, variablesIn, variablesSetBy } from '../structure';
import type { Trace } from '../trace';
import type { ScopeView, VariableView } from '../variables';
import { flightsOf, type Flight } from './flights';
import { glimpsedAt } from './glimpses';
import { pointersAt, type PointerView } from './pointers';

export interface Picture {
  name: string;
  /** Where its value is kept, which for a BYREF parameter is the caller's variable. */
  spot: Spot;
  value: ValueView;
  /** What it held before the step or move that is shown. */
  before: ValueView;
  isConstant: boolean;
  /** Among many variables, it is one that the loop under way has no use for. */
  isIdle: boolean;
  /** Some variable is an index into it, though it may point nowhere now. */
  isPointedAt: boolean;
  /** Text is a row of numbered tiles. */
  isTiled: boolean;
  /** For a BYREF parameter, what it stands for. */
  sameAs?: string;
  /** The BYREF parameters that stand for it, or for a part of it. */
  sharedWith: string[];
  pointers: PointerView[];
  /** The parts of it that the step read or wrote. */
  touches: TouchView[];
}

export interface Frame extends Omit<ScopeView, 'variables'> {
  pictures: Picture[];
}

export interface Pictures {
  /** The innermost call first, and the main program last. */
  frames: Frame[];
  flights: Flight[];
}

const touchesOf = (reads: Read[]) =>
  reads.flatMap(({ spot }): TouchView[] => (spot ? [{ ...spot, use: 'read' }] : []));

function stepMarks(trace: Trace, { position, revealed, ran }: Moment) {
  if (!ran) return { touches: [], flights: [] };
  const step = trace.step(position);
  const reads = readsOf(step, trace.program.names.routines, revealed);
  const parts = ran.touched.filter(({ use }) => use === 'write');
  const stores = ran.changes.map(({ spot, after }) => {
    const to = parts.find((each) => isWithin(each, spot)) ?? spot;
    const inner = to.path.slice(spot.path.length);
    return { to, value: partAt(after, inner, trace.program.tree.notation.firstTextIndex) };
  });
  const touches = [
    ...touchesOf(reads),
    ...stores.map(({ to }): TouchView => ({ ...to, use: 'write' })),
  ];
  return { touches, flights: flightsOf(step, stores, reads, trace.program.names) };
}

/** What the next line reads, while it is being worked out. */
const readsAhead = (trace: Trace, { position, revealed }: Moment) =>
  touchesOf(readsOf(trace.step(position + 1), trace.program.names.routines, revealed));

/** About as many as can be seen at once. */
const ROOM_FOR = 12;

/** Where the main program has too many to see, those of the largest open loop that fit. */
function variablesInUse(trace: Trace, position: number): Set<Variable> | undefined {
  const { names, states } = trace.program;
  if (names.globals.variables.size <= ROOM_FOR) return undefined;
  const { around } = structureOf(trace.program);
  const namedIn = (loop: Loop) =>
    new Set(
      states
        .filter((state) => around.get(state)?.includes(loop))
        .flatMap((state) => [
          ...variablesIn(state, expressionsIn(state.work)),
          ...variablesSetBy(state),
        ]),
    );
  return loopsOpenAt(trace, position)
    .filter(({ depth, loop }) => depth === 0 && loop.kind !== 'for')
    .map(({ loop }) => trace.remember(`named in ${loop.span.line}`, () => namedIn(loop)))
    .find(({ size }) => size <= ROOM_FOR);
}

/** `over` says what to mark: the last step, the whole move so far, or what the next line reads. */
export function picturesAt(trace: Trace, moment: Moment, over: 'step' | 'move' | 'next'): Pictures {
  const { position, revealed, scopes } = moment;
  const { lookedInside, holders } = structureOf(trace.program).indexing;
  const inUse = variablesInUse(trace, position);
  const ahead = over === 'next' ? readsAhead(trace, moment) : [];
  const { touches = ahead, flights = [] } = over === 'step' ? stepMarks(trace, moment) : {};
  const [main] = scopes;
  // A program that keeps everything inside its routines has nothing else to show.
  const hasOwn = main && main.variables.filter(({ variable }) => !variable.isConstant).length > 1;
  const shown = over === 'move' && hasOwn ? [main] : scopes;
  const pointers = pointersAt(trace, position, revealed, shown.length > 1);
  const borrowers = shown.flatMap(({ variables }) => variables.filter(({ sameAs }) => sameAs));

  function picture({ variable, spot, value, change, atMoveStart, sameAs }: VariableView): Picture {
    const isOwn = (other: Spot) => !sameAs && isWithin(other, spot);
    const sharers = borrowers.filter((each) => isOwn(each.spot)).map((each) => each.variable);
    const isTiled = [variable, ...sharers].some((each) => lookedInside.has(each));
    const isGlimpsed = isTiled && !sameAs && value.kind === 'hidden';
    const seenAt = (at: number) => glimpsedAt(trace, at, spot);
    const now = isGlimpsed ? seenAt(position) : value;
    let before = over === 'move' ? atMoveStart : change?.during === 'step' ? change.before : now;
    if (isGlimpsed) before = seenAt(over === 'move' ? trace.moveStart(position) : position - 1);
    if (over === 'next') before = now;
    return {
      name: variable.name,
      isIdle: !variable.routine && inUse?.has(variable) === false,
      isPointedAt: [variable, ...sharers].some((each) => holders.has(each)),
      isConstant: variable.isConstant ?? false,
      ...{ spot, before, isTiled, sameAs },
      value: now,
      sharedWith: [...new Set(sharers.map(({ name }) => name))],
      pointers: pointers.filter(({ holder }) => isOwn(holder)),
      touches: touches.filter((touch) => isWithin(touch, spot)),
    };
  }

  const frames = shown.map(({ variables, ...call }, at) => {
    // A call that is waiting gives up the room of its empty boxes.
    const isWaiting = at > 0 && at < shown.length - 1;
    const kept = variables.filter(
      ({ value, sameAs }) => !isWaiting || sameAs || value.kind !== 'unset',
    );
    return { ...call, pictures: kept.map(picture) };
  });
  return { frames: frames.reverse(), flights };
}

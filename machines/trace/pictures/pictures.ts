/** What to draw of each variable. It knows no game, and has only masked values. */
import { isBulky, isWithin, type Spot, type TouchView, type ValueView } from '../view';
import type { Moment } from '../moment';
import { readsOf, type Read } from '../reads';
import { structureOf } from '../structure';
import type { Trace } from '../trace';
import type { ScopeView, VariableView } from '../variables';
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

/** A value on its way to where it is stored. With no `from`, it comes from the line itself. */
export interface Flight {
  text: string;
  from?: Spot;
  to: Spot;
}

export interface Pictures {
  /** The innermost call first, and the main program last. */
  frames: Frame[];
  flights: Flight[];
}

const MOST_FLIGHTS = 4;

const touchesOf = (reads: Read[]) =>
  reads.flatMap(({ spot }): TouchView[] => (spot ? [{ ...spot, use: 'read' }] : []));

function flightsAt(trace: Trace, { position, revealed, ran }: Moment) {
  if (!ran) return { touches: [], flights: [] };
  const step = trace.step(position);
  const { work } = step.state;
  const reads = readsOf(step, trace.program.names.routines, revealed);
  const parts = ran.touched.filter(({ use }) => use === 'write');
  const written = ran.changes.map(({ spot, after }) => {
    const part = parts.find((each) => isWithin(each, spot));
    return { to: part ?? spot, after };
  });
  const call = step.exit === 'call' ? step.after.frame : undefined;
  const given =
    call?.waiting?.call ?? ('statement' in work && 'call' in work.statement && work.statement.call);

  const flights = written.flatMap(({ to, after }): Flight[] => {
    // Each parameter takes its own argument, and a loop's counter comes from the loop.
    const argument = given && given.kind === 'call' && call && given.args[to.variable.slot];
    const isInside = (part: { span: { column: number } }) =>
      !argument ||
      (part.span.column >= argument.span.column && part.span.column < argument.span.endColumn);
    const sources = reads.filter(({ part, isIndex }) => !isIndex && isInside(part));
    if (work.kind === 'count') return [];
    if (sources.length === 0 || work.kind === 'ask') return [{ text: after.text, to }];
    return sources
      .filter(({ value }) => sources.length === 1 || !(isBulky(value) || value.kind === 'hidden'))
      .map(({ value, spot }) => ({ text: value.text, from: spot, to }));
  });
  const touches = [
    ...touchesOf(reads),
    ...written.map(({ to }): TouchView => ({ ...to, use: 'write' })),
  ];
  return { touches, flights: flights.slice(0, MOST_FLIGHTS) };
}

/** What the next line reads, while it is being worked out. */
const readsAhead = (trace: Trace, { position, revealed }: Moment) =>
  touchesOf(readsOf(trace.step(position + 1), trace.program.names.routines, revealed));

/** `over` says what to mark: the last step, the whole move so far, or what the next line reads. */
export function picturesAt(trace: Trace, moment: Moment, over: 'step' | 'move' | 'next'): Pictures {
  const { position, revealed, scopes } = moment;
  const { lookedInside } = structureOf(trace.program).indexing;
  const ahead = over === 'next' ? readsAhead(trace, moment) : [];
  const { touches = ahead, flights = [] } = over === 'step' ? flightsAt(trace, moment) : {};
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

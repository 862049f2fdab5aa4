/** Where the player is in a trace, and how that changes. `player.ts` decides when. */
import type { Refusal } from '../trace/runSaves';
import type { Stretch, Trace } from '../trace/trace';
import { LONGEST_ANIMATION, planAnimation, type Speed } from './pacing';

/** What running is heading for. A `depth` goal ends once the call stack is no deeper than that. */
export type Goal = { until: 'input' | 'end' } | { until: 'depth'; depth: number };

export interface Playhead {
  trace: Trace;
  position: number;
  stretch: Stretch;
  speed: Speed;
  breakpoints: ReadonlySet<number>;
  /** Nothing while the player stands still. */
  goal: Goal | undefined;
  skipsAnimation: boolean;
  /** The positions that the animation has yet to show. */
  stops: readonly number[];
  delay: number;
  /** When the next of them is due, by the clock. */
  dueAt: number;
  /** The student is going a step at a time, so an answer takes one step, not a whole move. */
  stepping: boolean;
  /** The student has gone to a line of the move's account. */
  isWalking: boolean;
  /** What the student asked the origin of, while the step that made it is on show. */
  origin: { name: string; isUnsure?: boolean; earlierLine?: number } | undefined;
  /** Where the game stands while the student looks back. A move made meanwhile is made there. */
  leftAt: number | undefined;
  /** How many stages of the next line have been worked out where it stands. */
  stage: number;
  /** Why the last move was not made. */
  refusal: Refusal | undefined;
  /** The INPUT just answered, until its move sets off. */
  answeredAt: number | undefined;
  /** Chooses a place for a move to pause, as Quiz me does. */
  pauseIn?: (trace: Trace, position: number) => number | undefined;
}

/** In milliseconds. A move gets longer, so that the next INPUT is known before the next key press. */
export const SLICES = { tick: 20, move: 60, catchUp: 1000 };

/** Records for a short while only, so that an endless loop leaves the page free to answer. */
export function recordSlice(trace: Trace, milliseconds = SLICES.tick): Trace {
  const deadline = Date.now() + milliseconds;
  trace.record(1);
  while (trace.status === 'running' && Date.now() < deadline) trace.record(8);
  return trace;
}

export const lastPosition = ({ trace, stretch }: Pick<Playhead, 'trace' | 'stretch'>): number =>
  Math.min(trace.length, stretch.to);

const withinStretch = (playhead: Pick<Playhead, 'trace' | 'stretch'>, position: number) =>
  Math.min(Math.max(position, playhead.stretch.from), lastPosition(playhead));

export function canGoOn({ trace, position, stretch }: Playhead): boolean {
  return position < stretch.to && (position < trace.length || trace.status === 'running');
}

/** The next INPUT, breakpoint or end, and whether running stops there. Nothing, until recorded. */
function nextHalt(playhead: Playhead, goal: Goal): { at: number; isGoal: boolean } | undefined {
  const { trace, position, breakpoints } = playhead;
  const last = lastPosition(playhead);
  const input = goal.until === 'depth' ? undefined : trace.nextInput(position + 1);
  const limit = Math.min(input ?? last, last);
  const pause = playhead.pauseIn?.(trace, position) ?? 0;
  if (breakpoints.size > 0 || goal.until === 'depth' || pause > position) {
    for (let at = position + 1; at <= limit; at++) {
      const isOut = goal.until === 'depth' && trace.depthAt(at) <= goal.depth;
      if (isOut || at === pause || breakpoints.has(trace.stateAt(at)?.span.line ?? 0))
        return { at, isGoal: true };
    }
  }
  if (limit < last) return { at: limit, isGoal: goal.until === 'input' };
  return canGoOn({ ...playhead, position: last }) ? undefined : { at: last, isGoal: true };
}

/** One tick towards the goal. */
export function advance(playhead: Playhead): Partial<Playhead> {
  const { trace, position, goal } = playhead;
  if (!goal) return {};
  recordSlice(trace);
  const halt = nextHalt(playhead, goal);
  if (!halt) {
    const isLong =
      playhead.skipsAnimation || trace.length > LONGEST_ANIMATION + trace.moveStart(position + 1);
    return { position: isLong ? trace.length : position, stops: [], delay: 0 };
  }
  const now = Date.now();
  const speed = playhead.skipsAnimation ? 'instant' : playhead.speed;
  const { stops, delay, dueAt } =
    playhead.stops.at(-1) === halt.at
      ? playhead
      : { ...planAnimation(trace, position, halt.at, speed, goal.until === 'end'), dueAt: now };
  // A slow computer leaves lines out rather than make the move last longer.
  const missed = speed === 'slow' ? 0 : Math.max(Math.floor((now - dueAt) / (delay || 1)), 0);
  const [next = halt.at, ...rest] = stops.slice(missed);
  return {
    position: next,
    stops: rest,
    delay,
    dueAt: dueAt + delay * (missed + 1),
    goal: next === halt.at && halt.isGoal ? undefined : goal,
  };
}

export const AT_REST = {
  goal: undefined,
  stops: [],
  stepping: false,
  isWalking: false,
  origin: undefined,
  leftAt: undefined,
  stage: 0,
  refusal: undefined,
  answeredAt: undefined,
};

export const standAt = (playhead: Playhead, position: number) => ({
  ...AT_REST,
  position: withinStretch(playhead, position),
});

/** Goes back for a look, and keeps the place to return to. */
export function lookAt(playhead: Playhead, position: number) {
  const { trace, goal, leftAt } = playhead;
  const heading = trace.nextInput(playhead.position) ?? trace.length;
  return { ...standAt(playhead, position), leftAt: leftAt ?? (goal ? heading : playhead.position) };
}

/** One step on or back. A look back lasts until the steps have caught up. */
export function stepBy(playhead: Playhead, by: 1 | -1): Partial<Playhead> {
  const { leftAt } = playhead;
  const stood = standAt(playhead, playhead.position + by);
  return {
    ...stood,
    stepping: by > 0,
    leftAt: stood.position < (leftAt ?? 0) ? leftAt : undefined,
  };
}

/** Sets a goal and takes the first tick towards it. */
export function headFor(playhead: Playhead, goal: Goal, skipsAnimation = false): Partial<Playhead> {
  const setOff = { ...AT_REST, goal, skipsAnimation };
  return canGoOn(playhead) ? { ...setOff, ...advance({ ...playhead, ...setOff }) } : AT_REST;
}

/** Heads for the next line that is `count` calls further out. With 0, that steps over a call. */
export function leaveCalls(playhead: Playhead, count: number): Partial<Playhead> {
  const depth = playhead.trace.depthAt(playhead.position) - count;
  return { ...headFor(playhead, { until: 'depth', depth }, true), stepping: true };
}

/** Answers the next INPUT, if there is one. What is left of the move before is recorded first. */
export function takeAnswer(playhead: Playhead, text: string): Partial<Playhead> {
  const { trace, leftAt: position = playhead.position } = playhead;
  if (trace.nextInput(position) === undefined) recordSlice(trace, SLICES.catchUp);
  if (trace.nextInput(position) === undefined) return { answeredAt: undefined };
  const answeredAt = trace.answer(text, position);
  if (typeof answeredAt === 'string')
    return { ...standAt(playhead, position), refusal: answeredAt };
  trace.record(1);
  return { answeredAt, position: answeredAt ?? position, leftAt: undefined, refusal: undefined };
}

export function startMove(playhead: Playhead): Partial<Playhead> {
  const asked = playhead.answeredAt ?? playhead.position;
  const moving = headFor({ ...playhead, position: asked }, { until: 'input' });
  // Left at the INPUT, the next answer would replace this one.
  const position = Math.max(moving.position ?? 0, asked + 1);
  return { ...moving, position: withinStretch(playhead, position) };
}

/** Stands at a position in a new trace or, with none, heads for its first INPUT. */
export function open(playhead: Playhead, position: number | undefined): Partial<Playhead> {
  const { trace, stretch } = playhead;
  if (position !== undefined) {
    recordSlice(trace.record(Math.max(position, stretch.from) - trace.length));
    return { ...standAt(playhead, position), trace };
  }
  const beginning = { ...standAt(playhead, 0), trace };
  recordSlice(trace, SLICES.move);
  if (trace.nextInput(beginning.position) === beginning.position) return beginning;
  return { ...beginning, goal: { until: 'input' }, skipsAnimation: false, delay: 0 };
}

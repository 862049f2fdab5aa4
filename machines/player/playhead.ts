/** Moving along a trace: the pure half of the player. */
import type { Trace } from '../trace/trace';
import { LONGEST_ANIMATION, planAnimation, type Speed } from './pacing';

/** What running is heading for. A `depth` goal ends once the call stack is no deeper than that. */
export type Goal = { until: 'input' | 'end' } | { until: 'depth'; depth: number };

/** The part of a trace that an exercise keeps to. */
export interface Stretch {
  from: number;
  to: number;
}

export interface Playhead {
  trace: Trace;
  position: number;
  stretch: Stretch;
  speed: Speed;
  breakpoints: ReadonlySet<number>;
  /** Nothing while the player stands still. */
  goal: Goal | undefined;
  /** Whether the goal is reached without an animation. */
  hurried: boolean;
  /** The positions that the animation has yet to show. */
  stops: readonly number[];
  delay: number;
  /** When the next of them is due, by the clock. */
  dueAt: number;
}

/** In milliseconds. A move gets longer, so that the next INPUT is known before the next key press. */
export const SLICES = { tick: 20, move: 60, catchUp: 1000 };

/** Records for a short while only, so that an endless loop leaves the page free to answer. */
export function recordSlice(trace: Trace, milliseconds = SLICES.tick): void {
  const deadline = Date.now() + milliseconds;
  trace.record(1);
  while (trace.status === 'running' && Date.now() < deadline) trace.record(8);
}

export const lastPosition = ({ trace, stretch }: Pick<Playhead, 'trace' | 'stretch'>): number =>
  Math.min(trace.length, stretch.to);

export const withinStretch = (playhead: Pick<Playhead, 'trace' | 'stretch'>, position: number) =>
  Math.min(Math.max(position, playhead.stretch.from), lastPosition(playhead));

export function canGoOn({ trace, position, stretch }: Playhead): boolean {
  return position < stretch.to && (position < trace.length || trace.status === 'running');
}

/** Where this leg ends, and whether the goal ends with it. Nothing, if that is not recorded yet. */
function endOfLeg(playhead: Playhead, goal: Goal): { at: number; isGoal: boolean } | undefined {
  const { trace, position, breakpoints } = playhead;
  const last = lastPosition(playhead);
  const input = goal.until === 'depth' ? undefined : trace.nextInput(position + 1);
  const limit = Math.min(input ?? last, last);
  if (breakpoints.size > 0 || goal.until === 'depth') {
    for (let at = position + 1; at <= limit; at++) {
      const isOut = goal.until === 'depth' && trace.depthAt(at) <= goal.depth;
      if (isOut || breakpoints.has(trace.stateAt(at)?.span.line ?? 0)) return { at, isGoal: true };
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
  const leg = endOfLeg(playhead, goal);
  if (!leg) {
    const isLong =
      playhead.hurried || trace.length > LONGEST_ANIMATION + trace.moveStart(position + 1);
    return { position: isLong ? trace.length : position, stops: [], delay: 0 };
  }
  const now = Date.now();
  const speed = playhead.hurried ? 'instant' : playhead.speed;
  const { stops, delay, dueAt } =
    playhead.stops.at(-1) === leg.at
      ? playhead
      : { ...planAnimation(trace, position, leg.at, speed), dueAt: now };
  // A slow computer leaves lines out rather than make the move last longer.
  const missed = speed === 'slow' ? 0 : Math.max(Math.floor((now - dueAt) / (delay || 1)), 0);
  const [next = leg.at, ...rest] = stops.slice(missed);
  return {
    position: next,
    stops: rest,
    delay,
    dueAt: dueAt + delay * (missed + 1),
    goal: next === leg.at && leg.isGoal ? undefined : goal,
  };
}

/** Where an animation goes next, and how long it waits there. */
import { storesOf } from '../analysis/places';
import type { Trace } from '../trace/trace';

/** A move takes about `move` milliseconds in all, but never lingers on a line past `step`. */
export const SPEEDS = {
  slow: { move: Infinity, step: 1200 },
  normal: { move: 2000, step: 400 },
  fast: { move: 600, step: 120 },
  instant: { move: 0, step: 0 },
} as const;

export type Speed = keyof typeof SPEEDS;

/** The shortest wait worth painting. A long move skips lines rather than go below it. */
export const FRAME = 40;

/** Past this many steps, a move is shown as a running count, not animated. */
export const LONGEST_ANIMATION = 20_000;

export interface Animation {
  /** The positions to show, in order. */
  stops: number[];
  delay: number;
}

/** A short move lingers on each step that stores a value, so that the value can be seen to travel. */
export const LINGER = { ticks: 3, mostStops: 34, mostWatched: 110 };

/** Pressing Play asks to watch, so that may take this many times as long as a move. */
const WATCHING = 8;

export function planAnimation(
  trace: Trace,
  from: number,
  to: number,
  speed: Speed,
  isWatched = false,
): Animation {
  const { step } = SPEEDS[speed];
  const move = SPEEDS[speed].move * (isWatched ? WATCHING : 1);
  if (move === 0 || to - from > LONGEST_ANIMATION) return { stops: [to], delay: 0 };

  const { displayRoutines } = trace.program;
  const stops: number[] = [];
  let skipsFromDepth = Infinity;
  for (let position = from + 1; position < to; position++) {
    const depth = trace.depthAt(position);
    const routine = trace.stateAt(position)?.scope.routine;
    const enters = depth > trace.depthAt(position - 1);
    if (depth < skipsFromDepth) {
      skipsFromDepth = enters && routine && displayRoutines.has(routine) ? depth : Infinity;
    }
    if (skipsFromDepth === Infinity) stops.push(position);
  }
  const ticksAt = (position: number) => {
    const work = trace.stateAt(position - 1)?.work;
    return work && work.kind !== 'count' && storesOf(work).length > 0 ? LINGER.ticks : 1;
  };
  // Nobody wants to wait for a game to open.
  const isOpening = !isWatched && to === trace.nextInput(0);
  if (
    speed === 'normal' &&
    !isOpening &&
    stops.length <= (isWatched ? LINGER.mostWatched : LINGER.mostStops)
  ) {
    const ticks = [...stops.flatMap((at) => Array<number>(ticksAt(at)).fill(at)), to];
    return { stops: ticks, delay: Math.min(step * 0.6, (2 * move) / ticks.length) };
  }
  const stride = Math.max(1, Math.ceil((stops.length * FRAME) / move));
  const shown = [...stops.filter((_, at) => at % stride === 0), to];
  return { stops: shown, delay: Math.min(step, move / shown.length) };
}

/** Where an animation goes next, and how long it waits there. */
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

export function planAnimation(trace: Trace, from: number, to: number, speed: Speed): Animation {
  const { move, step } = SPEEDS[speed];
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
  const stride = Math.max(1, Math.ceil((stops.length * FRAME) / move));
  const shown = [...stops.filter((_, at) => at % stride === 0), to];
  return { stops: shown, delay: Math.min(step, move / shown.length) };
}

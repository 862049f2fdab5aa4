import { Trace } from '../../trace/trace';
import { firstStepOn, type Puzzle } from './puzzle';
import type { Failure } from './trials';

/** Enough of an endless loop to see it go round. */
const STEPS_OF_A_LOOP = 60;
/** A run up to this long is watched from its first line. */
const SHORT_RUN = 80;

/** The run that an answer fails, as far as the failure, and where to start watching it. */
export function replayOf({ program, got, trial }: Failure, { before, key }: Puzzle) {
  const lastSaid = got.screen.at(-1)?.step ?? 0;
  const looping = Math.max(trial.expected.position, lastSaid) + STEPS_OF_A_LOOP;
  const trace = new Trace(program, got.run).record(
    got.ending === 'givenUp' ? looping : got.position,
  );
  const stretch = { from: 0, to: trace.length };
  if (stretch.to <= SHORT_RUN) return { trace, stretch, position: 0 };
  // From the latest move in which the student's lines ran.
  const [first, last] = [before.length + 1, before.length + key.length];
  let latest = stretch.to;
  const isTheirs = (line = 0) => line >= first && line <= last;
  while (latest > 0 && !isTheirs(trace.stateAt(latest)?.span.line)) latest--;
  const move = { from: trace.moveStart(latest), to: latest + 1 };
  return { trace, stretch, position: firstStepOn(trace, move, first, last) - 1 };
}

/** Measures loops and calls from a trace's index of states alone. Nothing here replays a step. */
import type { Loop, ProgramState } from '../../analysis/states';
import type { Trace } from '../trace';
import { statementOf, structureOf } from '../structure';

/** How often a state ran in a stretch. */
export interface Tally {
  count: number;
  /** For a condition: how often it was TRUE. */
  held: number;
  /** The numbers of its first few steps. */
  steps: number[];
}

export interface Stretch {
  from: number;
  to: number;
  ran: Map<ProgramState, Tally>;
}

const STEPS_KEPT = 3;

/** The steps from `from` for as long as `isInside` a position, up to `end`. */
export function measure(
  trace: Trace,
  from: number,
  end: number,
  isInside: (state: ProgramState, depth: number) => boolean,
): Stretch {
  const ran = new Map<ProgramState, Tally & { yes?: string }>();
  let at = from;
  for (; at < end; at++) {
    const [state, depth] = [trace.stateAt(at), trace.depthAt(at)];
    if (!state || !isInside(state, depth)) break;
    // A line that waits for a function comes round again to finish.
    if (trace.depthAt(at + 1) > depth && !state.resumesAt) continue;
    let tally = ran.get(state);
    if (!tally) {
      const yes = state.exits.find(({ kind }) => kind === 'yes')?.to;
      ran.set(state, (tally = { count: 0, held: 0, steps: [], yes }));
    }
    if (tally.count++ < STEPS_KEPT) tally.steps.push(at + 1);
    if (tally.yes && tally.yes === (trace.stateAt(at + 1)?.id ?? 'finished')) tally.held++;
  }
  return { from, to: at, ran };
}

/** From the first line of a routine until it has returned. */
export function measureCall(trace: Trace, from: number, end: number): Stretch {
  const depth = trace.depthAt(from);
  return measure(trace, from, end, (_, now) => now >= depth);
}

export interface LoopStretch extends Stretch {
  /** How often its test sent it round. A REPEAT's first turn needs no test. */
  sentRound: number;
  isLeft: boolean;
  /** Its last step is its own test, and not a BREAK, a RETURN or a fault. */
  endsAtTest: boolean;
}

export function measureLoop(trace: Trace, loop: Loop, from: number, end: number): LoopStretch {
  const { around } = structureOf(trace.program);
  const depth = trace.depthAt(from);
  const own = new Set([...around].flatMap(([state, all]) => (all.includes(loop) ? [state] : [])));
  const isInside = (state: ProgramState | undefined, now: number) =>
    state !== undefined && (now > depth || (now === depth && own.has(state)));
  const stretch = measure(trace, from, end, isInside);
  const { to } = stretch;
  const test = [...own].find((state) => statementOf(state) === loop);
  const isTest = (at: number) =>
    trace.stateAt(at) === test && trace.depthAt(at) === depth && trace.depthAt(at + 1) === depth;
  let sentRound = 0;
  for (let at = from; at < to; at++) {
    if (isTest(at) && isInside(trace.stateAt(at + 1), depth)) sentRound++;
  }
  const hasFaulted = to === trace.length && trace.problem !== undefined;
  const isLeft = !hasFaulted && !isInside(trace.stateAt(to), trace.depthAt(to));
  return { ...stretch, sentRound, isLeft, endsAtTest: isLeft && isTest(to - 1) };
}

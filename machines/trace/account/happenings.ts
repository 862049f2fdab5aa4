/** Goes through a move and lists what happened, with each loop and recursion as one happening. */
import type { Loop } from '../../analysis/states';
import type { Statement } from '../../language/tree/syntax';
import { loopsOpenAt, turnsBy } from '../flow';
import type { Step } from '../replay';
import type { Trace } from '../trace';
import { measure, measureCall, measureLoop, type LoopStretch, type Stretch } from './stretches';
import { isLoop, statementOf, structureOf } from '../structure';

/** The tests that one IF or CASE made, or one test of a loop. */
export interface Decision {
  kind: 'decision';
  statement: Statement;
  steps: Step[];
  /** For a loop: whether the move began inside it. */
  wasInside: boolean;
  cause?: Cause;
}

/** The IF or CASE that led here, and the CALL inside it if there was one. */
export interface Cause {
  decision: Decision;
  call?: Step;
}

export type Happening = { cause?: Cause } & (
  | Decision
  | { kind: 'step'; step: Step }
  | { kind: 'loop'; loop: Loop; stretch: LoopStretch; wasInside: boolean }
  /** A call that is told as a whole: a display routine, one that calls itself, or a silent loop. */
  | { kind: 'display' | 'recursion' | 'procedure'; step: Step; stretch: Stretch }
  /** All that is left of a move too tangled to follow. */
  | { kind: 'rest'; stretch: Stretch }
);

export interface Happenings {
  all: Happening[];
  /** The step from which the program is only coming round to its next question. */
  leadIn: number;
}

/** A block that the run is inside. */
interface Open {
  statement: Statement;
  depth: number;
  cause?: Cause;
  wasInside?: boolean;
  isMeasured?: boolean;
  /** For a loop: the position at which its latest turn began, if that was in this move. */
  turnBegan?: number;
}

const MOST_HAPPENINGS = 300;
/** A loop that holds an INPUT is followed line by line for this many turns: one for each player. */
const TURNS_FOLLOWED = 2;

export function happeningsBetween(trace: Trace, start: number, end: number): Happenings {
  const { around } = structureOf(trace.program);
  const all: Happening[] = [];
  const inside = trace.nextInput(start) === start ? loopsOpenAt(trace, start) : [];
  // A loop of English asks at its own test, which may be its first.
  let open = inside
    .filter((each) => turnsBy(trace, start, each) > 0)
    .map(({ loop, depth }): Open => ({ statement: loop, depth, wasInside: true }));
  const causeNow = () => open.findLast(({ cause }) => cause)?.cause;

  function closeBlocks(at: number): Statement[] {
    const [state, depth] = [trace.stateAt(at), trace.depthAt(at)];
    const blocks = (state && around.get(state)) ?? [];
    open = open.filter(
      (block) => block.depth < depth || (block.depth === depth && blocks.includes(block.statement)),
    );
    return blocks;
  }

  function openBlock(statement: Statement, at: number): Open {
    const depth = trace.depthAt(at);
    const found = open.find((block) => block.statement === statement && block.depth === depth);
    const block = found ?? { statement, depth, turnBegan: isLoop(statement) ? at : undefined };
    if (!found) open.push(block);
    return block;
  }

  /** Gives the position to go on from, if a loop that starts here is told as a whole. */
  function passLoop(loop: Loop, at: number, isAtTest: boolean): number | undefined {
    const block = openBlock(loop, at);
    const { wasInside = false } = block;
    if (block.isMeasured || (wasInside && !isAtTest)) return undefined;
    block.isMeasured = true;
    const stretch = measureLoop(trace, loop, at, end);
    const hasRun = stretch.sentRound > 0 || loop.kind === 'repeat';
    const isWhole = stretch.isLeft && hasRun && !wasInside;
    if (!isWhole && stretch.sentRound <= TURNS_FOLLOWED) return undefined;
    all.push({ kind: 'loop', loop, stretch, wasInside, cause: causeNow() });
    // The test that ends it is a decision like any other.
    return stretch.endsAtTest ? stretch.to - 1 : stretch.to;
  }

  function addTest(step: Step, statement: Statement): void {
    const block = openBlock(statement, step.number - 1);
    if (block.cause) return void block.cause.decision.steps.push(step);
    const wasInside = block.wasInside ?? false;
    const cause = causeNow();
    const decision: Decision = { kind: 'decision', statement, steps: [step], wasInside, cause };
    all.push(decision);
    if (isLoop(statement)) block.turnBegan = step.number;
    else block.cause = { decision };
  }

  function addCall(step: Step): number {
    const routine = step.after.frame?.scope.routine;
    const stretch = measureCall(trace, step.number, end);
    const hasReturned = trace.depthAt(stretch.to) < trace.depthAt(step.number);
    const callsItself = [...stretch.ran.keys()].some(({ exits }) =>
      exits.some(({ kind, to }) => kind === 'call' && to === step.next?.id),
    );
    const isDisplay = routine && trace.program.displayRoutines.has(routine) && hasReturned;
    const cause = causeNow();
    const asksInside = !hasReturned && trace.nextInput(end) === end;
    const ran = [...stretch.ran.keys()].flatMap((state) => statementOf(state) ?? []);
    const isSilentLoop =
      hasReturned &&
      step.state.resumesAt &&
      ran.some(isLoop) &&
      !ran.some(({ kind }) => kind === 'output');
    if (isDisplay || (callsItself && !asksInside) || isSilentLoop) {
      const kind = isDisplay ? 'display' : callsItself ? 'recursion' : 'procedure';
      all.push({ kind, step, stretch, cause });
      return stretch.to;
    }
    all.push({ kind: 'step', step, cause });
    const statement = statementOf(step.state);
    if (cause && !cause.call && statement?.kind === 'call') {
      openBlock(statement, step.number - 1).cause = { ...cause, call: step };
    }
    return step.number;
  }

  function takeNext(at: number): number {
    const state = trace.stateAt(at);
    const statement = state && statementOf(state);
    for (const loop of closeBlocks(at).filter(isLoop)) {
      const after = passLoop(loop, at, loop === statement);
      if (after !== undefined) return after;
    }
    const step = trace.step(at + 1);
    if (step.exit === 'call') return addCall(step);
    if (statement && (step.exit === 'yes' || step.exit === 'no')) addTest(step, statement);
    else all.push({ kind: 'step', step, cause: causeNow() });
    return at + 1;
  }

  let at = start;
  while (at < end && all.length < MOST_HAPPENINGS) at = takeNext(at);
  if (at < end) all.push({ kind: 'rest', stretch: measure(trace, at, end, () => true) });
  closeBlocks(end);
  const began = open.find(({ turnBegan }) => turnBegan !== undefined)?.turnBegan;
  return { all, leadIn: trace.nextInput(end) === end ? (began ?? end) : end };
}

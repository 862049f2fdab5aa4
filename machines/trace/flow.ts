/** How conditions came out and which turn loops are on, from a trace's index of states. */
import { FINISHED, type Loop, type ProgramState } from '../analysis/states';
import { placeOf } from '../compile/places';
import { isSecret } from '../compile/values/values';
import { isLoop, statementOf, structureOf } from './structure';
import type { Trace } from './trace';
import { heldAt } from './variables';

export interface OpenLoop {
  loop: Loop;
  depth: number;
}

/** The loops that the run is inside, in every call, outermost first. */
export function loopsOpenAt(trace: Trace, position: number): OpenLoop[] {
  const { around, callers } = structureOf(trace.program);
  const loops = (state: ProgramState | undefined, depth: number) =>
    ((state && around.get(state)) ?? []).filter(isLoop).map((loop) => ({ loop, depth }));
  // A run that has faulted stands on the line that stopped it.
  const stopped = trace.problem && trace.stateAt(position - 1);
  const open = loops(trace.stateAt(position) ?? stopped, trace.depthAt(position));
  for (let { frame } = trace.contextAt(position); frame; frame = frame.caller) {
    open.unshift(...loops(callers.get(frame.callLine), frame.depth - 1));
  }
  return open;
}

const isDecision = ({ work }: ProgramState) =>
  work.kind === 'test' || work.kind === 'count' || work.kind === 'match';

/** Whether the decision made from a position held. Nothing, if that step did not finish it. */
function outcomeAt(trace: Trace, position: number, state: ProgramState): boolean | undefined {
  const hasFaulted = position + 1 === trace.length && trace.problem && !trace.stateAt(trace.length);
  if (hasFaulted || trace.depthAt(position + 1) !== trace.depthAt(position)) return undefined;
  const next = trace.stateAt(position + 1)?.id ?? FINISHED;
  const [exit, another] = state.exits.filter(({ to }) => to === next);
  // With nothing in a branch, both exits lead to the same state.
  const kind = another ? trace.step(position + 1).exit : exit?.kind;
  return kind === 'yes' || kind === 'no' ? kind === 'yes' : undefined;
}

/** How many turns a loop has begun, by a position at which the run is inside it or has just left. */
export function turnsBy(trace: Trace, position: number, { loop, depth }: OpenLoop): number {
  const { around } = structureOf(trace.program);
  const again = !(loop.kind === 'repeat' && loop.test === 'until');
  const key = (at: number) => `turns ${at}`;
  let turns = 0;
  let latest: number | undefined;
  let earlier: number | undefined;
  for (let at = position - 1; at >= 0 && trace.depthAt(at) >= depth; at--) {
    const state = trace.depthAt(at) === depth && trace.stateAt(at);
    if (!state) continue;
    if (!around.get(state)?.includes(loop)) break;
    if (statementOf(state) !== loop) continue;
    latest ??= at;
    // Counts found earlier are kept, so that a step deep into a long loop costs one turn.
    earlier = trace.recall<number>(key(at));
    if (earlier !== undefined) break;
    if (outcomeAt(trace, at, state) === again) turns++;
  }
  turns += earlier ?? Number(loop.kind === 'repeat');
  return latest === undefined ? turns : trace.remember(key(latest), () => turns);
}

/** Whether a secret says how often a counted loop goes round. `position` is in the loop's own call. */
export function countsSecret(trace: Trace, position: number, { loop, depth }: OpenLoop): boolean {
  if (loop.kind !== 'for' && loop.kind !== 'forEach') return false;
  return trace.remember(`secret count ${position} ${loop.span.line}`, () => {
    const context = trace.contextAt(position);
    let { frame } = context;
    while (frame && frame.depth > depth) frame = frame.caller;
    const name = loop.kind === 'for' ? loop.counter : loop.item;
    const counter = (frame?.scope ?? trace.program.names.globals).find(name);
    return (
      counter !== undefined && isSecret(heldAt(context, placeOf({ ...context, frame }, counter)))
    );
  });
}

/** What stands beside a line. */
export interface LineNote {
  /** How its condition came out, the latest last. */
  outcomes?: { holds: boolean; times: number }[];
  turn?: { count: number; isOver: boolean };
}

/** A longer move is a loop, and its last stretch has been through every line of it. */
const FURTHEST_BACK = 20_000;

/**
 * The notes for this move so far, by line. With `sumsUp`, a condition that came out both ways gives
 * both, as the account of the move may tell of either.
 */
export function notesAt(
  trace: Trace,
  position: number,
  revealed: boolean,
  sumsUp = false,
): Map<number, LineNote> {
  const start = trace.moveStart(position);
  const from = Math.max(start, position - FURTHEST_BACK);
  // Just after a return, the lines on show are still those of the call that has ended.
  const inCall =
    position > 0 && trace.depthAt(position - 1) > trace.depthAt(position) ? position - 1 : position;
  const running = new Set([trace.program.names.globals]);
  for (let { frame } = trace.contextAt(inCall); frame; frame = frame.caller)
    running.add(frame.scope);

  const tests = new Map<ProgramState, { at: number; holds: boolean; yes: number; no: number }>();
  const innermost = new Map<unknown, number>([
    [trace.stateAt(inCall)?.scope, trace.depthAt(inCall)],
  ]);
  const unfinished = new Set<ProgramState>();
  let least = trace.depthAt(inCall);
  for (let at = position - 1; at >= from; at--) {
    const [state, depth] = [trace.stateAt(at), trace.depthAt(at)];
    least = Math.min(least, depth);
    if (!state) continue;
    if (depth === least && !innermost.has(state.scope)) innermost.set(state.scope, depth);
    if (sumsUp && state.scope.routine && trace.program.displayRoutines.has(state.scope.routine))
      continue;
    if (!isDecision(state) || (!sumsUp && tests.has(state))) continue;
    // A routine that is running shows its innermost call's own tests, not those of other calls.
    const isOwn = depth === least && innermost.get(state.scope) === depth;
    if (!sumsUp && running.has(state.scope) && !isOwn) continue;
    const holds = outcomeAt(trace, at, state);
    // A test that faulted, or is waiting for a function, has no outcome. An older one would pass for it.
    if (holds === undefined && !tests.has(state)) unfinished.add(state);
    if (holds === undefined || unfinished.has(state)) continue;
    const test = tests.get(state) ?? { at, holds, yes: 0, no: 0 };
    test[holds ? 'yes' : 'no']++;
    tests.set(state, test);
  }

  const notes = new Map<number, LineNote>();
  const note = (line: number, more: LineNote) => notes.set(line, { ...notes.get(line), ...more });
  const open = new Map(loopsOpenAt(trace, position).map((each) => [each.loop, each]));
  for (const [state, { at, holds, yes, no }] of tests) {
    const statement = statementOf(state);
    const loop = statement && isLoop(statement) ? statement : undefined;
    const ended = loop && !open.has(loop) && { loop, depth: trace.depthAt(at) };
    if (ended && (revealed || !countsSecret(trace, at + 1, ended))) {
      const count = turnsBy(trace, at + 1, ended);
      if (count > 0 || state.work.kind === 'count')
        note(ended.loop.span.line, { turn: { count, isOver: true } });
    }
    // Beside the line that runs next, its last outcome would pass for the coming one.
    const isNext = state === trace.stateAt(position) && at + 1 < position;
    if (state.work.kind === 'count' || isNext) continue;
    const subject = state.work.kind === 'match' && state.work.statement.subject;
    if (subject && !revealed && isSecret(trace.step(at + 1).readings.get(subject))) continue;
    const both = [!holds, holds].map((each) => ({ holds: each, times: each ? yes : no }));
    const isMixed = !loop && from === start && yes > 0 && no > 0;
    note(state.span.line, { outcomes: isMixed ? both : [{ holds, times: 1 }] });
  }
  for (const each of open.values()) {
    const count = turnsBy(trace, position, each);
    if (count > 0 && (revealed || !countsSecret(trace, position, each)))
      note(each.loop.span.line, { turn: { count, isOver: false } });
  }
  return notes;
}

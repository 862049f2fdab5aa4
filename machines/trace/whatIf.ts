/** Steps that the run never took. Nothing here changes the trace. */
import type { ProgramState } from '../analysis/states';
import { CallSignal } from '../compile/calls';
import type { Context, Place } from '../compile/context';
import { Expressions } from '../compile/expressions';
import { FaultSignal } from '../compile/faults';
import { setCell } from '../compile/places';
import type { Value } from '../compile/values/values';
import { WaitSignal, Workspace } from '../compile/workspace';
import type { Expression } from '../language/tree/syntax';
import type { Step } from './replay';
import { Tape } from './tape';
import type { Trace } from './trace';

const outsideOf = ({ program, run, sources }: Trace) =>
  new Tape(program.source, run, { words: sources.words });

/** The step that `state` takes from any context. Nothing, if it needs an input that the run never had. */
export function stepFrom(
  trace: Trace,
  { state, before, number }: { state: ProgramState; before: Context; number: number },
): Step | undefined {
  const from = trace.program.machine.resolveState({ value: state.id, context: { ...before } });
  return trace.stepper.describeNext(from, outsideOf(trace), number)?.step;
}

/** The context with another value in one place, or as it was if that value cannot go there. */
export function holding(context: Context, place: Place, value: Value): Context {
  if (place.depth > (context.frame?.depth ?? 0)) return context;
  const changed = { ...context };
  try {
    setCell(changed, place, value);
    return changed;
  } catch (signal) {
    if (signal instanceof FaultSignal) return context;
    throw signal;
  }
}

/**
 * What another expression would have given in this step. Parts that the step worked out keep their
 * values, so nothing is drawn twice. Nothing, if it faults or needs a call or an input.
 */
export function valueIn(
  trace: Trace,
  { state, before, readings }: Pick<Step, 'state' | 'before' | 'readings'>,
  expression: Expression,
  names = trace.program.names,
): Value | undefined {
  const event = { type: 'step' as const, outside: outsideOf(trace) };
  const workspace = new Workspace({ ...before, resumed: readings }, event, true, undefined);
  try {
    return new Expressions(state.scope, names).value(expression)(workspace);
  } catch (signal) {
    if ([FaultSignal, CallSignal, WaitSignal].some((kind) => signal instanceof kind))
      return undefined;
    throw signal;
  }
}

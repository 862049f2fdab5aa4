/** Entering and leaving procedures and functions. */
import { LIMITS, withCommas } from '../language/limits';
import type { ExpressionOf } from '../language/tree/syntax';
import { rootVariable } from '../language/tree/walk';
import { isReference, type Frame, type Slot } from './context';
import { asDeclared, checkFits } from './declaredTypes';
import type { Evaluate, Expressions } from './expressions';
import { fault, overLimit } from './faults';
import { cellAt } from './places';
import type { RoutineScope } from '../analysis/scopes';
import { cellsOf, isArray, type Cell, type Value } from './values/values';
import type { Workspace } from './workspace';

/** Thrown to suspend a line while a function that it calls runs. */
export class CallSignal {
  constructor(
    readonly call: ExpressionOf<'call'>,
    readonly scope: RoutineScope,
    readonly args: Slot[],
  ) {}
}

export function compileArguments(
  call: ExpressionOf<'call'>,
  { routine }: RoutineScope,
  expressions: Expressions,
): Evaluate<Slot[]> {
  const binders = call.args.map((argument, at): Evaluate<Slot> => {
    const { name, type, byReference } = routine.parameters[at] ?? {};
    const holder = `${name?.text} in ${routine.name.text}`;
    // A C++ `const` reference can be given a value that is in no variable.
    if (byReference && (rootVariable(argument) || !expressions.names.notation.language)) {
      const locate = expressions.place(argument);
      return (workspace) => {
        const place = locate(workspace);
        const held = cellAt(workspace, place);
        if (held !== undefined) checkFits(type, held, holder);
        return { kind: 'reference', place };
      };
    }
    const evaluate = expressions.value(argument);
    return (workspace) => {
      const value = evaluate(workspace);
      workspace.open(value);
      return asDeclared(type, value, holder);
    };
  });
  return (workspace) => binders.map((bind) => bind(workspace));
}

export function enter(
  workspace: Workspace,
  { call, scope, args }: CallSignal,
  returnTo: string,
  waiting?: Frame['waiting'],
): void {
  const depth = (workspace.frame?.depth ?? 0) + 1;
  if (depth > LIMITS.callDepth) {
    throw overLimit(
      `${call.exam === 'Python' ? 'RecursionError: ' : ''}Calls can go at most ${withCommas(LIMITS.callDepth)} deep. Does ${call.name.text} ever stop calling itself?`,
    );
  }
  workspace.spend(2 * scope.slotCount);
  const slots = Array.from({ length: scope.slotCount }, (_, slot) => args[slot]);
  const callLine = call.span.line;
  workspace.frame = { scope, slots, depth, caller: workspace.frame, callLine, returnTo, waiting };
  if (!workspace.detail) return;
  for (const variable of [...scope.variables.values()].slice(0, args.length)) {
    const given = args[variable.slot];
    if (isReference(given)) continue;
    const place = { variable, depth, path: [] };
    workspace.detail.writes.push({ place, before: undefined, after: given as Cell });
  }
}

function asResult({ routine }: RoutineScope, value: Value): Value {
  const { returns, name } = routine;
  const holder = `The result of ${name.text}`;
  if (returns.length <= 1) return asDeclared(returns[0], value, holder);
  if (!isArray(value) || value.cells.length !== returns.length) {
    throw fault`${name.text} should return ${String(returns.length)} values, not ${{ value }}.`;
  }
  cellsOf(value).forEach((cell, at) => cell !== undefined && checkFits(returns[at], cell, holder));
  return value;
}

/** Ends the innermost call, handing any result to the line that waits for it. */
export function leave(workspace: Workspace, given: Value | undefined): void {
  if (!workspace.frame) return;
  const { scope, waiting, caller, callLine } = workspace.frame;
  if (given !== undefined) workspace.open(given);
  const value = given === undefined ? given : asResult(scope, given);
  if (waiting && value === undefined) {
    throw fault`Line ${String(callLine)} needs a value from ${scope.routine.name.text}, but it ends here without one. Add a RETURN with a value.`;
  }
  if (waiting && value !== undefined) {
    workspace.resumed = new Map(waiting.readings).set(waiting.call, value);
  }
  workspace.frame = caller;
}

/** Which variables hold a place in text or in an array. */
import type { Variable } from '../../../../analysis/scopes';
import { placeOf } from '../../../../compile/places';
import { isArray, plain } from '../../../../compile/values/values';
import type { Expression } from '../../../../language/tree/syntax';
import type { Step } from '../../../../trace/replay';
import type { Trace } from '../../../../trace/trace';
import { valueIn } from '../../../../trace/whatIf';
import { partsOf } from './edits';

/** The variable `i`, for `i`, `i + 1` or `i - 1`. */
function variableIn(step: Step, part: Expression): Variable | undefined {
  if (part.kind === 'binary' && /^[+-]$/.test(part.operator) && part.right.kind === 'literal') {
    return variableIn(step, part.left);
  }
  const named = part.kind === 'variable' && step.state.scope.find(part.name);
  return named ? placeOf(step.before, named).variable : undefined;
}

/** The number of the first place in some text or an array. */
export function firstIndexOf(trace: Trace, step: Step, whole: Expression): number {
  const value = plain(valueIn(trace, step, whole));
  return isArray(value) ? value.low : trace.program.names.notation.firstTextIndex;
}

/** Those that the steps use as an index, or set from one or from a search, and what each counts from. */
export function findIndexes(trace: Trace, steps: Step[]): Map<Variable, number> {
  const found = new Map<Variable, number>();
  function note(step: Step, variable: Variable | undefined, whole: Expression | undefined): void {
    if (variable && whole) found.set(variable, firstIndexOf(trace, step, whole));
  }

  const oneOfEach = [...new Map(steps.map((step) => [step.state, step])).values()];
  for (const step of oneOfEach) {
    for (const part of partsOf(step.state)) {
      if (part.kind !== 'index') continue;
      for (const index of part.indexes) note(step, variableIn(step, index), part.target);
    }
  }
  for (const step of oneOfEach) {
    const { work } = step.state;
    const written = step.writes[0]?.place;
    if (work.kind !== 'do' || work.statement.kind !== 'assign' || written?.path.length !== 0)
      continue;
    const { value } = work.statement;
    const source = variableIn(step, value);
    const first = source && found.get(source);
    if (first !== undefined) found.set(written.variable, first);
    if (value.kind === 'call' && value.name.key === 'find')
      note(step, written.variable, value.args[0]);
  }
  return found;
}

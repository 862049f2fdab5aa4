/** A spare variable keeps a value while the place that it came from is overwritten, as in a swap. */
import { rootOf } from '../../analysis/places';
import type { Variable } from '../../analysis/scopes';
import type { ProgramState } from '../../analysis/states';
import type { Step } from '../replay';
import { statementOf, variablesSetBy } from '../structure';

/** The variable that a line copies from, if copying is all that it does. */
function copiedBy(state: ProgramState): Variable | undefined {
  const statement = statementOf(state);
  const value =
    statement?.kind === 'assign' || statement?.kind === 'declare' ? statement.value : undefined;
  return value && rootOf(value, state.scope);
}

/** The spare through which these lines, among all those that ran, move a variable's own values. */
export function spareFor(writers: ProgramState[], ran: ProgramState[]): Variable | undefined {
  return writers
    .map((writer) => ({ spare: copiedBy(writer), stores: variablesSetBy(writer) }))
    .find(({ spare, stores }) =>
      ran.some((keeper) => {
        const source = copiedBy(keeper);
        const keeps = spare && source !== spare && variablesSetBy(keeper).includes(spare);
        return keeps && source && stores.includes(source);
      }),
    )?.spare;
}

/** Follows the steps of a move, in order. */
export class Spares {
  private readonly kept = new Map<Variable, { step: Step; isNeeded: boolean }>();

  /** Gives the step that put a value aside, if this one takes it back. */
  follow(step: Step): Step | undefined {
    const { kept } = this;
    const source = copiedBy(step.state);
    const taken = source && kept.get(source);
    const keeper = taken?.isNeeded ? taken.step : undefined;
    for (const variable of variablesSetBy(step.state)) {
      for (const each of kept.values()) each.isNeeded ||= copiedBy(each.step.state) === variable;
      const isWhole = step.writes[0]?.place.path.length === 0;
      if (source && isWhole) kept.set(variable, { step, isNeeded: false });
      else kept.delete(variable);
    }
    return keeper;
  }
}

/** Says how a condition came out: `Lives > 0` (2 > 0) was TRUE. */
import { printValue } from '../../compile/values/print';
import { printExpression } from '../../language/print/printExpression';
import type { Expression } from '../../language/tree/syntax';
import type { Step } from '../replay';
import { isBulky, viewReading } from '../view';
import { code, say, type Phrase } from './phrase';

const LONGEST_VALUE = 24;

const isJoin = (part: Expression) => part.kind === 'binary' && /^(AND|OR)$/.test(part.operator);

/** One FALSE side settles an AND, and one TRUE side an OR. The last side worked out is that one. */
export function decidingPart(whole: Expression, step: Step): Expression {
  if (whole.kind !== 'binary' || whole.operator !== (step.exit === 'yes' ? 'OR' : 'AND')) {
    return whole;
  }
  return decidingPart(step.readings.has(whole.right) ? whole.right : whole.left, step);
}

/** The condition with values put in. A secret keeps its name, and so does a name like NOT_FOUND. */
function withValues(whole: Expression, step: Step, revealed: boolean): string {
  const read = (part: Expression) => viewReading(step, part, revealed);
  const isFixed = (part: Expression) =>
    part.kind === 'literal' || (part.kind === 'variable' && !step.state.scope.find(part.name));
  const kept = new Set([whole]);

  return printExpression(whole, (part) => {
    if ('target' in part) kept.add(part.target);
    // `Ship = Ship` would say less than `Grid[2, 3] = Ship`.
    if (part.kind === 'binary' && part.right.kind === 'variable' && isFixed(part.right)) {
      // A search that found something says where, as its variable may since have moved on.
      const hasFound =
        step.state.scope.searchResults.has(part.left) && read(part.left).text !== 'NOT_FOUND';
      if (!hasFound) kept.add(part.left);
    }
    const value = read(part);
    const isWorking = value.kind === 'boolean' && part.kind !== 'variable';
    const isUnseen = value.kind === 'hidden' || value.kind === 'unset' || isBulky(value);
    if (kept.has(part) || isFixed(part) || isWorking || isUnseen) return undefined;
    return value.text.length > LONGEST_VALUE ? undefined : value.text;
  });
}

export function tellCondition(whole: Expression, step: Step, revealed: boolean): Phrase {
  const outcome = printValue(step.exit === 'yes');
  if (step.state.byHand) return say`“${step.state.byHand.text}” was ${outcome}`;
  if (step.sentence)
    return say`${code(printExpression(whole))} was ${step.exit === 'yes' ? 'entered' : 'skipped'}`;
  const part = decidingPart(whole, step);
  const [written, worked] = [printExpression(part), withValues(part, step, revealed)];
  // Values alone, as in `1 = 6`, would not say what was being tested.
  const namesSomething = /\p{L}/u.test(
    worked.replace(/"[^"]*"|\b(TRUE|FALSE|NOT|NOT_FOUND)\b/g, ''),
  );
  if (worked === written || namesSomething || isJoin(part))
    return say`${code(worked)} was ${outcome}`;
  return say`${code(written)} (here ${code(worked)}) was ${outcome}`;
}

import type { Program } from '@/machines/compile/assemble';
import type { Expression } from '@/machines/language/tree/syntax';
import { allExpressions } from '@/machines/language/tree/walk';
import type { Moment } from '@/machines/trace/moment';
import { numberIn } from '../values';

const isMisses = (part: Expression) =>
  part.kind === 'variable' && /^bad_?guesses$/i.test(part.name.text);

/** How many misses end the game, from the loop that tests them. Nothing, if that is not plain. */
export function livesIn({ states }: Program, moment: Moment): number | undefined {
  const limits = states
    .flatMap(({ work }) =>
      work.kind === 'test' && work.statement.kind !== 'if' ? allExpressions(work.condition) : [],
    )
    .flatMap((part) => {
      if (part.kind !== 'binary' || !/^[<=>]/.test(part.operator) || !isMisses(part.left))
        return [];
      const { right, operator } = part;
      let limit = right.kind === 'literal' ? right.value : undefined;
      if (right.kind === 'variable') limit = numberIn(moment.variable(right.name.text));
      return typeof limit === 'number' ? limit + Number(operator === '<=' || operator === '>') : [];
    });
  return new Set(limits).size === 1 ? limits[0] : undefined;
}

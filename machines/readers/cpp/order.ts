/** C++ lets a compiler work out operands and arguments in any order, so a line that depends on one is refused. */
import { Effects, type Effect } from '../../analysis/effects';
import { expressionsIn } from '../../analysis/states';
import { assemble } from '../../compile/assemble';
import { WRITTEN } from '../../language/print/printExpression';
import type { Expression, SyntaxTree } from '../../language/tree/syntax';
import { allExpressions, subExpressions } from '../../language/tree/walk';
import type { Source } from '../shared/Source';

/** The parts whose order is fixed, or where only one side runs. */
export const IN_ORDER = new WeakSet<Expression>();

function sidesOf(part: Expression): Expression[] {
  const isOrdered =
    IN_ORDER.has(part) ||
    part.kind === 'list' ||
    (part.kind === 'binary' && /AND|OR/.test(part.operator));
  return isOrdered
    ? []
    : subExpressions(part).filter((side) => !(part.kind === 'call' && part.stores?.includes(side)));
}

export function refuseUnordered(source: Source, tree: SyntaxTree): void {
  const program = assemble(source.text, tree);
  const effects = new Effects(program);
  const clash = (a: Effect, b: Effect) =>
    (a.writesOutside && b.writesOutside) ||
    [...a.changes].some((variable) => effects.includes(b.uses, variable));
  for (const { work, scope } of program.states) {
    const wholes = expressionsIn(work);
    const parts = wholes.flatMap(allExpressions);
    if (
      !parts.some(
        (it) => it.kind === 'call' && (it.stores || program.names.routines.has(it.name.key)),
      )
    )
      continue;
    for (const part of new Set(parts)) {
      const sides = sidesOf(part).filter(({ kind }) => kind !== 'literal');
      const found =
        sides.length > 1 ? sides.map((side) => effects.ofExpressions([side], scope)) : [];
      const at = WRITTEN.get(part) ?? sides.map((side) => WRITTEN.get(side)).find(Boolean);
      if (at && found.some((a) => found.some((b) => a !== b && clash(a, b))))
        source.refuse(
          at,
          'a line whose result depends on which part is worked out first. Split it into two lines',
        );
    }
  }
}

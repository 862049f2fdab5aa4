/** The small changes to a line that turn it into what a beginner may have read. */
import type { Names, Scope } from '../../../../analysis/scopes';
import { expressionsIn, type ProgramState } from '../../../../analysis/states';
import type { BinaryOperator, Expression } from '../../../../language/tree/syntax';
import { allExpressions, subExpressions } from '../../../../language/tree/walk';

/** One part of a line, and what it is read as. */
export interface Edit {
  part: Expression;
  as: Expression;
  /** Edits that share a habit may be made together, in one line. */
  habit?: string;
  /** In place of the program's own, to work `as` out by other rules. */
  names?: Names;
}

type Change = (part: Expression, state: ProgramState) => Omit<Edit, 'part'>[];

const FAMILIES: BinaryOperator[][] = [
  ['<', '<=', '>', '>=', '=', '<>'],
  ['+', '-', '*', '/', 'DIV', 'MOD', '^', '&'],
  ['AND', 'OR', 'XOR'],
];

const literal = ({ span }: Expression, value: number | string): Expression => ({
  kind: 'literal',
  span,
  value,
});

const joined = (left: Expression, operator: BinaryOperator, right: Expression): Expression => ({
  ...{ kind: 'binary', span: left.span },
  ...{ left, operator, right },
});

export const moved = (part: Expression, by: number): Expression =>
  part.kind === 'literal' && typeof part.value === 'number'
    ? literal(part, part.value + by)
    : joined(part, by < 0 ? '-' : '+', literal(part, Math.abs(by)));

const variablesOf = (scope: Scope, { span }: Expression): Expression[] =>
  scope.visibleVariables().map(({ name: text }) => ({
    kind: 'variable',
    span,
    name: { text, key: text.toLowerCase(), span },
  }));

/** `<` and `<=`, or `>` and `>=`. */
const isNear = (one: string, other: string) => one.replace('=', '') === other.replace('=', '');

const anotherOperator: Change = (part) =>
  part.kind === 'binary'
    ? (FAMILIES.find((family) => family.includes(part.operator)) ?? [])
        .filter((operator) => operator !== part.operator)
        .sort((a, b) => Number(isNear(b, part.operator)) - Number(isNear(a, part.operator)))
        .map((operator) => ({
          as: { ...part, operator },
          habit: isNear(operator, part.operator) ? 'boundary' : `${part.operator} ${operator}`,
        }))
    : [];

const negated: Change = (part, { work }) =>
  work.kind === 'test' && work.condition === part
    ? [{ as: { kind: 'unary', span: part.span, operator: 'NOT', operand: part } }]
    : [];

const nameForValue: Change = (part, { scope, work }) => {
  if (work.kind !== 'do') return [];
  if (part.kind === 'variable') return [{ as: literal(part, part.name.text), habit: 'names' }];
  const text = part.kind === 'literal' ? String(part.value).trim().toLowerCase() : undefined;
  return variablesOf(scope, part).flatMap((as) =>
    as.kind === 'variable' && as.name.key === text ? { as } : [],
  );
};

/** `a + b * c` with every operator taken as it comes. */
function leftToRight(part: Expression, start?: [Expression, BinaryOperator]): Expression {
  if (part.kind !== 'binary') return start ? joined(...start, part) : part;
  return leftToRight(part.right, [leftToRight(part.left, start), part.operator]);
}

const anotherOrder: Change = (part) => {
  if (part.kind !== 'binary') return [];
  const { left, operator, right } = part;
  return [
    right.kind === 'binary' &&
      joined(joined(left, operator, right.left), right.operator, right.right),
    left.kind === 'binary' && joined(left.left, left.operator, joined(left.right, operator, right)),
    allExpressions(part).length > 5 && leftToRight(part),
    joined(right, operator, left),
  ].flatMap((as) => (as ? { as } : []));
};

const anotherVariable: Change = (part, { scope }) =>
  part.kind === 'variable' || part.kind === 'index' || part.kind === 'field'
    ? variablesOf(scope, part).map((as) => ({ as }))
    : [];

/** `Middle` for `Middle + 1`, or nothing for one part of an OUTPUT. */
const partLeftOut: Change = (part, { work }) => {
  const isPrinted = work.kind === 'do' && work.statement.kind === 'output';
  return [
    ...(part.kind === 'list' || part.kind === 'tuple' ? [] : subExpressions(part)).map((as) => ({
      as,
    })),
    ...(isPrinted && expressionsIn(work).includes(part)
      ? [{ as: literal(part, ''), habit: part.kind === 'literal' ? 'no words' : 'no values' }]
      : []),
  ];
};

const oneOut: Change = (part, { work }) => {
  if (part.kind === 'literal' && typeof part.value !== 'number') return [];
  const wholes = expressionsIn(work);
  // An item of a list is data, to be copied and not read.
  if (wholes.some((whole) => whole.kind === 'list')) return [];
  const isEnd = work.kind === 'count' && wholes.includes(part);
  const isIndex = wholes
    .flatMap(allExpressions)
    .some((outer) => outer.kind === 'index' && outer.indexes.includes(part));
  return [-1, 1].map((by) => ({
    as: moved(part, by),
    ...((isEnd || isIndex) && { habit: `one out ${by}` }),
  }));
};

/** The likeliest first: of several that give one table, the first is the one that is shown. */
const CHANGES = [
  anotherOperator,
  negated,
  nameForValue,
  anotherOrder,
  partLeftOut,
  anotherVariable,
  oneOut,
];

/** Inner parts come first, as they are worked out first. */
export const partsOf = ({ work }: ProgramState): Expression[] =>
  expressionsIn(work).flatMap((whole) => allExpressions(whole).reverse());

/** Each change to one part of the line, and each habit wherever it applies there. */
export function editsTo(state: ProgramState): Edit[][] {
  const parts = partsOf(state);
  return CHANGES.flatMap((change) => {
    const edits = parts.flatMap((part) => change(part, state).map((edit) => ({ ...edit, part })));
    const habits = [...new Set(edits.flatMap(({ habit }) => habit ?? []))]
      .map((habit) => edits.filter((edit) => edit.habit === habit))
      .filter(({ length }) => length > 1);
    return [...edits.map((edit) => [edit]), ...habits];
  });
}

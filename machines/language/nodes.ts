import type { BinaryOperator, Expression, ExpressionOf, Name, Span, Target } from './syntax';
import { rootVariable } from './walk';

/** Short ways to build the nodes that a loose form stands for. */

export const literal = (value: number | string | boolean, span: Span): Expression => ({
  kind: 'literal',
  value,
  span,
});

export const variable = (name: Name): ExpressionOf<'variable'> => ({
  kind: 'variable',
  name,
  span: name.span,
});

export const binary = (
  left: Expression,
  operator: BinaryOperator,
  right: Expression,
  span: Span,
): Expression => ({ kind: 'binary', operator, left, right, span });

export const not = (operand: Expression, span = operand.span): Expression => ({
  kind: 'unary',
  operator: 'NOT',
  operand,
  span,
});

export const call = (text: string, args: Expression[], span: Span): ExpressionOf<'call'> => ({
  kind: 'call',
  name: { text, key: text.toLowerCase(), span },
  args,
  span,
});

export const isTarget = (expression: Expression): expression is Target =>
  rootVariable(expression) !== undefined;

import type { Cursor } from './cursor';
import { readExpression, readItems, readTarget, readValue } from './expressions';
import { readName, readWord } from './names';
import { binary } from './nodes';
import type { BinaryOperator, Expression, Span, Statement, Target } from './syntax';
import { readType } from './typeNames';

type WithoutSpan<Node> = Node extends unknown ? Omit<Node, 'span'> : never;
/** A statement whose span is filled in once its end is known. */
export type Draft = WithoutSpan<Statement>;

export const ASSIGN = ['=|←', '< - -?'];

export const atEnd = (cursor: Cursor): boolean =>
  cursor.done || cursor.at(';|else|elseif|elif|endif|}', 'end if');

function readTargets(cursor: Cursor): Target[] {
  const bracketed = cursor.take('(');
  const targets = cursor.list(() => readTarget(cursor));
  if (bracketed) cursor.need(')');
  return targets;
}

/** `1, 2` is a tuple, with or without its brackets. */
function readValues(cursor: Cursor): Expression {
  const start = cursor.position;
  const items = cursor.list(() => readExpression(cursor));
  return (items.length === 1 && items[0]) || { kind: 'tuple', items, span: cursor.spanFrom(start) };
}

export function assign(targets: Target[], value: Expression): Draft {
  if (value.kind !== 'input') return { kind: 'assign', targets, value };
  return { kind: 'input', targets, ...(value.prompt && { prompt: value.prompt }) };
}

export const change = (target: Target, operator: BinaryOperator, by: Expression, span: Span) =>
  assign([target], binary(target, operator, by, span));

export function readAssignment(cursor: Cursor): Draft[] {
  const start = cursor.position;
  const targets = readTargets(cursor);
  const operator = (['+', '-', '*', '/'] as const).find((it) => cursor.take(`${it}=`));
  if (operator && targets.length === 1 && targets[0]) {
    return [change(targets[0], operator, readExpression(cursor), cursor.spanFrom(start))];
  }
  cursor.need(...ASSIGN, 'to');
  return [assign(targets, readValues(cursor))];
}

function readDeclaration(cursor: Cursor): Draft[] {
  const names = cursor.list(() => readName(cursor));
  const type = cursor.take(':|as') && readType(cursor);
  const value = cursor.take(...ASSIGN) && readExpression(cursor);
  return [{ kind: 'declare', names, ...(type && { type }), ...(value && { value }) }];
}

function readConstant(cursor: Cursor): Draft[] {
  const name = readName(cursor);
  cursor.need(...ASSIGN);
  return [{ kind: 'constant', name, value: readExpression(cursor) }];
}

function readInput(cursor: Cursor): Draft[] {
  const prompt = cursor.peek()?.kind === 'text' && readValue(cursor);
  if (prompt) cursor.take(',');
  return [{ kind: 'input', targets: readTargets(cursor), ...(prompt && { prompt }) }];
}

function readOutput(cursor: Cursor): Draft[] {
  const parts = atEnd(cursor) ? [] : cursor.list(() => readExpression(cursor));
  const [first] = parts;
  return [
    { kind: 'output', parts: parts.length === 1 && first?.kind === 'tuple' ? first.items : parts },
  ];
}

function readCall(cursor: Cursor): Draft[] {
  const start = cursor.position;
  const name = readWord(cursor);
  const args = cursor.take('(') ? readItems(cursor, ')') : [];
  return [{ kind: 'call', call: { kind: 'call', name, args, span: cursor.spanFrom(start) } }];
}

function readSave(cursor: Cursor): Draft[] {
  const values = cursor.list(() => readExpression(cursor));
  cursor.need('as');
  return [{ kind: 'save', values, name: readExpression(cursor) }];
}

function readLoad(cursor: Cursor): Draft[] {
  const targets = readTargets(cursor);
  cursor.need('from');
  return [{ kind: 'load', targets, name: readExpression(cursor) }];
}

const FORMS: [string, (cursor: Cursor) => Draft[]][] = [
  ['set|let', readAssignment],
  ['declare', readDeclaration],
  ['constant|const', readConstant],
  ['global', (cursor) => [{ kind: 'global', names: cursor.list(() => readWord(cursor)) }]],
  ['input|get|read', readInput],
  ['output|display|print|put', readOutput],
  ['call', readCall],
  [
    'return',
    (cursor) => [{ kind: 'return', ...(!atEnd(cursor) && { value: readValues(cursor) }) }],
  ],
  ['break', () => [{ kind: 'break' }]],
  ['continue', () => [{ kind: 'continue' }]],
  ['stop', () => [{ kind: 'stop' }]],
  ['save', readSave],
  ['load', readLoad],
  ['delete save', (cursor) => [{ kind: 'deleteSave', name: readExpression(cursor) }]],
];

/** A line that holds no other lines. */
export function readStatement(cursor: Cursor): Draft[] {
  const form = FORMS.find(([keyword]) => cursor.take(keyword));
  if (form) return form[1](cursor);
  return cursor.peek(1)?.key === '(' ? readCall(cursor) : readAssignment(cursor);
}

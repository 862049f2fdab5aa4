import type { BinaryOperator, Expression } from '../tree/syntax';
import { subExpressions } from '../tree/walk';
import { SIGNS } from './exams';

/** How tightly each operator binds. */
const PRECEDENCE: Record<BinaryOperator | 'NOT' | 'negate', number> = {
  OR: 1,
  XOR: 1,
  AND: 2,
  NOT: 3,
  '=': 4,
  '<>': 4,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '&': 5,
  '+': 6,
  '-': 6,
  '*': 7,
  '/': 7,
  MOD: 7,
  DIV: 7,
  negate: 8,
  '^': 9,
};
const TIGHTEST = 10;

function precedenceOf(expression: Expression): number {
  if (expression.kind === 'binary') return PRECEDENCE[expression.operator];
  if (expression.kind !== 'unary') return TIGHTEST;
  return PRECEDENCE[expression.operator === 'NOT' ? 'NOT' : 'negate'];
}

export function printLiteral(value: number | string | boolean): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'number') return String(value);
  return `"${value.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\t', '\\t')}"`;
}

/** No board has escapes, so text goes in whichever quote marks it does not hold. */
function quoted(text: string, mark: string): string {
  const other = mark === '"' ? "'" : '"';
  const chosen = text.includes(mark) || (mark === "'" && /[‘’]/.test(text)) ? other : mark;
  return chosen + text + chosen;
}

/** `.substring(i, n)` is read as `MID(i + 1, n)`. */
function fromZero(start: Expression): Expression {
  if (start.kind === 'literal') return { ...start, value: Number(start.value) - 1 };
  const right: Expression = { kind: 'literal', value: 1, span: start.span };
  return start.kind === 'binary' && start.operator === '+' && printExpression(start.right) === '1'
    ? start.left
    : { kind: 'binary', operator: '-', left: start, right, span: start.span };
}

/** Where each part of real code stands in its source. A part that a reader made up has no place. */
export const WRITTEN = new WeakMap<Expression, { source: string; from: number; to: number }>();

type Substitute = (part: Expression) => string | undefined;

function asWritten(whole: Expression, substitute: Substitute | undefined): string | undefined {
  const place = WRITTEN.get(whole);
  if (!place) return undefined;
  const givenIn = (part: Expression): { text: string; from: number; to: number }[] =>
    subExpressions(part).flatMap((inner) => {
      const [at, text] = [WRITTEN.get(inner), substitute?.(inner)];
      return at && text !== undefined ? { ...at, text } : givenIn(inner);
    });
  let [written, done] = ['', place.from];
  for (const { text, from, to } of givenIn(whole).sort((a, b) => a.from - b.from)) {
    if (from < done || to > place.to) continue;
    written += place.source.slice(done, from) + text;
    done = to;
  }
  return (written + place.source.slice(done, place.to)).replace(/\s*\n\s*/g, ' ');
}

/** Writes an expression as its program's board does. `substitute` may give the text for any part. */
export function printExpression(expression: Expression, substitute?: Substitute): string {
  const list = (items: Expression[]) => items.map((item) => print(item)).join(', ');

  function print(part: Expression, atLeast = 0): string {
    const given = substitute?.(part);
    if (given !== undefined) return given;
    return precedenceOf(part) < atLeast ? `(${spell(part)})` : spell(part);
  }

  function spell(part: Expression): string {
    const written = asWritten(part, substitute);
    if (written !== undefined) return written;
    const own = precedenceOf(part);
    const signs = part.exam ? SIGNS[part.exam] : {};
    const spelt = (ours: string) => signs[ours] ?? ours;
    switch (part.kind) {
      case 'literal':
        return part.exam && typeof part.value === 'string'
          ? quoted(part.value, spelt('"'))
          : spelt(printLiteral(part.value));
      case 'variable':
        return part.name.text;
      case 'index':
        return `${print(part.target, TIGHTEST)}[${list(part.indexes)}]`;
      case 'field':
        return `${print(part.target, TIGHTEST)}.${part.field.text}`;
      case 'unary':
        return `${part.operator === 'NOT' ? spelt('NOT ') : '-'}${print(part.operand, PRECEDENCE['^'])}`;
      case 'binary': {
        const groupsLeft = part.operator !== '^' && own !== PRECEDENCE['='];
        const left = print(part.left, groupsLeft ? own : own + 1);
        return `${left} ${spelt(part.operator)} ${print(part.right, own + 1)}`;
      }
      case 'call': {
        const name = signs[`${part.name.key.toUpperCase()}()`] ?? part.name.text;
        const [whole, ...rest] = part.args;
        if (name[0] !== '.' || !whole) return `${name}(${list(part.args)})`;
        if (rest[0] && rest[1]) rest[0] = fromZero(rest[0]);
        return print(whole, TIGHTEST) + name + (rest[0] ? `(${list(rest)})` : '');
      }
      case 'list':
        return `[${list(part.items)}]`;
      case 'tuple':
        return `(${list(part.items)})`;
      case 'input':
        return part.prompt ? `input(${print(part.prompt)})` : spelt('USERINPUT');
    }
  }

  return print(expression);
}

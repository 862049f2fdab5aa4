import { NULL, type Names } from '../../analysis/scopes';
import { joinTexts } from '../../language/characters';
import type { BinaryOperator } from '../../language/tree/syntax';
import { fault } from '../faults';
import { checkedNumber, comparable, tidy } from './numbers';
import { asText, kindOf } from './print';
import { alike } from './typed';
import {
  cellsOf,
  checkedText,
  isArray,
  isMember,
  isRecord,
  isTyped,
  plain,
  withCellsAdded,
  type Cell,
  type Plain,
} from './values';
import { sameItems } from './vector';

type Operate = (left: Plain, right: Plain) => Plain;

const cannotCompare = (left: Plain, right: Plain) =>
  fault`${{ value: left }} is ${kindOf(left)} and ${{ value: right }} is ${kindOf(right)}, so they cannot be compared.`;

/** Values of different kinds are simply not the same. */
export function same(leftCell: Cell, rightCell: Cell): boolean {
  // A search compares millions of cells, and most differ at a glance.
  if (typeof leftCell === 'string' && typeof rightCell === 'string') return leftCell === rightCell;
  if (typeof leftCell === 'number' && typeof rightCell === 'number') {
    if (Math.abs(leftCell - rightCell) > Math.abs(leftCell) * 1e-12) return false;
  }
  const [left, right] = alike(plain(leftCell), plain(rightCell));
  if (left === right) return true;
  if (typeof left === 'number' && typeof right === 'number') {
    return comparable(left) === comparable(right);
  }
  if (isArray(left) && isArray(right)) return sameItems(left.cells, right.cells, same);
  if (isRecord(left) && isRecord(right)) {
    return left.type === right.type && allSame(left.fields, right.fields);
  }
  return isMember(left) && isMember(right) && left.type === right.type && left.name === right.name;
}

const allSame = (left: readonly Cell[], right: readonly Cell[]) =>
  left.length === right.length && left.every((cell, at) => same(cell, right[at]));

/** Typed digits are of a kind with both numbers and text. */
export const areOfAKind = (left: Plain, right: Plain): boolean =>
  kindOf(left) === kindOf(right) ||
  (isTyped(left) && (isTyped(right) || typeof right === 'string')) ||
  (isTyped(right) && typeof left === 'string');

function equal(left: Plain, right: Plain): boolean {
  if (!areOfAKind(left, right) && !same(left, NULL) && !same(right, NULL))
    throw cannotCompare(left, right);
  return same(left, right);
}

/** As text, "10,000" would come before "2,000", so only other text makes typed input text. */
function typedForOrder(left: Plain, right: Plain): readonly [Plain, Plain] {
  if (typeof left === 'string' || typeof right === 'string') return alike(left, right);
  const read = (side: Plain) => (isTyped(side) ? numberFor('Comparing sizes', side) : side);
  return [read(left), read(right)];
}

/** Negative where the first value comes first. */
export function order(first: Plain, second: Plain): number {
  const hasTyped = isTyped(first) || isTyped(second);
  const [left, right] = hasTyped ? typedForOrder(first, second) : [first, second];
  if (typeof left === 'number' && typeof right === 'number') {
    return comparable(left) - comparable(right);
  }
  if (typeof left === 'string' && typeof right === 'string') {
    return left < right ? -1 : Number(left > right);
  }
  if (kindOf(left) !== kindOf(right)) throw cannotCompare(left, right);
  if (isMember(left) && isMember(right)) return left.index - right.index;
  throw fault`${{ value: left }} is ${kindOf(left)}, which is never smaller or larger than another. Use = or <>.`;
}

export function numberFor(user: string, value: Plain): number {
  if (typeof value === 'number') return value;
  if (isTyped(value)) {
    if (value.number !== undefined) return checkedNumber(value.number);
    throw fault`${user} needs a number, but ${{ value }} was typed. Type only digits, with a point for any decimals. To join text, use &.`;
  }
  throw fault`${user} needs a number, but ${{ value }} is ${kindOf(value)}.`;
}

export function wholeNumberFor(user: string, given: Plain): number {
  const value = isTyped(given) ? numberFor(user, given) : given;
  if (typeof value === 'number' && Number.isInteger(value)) return value;
  if (typeof value === 'number') throw fault`${user} needs a whole number, not ${{ value }}.`;
  const advice = typeof value === 'string' && /^\d+$/.test(value) ? ' INT makes it a number.' : '';
  throw fault`${user} needs a whole number, but ${{ value }} is ${kindOf(value)}.${advice}`;
}

export function truthFor(user: string, value: Plain): boolean {
  if (typeof value === 'boolean') return value;
  throw fault`${user} needs TRUE or FALSE, but ${{ value }} is ${kindOf(value)}. Compare it with something, using = or <.`;
}

/** In real code any value can be a condition. A reader makes the exceptions, such as `'\0'`, plain. */
export function isTrue(value: Plain): boolean {
  if (typeof value !== 'object') return Boolean(value);
  if (value.kind === 'array') return value.cells.length > 0;
  return value.kind === 'record' || (value.kind === 'typed' ? value.number : value.index) !== 0;
}

const join = (left: Plain, right: Plain): string =>
  checkedText(joinTexts(asText(left), asText(right)));

const sum = (left: number, right: number) =>
  tidy(left + right, Math.max(Math.abs(left), Math.abs(right)));

function quotient(left: number, right: number): number {
  if (right === 0) throw fault`${{ value: left }} cannot be divided by zero.`;
  return left / right;
}

/** Rounds down, so that MOD takes the sign of the number divided by. */
function wholeQuotient(left: number, right: number): number {
  const exact = quotient(left, right);
  if (!Number.isInteger(left) || !Number.isInteger(right)) return Math.floor(tidy(exact));
  const rest = left % right;
  return (left - rest) / right - Number(rest !== 0 && rest < 0 !== right < 0) + 0;
}

function remainder(left: number, right: number): number {
  const times = wholeQuotient(left, right);
  if (!Number.isInteger(left) || !Number.isInteger(right)) return sum(left, -tidy(times * right));
  const rest = left % right;
  return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest + 0;
}

const arithmetic =
  (name: string, calculate: (left: number, right: number) => number): Operate =>
  (left, right) =>
    calculate(numberFor(name, left), numberFor(name, right));

const add = arithmetic('Adding', sum);

/** AND and OR are not here: they decide whether to work out their right side at all. */
export const OPERATORS: Record<Exclude<BinaryOperator, 'AND' | 'OR'>, Operate> = {
  '=': equal,
  '<>': (left, right) => !equal(left, right),
  '<': (left, right) => order(left, right) < 0,
  '<=': (left, right) => order(left, right) <= 0,
  '>': (left, right) => order(left, right) > 0,
  '>=': (left, right) => order(left, right) >= 0,
  XOR: (left, right) => truthFor('XOR', left) !== truthFor('XOR', right),
  '&': join,
  '+': (left, right) => {
    if (typeof left === 'string' || typeof right === 'string') return join(left, right);
    if (!isArray(left) || !isArray(right)) return add(left, right);
    return withCellsAdded(left, cellsOf(right));
  },
  '-': arithmetic('Subtracting', (left, right) => sum(left, -right)),
  '*': arithmetic('Multiplying', (left, right) => tidy(left * right)),
  '/': arithmetic('Dividing', (left, right) => tidy(quotient(left, right))),
  '^': arithmetic('A power', (left, right) =>
    tidy(right < 0 ? quotient(1, left ** -right) : left ** right),
  ),
  DIV: arithmetic('DIV', wholeQuotient),
  MOD: arithmetic('MOD', remainder),
};

/** `Medium` for `Small + 1`. Nothing, unless the left side belongs to an enumeration. */
export function steppedMember(left: Plain, sign: '+' | '-', right: Plain, names: Names) {
  const type = isMember(left) && names.types.get(left.type.toLowerCase());
  if (!type || type.kind !== 'enumeration' || typeof right === 'string') return undefined;
  const by = wholeNumberFor(sign === '+' ? 'Adding' : 'Subtracting', right);
  const member = names.fixed.get(type.members[left.index + (sign === '+' ? by : -by)]?.key ?? '');
  if (member !== undefined) return member;
  throw fault`${{ value: left }} ${sign} ${{ value: by }} is past the end of ${left.type}.`;
}

/** For a notation whose DIV drops the decimals. They differ only where a number is negative. */
export const OPERATORS_TOWARDS_ZERO: typeof OPERATORS = {
  ...OPERATORS,
  DIV: arithmetic(
    'DIV',
    (left, right) =>
      Math.sign(quotient(left, right)) * wholeQuotient(Math.abs(left), Math.abs(right)) + 0,
  ),
  MOD: arithmetic('MOD', (left, right) =>
    left < 0 && right !== 0
      ? 0 - remainder(-left, Math.abs(right))
      : remainder(left, Math.abs(right)),
  ),
};

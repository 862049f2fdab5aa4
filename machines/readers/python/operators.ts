/** What Python's operators do with each kind of value. */
import {
  isArray,
  isRecord,
  tupleOf,
  type ArrayValue,
  type Plain,
} from '../../compile/values/values';
import { orderOf } from '../shared/Builder';
import { cannotFollow } from '../shared/running';
import { raised, typeError } from './errors';
import { withPercent } from './formatting';
import {
  aKind,
  float,
  INPUT_IS_TEXT,
  int,
  isNumber,
  isWhole,
  itemsOf,
  kindOf,
  listOf,
  NONE,
  numberOf,
  textFor,
  withinSize,
} from './values';

export function areEqual(a: Plain, b: Plain): boolean {
  if (isNumber(a) && isNumber(b)) return numberOf(a) === numberOf(b);
  if (!isArray(a) || !isArray(b)) return a === b;
  const [mine, theirs] = [itemsOf('', a), itemsOf('', b)];
  return (
    kindOf(a) === kindOf(b) &&
    mine.length === theirs.length &&
    mine.every((item, at) => areEqual(item, theirs[at] as Plain))
  );
}

function adviceOn(a: Plain, b: Plain, sign: string): string {
  if (a === NONE || b === NONE) return ' A function gives None if it ends without a return.';
  const text = [a, b].find((it) => typeof it === 'string');
  if (text === undefined || ![a, b].some(isNumber)) return '';
  return sign === '+' && !/^\d+$/.test(text) ? ' str(…) makes text of a number.' : INPUT_IS_TEXT;
}

const mismatch = (sign: string, a: Plain, b: Plain) =>
  typeError`${sign} cannot be used between ${aKind(a)} and ${aKind(b)}.${adviceOn(a, b, sign)}`;

export function order(sign: string, a: Plain, b: Plain): number {
  if (isNumber(a) && isNumber(b)) return orderOf(numberOf(a), numberOf(b));
  if (kindOf(a) !== kindOf(b) || !/str|list|tuple/.test(kindOf(a))) throw mismatch(sign, a, b);
  const [mine, theirs] = [itemsOf('', a), itemsOf('', b)];
  const at = mine.findIndex(
    (item, at) => at < theirs.length && !areEqual(item, theirs[at] as Plain),
  );
  if (at < 0) return mine.length - theirs.length;
  const [x, y] = [mine[at], theirs[at]] as [Plain, Plain];
  return typeof a === 'string'
    ? orderOf((x as string).codePointAt(0), (y as string).codePointAt(0))
    : order(sign, x, y);
}

export const contains = (whole: Plain, item: Plain): boolean =>
  typeof whole === 'string'
    ? whole.includes(textFor('Looking in text', item))
    : itemsOf('in', whole).some((it) => areEqual(it, item));

export function isSame(a: Plain, b: Plain): boolean {
  if (kindOf(a) !== kindOf(b) || !areEqual(a, b)) return false;
  if (kindOf(a) === 'list') return (a as ArrayValue).identity === (b as ArrayValue).identity;
  // Python shares small numbers, but a game that relies on that fails with large ones.
  if (a === NONE || isRecord(a) || typeof a === 'boolean') return true;
  throw cannotFollow(
    '“is” between equal values, where Python’s answer varies. Use == to compare them',
  );
}

const like = (model: ArrayValue, items: Plain[]) =>
  model.isTuple ? tupleOf(items) : listOf(items);
const isSequence = (value: Plain) => /str|list|tuple/.test(kindOf(value));

function repeated(whole: Plain, times: number): Plain {
  const items = itemsOf('', whole);
  const count = withinSize(items.length * times) && times;
  return isArray(whole)
    ? like(whole, Array.from({ length: count }, () => items).flat())
    : (whole as string).repeat(count);
}

/** Rounded once, from the exact answer, as the C library that Python uses does. */
function exactPower(base: number, power: number): number {
  let [digits, halvings] = [base, 0];
  for (; !Number.isInteger(digits); halvings++) digits *= 2;
  const exact = BigInt(Math.abs(digits)) ** BigInt(power);
  const spare = BigInt(Math.max(exact.toString(2).length - 64, 0));
  const top = (exact >> spare) | BigInt(exact % 2n ** spare > 0n);
  return Math.sign(base) ** power * Number(top) * 2 ** (Number(spare) - halvings * power);
}

function power(a: number, b: number, areWhole: boolean): Plain {
  if (a === 0 && b < 0) throw raised('ZeroDivisionError')`0 cannot be raised to a negative power.`;
  if (b === 0.5 && a >= 0) return float(Math.sqrt(a));
  if (
    !Number.isInteger(b) ||
    Math.abs(b) > 1000 ||
    (b < 0 && !Number.isSafeInteger(exactPower(a, -b)))
  )
    throw cannotFollow('this power to its last digit');
  if (b < 0) return float(1 / exactPower(a, -b));
  return (areWhole ? int : float)(exactPower(a, b));
}

function divided(sign: string, a: number, b: number, areWhole: boolean): Plain {
  if (b === 0) {
    const said = areWhole && sign === '/' ? 'division by zero' : undefined;
    throw raised('ZeroDivisionError', said)`${{ value: a }} cannot be divided by 0.`;
  }
  if (sign === '/') return float(a / b);
  const isOver = a % b !== 0 && a % b < 0 !== b < 0;
  const rest = (a % b) + (isOver ? b : 0) || 0 * b;
  const times = Math.round((a - (a % b)) / b) - Number(isOver) || 0 * (a / b);
  return (areWhole ? int : float)(sign === '%' ? rest : times);
}

export function calculate(sign: string, a: Plain, b: Plain): Plain {
  if (isNumber(a) && isNumber(b)) {
    const [x, y, areWhole] = [numberOf(a), numberOf(b), isWhole(a) && isWhole(b)];
    if (sign === '**') return power(x, y, areWhole);
    if (!'+-*'.includes(sign)) return divided(sign, x, y, areWhole);
    return (areWhole ? int : float)(sign === '+' ? x + y : sign === '-' ? x - y : x * y);
  }
  if (sign === '+' && kindOf(a) === kindOf(b) && isSequence(a))
    return isArray(a) ? like(a, [...itemsOf('', a), ...itemsOf('', b)]) : `${a}${b}`;
  if (sign === '*' && isSequence(a) && isWhole(b)) return repeated(a, Number(b));
  if (sign === '*' && isSequence(b) && isWhole(a)) return repeated(b, Number(a));
  if (sign === '%' && typeof a === 'string') return withPercent(a, b);
  throw mismatch(sign, a, b);
}

export function signed(sign: string, value: Plain): Plain {
  if (!isNumber(value))
    throw typeError`${sign} needs a number, but ${{ value }} is ${aKind(value)}.`;
  return (isWhole(value) ? int : float)(sign === '-' ? -numberOf(value) : numberOf(value));
}

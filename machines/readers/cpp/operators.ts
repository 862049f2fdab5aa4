/** What each operator means for the types on either side of it. */
import { fault } from '../../compile/faults';
import { same } from '../../compile/values/operators';
import type { Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { withCommas } from '../../language/limits';
import type { BinaryOperator } from '../../language/tree/syntax';
import { COMPARISONS, lookUp, operation, orderOf, type Operate } from '../shared/Builder';
import { cannotFollow, draw, remark } from '../shared/running';
import { across, type Range } from '../shared/Source';
import { isCharArray } from './charArrays';
import { asCondition, convert, typed } from './conversions';
import { IN_ORDER } from './order';
import type { Reading } from './Reading';
import { warnOfSlips } from './slips';
import {
  asUndefined,
  aType,
  bigOf,
  BOOL,
  bytesOf,
  commonType,
  held,
  INT,
  isIntegral,
  isNumeric,
  isText,
  numberOf,
  promoted,
  real,
  STRING,
  wrapped,
  type Type,
  type Typed,
  type Whole,
} from './types';

export const RAND_MAX = 2 ** 31 - 1;

/** Each works on numbers and on bigints alike. */
const ARITHMETIC: Record<string, [BinaryOperator, (a: number, b: number) => number]> = {
  '+': ['+', (a, b) => a + b],
  '-': ['-', (a, b) => a - b],
  '*': ['*', (a, b) => a * b],
  '/': ['/', (a, b) => a / b],
  '%': ['MOD', (a, b) => a % b],
};

const calculated = <T>(sign: string, a: T, b: T) =>
  ARITHMETIC[sign]?.[1](a as number, b as number) as T;

function fitted(result: bigint, type: Whole, workspace: Workspace): Plain {
  const kept = wrapped(result, type);
  if (kept !== result && type.isSigned)
    throw asUndefined(
      fault`The answer, ${{ value: held(result) }}, is too large for ${aType(type)}. This is an overflow.`,
    );
  if (result < 0n && !type.isSigned)
    remark(
      workspace,
      `${aType(type).replace('a', 'A')} cannot be negative, so the answer goes round to a huge number.`,
    );
  return held(kept);
}

function arithmetic(sign: string, type: Type): Operate {
  if (type.kind !== 'whole')
    return ([a = 0, b = 0]) => {
      if (sign === '/' && numberOf(b) === 0)
        throw cannotFollow(
          'a division by 0, which gives inf or nan',
          'Should a test keep this line from running?',
        );
      return real(calculated(sign, real(numberOf(a), type), real(numberOf(b), type)), type);
    };
  return ([first = 0, second = 0], workspace) => {
    const [a, b] = [wrapped(bigOf(first), type), wrapped(bigOf(second), type)];
    if (b === 0n && '/%'.includes(sign))
      throw asUndefined(fault`A whole number cannot be divided by 0.`);
    if (sign === '/' && a % b !== 0n)
      remark(workspace, 'Both sides of / are whole numbers, so the decimals are dropped.');
    if (sign === '%') fitted(a / b, type, workspace);
    return fitted(calculated(sign, a, b), type, workspace);
  };
}

function numericOrder(type: Type): (args: Plain[], workspace: Workspace) => number {
  if (type.kind !== 'whole')
    return ([a = 0, b = 0]) => real(numberOf(a), type) - real(numberOf(b), type);
  return (args, workspace) => {
    const [a = 0n, b = 0n] = args.map(bigOf).map((side) => {
      const compared = wrapped(side, type);
      const named = workspace.sawSecret && side !== -1n ? 'a negative number' : side;
      if (compared !== side)
        remark(
          workspace,
          `A comparison here is with ${aType(type)}, which cannot be negative. So ${named} is compared as an unsigned number, ${named === side ? withCommas(compared as never) : 'which is huge'}.`,
        );
      return compared;
    });
    return orderOf(a, b);
  };
}

function cannot(r: Reading, sign: string, left: Typed, right: Typed): never {
  const at = across(left, right);
  const kinds = [left.type.kind, right.type.kind];
  const has = (kind: Type['kind']) => kinds.includes(kind);
  if (
    has('array') ||
    has('iterator') ||
    has('vector') ||
    kinds.every((it) => it === 'quoted' && sign !== '+') ||
    (has('quoted') && /^[+-]$/.test(sign) && [left, right].some(({ type }) => isIntegral(type)))
  )
    r.source[has('quoted') && !has('array') ? 'doubt' : 'refuse'](
      at,
      has('quoted') && !has('array')
        ? `Here ${sign} works on the text's place in memory, and not on the text. ${sign === '+' ? 'Use << or to_string.' : 'Put the text in a string.'}`
        : `${sign} between ${aType(left.type)} and ${aType(right.type)}`,
    );
  let advice = '';
  if (has('char'))
    advice = ` A char goes in single quotes, as in 'a', and a string in double quotes.`;
  else if (has('string') && (has('whole') || has('real')))
    advice = ' to_string makes a string of a number, and stoi does the reverse.';
  else if (has('cout')) advice = ' Put brackets round a comparison that is printed.';
  else if (sign === '%' && has('real')) advice = ' % needs whole numbers.';
  r.source.mistake(
    at,
    `${sign} cannot be used between ${aType(left.type)} and ${aType(right.type)}.${advice}`,
  );
}

function compare(r: Reading, sign: string, left: Typed, right: Typed): Typed {
  const [operator, holds] = COMPARISONS[sign] as (typeof COMPARISONS)[string];
  const [a, b] = [left.type, right.type];
  const isEquality = sign === '==' || sign === '!=';
  let order: ReturnType<typeof numericOrder>;
  if (isNumeric(a) && isNumeric(b)) order = numericOrder(commonType(a, b));
  else if (a.name === b.name && (a.kind === 'enum' || a.kind === 'iterator'))
    order = numericOrder(INT);
  else if (isText(a) && isText(b) && (a === STRING || b === STRING))
    order = ([x = '', y = '']) =>
      isEquality ? Number(x !== y) : orderOf(bytesOf(`${x}`), bytesOf(`${y}`));
  else if (
    a.kind === 'vector' &&
    a.name === b.name &&
    isEquality &&
    /whole|char|string|bool/.test(a.of.kind)
  )
    order = ([x, y]) => Number(!same(x, y));
  else cannot(r, sign, left, right);
  const at = across(left, right);
  return typed(
    at,
    r.build.binary(at, operator, left.node, right.node, (...given) => holds(order(...given))),
    BOOL,
  );
}

/** `rand() % n` is one draw from 0 to n - 1, so that a run, a check or `--draw` can name its result. */
function drawBelow(r: Reading, at: Range, count: Typed): Typed {
  const { build } = r;
  const zero = build.madeUp(at, { kind: 'literal', value: 0 });
  const last = build.oneLess(
    at,
    count.node,
    ([size = 0]) => Math.min(Math.abs(numberOf(size)), RAND_MAX + 1) - 1,
  );
  const node = build.call(
    at,
    [zero, last],
    ([, high], workspace) => {
      if (high === -1)
        throw asUndefined(fault`This takes rand() % 0, and a whole number cannot be divided by 0.`);
      return draw(workspace, 0, high as number);
    },
    'random',
  );
  return typed(at, node, commonType(INT, count.type));
}

export function binary(
  r: Reading,
  sign: string,
  left: Typed,
  right: Typed,
  at = across(left, right),
): Typed {
  const [a, b] = [left.type, right.type];
  if ((isCharArray(a) && b === STRING) || (isCharArray(b) && a === STRING))
    return binary(r, sign, convert(r, left, STRING), convert(r, right, STRING), at);
  warnOfSlips(r, sign, left, right);
  if (sign in COMPARISONS) return compare(r, sign, left, right);
  if (sign === '&&' || sign === '||') {
    const sides = { left: asCondition(r, left), right: asCondition(r, right) };
    return typed(
      at,
      r.build.written(at, { kind: 'binary', operator: sign === '&&' ? 'AND' : 'OR', ...sides }),
      BOOL,
    );
  }
  const [operator] =
    lookUp(ARITHMETIC, sign) ?? r.source.refuse(at, `${sign} on the bits of a number`);
  const result = (type: Type, operate: Operate, constant?: bigint) =>
    typed(at, r.build.binary(at, operator, left.node, right.node, operate), type, { constant });
  const isJoinable = (type: Type) => isText(type) || type.kind === 'char';
  if (sign === '+' && (a === STRING || b === STRING) && isJoinable(a) && isJoinable(b))
    return result(STRING, ([x, y]) => `${x}${y}`);
  if (
    a.kind === 'iterator' &&
    /[+-]/.test(sign) &&
    (isIntegral(b) || (sign === '-' && a.name === b.name))
  )
    return result(b.kind === 'iterator' ? INT : a, ([x = 0, y = 0]) =>
      calculated(sign, numberOf(x), numberOf(y)),
    );
  if (![a, b].every(sign === '%' ? isIntegral : isNumeric)) cannot(r, sign, left, right);
  if (sign === '%' && /^(std::)?rand\s*\(\s*\)$/.test(r.source.quote(left)))
    return drawBelow(r, at, right);
  const type = commonType(a, b);
  const [x, y] = [left.constant, right.constant];
  const isKnown =
    type.kind === 'whole' &&
    x !== undefined &&
    y !== undefined &&
    (y !== 0n || !'/%'.includes(sign));
  return result(
    type,
    arithmetic(sign, type),
    isKnown ? wrapped(calculated(sign, wrapped(x, type), wrapped(y, type)), type) : undefined,
  );
}

export function unary(r: Reading, at: Range, sign: string, operand: Typed): Typed {
  if (sign === '!')
    return typed(
      at,
      r.build.written(at, { kind: 'unary', operator: 'NOT', operand: asCondition(r, operand) }),
      BOOL,
    );
  if (!isNumeric(operand.type)) r.source.puzzled(operand, `a number after ${sign}`);
  const type = promoted(operand.type);
  if (sign === '+') return { ...convert(r, operand, type), ...at, isPlace: false };
  const own = operation([operand.node], ([value = 0], workspace) =>
    type.kind === 'whole' ? fitted(-bigOf(value), type, workspace) : -numberOf(value),
  );
  const constant =
    operand.constant !== undefined && type.kind === 'whole'
      ? wrapped(-operand.constant, type)
      : undefined;
  return typed(
    at,
    r.build.written(at, { kind: 'unary', operator: '-', operand: operand.node, own }),
    type,
    { constant },
  );
}

/** `test ? yes : no`. */
export function choice(r: Reading, test: Typed, yes: Typed, no: Typed): Typed {
  const at = across(test, no);
  let { type } = yes;
  if (type.name !== no.type.name)
    type =
      isNumeric(type) && isNumeric(no.type)
        ? commonType(type, no.type)
        : type === STRING
          ? type
          : no.type;
  if (
    /array|iterator|manipulator/.test(type.kind) ||
    (type.name !== yes.type.name && !isNumeric(type) && !isText(type))
  )
    r.source.refuse(at, `?: with ${aType(yes.type)} and ${aType(no.type)}`);
  const condition = asCondition(r, test);
  const sides = [yes, no].map((side) => (side.type === type ? side : convert(r, side, type)).node);
  const node = r.build.special(at, [condition, ...sides], (expressions) => {
    const holds = expressions.condition('?', condition);
    const [first, second] = sides.map((side) => expressions.value(side));
    return (workspace) => (holds(workspace) ? first : second)?.(workspace) ?? 0;
  });
  IN_ORDER.add(node);
  return typed(at, node, type);
}

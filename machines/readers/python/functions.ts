/** The built-in functions. */
import { isTrue } from '../../compile/values/operators';
import { arrayOf, isTyped, tupleOf, type Plain } from '../../compile/values/values';
import { fixed } from '../shared/decimals';
import { cannotFollow, write } from '../shared/running';
import { raised, typeError } from './errors';
import { formatted } from './formatting';
import { known, sorted, type Known } from './methods';
import { calculate, order, signed } from './operators';
import { lengthOf } from './parts';
import {
  aKind,
  float,
  int,
  isNumber,
  isWhole,
  itemsOf,
  listOf,
  NONE,
  numberOf,
  reprOf,
  strOf,
  textFor,
  wholeFor,
  withinSize,
} from './values';

export function numberFor(user: string, value: Plain): number {
  if (isNumber(value)) return numberOf(value);
  throw typeError`${user} needs a number, but ${{ value }} is ${aKind(value)}.`;
}

const DIGITS = '\\d+(_\\d+)*';
const WRITTEN = {
  int: new RegExp(`^\\s*[-+]?${DIGITS}\\s*$`),
  float: new RegExp(
    `^\\s*[-+]?(${DIGITS}\\.?(${DIGITS})?|\\.${DIGITS})(e[-+]?${DIGITS})?\\s*$`,
    'i',
  ),
};

function numberIn(name: 'int' | 'float', value: Plain): number {
  if (typeof value !== 'string') return numberFor(name, value);
  if (
    /(?!\d)\p{Nd}/u.test(value) ||
    value.length > 200 ||
    (name === 'float' && /^\s*[-+]?(inf|nan)/i.test(value))
  )
    throw cannotFollow(`${name} on this text`);
  if (WRITTEN[name].test(value)) return Number(value.replaceAll('_', ''));
  const said =
    name === 'int' ? 'invalid literal for int() with base 10' : 'could not convert string to float';
  throw raised(
    'ValueError',
    `${said}: ${reprOf(value)}`,
  )`${name} cannot make a ${name === 'int' ? 'whole ' : ''}number of ${{ value }}.`;
}

export function rangeOf(args: Plain[]): { start: number; step: number; length: number } {
  const ends = args.map((it) => wholeFor('range', it));
  const [start = 0, stop = 0, step = 1] = ends.length === 1 ? [0, ...ends] : ends;
  if (step === 0) throw raised('ValueError')`range cannot go in steps of 0.`;
  return { start, step, length: Math.max(Math.ceil((stop - start) / step), 0) };
}

const extreme = (name: string, sign: number) =>
  known(
    1,
    Infinity,
    (args: [Plain, ...Plain[]]) => {
      const items = args.length > 1 ? args : itemsOf(name, args[0]);
      if (items.length === 0) throw raised('ValueError')`${name} needs at least one item.`;
      return items.reduce((best, item) =>
        order(sign > 0 ? '>' : '<', item, best) * sign > 0 ? item : best,
      );
    },
    { consumes: true },
  );

const ofItems = (name: string, run: (items: Plain[]) => Plain, least = 1) =>
  known(least, 1, ([whole = '']: [Plain?]) => run(itemsOf(name, whole)), { consumes: true });

export const FUNCTIONS: Record<string, Known> = {
  print: known(
    0,
    Infinity,
    (args: Plain[], { named, workspace }) => {
      const [between, end] = [
        ['sep', ' '],
        ['end', '\n'],
      ].map(([name = '', usual = '']) =>
        (named.get(name) ?? NONE) === NONE ? usual : textFor(name, named.get(name) as Plain),
      );
      write(workspace, args.map(strOf).join(between) + end);
      return NONE;
    },
    { names: ['sep', 'end', 'flush'] },
  ),
  len: known(1, 1, ([value]: [Plain]) => lengthOf('len', value), { like: 'length' }),
  int: known(0, 1, ([value = 0]: [Plain?]) => int(Math.trunc(numberIn('int', value))), {
    like: 'int',
    takesMore: true,
  }),
  float: known(0, 1, ([value = 0]: [Plain?]) => float(numberIn('float', value))),
  str: known(0, 1, ([value = '']: [Plain?]) => strOf(value), { like: 'str' }),
  bool: known(0, 1, ([value = false]: [Plain?]) => isTrue(value)),
  repr: known(1, 1, ([value]: [Plain]) => reprOf(value)),
  format: known(1, 2, ([value, spec = '']: [Plain, Plain?]) =>
    formatted(value, textFor('format', spec)),
  ),
  list: ofItems('list', listOf, 0),
  tuple: ofItems('tuple', tupleOf, 0),
  any: ofItems('any', (items) => items.some(isTrue)),
  all: ofItems('all', (items) => items.every(isTrue)),
  sum: {
    ...ofItems('sum', (items) => items.reduce((sum, item) => calculate('+', sum, item), 0)),
    takesMore: true,
  },
  sorted: known(1, 1, ([whole]: [Plain], call) => listOf(sorted(itemsOf('sorted', whole), call)), {
    consumes: true,
    names: ['reverse'],
  }),
  max: extreme('max', 1),
  min: extreme('min', -1),
  abs: known(1, 1, ([value]: [Plain]) =>
    (isTyped(value) ? float : int)(Math.abs(numberFor('abs', value))),
  ),
  pow: known(2, 2, ([a, b]: [Plain, Plain]) => calculate('**', a, b), { takesMore: true }),
  round: known(1, 2, ([value, given = NONE]: [Plain, Plain?]) => {
    const [number, places] = [
      numberFor('round', value),
      given === NONE ? 0 : wholeFor('round', given),
    ];
    if (places < 0 || places > 50) throw cannotFollow('rounding to that many places');
    return isWhole(value)
      ? signed('+', value)
      : (given === NONE ? int : float)(Number(fixed(number, places)));
  }),
  ord: known(1, 1, ([value]: [Plain]) => {
    if (lengthOf('ord', textFor('ord', value)) === 1) return (value as string).codePointAt(0) ?? 0;
    throw typeError`ord needs one character, not ${{ value }}.`;
  }),
  chr: known(1, 1, ([value]: [Plain]) => {
    const code = wholeFor('chr', value);
    if (code < 0 || code > 0x10ffff)
      throw raised('ValueError')`There is no character number ${{ value }}.`;
    if (code >= 0xd800 && code < 0xe000) throw cannotFollow('half of a character');
    return String.fromCodePoint(code);
  }),
  range: known(1, 3, (args: Plain[]) => {
    const { start, step, length } = rangeOf(args);
    return arrayOf(Array.from({ length: withinSize(length) }, (_, at) => start + at * step));
  }),
};

/** Python's other built-in names, with what to call them. */
export const OTHER_FUNCTIONS = new Map([
  ...'ascii bin bytes callable compile complex dir divmod eval exec filter getattr globals hash help hex id isinstance iter locals map next object oct slice super type vars __file__'
    .split(' ')
    .map((name) => [name, name] as const),
  ...Object.entries({ dict: 'dictionaries', set: 'sets', frozenset: 'sets', open: 'files' }),
]);

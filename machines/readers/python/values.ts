/** How Python's values are held in a run, and how it writes them. A whole number is one of ours. */
import type { Member } from '../../analysis/scopes';
import {
  arrayOf,
  cellsOf,
  isArray,
  isRecord,
  isTyped,
  plain,
  tooLarge,
  type ArrayValue,
  type Plain,
  type Typed,
} from '../../compile/values/values';
import { LIMITS } from '../../language/limits';
import { exponentOf, signOf } from '../shared/decimals';
import { cannotFollow } from '../shared/running';
import { typeError } from './errors';

export const NONE: Member = { kind: 'member', type: 'NoneType', name: 'None', index: 0 };

export type Kind =
  'int' | 'float' | 'bool' | 'str' | 'list' | 'tuple' | 'range' | 'NoneType' | 'error';

export function kindOf(value: Plain): Kind {
  if (typeof value !== 'object')
    return typeof value === 'number' ? 'int' : typeof value === 'string' ? 'str' : 'bool';
  if (value.kind === 'array') return value.identity ? 'list' : value.isTuple ? 'tuple' : 'range';
  return value.kind === 'typed' ? 'float' : value.kind === 'member' ? 'NoneType' : 'error';
}

const IN_WORDS: Record<Kind, string> = {
  ...{ int: 'a whole number', float: 'a decimal number', bool: 'True or False', str: 'text' },
  ...{ list: 'a list', tuple: 'a tuple', range: 'a range', NoneType: 'None', error: 'an error' },
};

export const aKind = (value: Plain): string => IN_WORDS[kindOf(value)];

export function int(number: number): number {
  if (Number.isSafeInteger(number)) return number + 0;
  throw cannotFollow('a whole number of more than 15 digits');
}

/** It keeps its written form, which is what tells 2.0 from 2. */
export function float(number: number): Typed {
  if (!Number.isFinite(number))
    throw cannotFollow('a decimal that is infinite, or is not a number');
  const [digits, written] = number.toExponential().split('e');
  const power = Number(written);
  const usual = signOf(number) + Math.abs(number) + (Number.isInteger(number) ? '.0' : '');
  return {
    kind: 'typed',
    number,
    text: power < -4 || power >= 16 ? digits + exponentOf(power) : usual,
  };
}

export const isWhole = (value: Plain | undefined): value is number | boolean =>
  typeof value === 'number' || typeof value === 'boolean';
export const isNumber = (value: Plain | undefined): boolean => isWhole(value) || isTyped(value);
export const numberOf = (value: Plain): number => Number(isTyped(value) ? value.number : value);

export const listOf = (items: Plain[], identity: object = {}): ArrayValue => ({
  ...arrayOf(items),
  identity,
});

export const lettersOf = (text: string): string | string[] =>
  /[\ud800-\udfff]/.test(text) ? [...text] : text;

export const INPUT_IS_TEXT = ' input() always gives text: int(…) makes a number of it.';

export function wholeFor(user: string, value: Plain): number {
  if (isWhole(value)) return Number(value);
  const advice = isTyped(value)
    ? ' / always gives a decimal, and // a whole number.'
    : typeof value === 'string' && /^\d+$/.test(value)
      ? INPUT_IS_TEXT
      : '';
  throw typeError`${user} needs a whole number, but ${{ value }} is ${aKind(value)}.${advice}`;
}

export function textFor(user: string, value: Plain): string {
  if (typeof value === 'string') return value;
  throw typeError`${user} needs text, but ${{ value }} is ${aKind(value)}.`;
}

export function itemsOf(user: string, value: Plain): Plain[] {
  if (typeof value === 'string') return [...value];
  if (isArray(value)) return cellsOf(value).map((cell) => plain(cell) as Plain);
  throw typeError`${user} needs text or a list, but ${{ value }} is ${aKind(value)}.${isWhole(value) && user === 'for' ? ' To count, use range(…).' : ''}`;
}

export function withinSize(size: number): number {
  if (size > LIMITS.valueSize) throw tooLarge();
  return Math.max(size, 0);
}

const ESCAPED: Record<string, string> = { '\\': '\\\\', '\n': '\\n', '\t': '\\t', '\r': '\\r' };

/** As `repr` does, which is how the items of a list are printed. */
export function reprOf(value: Plain): string {
  if (isRecord(value)) throw cannotFollow('how an error is written inside a list');
  if (typeof value !== 'string') return strOf(value);
  if (/[^\P{C}\n\t\r]|[^\P{Z} ]/u.test(value))
    throw cannotFollow('how Python writes an invisible character');
  const mark = value.includes("'") && !value.includes('"') ? '"' : "'";
  return (
    mark +
    value.replace(/[\\\n\t\r]/g, (it) => ESCAPED[it] ?? it).replaceAll(mark, `\\${mark}`) +
    mark
  );
}

export function strOf(value: Plain): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return String(value);
  if (value.kind === 'typed' || value.kind === 'member')
    return value.kind === 'typed' ? value.text : value.name;
  if (value.kind === 'record') {
    if (typeof value.fields[0] === 'string') return value.fields[0];
    throw cannotFollow(`Python's own wording of this ${value.type}`);
  }
  if (kindOf(value) === 'range')
    throw cannotFollow('a range that is printed. list(…) gives its numbers');
  const items = itemsOf('', value).map(reprOf);
  return value.isTuple
    ? `(${items.join(', ')}${items.length === 1 ? ',' : ''})`
    : `[${items.join(', ')}]`;
}

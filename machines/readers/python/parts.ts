/** Indexes and slices. */
import {
  arrayOf,
  isArray,
  plain,
  tupleOf,
  type ArrayValue,
  type Plain,
} from '../../compile/values/values';
import { withPart } from '../../compile/values/parts';
import { itemAt } from '../../compile/values/vector';
import { raised, typeError } from './errors';
import type { ChangeList } from './sharing';
import { aKind, itemsOf, kindOf, lettersOf, listOf, NONE, wholeFor } from './values';

export function lengthOf(user: string, value: Plain): number {
  if (isArray(value)) return value.cells.length;
  if (typeof value === 'string') return lettersOf(value).length;
  throw typeError`${user} needs text or a list, but ${{ value }} is ${aKind(value)}.`;
}

/** Counted from the start, though the index may count back from the end. */
export function placeIn(name: string, whole: Plain, given: Plain): number {
  const [length, index] = [lengthOf('[ ]', whole), wholeFor('An index', given)];
  if (index >= -length && index < length) return index < 0 ? index + length : index;
  if (length === 0)
    throw raised('IndexError')`${name} is empty, so it has no index ${{ value: index }}.`;
  throw raised(
    'IndexError',
  )`${name} has no index ${{ value: index }}. Its indexes go from 0 to ${{ value: length - 1 }}.`;
}

/** Nothing, past the end. */
export const itemOf = (whole: Plain, at: number): Plain | undefined =>
  isArray(whole)
    ? at >= 0 && at < whole.cells.length
      ? plain(itemAt(whole.cells, at))
      : undefined
    : lettersOf(whole as string)[at];

export function listFor(name: string, whole: Plain): ArrayValue {
  if (kindOf(whole) === 'list') return whole as ArrayValue;
  const advice =
    typeof whole === 'string' ? ' Build new text from slices, or keep its letters in a list.' : '';
  throw typeError`${name} is ${aKind(whole)}, so its items cannot be changed.${advice}`;
}

export function setItem(
  name: string,
  whole: Plain,
  index: Plain,
  value: Plain,
  change: ChangeList,
): void {
  const list = listFor(name, whole);
  const at = placeIn(name, list, index);
  change(list, withPart(list, { index: at }, value, () => name) as ArrayValue, at);
}

export function sliceOf(whole: Plain, ...given: Plain[]): Plain {
  const length = lengthOf('A slice', whole);
  const [from, to, step = 1] = given.map((it) =>
    it === NONE ? undefined : wholeFor('A slice', it),
  );
  if (step === 0) throw raised('ValueError')`A slice cannot go in steps of 0.`;
  const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
  const within = (end: number | undefined, otherwise: number) =>
    end === undefined ? otherwise : Math.min(Math.max(end < 0 ? end + length : end, low), high);
  const [all, items] = [itemsOf('', whole), [] as Plain[]];
  const stop = within(to, step > 0 ? high : low);
  for (let at = within(from, step > 0 ? low : high); (stop - at) * step > 0; at += step)
    items.push(all[at] as Plain);
  if (!isArray(whole)) return items.join('');
  return whole.identity ? listOf(items) : whole.isTuple ? tupleOf(items) : arrayOf(items);
}

/**
 * What operations on large values cost, in units of work. One step can go through a million
 * characters or cells, so a count of steps alone does not bound a run. A cost depends only on the
 * run's own values, never on a clock or a cache, so that every replay stops at the same step.
 */
import { isBeyondLatin } from '../language/characters';
import type { BinaryOperator } from '../language/tree/syntax';
import { asTyped } from './values/typed';
import { isArray, isMember, isRecord, plain, type Cell, type Plain } from './values/values';
import { itemAt } from './values/vector';

/** Putting one cell into a new array. */
export const CELL_WORK = 8;
/** A cell takes about as long to handle as this many characters. */
const CELL_BULK = 16;
const MOST_BULK = 64_000_000;

/** A value's characters, plus 16 for each cell at any depth. Infinity, if too large to write out. */
export function bulkOf(cell: Cell): number {
  const value = asTyped(plain(cell));
  if (typeof value === 'string') return value.length;
  if (typeof value === 'number') return Number.isInteger(value) ? 0 : CELL_BULK;
  if (isMember(value)) return value.name.length + value.type.length;
  let bulk = 0;
  if (isRecord(value)) {
    bulk = value.type.length + value.names.join('').length;
    for (const field of value.fields) bulk += CELL_BULK + bulkOf(field);
  } else if (isArray(value)) {
    for (let at = 0; at < value.cells.length && bulk < MOST_BULK; at++) {
      bulk += CELL_BULK + bulkOf(itemAt(value.cells, at));
    }
  }
  return bulk < MOST_BULK ? bulk : Infinity;
}

/** Going through a value as text. Text with emoji or other scripts is split, which is far slower. */
export function textWork(cell: Cell): number {
  const value = asTyped(plain(cell));
  if (typeof value !== 'string') return bulkOf(value) / 2;
  return value.length * (isBeyondLatin(value) ? 4 : 1 / 16);
}

export function operatorWork(operator: BinaryOperator, left: Plain, right: Plain): number {
  if (typeof left === 'string' && typeof right === 'string') {
    // Text is joined without copying its start, and texts of unequal length differ at a glance.
    if (operator === '&' || operator === '+') return right.length / 32;
    if (operator !== '=' && operator !== '<>') return (left.length + right.length) / 16;
    return left.length === right.length ? left.length / 32 : 0;
  }
  if (isArray(left) && isArray(right)) {
    const [had, added] = [left.cells.length, right.cells.length];
    // A few cells are added one at a time, and more by building the array again.
    if (operator === '+') return CELL_WORK * Math.min(added * 4, had + added);
    if (operator !== '&') return had === added ? bulkOf(left) / 4 : 0;
  }
  const printing = (side: Plain) => (typeof side === 'object' ? bulkOf(side) / 2 : 0);
  return printing(left) + printing(right);
}

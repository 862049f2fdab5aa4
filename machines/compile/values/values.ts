import type { Member } from '../../analysis/scopes';
import { characterCount } from '../../language/characters';
import { LIMITS, withCommas } from '../../language/limits';
import { overLimit } from '../faults';
import { appended, filledVector, itemsOf, vectorOf, type Vector } from './vector';

/** Values are never changed in place, so assigning or passing one is already a copy. */
export type Plain = number | string | boolean | Typed | Member | ArrayValue | RecordValue;
export type Value = Plain | Secret;

/** What a variable, cell or field holds: `undefined` until it is given a value. */
export type Cell = Value | undefined;

/**
 * Digits typed into a variable with no declared type. `007` is 7 in arithmetic, and "007" wherever
 * text is wanted. `1,000` has no `number`, so arithmetic refuses it and `+` does not join it.
 */
export interface Typed {
  readonly kind: 'typed';
  readonly text: string;
  readonly number: number | undefined;
}

/** Kept up to date on every write, so that a limit is checked without a walk. */
interface Measured {
  readonly size: number;
  readonly depth: number;
}

/** A grid is an array of arrays. */
export interface ArrayValue extends Measured {
  readonly kind: 'array';
  readonly low: number;
  readonly cells: Vector<Cell>;
  readonly isTuple?: boolean;
  /** The same in every copy of one Python list, so that a change to it can reach them all. */
  readonly identity?: object;
}

export interface RecordValue extends Measured {
  readonly kind: 'record';
  readonly type: string;
  readonly names: readonly string[];
  readonly fields: readonly Cell[];
}

/** A value that the player must not see. Whatever is worked out from it is secret too. */
export interface Secret {
  readonly kind: 'secret';
  readonly value: Plain;
  /** For text: the characters that have since been overwritten with public ones. */
  readonly visible?: readonly boolean[];
}

export const isSecret = (cell: Cell): cell is Secret =>
  typeof cell === 'object' && cell.kind === 'secret';

export const isTyped = (cell: Cell): cell is Typed =>
  typeof cell === 'object' && cell.kind === 'typed';

export const isArray = (cell: Cell): cell is ArrayValue =>
  typeof cell === 'object' && cell.kind === 'array';

export const isRecord = (cell: Cell): cell is RecordValue =>
  typeof cell === 'object' && cell.kind === 'record';

export const isMember = (cell: Cell): cell is Member =>
  typeof cell === 'object' && cell.kind === 'member';

export function plain(cell: Value): Plain;
export function plain(cell: Cell): Plain | undefined;
export function plain(cell: Cell): Plain | undefined {
  return isSecret(cell) ? cell.value : cell;
}

export const conceal = (value: Value): Secret => ({ kind: 'secret', value: plain(value) });

export function sizeOf(cell: Cell): number {
  const value = plain(cell);
  if (typeof value === 'string') return value.length || 1;
  if (isTyped(value)) return value.text.length;
  return isArray(value) || isRecord(value) ? value.size : 1;
}

export function depthOf(cell: Cell): number {
  const value = plain(cell);
  return isArray(value) || isRecord(value) ? value.depth : 0;
}

export const tooLarge = () =>
  overLimit(`One value can hold at most ${withCommas(LIMITS.valueSize)} characters or cells.`);

export function withinLimits<T extends Measured>(value: T): T {
  if (value.size > LIMITS.valueSize) throw tooLarge();
  if (value.depth > LIMITS.nesting) {
    throw overLimit(`Arrays and records can be nested at most ${LIMITS.nesting} deep.`);
  }
  return value;
}

export function checkedText(text: string): string {
  if (text.length > LIMITS.valueSize && characterCount(text) > LIMITS.valueSize) throw tooLarge();
  return text;
}

function measure(cells: readonly Cell[]): Measured {
  let size = 0;
  let depth = 0;
  for (const cell of cells) {
    size += sizeOf(cell);
    depth = Math.max(depth, depthOf(cell));
  }
  return { size: size || 1, depth: depth + 1 };
}

export const arrayOf = (cells: readonly Cell[], low = 0): ArrayValue =>
  withinLimits({ kind: 'array', low, cells: vectorOf(cells), ...measure(cells) });

export const tupleOf = (cells: readonly Cell[]): ArrayValue => ({
  ...arrayOf(cells),
  isTuple: true,
});

export function filledArray(low: number, length: number, cell: Cell): ArrayValue {
  const measured = withinLimits({ size: length * sizeOf(cell) || 1, depth: depthOf(cell) + 1 });
  return { kind: 'array', low, cells: filledVector(length, cell), ...measured };
}

/** Takes time for the new cells only, so that a loop of appends is linear. */
export function withCellsAdded(array: ArrayValue, added: readonly Cell[]): ArrayValue {
  if (array.cells.length === 0) return arrayOf(added, array.low);
  const { size, depth } = measure(added);
  const measured = withinLimits({
    size: array.size + (added.length > 0 ? size : 0),
    depth: Math.max(array.depth, depth),
  });
  return { kind: 'array', low: array.low, cells: appended(array.cells, added), ...measured };
}

export const recordOf = (
  type: string,
  names: readonly string[],
  fields: readonly Cell[],
): RecordValue => withinLimits({ kind: 'record', type, names, fields, ...measure(fields) });

export const cellsOf = (array: ArrayValue): Cell[] => itemsOf(array.cells);

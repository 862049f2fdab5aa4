/** An array of `char` as text, which ends at its first `'\0'`. */
import { fault } from '../../compile/faults';
import {
  arrayOf,
  cellsOf,
  plain,
  type ArrayValue,
  type Cell,
  type Plain,
} from '../../compile/values/values';
import { ascii, asUndefined, type Type } from './types';

export const isCharArray = (type: Type): boolean =>
  type.kind === 'array' && type.of.kind === 'char';

export function textIn(array: Plain): string {
  const cells = cellsOf(array as ArrayValue).map((cell) => plain(cell));
  const end = cells.findIndex((cell) => cell === '\0' || cell === undefined);
  if (cells[end] === '\0') return cells.slice(0, end).join('');
  throw asUndefined(
    fault`This array of char is used as text, but there is no '\\0' to mark the text's end.`,
  );
}

/** The cells past the text's end stay as they were. */
export function withText(cells: Cell[], text: Plain): ArrayValue {
  const letters = [...ascii(text), '\0'];
  if (letters.length <= cells.length) return arrayOf([...letters, ...cells.slice(letters.length)]);
  throw asUndefined(
    fault`${{ value: text }} does not fit in an array of ${String(cells.length)} chars, as its end needs one more.`,
  );
}

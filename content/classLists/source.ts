/** Makes a class list, pasted or in a file, into a table. */
import { readRecords, rowsOf } from '../formats/tables/delimited';
import { openListFile, plainText } from '../formats/tables/open';
import type { Sheet, Table } from '../formats/tables/table';
import { UnreadableError } from '../formats/UnreadableError';
import { tidyName } from '../names';
import { couldBeName, isNameHeading } from './labels';

export interface ListTable extends Table {
  /** Its commas have spaces after them, as in "Lovelace, Ada". */
  isTyped?: boolean;
}

const MOST_CHARACTERS = 1_000_000;
const BULLET = /^ *(\d+[.)]|[-*•])[ \t]+/gm;
/** `Ada <ada@example.org>; Alan <alan@example.org>`, as copied from an email. */
const ADDRESS = / ?<([^\s<>]+@[^\s<>]+)>[,;]? */g;
/** `Ada Lovelace (0017)` or `Ada Lovelace - 0017`. */
const ID_AFTER_NAME = /(?<=\p{L}) (?:[-–] )?\(?(\w{0,9}\d{3,20}|[^\s(]+@[^\s)]+)\)? *$/gmu;

/** Takes off invisible marks, a stray quotation mark, and the `="0017"` that keeps zeros in Excel. */
function tidyCell(text: string): string {
  const cell = tidyName(text.replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, ''));
  const hasStrayQuote = cell.split('"').length === 2;
  return (hasStrayQuote ? cell.replace('"', '') : cell)
    .replace(/^="(.*)"$|^'(\d+)$/, '$1$2')
    .trim();
}

/** The mark that is on most lines. A comma with a space after it is the last resort. */
function guessDelimiter(text: string): string | undefined {
  const lines = text.replace(/"[^"\n]*"/g, '""').split('\n');
  const counts = [/\t/, /;/, /\|/, /,\S/].map(
    (mark) => lines.filter((line) => mark.test(line)).length,
  );
  return counts.some(Boolean) ? '\t;|,'[counts.indexOf(Math.max(...counts))] : undefined;
}

/** Throws UnreadableError. */
export function textTable(original: string): ListTable {
  if (original.length > MOST_CHARACTERS) {
    throw new UnreadableError(
      'This is too long to be a class list. Copy one class’s rows and paste them in.',
    );
  }
  const plain = plainText(original);
  let text = plain.text.replace(BULLET, '');
  if (!guessDelimiter(text.replace(ADDRESS, ''))) text = text.replace(ADDRESS, '\t$1\n');
  const delimiter = plain.delimiter ?? guessDelimiter(text);
  if (!delimiter) text = text.replace(ID_AFTER_NAME, ', $1');
  const { records, assumptions } = readRecords(text, delimiter ?? ',');
  const width = records.reduce((most, { length }) => Math.max(most, length), 0);
  // "Alan Turing, 23" has its id in the same column as "Lovelace, Ada, 17".
  const aligned = (cells: string[]) =>
    !delimiter && width === 3 && cells.length === 2 && /[\d@]/.test(cells[1] ?? '')
      ? cells.toSpliced(1, 0, '')
      : cells;
  const rows = rowsOf(records, tidyCell, aligned).flatMap((row, _, all) =>
    isRunOfNames(row.cells.filter(Boolean), all.length === 1, !delimiter)
      ? row.cells.filter(Boolean).map((cell) => ({ ...row, cells: [cell] }))
      : row,
  );
  return { rows, assumptions: [...plain.assumptions, ...assumptions], isTyped: !delimiter };
}

/** Several students along one line. */
function isRunOfNames(cells: string[], isOnlyRow: boolean, isTyped: boolean): boolean {
  if (!cells.every(couldBeName) || cells.some(isNameHeading)) return false;
  const [areWhole, areMany] = [cells.every((cell) => cell.includes(' ')), cells.length > 2];
  return isOnlyRow ? areWhole || areMany : isTyped && areWhole && areMany;
}

/** A text file gives one sheet, with no name. Rejects with UnreadableError. */
export async function fileSheets(bytes: Uint8Array): Promise<(Sheet & ListTable)[]> {
  const opened = await openListFile(bytes, tidyCell);
  const sheets = 'text' in opened ? [{ name: '', ...textTable(opened.text) }] : opened.sheets;
  if (!sheets[0]?.rows.length) throw new UnreadableError('This file is empty.');
  return sheets.map((sheet) => ({
    ...sheet,
    assumptions: [...opened.assumptions, ...sheet.assumptions],
  }));
}

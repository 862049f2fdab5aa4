import { readRecords, rowsOf, unquote } from '../../formats/tables/delimited';
import {
  countMatches,
  filledCells,
  MOST_COLUMNS,
  RowCollector,
  share,
  type Assumption,
} from '../../formats/tables/table';
import { UnreadableError } from '../../formats/UnreadableError';
import { tidy } from '../entries';
import { MAX_ENTRIES, TOO_MANY_ENTRIES } from '../limits';
import { KEYWORD_SECTION, sectionName, sectionOf } from './labels';
import type { WordTable } from './layout';
import {
  DELIMITERS,
  guessSeparator,
  isDelimited,
  PAIR_MARKS,
  SEPARATORS,
  TIGHT_COMMA,
  type Separator,
} from './separators';

/** Room for the largest list with a heading over every entry. More is refused without being split. */
const MOST_LINES = 2 * MAX_ENTRIES + 100;
const MOST_CELLS = 20 * MAX_ENTRIES;

function refuseIfVast(text: string): void {
  const lines = countMatches(text, /[^\s,;].*/g, MOST_LINES);
  // In a row that is wider than any table, every cell is an entry.
  const mostCells = Math.min(MOST_CELLS, MAX_ENTRIES + lines * MOST_COLUMNS);
  if (lines > MOST_LINES || countMatches(text, /[^\s,;|][^\n\t,;|]*/g, mostCells) > mostCells) {
    throw new UnreadableError(TOO_MANY_ENTRIES);
  }
}

/** `'ant', 'bee'`, as copied from a program. */
const IN_SINGLE_QUOTES = /^\s*(?:'[^'\n]+'\s*,\s*){2}/;

/** Undoes the ways of writing a list that a CSV parser would keep as part of the words. */
function withPlainCommas(text: string): string {
  if (IN_SINGLE_QUOTES.test(text)) return text.replace(/'([^'"\n]+)'(?=\s*(?:,|$))/g, '"$1"');
  const isSentence = !text.trim().includes('\n') && /, (and|or) [^,]+$/.test(text);
  return isSentence ? text.trimEnd().replace(/, (?:and|or) ([^,]+?)\.?$/, ', $1') : text;
}

/** `text` has only `\n` between its lines. */
export function textTable(text: string, separator: Separator): WordTable {
  refuseIfVast(separator === 'space' ? text.replaceAll(' ', '\t') : text);
  if (separator === 'comma') return delimitedTable(withPlainCommas(text), ',');
  if (isDelimited(separator)) return delimitedTable(text, DELIMITERS[separator]);
  const table = splitEachLine(text, (line) => splitLine(line, separator));
  if (separator === 'none') table.assumptions.push(...keptMarks(table));
  else table.assumptions.push({ message: `Split each line at ${SEPARATORS[separator]}.` });
  if (separator === 'colon-list')
    table.layout = { skip: 0, header: false, words: 'all', subjects: 0 };
  if (separator === 'space')
    table.layout = { skip: 0, header: false, words: 'all', subjects: 'none' };
  return table;
}

/** More than a phrase's punctuation: quoted items, commas with no space, or five items. */
const LIST_IN_CELL = /" ?[,;] ?"|\p{L}[,;]\p{L}|^([^,;]+[,;]){4}/u;

/** A list that was pasted into a spreadsheet lands in one column, with a whole line in each cell. */
export function withCellsSplit(table: WordTable): WordTable {
  const { rows } = table;
  if (rows.some((row) => filledCells(row).length > 1)) return table;
  const sample = rows.slice(0, 300).filter((row) => sectionOf(row) === undefined);
  if (share(sample, ({ cells }) => LIST_IN_CELL.test(cells.join(''))) < 0.5) return table;
  const lines: string[] = [];
  for (const { line, cells } of rows) lines[line - 1] = cells.join('');
  const text = lines.join('\n');
  const separator = guessSeparator(text);
  if (!isDelimited(separator)) return table;
  const split = textTable(text, separator);
  split.assumptions.unshift({
    message: `Split the text of each cell at ${SEPARATORS[separator]}.`,
  });
  return { ...table, ...split };
}

function splitLine(line: string, separator: Exclude<Separator, keyof typeof DELIMITERS>): string[] {
  // Among pairs, "cat: a pet" is about the animal.
  const isSection = sectionName(line) !== undefined && !/^[Cc]at\b/.test(line);
  if (separator === 'none' || isSection) return [line];
  if (separator === 'space') return line.split(/\s+/);
  const mark = (separator === 'colon-list' ? /:/ : PAIR_MARKS[separator]).exec(line);
  if (!mark) return separator === 'colon-list' ? ['', ...line.split(',')] : [line];
  const rest = line.slice(mark.index + mark[0].length);
  return [line.slice(0, mark.index), ...(separator === 'colon-list' ? rest.split(',') : [rest])];
}

function splitEachLine(text: string, split: (line: string) => string[]): WordTable {
  const collector = new RowCollector();
  for (const [index, line] of text.split('\n').entries()) {
    const cells = line === '' ? [] : split(line.includes('\t') ? line : tidy(line));
    collector.add(
      index + 1,
      cells.map((cell) => unquote(tidy(cell))),
    );
  }
  return { rows: collector.rows, assumptions: [] };
}

function keptMarks({ rows }: WordTable): Assumption[] {
  const row = rows.find(({ cells }) => /[,;|]| [-=] /.test(cells[0] ?? ''));
  const message = 'Read each line as one entry, with any commas or other marks as part of it.';
  return row ? [{ line: row.line, message }] : [];
}

function delimitedTable(text: string, delimiter: string): WordTable {
  const { records, assumptions } = readRecords(text, delimiter);
  const width = delimiter === ',' ? tightWidth(records) : undefined;
  const oneEntryALine = delimiter === ',' ? inSectionsWithoutColumns(records) : new Set();
  let rejoined: Assumption | undefined;
  const rows = rowsOf(records, tidy, (record, line) => {
    const hasPhrases =
      /^#+ /.test(record[0] ?? '') || (width && record.length > width) || oneEntryALine.has(record);
    const cells = hasPhrases ? rejoinPhrases(record) : record;
    if (cells.length < record.length) {
      rejoined ??= { line, message: 'Kept a comma with a space after it as part of a phrase.' };
    }
    return isSectionLine(record) ? [record.filter(Boolean).join(',')] : cells;
  });
  return { rows, assumptions: rejoined ? [...assumptions, rejoined] : assumptions };
}

/** The number of columns, in a file whose columns have no space after their commas. */
function tightWidth(records: string[][]): number | undefined {
  const sample = records.slice(0, 300).filter((record) => record.length > 1);
  if (share(sample, (record) => TIGHT_COMMA.test(record.join(','))) < 0.8) return undefined;
  return Math.min(...sample.map((record) => record.length));
}

const isSectionLine = ([first = '', ...rest]: string[]): boolean =>
  KEYWORD_SECTION.test(first) && !/^[Cc]at\b/.test(first) && !rest.join().includes(':');

/** One section of a file may have columns, and the next phrases with commas in them. */
function inSectionsWithoutColumns(records: string[][]): Set<string[]> {
  const sections: string[][][] = [[]];
  for (const record of records) {
    const isSection = isSectionLine(record) || (record.length === 1 && sectionName(record.join()));
    if (isSection) sections.push([]);
    else if (record.some(Boolean)) sections.at(-1)?.push(record);
  }
  const hasColumns = (section: string[][]) =>
    section.some((record) => TIGHT_COMMA.test(record.join()));
  if (!sections.some(hasColumns)) return new Set();
  const hasLoneEntries = (section: string[][]) => section.some((record) => record.length === 1);
  return new Set(
    sections.filter((section) => !hasColumns(section) && hasLoneEntries(section)).flat(),
  );
}

function rejoinPhrases(record: string[]): string[] {
  const cells: string[] = [];
  for (const cell of record) {
    cells.push(/^ \S/.test(cell) && cells.at(-1) ? `${cells.pop()},${cell}` : cell);
  }
  return cells;
}

/** Text that follows the rules of CSV, or nearly does. */
import Papa from 'papaparse';
import { unguardCell } from '../csv';
import { RowCollector, type Assumption, type Row, type Tidy } from './table';

export const unquote = (cell: string): string =>
  /^".*"$/.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"')
    ? cell.slice(1, -1).replaceAll('""', '"').trim()
    : cell;

/** `text` has only `\n` between its lines. A stray quotation mark affects no line but its own. */
export function readRecords(
  text: string,
  delimiter: string,
): { records: string[][]; assumptions: Assumption[] } {
  const { data, errors } = Papa.parse<string[]>(text.trimEnd(), { delimiter, newline: '\n' });
  // Two stray marks pair up without an error, around lines that are each a whole row.
  const hasSwallowedRows = (record: string[]) =>
    record.some((cell) => cell.trim().includes('\n')) &&
    record
      .join(delimiter)
      .split('\n')
      .every((line) => line.split(delimiter).length === data.at(-1)?.length);
  if (errors.length === 0 && !data.some(hasSwallowedRows))
    return { records: data, assumptions: [] };
  const line = text.slice(0, errors[0]?.index ?? text.indexOf('"')).split('\n').length;
  const message = 'A quotation mark is not closed on its line, so each line was read by itself.';
  return {
    records: text.split('\n').map((each) => splitAroundQuotes(each, delimiter)),
    assumptions: [{ line, message }],
  };
}

function splitAroundQuotes(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter });
  const mark = delimiter === ',' && /,\S/.test(line) ? /,(?! )/ : delimiter;
  return (errors.length === 0 && data[0]) || line.split(mark);
}

/** `cellsOf` may regroup a record's cells before they are tidied. */
export function rowsOf(
  records: string[][],
  tidy: Tidy,
  cellsOf: (record: string[], line: number) => string[],
): Row[] {
  // A space before the opening quotation mark hides it from the CSV parser.
  const read = (cell: string) =>
    unguardCell(cell.startsWith(' ') ? unquote(tidy(cell)) : tidy(cell));
  const collector = new RowCollector();
  let line = 1;
  for (const record of records) {
    collector.add(line, cellsOf(record, line).map(read));
    line += 1;
    for (const cell of record) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
  return collector.rows;
}

export type Cell = string | number;

/** Apostrophes count as part of the start, so that guarding a cell can always be undone. */
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

/** CSV that a spreadsheet opens as UTF-8, and in which no text is taken for a formula. */
export function writeCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('')}`;
}

function writeCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  const text = FORMULA.test(cell) && !/^-(\d+(\.\d+)?)?$/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

/** Takes off the apostrophe that `writeCsv` puts before a would-be formula. */
export const unguardCell = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

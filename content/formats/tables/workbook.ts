import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { UnreadableError } from '../UnreadableError';
import { counted } from '../../words/entries';
import { MAX_BYTES } from '../../words/limits';
import { RowCollector, type Assumption, type Sheet, type Tidy } from './table';

const MOST_CELLS = 5_000_000;
const FILLED_CELL = /\br\s*=\s*["']([A-Z]+)(\d+)["'][^<>]{0,500}(?<!\/)>/g;

export async function readWorkbook(
  bytes: Uint8Array,
  tidy: Tidy,
): Promise<{ sheets: Sheet[]; assumptions: Assumption[] }> {
  try {
    const parts = unzipWithinLimit(bytes);
    const assumptions = dropHiddenSheets(parts);
    Object.values(parts).forEach(refuseVastSheet);
    keepLeadingZeros(parts);
    // Stored uncompressed, so that the library reads only what has been checked.
    const all = await readXlsxFile(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
    const sheets = all
      .map(({ sheet, data }) => {
        const collector = new RowCollector();
        data.forEach((row, index) => collector.add(index + 1, row.map(cellText).map(tidy)));
        return { name: tidy(sheet), rows: collector.rows, assumptions: [] };
      })
      .filter(({ rows }) => rows.length > 0);
    return { sheets, assumptions };
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    throw new UnreadableError(
      'This Excel workbook is damaged. Save it again, or copy its cells and paste them in.',
    );
  }
}

const HIDDEN_SHEET =
  /<(\w+:)?sheet\s[^<]*?\bstate\s*=\s*["'](hidden|veryHidden)["'][^<]*(<\/(\w+:)?sheet>)?/g;
const HIDDEN_CELLS = /<(\w+:)?(row|col)\s[^<>]{0,500}\bhidden\s*=\s*["'](1|true)["']/;

/** What a teacher cannot see must not be taken in unnoticed. */
function dropHiddenSheets(parts: Unzipped): Assumption[] {
  const index = strFromU8(parts['xl/workbook.xml'] ?? new Uint8Array());
  parts['xl/workbook.xml'] = strToU8(index.replace(HIDDEN_SHEET, ''));
  const count = index.match(HIDDEN_SHEET)?.length ?? 0;
  const messages = [
    count > 0 &&
      `Left out ${counted(count, 'hidden sheet')}. To use one, unhide it and save again.`,
    Object.values(parts).some((part) => HIDDEN_CELLS.test(strFromU8(part))) &&
      'This workbook has hidden rows or columns, which are read like the rest. Check what was read.',
  ];
  return messages.flatMap((message) => (message ? [{ message }] : []));
}

/** A number in a format such as `00000` shows zeros that the library would drop. */
function keepLeadingZeros(parts: Unzipped): void {
  const styles = strFromU8(parts['xl/styles.xml'] ?? new Uint8Array());
  const formats = styles.matchAll(/<numFmt numFmtId="(\d+)" formatCode="(0{2,30})"/g);
  const digits = new Map([...formats].map(([, id, zeros = '']) => [id, zeros.length]));
  if (digits.size === 0) return;
  const cellStyles = styles.slice(styles.indexOf('<cellXfs')).split('<xf ').slice(1);
  const widths = cellStyles.map((style) => digits.get(/numFmtId="(\d+)"/.exec(style)?.[1]));
  for (const [name, part] of Object.entries(parts)) {
    const padded = strFromU8(part).replace(
      /<c (r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)</g,
      (cell, place: string, style: string, value: string) => {
        const width = widths[Number(style)];
        return width ? `<c ${place} t="str"><v>${value.padStart(width, '0')}<` : cell;
      },
    );
    parts[name] = strToU8(padded);
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');

function unzipWithinLimit(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total <= MAX_BYTES) return true;
      throw new UnreadableError(
        'This workbook is over the limit of 10 MB once unzipped. Save the list alone as CSV.',
      );
    },
  });
}

/** The library fills in every cell up to the farthest one. */
function refuseVastSheet(part: Uint8Array): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of strFromU8(part).matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows * columns > MOST_CELLS) {
    throw new UnreadableError(
      'A sheet in this workbook spreads over more than 5,000,000 cells. Copy the list and paste it in.',
    );
  }
}

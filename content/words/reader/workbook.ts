import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { UnreadableError } from '../../formats/UnreadableError';
import { tidy } from '../entries';
import { MAX_BYTES } from '../limits';
import { RowCollector, type Table } from './table';

export interface Sheet extends Table {
  name: string;
}

const MOST_CELLS = 5_000_000;
const FILLED_CELL = /\br\s*=\s*["']([A-Z]+)(\d+)["'][^<>]{0,500}(?<!\/)>/g;

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unzipWithinLimit(bytes);
    Object.values(parts).forEach(refuseVastSheet);
    // Stored uncompressed, so that the library reads only what has been checked.
    const sheets = await readXlsxFile(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
    return sheets
      .map(({ sheet, data }) => {
        const collector = new RowCollector();
        data.forEach((row, index) => collector.add(index + 1, row.map(cellText)));
        return { name: tidy(sheet), rows: collector.rows, assumptions: [] };
      })
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof UnreadableError) throw error;
    throw new UnreadableError(
      'This Excel workbook is damaged. Save it again, or copy its cells and paste them in.',
    );
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : tidy(String(cell ?? ''));

function unzipWithinLimit(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total <= MAX_BYTES) return true;
      throw new UnreadableError(
        'This workbook is over the limit of 10 MB once unzipped. Save the words alone as CSV.',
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
      'A sheet in this workbook spreads over more than 5,000,000 cells. Copy the words and paste them in.',
    );
  }
}

/** How a trace table fits on paper at 9 pt. All lengths are in millimetres. */
import { OUTPUT } from '@/machines/exercises/table/columns';
import type { Table } from '@/machines/exercises/table/table';
import { headingsOf } from './headings';

const ACROSS = { tall: 180, wide: 250 };
const CHARACTER = 1.95;
const PADDING = 2.6;
/** Room for a hand to write two digits. */
const NARROWEST = 9.5;
/** Longer names and values than this many characters wrap. The first that fits a page is used. */
const LONGEST = [18, 14, 11, 8];
export const LINE_COLUMN = 12.5;

/** Some of the columns, and how wide each is. */
export interface Part {
  from: number;
  widths: number[];
}

function leastWidths({ columns, rows, start }: Table, most: number): number[] {
  const names = headingsOf(columns).flatMap(({ name, cells }) => {
    const longest = Math.max(...name.split(/ |(?=\.)/).map(({ length }) => length));
    return cells?.map(({ length }) => Math.max(length, longest / cells.length)) ?? longest;
  });
  return columns.map((name, at) => {
    const values = [start, ...rows.map(({ cells }) => cells)].map((row) => row[at]?.length ?? 0);
    // A hand needs more room for a sentence than type does.
    const longest = Math.max(...values) * (name === OUTPUT ? 1.5 : 1);
    const characters = Math.min(Math.max(longest, names[at] ?? 0), most);
    return Math.max(characters * CHARACTER + PADDING, NARROWEST);
  });
}

const sum = (widths: number[]) => widths.reduce((all, width) => all + width, 0);

/** The page is turned if the columns need it. If they still do not fit, they go on in a second table. */
export function paperFor(table: Table): { isWide: boolean; parts: Part[] } {
  const gutter = table.layout === 'rows' ? LINE_COLUMN : 0;
  const choices = LONGEST.map((most) => leastWidths(table, most));
  const least =
    choices.find((widths) => sum(widths) + gutter <= ACROSS.wide) ?? choices.at(-1) ?? [];
  const isWide = sum(least) + gutter > ACROSS.tall;
  const isCut = sum(least) + gutter > ACROSS.wide;
  const room = ACROSS[isWide ? 'wide' : 'tall'] - (isCut ? LINE_COLUMN : gutter);
  const parts: Part[] = [];
  for (const [from, width] of least.entries()) {
    const last = parts.at(-1);
    if (last && sum(last.widths) + width <= room) last.widths.push(width);
    else parts.push({ from, widths: [width] });
  }
  return {
    isWide,
    parts: parts.map(({ from, widths }) => ({
      from,
      widths: widths.map((width) => (width * room) / sum(widths)),
    })),
  };
}

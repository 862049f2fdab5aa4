/** How a text or an array is laid out as cells. */
import { charactersOf } from '@/machines/language/characters';
import { spelledIn, type Notation } from '@/machines/language/notations';
import { isBulky, type ValueView } from '@/machines/trace/view';

export interface Axis {
  low: number;
  length: number;
}

export const ONE_ROW: Axis = { low: 0, length: 1 };

/** An axis of up to this many cells is drawn whole. */
export const FEW = 32;

export const allOf = ({ low, length }: Axis): number[] =>
  Array.from({ length }, (_, at) => low + at);

export interface Shape {
  columns: Axis;
  /** Only a grid has them. */
  rows?: Axis;
  /** In ems. */
  width: number;
  height: number;
  /** What a cell shows. */
  label: (cell: ValueView) => string;
  /** What most of a grid holds, which is drawn faintly. */
  background?: string;
  /** For a row of numbers: the largest, whose bar fills its cell. */
  tallest?: number;
}

/** Only this many cells are looked at to size the rest. */
const SAMPLE = 1000;
const LONGEST_CELL = 18;
const CHARACTER_EMS = 0.62;

const VISIBLE = new Map([
  [' ', '␣'],
  ['\n', '↵'],
  ['\t', '⇥'],
]);

function commonest(texts: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].find(([, count]) => count > texts.length / 2)?.[0];
}

const cellsOf = (value: ValueView, most: number): ValueView[] =>
  value.kind === 'array'
    ? Array.from({ length: Math.min(value.length, most) }, (_, at) => value.cell(value.low + at))
    : [];

/** Nothing, for an array whose items are too large or too unlike for cells. */
export function shapeOf(
  value: ValueView,
  notation: Notation,
  shortNames: Map<string, string>,
): Shape | undefined {
  if (value.kind === 'text') {
    const columns = { low: notation.firstTextIndex, length: charactersOf(value.value).length };
    const label = (cell: ValueView) =>
      cell.kind === 'text' ? (VISIBLE.get(cell.value) ?? cell.value) : '';
    return {
      columns,
      label,
      height: 2.1,
      width: Math.max(1.8, String(columns.length).length * 0.55 + 0.4),
    };
  }
  if (value.kind !== 'array') return undefined;
  const items = cellsOf(value, SAMPLE);
  const [first] = items;
  const across = first?.kind === 'array' ? first : undefined;
  const isAlike = (row: ValueView) =>
    row.kind === 'array' && row.low === across?.low && row.length === across.length;
  if (across && (across.length === 0 || !items.every(isAlike))) return undefined;
  const cells = across
    ? items.flatMap((row) => cellsOf(row, Math.ceil(SAMPLE / items.length)))
    : items;
  if (cells.some(isBulky)) return undefined;

  function label({ kind, text }: ValueView): string {
    if (kind === 'unset' || kind === 'hidden') return '';
    return (across && kind === 'member' && shortNames.get(text)) || spelledIn(notation, text);
  }
  const longest = Math.max(...cells.map((cell) => label(cell).length));
  if (longest > LONGEST_CELL) return undefined;
  const { low, length } = across ?? value;
  const width = Math.max(longest * CHARACTER_EMS, String(low + length - 1).length * 0.5) + 0.7;
  const columns = { low, length };
  if (across) {
    const background = commonest(cells.map(({ text }) => text));
    const rows = { low: value.low, length: value.length };
    return { columns, rows, label, background, width: Math.max(width, 1.5), height: 1.5 };
  }
  const numbers = cells.map((cell) =>
    cell.kind === 'number' ? cell.value : cell.kind === 'unset' ? 0 : NaN,
  );
  const tallest = numbers.every((number) => number >= 0)
    ? Math.max(...numbers) || undefined
    : undefined;
  return {
    columns,
    label,
    tallest,
    width: Math.max(width, length > 10 ? 2.1 : 2.9),
    height: tallest ? 3.6 : 2.1,
  };
}

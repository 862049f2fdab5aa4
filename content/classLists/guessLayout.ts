/** Finds a class list's header and its columns: by their headings, or else by what they hold. */
import { filledCells, MOST_COLUMNS, share, widthOf, type Row } from '../formats/tables/table';
import { listedIn, type Layout } from './entries';
import { couldBeId, couldBeName, isNameHeading, readHeading, type Meaning } from './labels';
import type { ListTable } from './source';

interface Column {
  index: number;
  filled: string[];
  distinct: number;
  meaning?: Meaning;
  rank: number;
}

type Names = Pick<Layout, 'names' | 'surnames'>;

const TITLE_ROWS = 20;
const TITLE =
  /\b(class|year|grade|form|period|group|register|roster|list|report|exported|generated)\b|:/i;

/** `choices` are the teacher's. A column that holds any of the class's `knownIds` gives the ids. */
export function guessLayout(
  { rows, isTyped }: ListTable,
  choices: Partial<Layout> = {},
  knownIds: string[] = [],
): Layout {
  const found = findHeader(rows);
  const skip = choices.skip ?? found ?? countTitles(rows);
  const header = choices.header ?? (skip === found || standsOverIds(rows.slice(skip)));
  const headings = (header && rows[skip]?.cells) || [];
  const columns = columnsOf(rows.slice(skip + Number(header)), headings);
  const guess = namesByHeading(columns) ?? namesByContent(columns, isTyped);
  const layout: Layout = { skip, header, ids: 'none', ...guess, ...choices };
  const candidates = columnsOf([...listedIn(rows, layout).keys()], headings).filter(
    (column) =>
      column.index !== layout.names && column.index !== layout.surnames && holdsIds(column),
  );
  const known = candidates.find(({ filled }) => filled.some((id) => knownIds.includes(id)));
  const ids = known ?? best(candidates, 'id') ?? best(candidates, undefined);
  return { ...layout, ids: choices.ids ?? ids?.index ?? 'none' };
}

function findHeader(rows: Row[]): number | undefined {
  const scores = rows.slice(0, TITLE_ROWS).map(({ cells }) => {
    // "Student" is also a role, and "Last" a surname. Those come again, or stand beside a name.
    const known = cells.filter((cell) => readHeading(cell).meaning).length;
    const others = rows.slice(0, 100).filter((row) => row.cells.join() !== cells.join());
    const namesColumn = (cell: string, column: number) =>
      isNameHeading(cell) &&
      (known > 1 ||
        (!others.some((row) => row.cells[column] === cell) &&
          (/name/i.test(cell) || !cells.slice(0, column).some(couldBeName))));
    return cells.some(namesColumn) ? known : 0;
  });
  return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : undefined;
}

function countTitles(rows: Row[]): number {
  const isTitle = (row: Row) => {
    const [first = '', second] = filledCells(row);
    return TITLE.test(first) || (!second && /\d/.test(first));
  };
  const count = rows.findIndex((row) => !isTitle(row));
  // In a list of "Pupil 1" or "Group A", those are the names.
  return count < 0 || share(rows.slice(count), isTitle) > 0.3 ? 0 : count;
}

/** A header in words that we do not know still stands out over a column of ids. */
const standsOverIds = ([first, ...rest]: Row[]): boolean =>
  first !== undefined &&
  rest.length > 1 &&
  !first.cells.some((cell) => couldBeId(cell) || /^(none|tbc|tba|new|unknown)$/i.test(cell)) &&
  first.cells.some(
    (cell, at) => /\p{L}{2}/u.test(cell) && rest.every(({ cells }) => couldBeId(cells[at] ?? '')),
  );

const columnsOf = (rows: Row[], headings: string[]): Column[] =>
  Array.from({ length: Math.min(MOST_COLUMNS, widthOf(rows)) }, (_, index) => {
    const filled = rows.map(({ cells }) => cells[index] ?? '').filter(Boolean);
    return { index, filled, distinct: new Set(filled).size, ...readHeading(headings[index]) };
  });

/** The fullest, so that nobody is left without, and then the one with the better heading. */
const best = (columns: Column[], meaning: Meaning | undefined): Column | undefined =>
  columns
    .filter((column) => column.meaning === meaning && column.filled.length > 0)
    .sort((a, b) => b.filled.length - a.filled.length || a.rank - b.rank)[0];

const holdsIds = ({ filled, distinct, meaning }: Column): boolean =>
  meaning === 'id' || (distinct >= 0.9 * filled.length && share(filled, couldBeId) >= 0.5);

const holdsWholeNames = ({ filled }: Column): boolean =>
  share(filled, (cell) => cell.includes(' ')) > 0.5;

function namesByHeading(columns: Column[]): Names | undefined {
  const [first, last] = [best(columns, 'first'), best(columns, 'last')];
  const whole = best(columns, 'whole') ?? best(columns, 'reversed');
  // Beside "Surname" or "Forename", a column of single words under "Name" is the other half.
  const half = whole && !holdsWholeNames(whole) ? whole : undefined;
  const [given, family] = [first ?? half, last ?? half];
  if (given && family && given !== family) return { names: given.index, surnames: family.index };
  const only = whole ?? first ?? last;
  return only && { names: only.index, surnames: only.meaning === 'reversed' ? 'first' : 'last' };
}

function namesByContent(columns: Column[], isTyped = false): Names {
  const wordy = columns.filter(({ filled }) => share(filled, couldBeName) > 0.5);
  // A house or a subject repeats far more than names do.
  const varied = wordy.filter(
    (column) =>
      column.distinct > column.filled.length / 2 ||
      (column.filled.length < 4 && !wordy.some(holdsWholeNames)),
  );
  const [left = wordy[0], right] = varied;
  if (!left || !right || (holdsWholeNames(left) && !isTyped)) {
    return { names: left?.index ?? 0, surnames: 'last' };
  }
  return isTyped || (looksLikeSurnames(left) && !looksLikeSurnames(right))
    ? { names: right.index, surnames: left.index }
    : { names: left.index, surnames: right.index };
}

/** Registers put surnames in capitals, or in order. */
const looksLikeSurnames = ({ filled }: Column): boolean =>
  filled.every((cell) => cell === cell.toUpperCase()) ||
  (filled.length > 4 &&
    filled.every((cell, at) => cell.localeCompare(filled[at - 1] ?? '', 'en') >= 0));

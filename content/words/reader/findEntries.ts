import { filledCells, share, type Assumption, type Row } from '../../formats/tables/table';
import { hasLetter, quoted } from '../entries';
import {
  BULLET,
  columnNames,
  isCapitalised,
  isCommonSubject,
  NUMBERING,
  RULE,
  sectionOf,
} from './labels';
import type { Layout, WordTable } from './layout';

/** An entry, or with no `text` the start of a subject. */
export interface Found {
  line: number;
  subject: string;
  text?: string;
}

export interface Findings {
  header?: Row;
  found: Found[];
  assumptions: Assumption[];
}

/** The entries that a table holds if it is laid out in this way. */
export function findEntries(table: WordTable, layout: Layout): Findings {
  const rows = table.rows.slice(layout.skip);
  if (table.isExact) {
    const found = rows.map(({ line, cells: [subject = '', text] }) => ({ line, subject, text }));
    return { found, assumptions: [] };
  }
  const header = layout.header ? rows.find((row) => sectionOf(row) === undefined) : undefined;
  const body = rows.filter(
    (row) => !isSameRow(row, header) && !filledCells(row).every((cell) => RULE.test(cell)),
  );
  const assumptions = new Map<string, Assumption>();
  const assume = (line: number, message: string, key = message) => {
    if (!assumptions.has(key)) assumptions.set(key, { line, message });
  };
  const marks = marksIn(body, layout);
  const fillsDown = layout.subjects !== 'none' && !repeatsIn(body, layout.subjects);
  const unmarkedSection = unmarkedSections(body, layout, marks);
  const cellsAreLists = fillsDown && holdsLists(body, layout, header);
  const found: Found[] = [];
  let section = '';

  for (const [index, row] of body.entries()) {
    const { line, cells } = row;
    const marked = sectionOf(row);
    const name = marked ?? unmarkedSection(index);
    if (name !== undefined) {
      if (marked === undefined)
        assume(line, `Took lines like ${quoted(name)} as subjects.`, 'sections');
      section = name;
      if (columnNames(name).length === 0) found.push({ line, subject: name });
      continue;
    }
    const own =
      layout.subjects === 'none' ? '' : (cells[layout.subjects] ?? '').replace(BULLET, '');
    if (fillsDown && own) section = own;
    if (fillsDown && !own && section)
      assume(line, 'Gave a row with no subject the subject above it.');
    const before = found.length;
    for (const [column, cell] of cells.entries()) {
      const isWord = layout.words === 'all' ? column !== layout.subjects : column === layout.words;
      if (!cell || !isWord) continue;
      const isHeaded = layout.words === 'all' && layout.subjects === 'none';
      const text = marks.reduce((rest, mark) => rest.replace(mark, ''), cell);
      if (text !== cell) assume(line, 'Took the bullets or numbers off the front of the entries.');
      const subject =
        own || (isHeaded && (header?.cells[column] || columnNames(section)[column])) || section;
      if (cellsAreLists) assume(line, 'Split the words beside each subject at their commas.');
      for (const entry of cellsAreLists ? text.split(LIST_MARK).filter(Boolean) : [text]) {
        found.push({ line, subject, text: entry.replace(/^\\(?=\\*#)/, '') });
      }
    }
    if (found.length > before) continue;
    if (own) found.push({ line, subject: own });
    else if (cells.some(hasLetter))
      assume(line, 'Left out rows that have nothing in the column of words.');
  }
  return { header, found, assumptions: [...assumptions.values()] };
}

/** The header, or the header again where two tables were joined. */
const isSameRow = (row: Row, header: Row | undefined): boolean =>
  row === header ||
  (header !== undefined &&
    header.cells.length > 1 &&
    header.cells.every((cell, index) => cell === (row.cells[index] ?? '')));

function repeatsIn(rows: Row[], column: number): boolean {
  const subjects = rows.map(({ cells }) => cells[column]).filter(Boolean);
  return new Set(subjects).size < subjects.length;
}

const LIST_MARK = / ?[,;] ?/;

/** A subject on each row, with all of its words in one cell. Under "Word", a cell is one entry. */
const holdsLists = (rows: Row[], layout: Layout, header: Row | undefined): boolean =>
  !header?.cells.includes('Word') &&
  share(rows.slice(0, 300), (row) => firstWord(row, layout).split(LIST_MARK, 3).length > 2) > 0.6;

const firstWord = ({ cells }: Row, { words, subjects }: Layout): string =>
  (words === 'all' ? cells.find((cell, index) => cell && index !== subjects) : cells[words]) ?? '';

/** Numbers come off only where they number the list, so "101 Dalmatians" keeps its own. */
function marksIn(rows: Row[], layout: Layout): RegExp[] {
  const words = rows
    .slice(0, 300)
    .filter((row) => sectionOf(row) === undefined)
    .map((row) => firstWord(row, layout))
    .filter(Boolean);
  if (share(words, (word) => NUMBERING.test(word)) >= 0.5) return [BULLET, NUMBERING];
  const countsUp =
    words.length > 2 && words.every((word, index) => word.startsWith(`${index + 1} `));
  return countsUp ? [BULLET, /^\d+ /] : [BULLET];
}

/** Finds headings that show only by their place: over bullets, or opening a block. */
function unmarkedSections(rows: Row[], layout: Layout, marks: RegExp[]) {
  const isMarked = (row?: Row) => row && marks.some((mark) => mark.test(firstWord(row, layout)));
  const lone = (row?: Row) => (row && filledCells(row).length === 1 ? filledCells(row).join() : '');
  const isShouted = (text: string) => isCapitalised(text) && text === text.toUpperCase();
  const opensBlock = (index: number) => {
    const [row, next] = [rows[index], rows[index + 1]];
    if (!row || !next || next.afterGap || !(index === 0 || row.afterGap)) return false;
    const [top, under] = [lone(row), firstWord(next, layout)];
    if (isCommonSubject(top)) return !isCommonSubject(under);
    return isShouted(top) ? !isShouted(under) : isCapitalised(top) && !isCapitalised(under);
  };
  const blocks = [...rows.keys()].filter((index) => index === 0 || rows[index]?.afterGap);
  const blocksAreHeaded = blocks.length > 1 && share(blocks, opensBlock) > 0.6;
  const mostAreMarked = share(rows.slice(0, 300), isMarked) >= 0.5;
  const isFree = layout.subjects === 'none' && !rows.some((row) => sectionOf(row) !== undefined);

  return (index: number): string | undefined => {
    if (!isFree || !(mostAreMarked || blocksAreHeaded)) return undefined;
    const [row, next] = [rows[index], rows[index + 1]];
    const isHeading = mostAreMarked
      ? !isMarked(row) && isMarked(next)
      : (index === 0 || row?.afterGap) && next && !next.afterGap;
    return (isHeading && lone(row)) || undefined;
  };
}

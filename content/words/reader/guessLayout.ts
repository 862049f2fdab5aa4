import { lowerCase } from '@/machines/language/characters';
import {
  filledCells,
  MOST_COLUMNS,
  share,
  widthOf,
  wordCount,
  type Row,
} from '../../formats/tables/table';
import { hasLetter } from '../entries';
import {
  columnNames,
  couldNameSubject,
  isCapitalised,
  isCommonSubject,
  isTag,
  isTitleLike,
  NUMBERING,
  roleOf,
  sectionOf,
} from './labels';
import type { Layout } from './layout';

type Columns = Omit<Layout, 'skip'>;

interface Column {
  index: number;
  /** One for each row, empty ones included. */
  cells: string[];
  filled: string[];
}

const EVERY_CELL: Columns = { header: false, words: 'all', subjects: 'none' };
const TITLE_ROWS = 8;
const SAMPLE_ROWS = 2000;

export function guessLayout(rows: Row[], skip = countTitleRows(rows)): Layout {
  const sample = rows.slice(skip, skip + SAMPLE_ROWS);
  const body = sample.filter((row) => sectionOf(row) === undefined);
  if (sample.some((row) => columnNames(sectionOf(row)).length > 1)) return { skip, ...EVERY_CELL };
  const columns = guessColumns(body, body.length < sample.length);
  const [first, ...rest] = body;
  const hadHeader = numbersColumns(rows[skip - 1]) && first && !isNamedHeader(first, rest);
  return { skip, ...columns, header: columns.header && !hadHeader };
}

/** A header such as "1, 2, 3", which leaves the row under it to be words. */
const numbersColumns = (row?: Row): boolean =>
  row !== undefined && filledCells(row).length > 1 && !row.cells.some(hasLetter);

const textCells = (row: Row): string[] =>
  filledCells(row).filter((cell) => hasLetter(cell) && !/^\(?[a-z][.)]$/.test(cell));

function isNamedHeader(row: Row, below: Row[]): boolean {
  const roles = textCells(row).map(roleOf);
  if (roles.length > 1 && roles.every(Boolean)) return true;
  if (!roles.some((role) => role === 'words' || role === 'subjects' || role === 'extra'))
    return false;
  if (roles.length === 1) return roles[0] === 'words' && sectionOf(row) === undefined;
  // In "College, term" the subject comes again below, and a header would not.
  return !row.cells.some(
    (cell, index) => cell && !roleOf(cell) && below.some(({ cells }) => cells[index] === cell),
  );
}

const isTitle = (row: Row): boolean => filledCells(row).some(isTitleLike);

function countTitleRows(rows: Row[]): number {
  const top = rows.slice(0, TITLE_ROWS);
  const header = top.findIndex(
    (row, index) => isNamedHeader(row, rows.slice(index + 1, 50)) && canBeHeader(row, index, top),
  );
  if (header >= 0) return header;
  const firstWide = top.findIndex((row) => textCells(row).length > 1);
  if (firstWide < 0) return countTitlesOverOneColumn(rows);
  // "# Week 2" is a title on its own, and a subject if "# Week 3" follows.
  const hasMoreSections = rows.slice(firstWide, SAMPLE_ROWS).some(sectionOf);
  const section = top
    .slice(0, firstWide)
    .findIndex((row) => sectionOf(row) !== undefined && (hasMoreSections || !isTitle(row)));
  return section < 0 ? firstWide : section;
}

/** Further down, "word" or "term" is more likely to be one of the words. */
function canBeHeader(row: Row, index: number, top: Row[]): boolean {
  const names = textCells(row);
  const above = top.slice(0, index);
  if (names.length > 1 && names.every(roleOf)) return true;
  if (above.every(isTitle)) return true;
  const isOnlyGap = row.afterGap && top.filter(({ afterGap }) => afterGap).length === 1;
  return isOnlyGap && above.every((title) => wordCount(filledCells(title).join(' ')) > 1);
}

function countTitlesOverOneColumn(rows: Row[]): number {
  const end = rows
    .slice(0, 4)
    .findIndex((row, index) => index > 0 && (row.afterGap || sectionOf(row)));
  const [first] = rows;
  if (!first || sectionOf(first) !== undefined) return 0;
  const title = filledCells(first).join(' ');
  if (!isTitleLike(title) || NUMBERING.test(title)) return 0;
  if (end > 0 && rows.slice(1, end).every((row) => wordCount(row.cells.join(' ')) > 1)) return end;
  const isOverWords =
    share(rows.slice(1, 50), ({ cells }) => wordCount(cells.join('')) === 1) > 0.7;
  return rows.length > 1 && (/\d/.test(title) || (isCapitalised(title) && isOverWords)) ? 1 : 0;
}

function guessColumns(rows: Row[], hasSections: boolean): Columns {
  const [first, ...rest] = rows;
  const width = widthOf(rows);
  if (!first || width > MOST_COLUMNS) return EVERY_CELL;
  const header = (rest.length > 0 || textCells(first).every(roleOf)) && isNamedHeader(first, rest);
  const allColumns = Array.from({ length: width }, (_, index): Column => {
    const cells = rows.map((row) => row.cells[index] ?? '');
    return { index, cells, filled: cells.filter(Boolean) };
  });
  const columns = allColumns.filter((column) => {
    const role = header && roleOf(column.cells[0] ?? '');
    if (role === 'words') return true;
    return holdsText(column.filled) && (role === 'subjects' || width === 1 || !holdsTags(column));
  });
  const [left, right] = columns;
  const isOneBlock = right || !rest.slice(1).some(({ afterGap }) => afterGap);
  if (!hasSections && rest.length > 0 && isOneBlock && areSubjects(columns))
    return { ...EVERY_CELL, header: true };
  if (left && header && !(hasSections && !right)) return byHeaders(columns, left);
  if (!left || !right) {
    // A header that we do not know still stands out over a column of numbers.
    const overNumbers = first.cells.some(
      (cell, index) => isLabel(cell) && index !== left?.index && rest.length > 0,
    );
    return { header: overNumbers, words: left?.index ?? 'all', subjects: 'none' };
  }
  if (rest.length === 0) return EVERY_CELL;
  if (columns.every(({ filled }) => filled.every((cell) => NUMBERING.test(cell))))
    return EVERY_CELL;
  // Numbers beside the text show that each row is one thing, and text over them is a header.
  const numbers = allColumns.filter(
    (column) => column.filled.length > 1 && !columns.includes(column),
  );
  const layout = bySubjectColumn(columns) ?? byShape(columns, left, hasSections);
  const isRecords = numbers.length > 0 && !layout.header && layout.subjects === 'none';
  return {
    ...layout,
    words: isRecords ? left.index : layout.words,
    header: layout.header || numbers.some(({ cells }) => isLabel(cells[0] ?? '')),
  };
}

/** The first row reads like "Animals, Rivers, Films", and the rows under it do not. */
function areSubjects(columns: Column[]): boolean {
  const top = ({ cells }: Column) => cells[0] ?? '';
  const named = columns.filter((column) => roleOf(top(column)) !== 'extra');
  const isHeaded = (column: Column) =>
    couldNameSubject(top(column)) &&
    share(column.filled.slice(1), couldNameSubject) <= 0.5 &&
    !column.cells.includes(top(column), 1);
  // In a lone column, a second such name further down shows that they are section lines.
  const isOnlySubject = (column: Column) =>
    column.filled.findLastIndex(isCommonSubject) === 0 && standsOut(column);
  if (columns.length === 1) return columns.every(isOnlySubject);
  return (
    named.length > 1 && named.every(isHeaded) && share(named, (column) => roleOf(top(column))) < 0.5
  );
}

/** Not a column of numbers or bullets, whatever its first cell says. */
const holdsText = (filled: string[]): boolean =>
  share(filled.length > 1 ? filled.slice(1) : filled, (cell) => /\p{L}(?![.)]$)/u.test(cell)) > 0.3;

const holdsTags = (column: Column): boolean =>
  repeats(column) && column.filled.slice(1).every(isTag);

const isLabel = (cell: string): boolean => hasLetter(cell) && !isTag(cell);

function byHeaders(columns: Column[], left: Column): Columns {
  const role = (column: Column) => roleOf(column.cells[0] ?? '');
  const subjects = columns.find((column) => role(column) === 'subjects');
  const others = columns.filter((column) => column !== subjects && role(column) !== 'extra');
  const numbered = others.length > 1 && others.every(({ cells }) => /\d$/.test(cells[0] ?? ''));
  const words = others.find((column) => role(column) === 'words') ?? others[0] ?? left;
  const unnamed = others.find((column) => column !== words && !role(column) && repeats(column));
  return {
    header: true,
    words: numbered ? 'all' : words.index,
    subjects: (subjects === words ? undefined : (subjects ?? unnamed)?.index) ?? 'none',
  };
}

const variety = ({ filled }: Column): number => new Set(filled.map(lowerCase)).size / filled.length;
const repeats = (column: Column): boolean => variety(column) <= 0.75;

/** Filled only where the subject changes, as merged cells are. */
const isSparse = (column: Column): boolean =>
  column.filled.length <= column.cells.length * 0.6 && hasHoles(column);

function bySubjectColumn(columns: Column[]): Columns | undefined {
  const [left] = columns;
  const [leastVaried] = columns.filter(repeats).sort((a, b) => variety(a) - variety(b));
  const isOutline =
    left?.cells[0] && (isSparse(left) || columns.every((c) => c === left || !c.cells[0]));
  const familiar = columns.find(
    ({ filled }) => columns.length === 2 && share(filled, isCommonSubject) > 0.6,
  );
  const subjects = leastVaried ?? (isOutline ? left : familiar);
  const words =
    columns.find((column) => column !== subjects && !repeats(column)) ??
    columns.find((column) => column !== subjects);
  if (!subjects || !words) return undefined;
  // The same row typed twice repeats in every column, and is no sign of a subject.
  if (leastVaried && variety(words) === variety(subjects)) return undefined;
  const [top = '', ...below] = subjects.cells;
  const header = Boolean(leastVaried) && !below.includes(top) && standsOut(words);
  return { header, words: words.index, subjects: subjects.index };
}

/** The first cell has a capital, and those under it mostly have none. */
const standsOut = ({ cells, filled }: Column): boolean =>
  isCapitalised(cells[0] ?? '') && share(filled.slice(1), isCapitalised) < 0.5;

/** Empty cells stand between filled ones, and not just at the foot. */
const hasHoles = ({ cells, filled }: Column): boolean =>
  cells.findLastIndex(Boolean) >= filled.length;

const holdsSentences = ({ filled }: Column): boolean =>
  share(filled, (cell) => wordCount(cell) > 3) > 0.5;

function byShape(columns: Column[], left: Column, hasSections: boolean): Columns {
  const pairs: Columns = { header: false, words: left.index, subjects: 'none' };
  if (columns.slice(1).some(holdsSentences)) return { ...pairs, header: standsOut(left) };
  const hasCapitals = columns.every(({ cells }) => isCapitalised(cells[0] ?? ''));
  const lengths = columns.map(({ filled }) => filled.length);
  // A list that only runs out part-way along its last line has no columns.
  const leastDifference = hasCapitals ? 1 : 2;
  const isUneven =
    Math.max(...lengths) - Math.min(...lengths) >= leastDifference && !columns.some(hasHoles);
  const rowsAreSubjects = !hasCapitals && columns.length > 2 && left.cells.every(isCapitalised);
  if (!hasSections && rowsAreSubjects) return { header: false, words: 'all', subjects: left.index };
  const columnsAreSubjects =
    (hasCapitals && columns.some(standsOut)) ||
    (!hasSections && (isUneven || (hasCapitals && columns.length > 2)));
  if (columnsAreSubjects) return { header: true, words: 'all', subjects: 'none' };
  return columns.length === 2 ? pairs : { ...pairs, words: 'all' };
}

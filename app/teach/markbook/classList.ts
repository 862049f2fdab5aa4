/** A class list as teachers paste it: names alone, or rows from a spreadsheet or a course site. */
import Papa from 'papaparse';
import { unguardCell } from '@/content/formats/csv';
import { inSpokenOrder, nameKey, tidyName } from '@/content/names';
import { newStudent, type Book, type Student } from './book';

export const MOST_STUDENTS = 500;

export interface ListEntry {
  name: string;
  id: string;
}

/** For each field, the headings that can mean it, the best first. */
const HEADINGS = {
  name: [
    /^(full|student|pupil|learner|display|sortable)? ?name$/,
    /^(student|pupil|learner)s?$/,
    /^names$/,
  ],
  first: [
    /^preferred (first|given|fore)? ?name$/,
    /^(legal )?(first|given|fore) ?names?$/,
    /^first$/,
  ],
  last: [/^(legal |preferred )?(last|family|sur) ?name$/, /^last$/],
  id: [
    /^(student|pupil|user)? ?id( number)?$/,
    /^(sis (user|login) id|upn|uln|ad ?no|(student|admission|candidate) (number|no\.?)|username)$/,
    /^e-?mail( address)?$/,
  ],
};

const cellsUnder = (top: string[], row: string[], field: keyof typeof HEADINGS) =>
  HEADINGS[field].flatMap((form) =>
    row.filter((_, at) => form.test(top[at]?.toLowerCase().replace(/_/g, ' ') ?? '')),
  );

function underHeadings(all: string[][]): ListEntry[] | undefined {
  // A title or two may come first.
  const start = all
    .slice(0, 4)
    .findIndex((row) =>
      (['name', 'first', 'last'] as const).some((field) => cellsUnder(row, row, field).length > 0),
    );
  if (start < 0) return undefined;
  const [top = [], ...rows] = all.slice(start);
  return rows.map((row) => {
    const [name = '', first = '', last = '', id = ''] = (
      ['name', 'first', 'last', 'id'] as const
    ).map((field) => cellsUnder(top, row, field).find(Boolean));
    return { name: first && last ? `${first} ${last}` : tidyName(`${first} ${name} ${last}`), id };
  });
}

const isId = (cell: string) => /^\S*[\d@]\S*$/.test(cell);

/** `shared` holds what stands in more than one row, such as a form, which cannot be an id. */
function withoutHeadings(
  row: string[],
  separator: string,
  isOnlyRow: boolean,
  shared: Set<string>,
): ListEntry[] {
  const addressed = row
    .map((cell) => /^(.+?) ?<(\S+@\S+)>$/.exec(cell))
    .filter((match) => match !== null);
  if (addressed.length > 0) return addressed.map(([, name = '', id = '']) => ({ name, id }));
  const ids = row.filter((cell) => isId(cell) && !shared.has(cell));
  const id = ids.find((cell) => cell.length > 3) ?? ids.at(-1) ?? '';
  const words = row.filter((cell) => cell && !isId(cell));
  if (words.length === 0) return [{ name: id, id: '' }];
  // Whole names side by side are a list on one line.
  const areWhole = words.every((cell) => cell.includes(' '));
  if (!id && (isOnlyRow ? areWhole || words.length > 2 : areWhole && words.length > 2))
    return words.map((name) => ({ name, id }));
  return [{ name: words.slice(0, 2).join(separator === ',' ? ', ' : ' '), id }];
}

export function readClassList(text: string): ListEntry[] {
  const unmarked = text.replace(/^[ \u00a0]*(\d+[.)]|[-*•])[ \t]+/gm, '').replace(/\r\n?/g, '\n');
  const lines = unmarked.split('\n').filter((line) => line.trim());
  const isUsual = (mark: string) =>
    2 * lines.filter((line) => line.includes(mark)).length >= lines.length;
  const delimiter = ['\t', ';'].find(isUsual) ?? ',';
  const { data } = Papa.parse<string[]>(unmarked, { delimiter, skipEmptyLines: 'greedy' });
  const rows = data.map((row) => row.map((cell) => unguardCell(tidyName(cell))));
  const cells = rows.flatMap((row) => [...new Set(row)]).sort();
  const shared = new Set(cells.filter((cell, at) => cell === cells[at + 1]));
  const entries =
    underHeadings(rows) ??
    rows.flatMap((row) => withoutHeadings(row, delimiter, rows.length === 1, shared));
  // Canvas puts a row of totals under its headings.
  return entries.filter(({ name }) => /[\p{L}\p{N}]/u.test(name) && name !== 'Points Possible');
}

/** Adds those who are not in the class yet, and gives an id to those who lacked one. */
export function withListed(book: Book, entries: ListEntry[]): Book {
  const students = [...book.students];
  const unmatched = new Set(students.keys());
  for (const { name, id } of entries) {
    const isThem = (student: Student) =>
      id && student.id
        ? id === student.id
        : nameKey(inSpokenOrder(student.name)) === nameKey(inSpokenOrder(name));
    const at = students.findIndex((student, place) => unmatched.has(place) && isThem(student));
    const student = students[at];
    unmatched.delete(at);
    if (student) students[at] = { ...student, id: student.id || id };
    else students.push(newStudent(students, name, id));
  }
  return { ...book, students };
}

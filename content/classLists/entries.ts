/** The students that a table holds, if it is laid out in a given way. */
import type { Row } from '../formats/tables/table';
import { inSpokenOrder, tidyName } from '../names';

export interface ListEntry {
  name: string;
  id: string;
}

export interface Layout {
  /** Rows at the top, such as a title, that are neither header nor students. */
  skip: number;
  header: boolean;
  /** A column, from 0, of whole names or first names. */
  names: number;
  /** A column of their own, or where they stand in a whole name. */
  surnames: number | 'last' | 'first';
  ids: number | 'none';
}

/** The rows that gradebooks and registers put among their students. */
const NO_STUDENT =
  /^(points( possible)?|(due )?date|(class |overall )?(average|mean)|(grand )?totals?( .*)?|test student|page \d.*)$|:/i;
const SUFFIX = /, ?([JS]r\.?|I{2,3})$/;
const STAFF =
  /^((non-editing |co-)?teacher|ta|observer|designer|manager|owner|instructor|tutor|staff|aide|administrator|teaching assistant)$/i;
const LEARNER = /^(student|pupil|learner|member|participant)$/i;

/** With no comma to go by, the surname is the part in capitals, or else all but the last word. */
const surnameLast = (name: string): string =>
  name.replace(/^([\p{Lu}'’ -]{2,}) (.*\p{Ll}.*)$|^(.+) (\S+)$/u, '$2$4 $1$3');

function nameIn(cells: string[], { names, surnames }: Layout): string {
  const name = cells[names] ?? '';
  if (typeof surnames === 'number') {
    const surname = cells[surnames] ?? '';
    return tidyName(SUFFIX.test(`, ${name}`) ? `${surname}, ${name}` : `${name} ${surname}`);
  }
  if (name.includes(',')) return SUFFIX.test(name) ? name : inSpokenOrder(name);
  return surnames === 'first' ? surnameLast(name) : name;
}

/** Each student, by their row. A row that repeats a name with its id is left out. */
export function listedIn(rows: Row[], layout: Layout): Map<Row, ListEntry> {
  const headings = layout.header ? rows[layout.skip]?.cells : undefined;
  const body = rows.slice(layout.skip + Number(layout.header));
  const roles =
    body
      .map(({ cells }) => cells.findIndex((it, at) => at !== layout.names && LEARNER.test(it)))
      .find((at) => at >= 0) ?? -1;
  const seen = new Set<string>();
  const listed = new Map<Row, ListEntry>();
  for (const row of body) {
    const name = nameIn(row.cells, layout);
    const id = layout.ids === 'none' ? '' : (row.cells[layout.ids] ?? '');
    const isClutter = headings && (NO_STUDENT.test(name) || name === nameIn(headings, layout));
    const isRepeat = id && seen.has(`${name}\t${id}`);
    if (!/[\p{L}\p{N}]/u.test(name) || isClutter || isRepeat || STAFF.test(row.cells[roles] ?? ''))
      continue;
    seen.add(`${name}\t${id}`);
    listed.set(row, { name, id });
  }
  return listed;
}

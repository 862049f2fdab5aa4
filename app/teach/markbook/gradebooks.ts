/** Marks in the forms that Canvas and Moodle import, and who will not match. */
import type { Cell } from '@/content/formats/csv';
import { commentsIn } from '../feedback/comment';
import { goesBy, isSameName } from './placing';
import { grouped, isUnfinished, scoreIn, type LessonColumns, type Row } from './rows';

/** What each site can take a student's id to be, as its own export heads the column. */
export const ID_KINDS = {
  Canvas: ['ID', 'SIS User ID', 'SIS Login ID'],
  Moodle: ['ID number', 'Email address', 'Username'],
} as const;

export type Site = keyof typeof ID_KINDS;
export type IdKind = (typeof ID_KINDS)[Site][number];

export interface GradebookChoice {
  rows: Row[];
  lessons: LessonColumns[];
  idKind: IdKind;
  /** Marks that are still to judge go too, as they stand. */
  sendsUnfinished?: boolean;
}

export interface Gradebook {
  table: Cell[][];
  /** Those whose marks will not match, or may not, under the reason. */
  doubtful: Record<string, Row[]>;
}

const hasDigit = (id: string) => /\d/.test(id);
const isEmail = (id: string) => id.includes('@');
/** Canvas reads the digits at the start of an ID, so 0042 or 42b would be its user 42. */
const isCanvasId = (id: string) => /^[1-9]\d*$/.test(id);

export function likelyIdKind(site: Site, rows: Row[]): IdKind {
  const ids = rows.flatMap(({ id }) => id || []);
  const areEmails = 2 * ids.filter(isEmail).length > ids.length;
  if (site === 'Moodle') return areEmails ? 'Email address' : 'ID number';
  return areEmails ? 'SIS Login ID' : ids.every(isCanvasId) ? 'ID' : 'SIS User ID';
}

/** Empty unless it is of this kind. With no id, the number in the name of a Canvas download will do. */
function idOf(row: Row, { idKind: kind, rows }: GradebookChoice): string {
  const { id, handIns } = row;
  const sent = handIns.find(({ sentBy }) => sentBy?.id && goesBy(row, sentBy.name))?.sentBy;
  if (kind === 'ID') return [id || (sent?.id ?? '')].find(isCanvasId) ?? '';
  if (kind === 'Username' || kind === 'SIS Login ID') return id;
  if (kind === 'Email address') return isEmail(id) ? id : '';
  // Among numbers, a word is someone's username.
  const others = rows.flatMap((each) => (each.id && !isEmail(each.id) ? each.id : []));
  const isWord = !hasDigit(id) && 2 * others.filter(hasDigit).length >= others.length;
  return isEmail(id) || isWord ? '' : id;
}

/** A student with no mark has no row, since an empty cell would wipe one that the site has. */
function marksToSend(choice: GradebookChoice) {
  const { rows, lessons: all, sendsUnfinished } = choice;
  const lessons = all.filter(({ total }) => total > 0);
  const sharing = grouped(rows, (row) => idOf(row, choice).toLowerCase());
  const sent = rows.flatMap((row) => {
    const scores = lessons.map((lesson) => {
      const isUnread = lesson.columns.every(({ key }) => row.marks[key]?.isUnmarked ?? true);
      return isUnread || (isUnfinished(lesson, row) && !sendsUnfinished)
        ? undefined
        : scoreIn(lesson, row);
    });
    const id = idOf(row, choice);
    const isOwn = sharing.get(id.toLowerCase())?.length === 1;
    return scores.some((each) => each !== undefined) ? { row, scores, id: isOwn ? id : '' } : [];
  });
  return { lessons, sent };
}

/** Both sites find a column by its heading, so no two may be the same. */
const distinct = (titles: string[]) =>
  titles.map((title, at) => (titles.indexOf(title) === at ? title : `${title} - ${at + 1}`));

/** Canvas takes a last number in brackets for an assignment's id, and drops a heading such as Final Score. */
const canvasHeading = (title: string) =>
  title
    .replace(/\((\d+)\)$/, '[$1]')
    .replace(/(Current|Final|Override) (Score|Points|Grade|Status)/g, (words) =>
      words.toLowerCase(),
    )
    .replace(/^(Student|ID|Section)$/, '$1 marks');

/** It has no comments, as Canvas would take their column for another assignment. */
function forCanvas(choice: GradebookChoice): Gradebook {
  const { lessons, sent } = marksToSend(choice);
  // With no id, Canvas takes the first student of that name.
  const hasNamesake = ({ key, name }: Row) =>
    choice.rows.some((other) => other.key !== key && isSameName(other.name, name));
  const unnumbered = sent.flatMap(({ id, row }) => (id ? [] : row));
  const titles = distinct(lessons.map(({ title }) => canvasHeading(title)));
  return {
    table: [
      ['Student', ...ID_KINDS.Canvas, 'Section', ...titles],
      ['Points Possible', '', '', '', '', ...lessons.map(({ total }) => total)],
      ...sent
        .filter(({ id, row }) => id || !hasNamesake(row))
        .map(({ row, id, scores }) => [
          row.name,
          ...ID_KINDS.Canvas.map((kind) => (kind === choice.idKind ? id : '')),
          '',
          ...scores.map((each) => each ?? ''),
        ]),
    ],
    doubtful: {
      [`No ${choice.idKind} of their own, so they match only if Canvas has exactly this name`]:
        unnumbered.filter((row) => !hasNamesake(row)),
      [`Left out, as they share a name and have no ${choice.idKind} of their own`]:
        unnumbered.filter(hasNamesake),
    },
  };
}

/** Moodle stops at an id that it does not know, and gives a row with none to the student above. */
function forMoodle(choice: GradebookChoice): Gradebook {
  const { lessons, sent } = marksToSend(choice);
  const titles = distinct(lessons.map(({ title }) => title));
  return {
    table: [
      [choice.idKind, 'Name', ...titles.flatMap((title) => [title, `Feedback: ${title}`])],
      ...sent
        .filter(({ id }) => id)
        .map(({ row, id, scores }) => [
          id,
          row.name,
          ...lessons.flatMap((lesson, at) =>
            scores[at] === undefined ? ['-', ''] : [scores[at], commentsIn(lesson, row)],
          ),
        ]),
    ],
    doubtful: {
      [`Left out, as they have no ${choice.idKind} of their own`]: sent.flatMap(({ id, row }) =>
        id ? [] : row,
      ),
    },
  };
}

export const GRADEBOOKS = { Canvas: forCanvas, Moodle: forMoodle };

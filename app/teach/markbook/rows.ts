/** A book as it is read: a row for each student, and its columns by lesson. */
import { nameKey } from '@/content/names';
import { BEGUN, type Book, type Column, type HandIn, type Mark, type Student } from './book';

export interface Row extends Student {
  /** All of theirs, whether they count or not. */
  handIns: HandIn[];
  /** Those that count, by the key of their column, with the teacher's changes. */
  marks: Record<string, Mark>;
}

export interface LessonColumns {
  id: string;
  series: string;
  /** The lesson's other versions. */
  others: LessonColumns[];
  title: string;
  columns: Column[];
  total: number;
}

function asChanged(mark: Mark): Mark {
  if (mark.changedTo === undefined) return mark;
  const change = `Changed by the teacher${mark.isUnmarked ? '' : ` from ${mark.score}`}`;
  const note = [change, mark.note].filter(Boolean).join('. ');
  return {
    ...mark,
    score: mark.changedTo,
    note,
    words: undefined,
    isUnsure: undefined,
    isUnmarked: undefined,
  };
}

/** The marks of hand-ins that agree. One may have gone further than another. */
export function marksOf(handIns: HandIn[]): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const [key, mark] of handIns.flatMap((each) => Object.entries(each.marks))) {
    const known = marks[key];
    if (!known || known.isUnmarked || known.words === BEGUN) marks[key] = asChanged(mark);
  }
  return marks;
}

export const scoreOf = (handIns: HandIn[]): number =>
  Object.values(marksOf(handIns)).reduce((sum, { score }) => sum + score, 0);

export const byName = new Intl.Collator('en', { numeric: true }).compare;

export function grouped<T, Key>(all: T[], keyOf: (each: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const each of all) {
    const group = groups.get(keyOf(each));
    if (group) group.push(each);
    else groups.set(keyOf(each), [each]);
  }
  return groups;
}

export function rowsOf({ students, handIns: all }: Book): Row[] {
  const byOwner = grouped(all, ({ owner }) => owner);
  return students.map((student) => {
    const handIns = byOwner.get(student.key) ?? [];
    return { ...student, handIns, marks: marksOf(handIns.filter(({ isCounted }) => isCounted)) };
  });
}

/** A lesson's title in the teacher's copy, which may have been renamed since it was marked. */
type TitleOf = (lesson: Column['lesson']) => string | undefined;

/** Those in which a student has a hand-in. */
export function lessonsIn({ columns: all, handIns }: Book, titleOf?: TitleOf): LessonColumns[] {
  const placed = new Set(
    handIns.flatMap(({ owner, lesson }) => (owner === undefined ? [] : lesson)),
  );
  const lessons = [...grouped(all, ({ lesson }) => lesson.id).values()].flatMap(
    (columns): LessonColumns | [] => {
      const lesson = columns[0]?.lesson;
      if (!lesson || !placed.has(lesson.id)) return [];
      const total = columns.reduce((sum, column) => sum + column.total, 0);
      return { ...lesson, title: titleOf?.(lesson) ?? lesson.title, columns, total, others: [] };
    },
  );
  for (const lesson of lessons) {
    const versions = lessons.filter(({ series }) => series === lesson.series);
    lesson.others = versions.filter((each) => each !== lesson);
    if (versions.length > 1) lesson.title += ` (version ${versions.indexOf(lesson) + 1})`;
  }
  return lessons;
}

/** Nothing, if the student has not handed the lesson in. */
export function scoreIn({ columns }: LessonColumns, { marks }: Row): number | undefined {
  const given = columns.flatMap(({ key }) => marks[key] ?? []);
  return given.length > 0 ? given.reduce((sum, { score }) => sum + score, 0) : undefined;
}

export const hasHandedIn = (lesson: LessonColumns, row: Row): boolean =>
  [lesson, ...lesson.others].some((version) => scoreIn(version, row) !== undefined);

/** Each student's name, with their id if someone else has that name too. */
export function labelsFor(students: Student[]): string[] {
  const namesakes = grouped(students, ({ name }) => nameKey(name));
  return students.map(({ name, id }) =>
    id && namesakes.get(nameKey(name))?.length !== 1 ? `${name} (${id})` : name,
  );
}

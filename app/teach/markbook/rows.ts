/** A book as it is read: a row for each student, and its columns by lesson. */
import { nameKey } from '@/content/names';
import { BEGUN, isTouched, type Book, type Column, type HandIn, type Student } from './book';
import { asRead, rounded, totalOf, type ReadMark } from './rubric';

export interface Row extends Student {
  /** All of theirs, whether they count or not. */
  handIns: HandIn[];
  /** Those that count, by the key of their column. */
  marks: Record<string, ReadMark>;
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

/** Of hand-ins that count, the one whose mark does: the teacher's entry, one that they marked, or the one that went furthest. */
export function holderOf(handIns: HandIn[], key: string): HandIn | undefined {
  const holders = handIns.filter(({ marks }) => marks[key]);
  if (holders.length < 2) return holders[0];
  const isWhole = ({ marks }: HandIn) => !marks[key]?.isUnmarked && marks[key]?.words !== BEGUN;
  return (
    holders.find(({ isByHand }) => isByHand) ??
    holders.find(({ marks }) => marks[key] && isTouched(marks[key])) ??
    holders.find(isWhole) ??
    holders.at(-1)
  );
}

export function marksOf(handIns: HandIn[], columns: Column[]): Record<string, ReadMark> {
  const byLesson = grouped(handIns, ({ lesson }) => lesson);
  const marks: Record<string, ReadMark> = {};
  for (const column of columns) {
    const mark = holderOf(byLesson.get(column.lesson.id) ?? [], column.key)?.marks[column.key];
    if (mark) marks[column.key] = asRead(mark, column);
  }
  return marks;
}

const sumOf = (marks: ReadMark[]) => rounded(marks.reduce((sum, { score }) => sum + score, 0));

export const scoreOf = (handIns: HandIn[], columns: Column[]): number =>
  sumOf(Object.values(marksOf(handIns, columns)));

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

export function rowsOf({ students, columns, handIns: all }: Book): Row[] {
  const byOwner = grouped(all, ({ owner }) => owner);
  return students.map((student) => {
    const handIns = byOwner.get(student.key) ?? [];
    const counted = handIns.filter(({ isCounted }) => isCounted);
    return { ...student, handIns, marks: marksOf(counted, columns) };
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
      const total = rounded(columns.reduce((sum, column) => sum + totalOf(column), 0));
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
  return given.length > 0 ? sumOf(given) : undefined;
}

/** Whether a mark waits for a person. For work on paper, so does each activity that has none yet. */
export function isToJudge(column: Column, { marks, handIns }: Row): boolean {
  const mark = marks[column.key];
  if (mark) return mark.isUnsure;
  const theirs = handIns.filter(
    ({ lesson, isCounted }) => isCounted && lesson === column.lesson.id,
  );
  return theirs.length > 0 && theirs.every(({ isByHand }) => isByHand) && totalOf(column) > 0;
}

export const isUnfinished = ({ columns }: LessonColumns, row: Row): boolean =>
  columns.some((column) => isToJudge(column, row));

export const hasHandedIn = (lesson: LessonColumns, row: Row): boolean =>
  [lesson, ...lesson.others].some((version) => scoreIn(version, row) !== undefined);

/** Each student's name, with their id if someone else has that name too. */
export function labelsFor(students: Student[]): string[] {
  const namesakes = grouped(students, ({ name }) => nameKey(name));
  return students.map(({ name, id }) =>
    id && namesakes.get(nameKey(name))?.length !== 1 ? `${name} (${id})` : name,
  );
}

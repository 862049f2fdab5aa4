/** A class's students and marks. A mark is stored as it was given, and is never worked out again. */
import * as v from 'valibot';
import type { VersionedFormat } from '@/content/formats/versioned';
import { nameKey } from '@/content/names';

const columnSchema = v.object({
  key: v.string(),
  /** The lesson that it is part of. An exercise that was set alone is a lesson of one. */
  lesson: v.object({ id: v.string(), series: v.string(), title: v.string() }),
  title: v.string(),
  /** 0 for playing and watching. */
  total: v.number(),
  /** What each of its marks is for. `step` is a position in the run at `watch`. */
  questions: v.array(
    v.object({ label: v.string(), idea: v.string(), step: v.optional(v.number()) }),
  ),
  watch: v.optional(v.string()),
});

const markSchema = v.object({
  score: v.number(),
  /** The id of the hand-in that it came from, and a checksum of these answers alone. */
  from: v.string(),
  answers: v.string(),
  /** For a lesson: the id of the student's work on it. */
  work: v.optional(v.string()),
  /** The questions that were got wrong, and how many were reached. */
  missed: v.array(v.number()),
  reached: v.number(),
  note: v.optional(v.string()),
  /** Part of it could not be checked, or counts on the student's word. */
  isUnsure: v.optional(v.boolean()),
});

const studentSchema = v.object({
  name: v.string(),
  /** The school's own, for a gradebook. */
  id: v.string(),
  /** By the key of their column. */
  marks: v.record(v.string(), markSchema),
  /** The ids of every hand-in that has been taken as theirs. */
  handIns: v.array(v.string()),
});

/** One file or code, marked. */
const handInSchema = v.object({
  /** A checksum of the name and the answers. */
  id: v.string(),
  name: v.string(),
  source: v.string(),
  /** Whose it is by the course site's file name. */
  sentBy: v.optional(v.object({ name: v.string(), id: v.optional(v.string()) })),
  /** Every activity of its lesson. One that was not begun has no mark. */
  entries: v.array(v.object({ column: columnSchema, mark: v.optional(markSchema) })),
});

const bookSchema = v.object({
  students: v.array(studentSchema),
  columns: v.array(columnSchema),
  /** Those that the teacher has still to place. */
  waiting: v.array(handInSchema),
});

export type Column = v.InferOutput<typeof columnSchema>;
export type Mark = v.InferOutput<typeof markSchema>;
export type ListedStudent = v.InferOutput<typeof studentSchema>;
export type MarkedHandIn = v.InferOutput<typeof handInSchema>;
export type Book = v.InferOutput<typeof bookSchema>;

export const bookFormat: VersionedFormat<Book> = {
  noun: 'class',
  version: 1,
  read: (data) => v.parse(bookSchema, data),
};

export const EMPTY_BOOK: Book = { students: [], columns: [], waiting: [] };

export const newStudent = (name: string, id = ''): ListedStudent => ({
  name,
  id,
  marks: {},
  handIns: [],
});

export interface LessonColumns {
  id: string;
  series: string;
  /** The lesson's other versions. */
  others: LessonColumns[];
  title: string;
  columns: Column[];
  total: number;
}

export function lessonsIn({ columns }: Book): LessonColumns[] {
  const lessons = new Map<string, LessonColumns>();
  for (const column of columns) {
    const lesson = lessons.get(column.lesson.id) ?? {
      ...column.lesson,
      columns: [],
      total: 0,
      others: [],
    };
    lesson.columns.push(column);
    lesson.total += column.total;
    lessons.set(lesson.id, lesson);
  }
  const all = [...lessons.values()];
  for (const lesson of all) {
    const versions = all.filter(({ series }) => series === lesson.series);
    lesson.others = versions.filter((each) => each !== lesson);
    if (versions.length > 1) lesson.title += ` (version ${versions.indexOf(lesson) + 1})`;
  }
  return all;
}

/** Nothing, if the student has not handed the lesson in. */
export function scoreIn({ columns }: LessonColumns, { marks }: ListedStudent): number | undefined {
  const given = columns.flatMap(({ key }) => marks[key] ?? []);
  return given.length > 0 ? given.reduce((sum, { score }) => sum + score, 0) : undefined;
}

export const hasHandedIn = (lesson: LessonColumns, student: ListedStudent): boolean =>
  [lesson, ...lesson.others].some((version) => scoreIn(version, student) !== undefined);

/** Each student's name, with their id if someone else has that name too. */
export function labelsFor(students: ListedStudent[]): string[] {
  const names = students.map(({ name }) => nameKey(name));
  return students.map(({ name, id }) =>
    id && names.indexOf(nameKey(name)) !== names.lastIndexOf(nameKey(name))
      ? `${name} (${id})`
      : name,
  );
}

export const withStudent = (book: Book, at: number, student: ListedStudent | undefined): Book => ({
  ...book,
  students: book.students.flatMap((each, place) => (place === at ? (student ?? []) : each)),
});

/** A lesson in which nobody has a mark left goes too. */
export function withoutHandIns(book: Book, ids: string[]): Book {
  const students = book.students.map((student) => ({
    ...student,
    handIns: student.handIns.filter((each) => !ids.includes(each)),
    marks: Object.fromEntries(
      Object.entries(student.marks).filter(([, { from }]) => !ids.includes(from)),
    ),
  }));
  const columns = lessonsIn(book)
    .filter((lesson) => students.some((student) => scoreIn(lesson, student) !== undefined))
    .flatMap((lesson) => lesson.columns);
  return { students, columns, waiting: book.waiting.filter(({ id }) => !ids.includes(id)) };
}

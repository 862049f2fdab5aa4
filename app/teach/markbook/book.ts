/** A class's students, and every hand-in with its marks. A mark is stored as it was given. */
import * as v from 'valibot';

export const columnSchema = v.object({
  key: v.string(),
  /** The lesson that it is part of. Whatever was set alone is a lesson of one. */
  lesson: v.object({ id: v.string(), series: v.string(), title: v.string() }),
  title: v.string(),
  /** 0 for playing, watching and a free-style design. */
  total: v.number(),
  /** What each of its marks is for. `step` is a position in the run at `watch`. */
  questions: v.array(
    v.object({ label: v.string(), idea: v.string(), step: v.optional(v.number()) }),
  ),
  watch: v.optional(v.string()),
});

export const markSchema = v.object({
  score: v.number(),
  /** A checksum of the answers. Empty for playing and watching, which have none. */
  answers: v.string(),
  /** The questions that were got wrong, and how many were reached. */
  missed: v.array(v.number()),
  reached: v.number(),
  /** What stands in place of a score, in a column that has no marks or for `NO_CODE`. */
  words: v.optional(v.string()),
  note: v.optional(v.string()),
  /** Part of it could not be checked, or counts on the student's word. */
  isUnsure: v.optional(v.boolean()),
  /** None of it could be marked, so a later try may fill it in. */
  isUnmarked: v.optional(v.boolean()),
  /** The teacher's own score. */
  changedTo: v.optional(v.number()),
  /** The teacher's answers to "Look for yourself", by the id of each question. */
  rulings: v.optional(v.record(v.string(), v.boolean())),
});

export const senderSchema = v.object({ name: v.string(), id: v.optional(v.string()) });

const handInSchema = v.object({
  /** A checksum of the name and the answers. */
  id: v.string(),
  name: v.string(),
  /** A file's name, or that it was pasted. */
  source: v.string(),
  /** Whose it is by a course site's file name. */
  sentBy: v.optional(senderSchema),
  /** The lesson's id. */
  lesson: v.string(),
  /** When it was handed in, by the student's clock. */
  at: v.optional(v.number()),
  /** The same for one student on one computer. */
  work: v.optional(v.string()),
  /** By the key of their column. An activity that was not begun has none. */
  marks: v.record(v.string(), markSchema),
  /** The student's key. Without one, it waits for the teacher. */
  owner: v.optional(v.string()),
  /** Those of a student's hand-ins that count never hold different answers to one activity. */
  isCounted: v.optional(v.boolean()),
});

const studentSchema = v.object({
  /** It outlasts a change of name, and of place in the list. */
  key: v.string(),
  name: v.string(),
  /** The school's own, for a gradebook. */
  id: v.string(),
});

export const bookSchema = v.object({
  students: v.array(studentSchema),
  columns: v.array(columnSchema),
  /** In the order that they were added. */
  handIns: v.array(handInSchema),
});

export type Column = v.InferOutput<typeof columnSchema>;
export type Mark = v.InferOutput<typeof markSchema>;
export type HandIn = v.InferOutput<typeof handInSchema>;
export type Student = v.InferOutput<typeof studentSchema>;
export type Book = v.InferOutput<typeof bookSchema>;

/** A hand-in on its way into a book, with the columns of its whole lesson. */
export interface MarkedHandIn {
  handIn: HandIn;
  columns: Column[];
}

export const EMPTY_BOOK: Book = { students: [], columns: [], handIns: [] };
export const NO_NAME = 'No name';
/** The words for a game or a run that was not finished. */
export const BEGUN = 'Begun';
/** The words for a program with no statement that could run. */
export const NO_CODE = 'No code';

/** The key is not random, so a change that is made again after another tab's gives the same one. */
export function newStudent(others: Student[], name: string, id = ''): Student {
  let key = name;
  for (let count = 2; others.some((other) => other.key === key); count++) key = `${name} ${count}`;
  return { key, name, id };
}

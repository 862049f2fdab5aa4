/** A class's students, and every hand-in with its marks. A mark is stored as it was given. */
import * as v from 'valibot';

/** One line of a rubric. Those that the checks fill in are numbered from 0, and a teacher's own are not. */
export const criterionSchema = v.object({
  id: v.string(),
  title: v.string(),
  points: v.pipe(v.number(), v.minValue(0)),
  /** What the student was asked to do, or the teacher's advice to one who misses it. */
  brief: v.optional(v.string()),
  /** Everyone has its marks until the teacher says otherwise. */
  isPresumed: v.optional(v.boolean()),
});

export const columnSchema = v.object({
  key: v.string(),
  /** The lesson that it is part of. Whatever was set alone is a lesson of one. */
  lesson: v.object({ id: v.string(), series: v.string(), title: v.string() }),
  title: v.string(),
  /** What the checks mark it out of. 0 for playing, watching and a program with no assignment. */
  total: v.number(),
  /** The same wherever these stages or this exercise are set. Its rubric is kept under it. */
  activity: v.optional(v.string()),
  /** Read it with `rubricOf`, which supplies the usual one. */
  rubric: v.optional(v.array(criterionSchema)),
  /** What each of its marks is for. `step` is a position in the run at `watch`. */
  questions: v.array(
    v.object({ label: v.string(), idea: v.string(), step: v.optional(v.number()) }),
  ),
  watch: v.optional(v.string()),
});

/**
 * What the checks made of a stage. `claimed` and `ruled` are the student's and the teacher's answers to
 * its questions. `doubted`: it passed, in a program that crashes.
 */
const OUTCOMES = ['yes', 'no', 'look', 'claimed', 'ruled yes', 'ruled no', 'doubted'] as const;

export const markSchema = v.object({
  /** By the checks, at one mark for each stage. */
  score: v.number(),
  stages: v.optional(v.array(v.picklist(OUTCOMES))),
  /** The student's work and what was found in it, as `keptWork.ts` packs it. */
  keptWork: v.optional(v.string()),
  /** A checksum of the answers. Empty for playing and watching, which have none. */
  answers: v.string(),
  /** The questions that were got wrong, and how many were reached. */
  missed: v.array(v.number()),
  reached: v.number(),
  /** What stands in place of a score, in a column that has no marks or until it has been read. */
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
  /** What the teacher gave for a criterion, by its id. It is from 0 to 1, so it outlasts a new weight. */
  shares: v.optional(v.record(v.string(), v.number())),
  /** The teacher's text, with the draft's paragraphs and the finished score as they were when it was written. */
  comment: v.optional(
    v.object({
      text: v.string(),
      drafted: v.array(v.string()),
      begunAt: v.optional(v.number()),
      score: v.optional(v.number()),
    }),
  ),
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
  /** The same for the files that one student sent together. */
  bundle: v.optional(v.string()),
  /** It is a file that cannot be read here, such as a PDF. */
  isUnread: v.optional(v.boolean()),
  /** It holds one mark that the teacher entered, with no work. */
  isByHand: v.optional(v.boolean()),
  /** The teacher chose it over another. */
  isChosen: v.optional(v.boolean()),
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

export type Criterion = v.InferOutput<typeof criterionSchema>;
export type StageOutcome = (typeof OUTCOMES)[number];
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
/** The idea of each of a program's stages. */
export const WRITING = 'Writing a program';
/** The words for a game or a run that was not finished. */
export const BEGUN = 'Begun';
/** The words for a program of which the checks could judge nothing. */
export const TO_READ = 'To read';

export const isMet = (outcome: StageOutcome): boolean => /yes|claimed|doubted/.test(outcome);

/** All that the teacher has said of a mark. It outlasts checking again. */
export const teachersPart = ({ changedTo, rulings, shares, comment }: Mark) => ({
  changedTo,
  rulings,
  shares,
  comment,
});

export const isTouched = (mark: Mark): boolean =>
  Object.values(teachersPart(mark)).some((each) => each !== undefined);

/** The key is not random, so a change that is made again after another tab's gives the same one. */
export function newStudent(others: Student[], name: string, id = ''): Student {
  let key = name;
  for (let count = 2; others.some((other) => other.key === key); count++) key = `${name} ${count}`;
  return { key, name, id };
}

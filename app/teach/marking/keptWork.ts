/**
 * A student's work and what was found in it, packed into their mark. So the evidence is always what
 * earned the mark, and it is backed up and deleted with its class.
 */
import * as v from 'valibot';
import { asPacked } from '@/app/_shared/storage/asPacked';
import { exampleSchema } from '@/content/drafts';
import { answersSchema, examSchema } from '@/content/results/result';
import { withRulings } from '@/machines/checks/assignments/questions';
import { PROBLEM_CODES, type Report } from '@/machines/checks/report';
import { NOTATION_NAMES } from '@/machines/language/notations';
import type { Criterion, Mark } from '../markbook/book';

const [text, number, flag] = [v.string(), v.number(), v.optional(v.boolean())];
const notation = v.optional(v.picklist(NOTATION_NAMES));

const note = v.object({
  line: v.optional(number),
  message: text,
  example: v.optional(exampleSchema),
  output: v.optional(text),
  isComparison: v.optional(v.boolean()),
  isRemark: flag,
});

const diagnostic = v.object({
  severity: v.picklist(['error', 'warning']),
  code: text,
  span: v.object({ line: number, column: number, endColumn: number }),
  message: text,
});

const stage = v.object({
  id: text,
  title: text,
  isOptional: flag,
  status: v.picklist(['pass', 'problems', 'todo', 'undecided']),
  note: v.optional(note),
  questions: v.optional(v.array(v.object({ ...note.entries, id: text, answer: flag }))),
  tried: v.optional(v.array(text)),
  help: text,
});

const report = v.object({
  verdict: v.picklist(['pass', 'problems', 'unreadable', 'undecided']),
  problems: v.array(
    v.object({ ...note.entries, code: v.picklist(PROBLEM_CODES), stage: v.optional(text) }),
  ),
  errors: v.array(diagnostic),
  warnings: v.optional(v.array(diagnostic)),
  notes: v.array(note),
  cleared: v.array(v.picklist(PROBLEM_CODES)),
  stages: v.optional(v.array(stage)),
  nearCopy: v.optional(text),
  isEmpty: flag,
});

export const fileSchema = v.object({ text, assumption: v.optional(text) });

const programWork = v.object({
  kind: v.literal('program'),
  /** As it came, and with its notation's line, as it was checked. */
  file: fileSchema,
  source: text,
  /** Why the file cannot be read, if it cannot. */
  unread: v.optional(text),
  /** It came as a file, so the teacher says what it answers and in which notation. */
  isFile: flag,
  notation,
  /** The assignment's id, and a checksum of it as it then was. */
  assignment: v.optional(v.object({ id: text, sum: text })),
  /** The student's `checks`, if it was marked against their earlier version of the assignment. */
  edition: v.optional(text),
  /** The ids of the stages that carry its marks, in the rubric's order. */
  set: v.array(text),
  report,
  /** The lines that are in English. */
  english: v.array(number),
  /** The checks may have missed what it does, so a stage that they did not find is for a person. */
  needsReading: flag,
});

const VERDICTS = ['right', 'followed', 'wrong', 'missing', 'misplaced', 'excused'] as const;

const answersWork = v.object({
  kind: v.literal('answers'),
  /** Its `exerciseId`. */
  exercise: text,
  title: text,
  variant: v.optional(number),
  isPuzzle: flag,
  answers: answersSchema,
  /** Its lines are those of this board's program, but `firstSlip` is a step of the one that was set. */
  notation: examSchema,
  marks: v.object({
    score: number,
    total: number,
    byItem: v.optional(v.object({ score: number, total: number })),
    items: v.array(
      v.object({
        label: text,
        step: number,
        line: number,
        expected: text,
        given: text,
        verdict: v.picklist(VERDICTS),
      }),
    ),
    cells: v.array(
      v.object({
        row: number,
        column: number,
        verdict: v.picklist([...VERDICTS, 'extra']),
        step: number,
      }),
    ),
    extras: v.array(v.object({ label: text, given: text })),
    misreading: v.optional(text),
    firstSlip: v.optional(number),
  }),
});

const workSchema = v.variant('kind', [programWork, answersWork]);

export type ProgramWork = v.InferOutput<typeof programWork>;
export type AnswersWork = v.InferOutput<typeof answersWork>;
export type KeptWork = ProgramWork | AnswersWork;

const codec = asPacked<KeptWork>({
  noun: 'piece of work',
  version: 1,
  read: (data) => v.parse(workSchema, data),
});

/** Reading it first leaves out whatever the format does not hold. */
export const packWork = (work: KeptWork): string => codec.write(v.parse(workSchema, work));

const unpacked = new Map<string, KeptWork | undefined>();

/** Nothing, if none was kept or it cannot be read. */
export function workIn(mark: Pick<Mark, 'keptWork'> | undefined): KeptWork | undefined {
  const packed = mark?.keptWork;
  if (packed === undefined) return undefined;
  if (!unpacked.has(packed)) {
    try {
      unpacked.set(packed, codec.read(packed));
    } catch {
      unpacked.set(packed, undefined);
    }
  }
  return unpacked.get(packed);
}

export function programWorkIn(mark: Mark | undefined): ProgramWork | undefined {
  const work = workIn(mark);
  return work?.kind === 'program' ? work : undefined;
}

/** With the teacher's answers to "Look for yourself". */
export const reportOn = (
  { report }: ProgramWork,
  { rulings = {} }: Pick<Mark, 'rulings'>,
): Report => withRulings(report, rulings);

/** The stage that fills in a criterion, as the checks left it. */
export const stageFor = ({ report, set }: ProgramWork, { id }: Criterion) =>
  report.stages?.find((stage) => stage.id === set[Number(id)]);

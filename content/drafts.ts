/** A student's own program, as it is kept in the browser and as it travels in a link. */
import * as v from 'valibot';
import { fromZero, integer } from '@/machines/trace/wholeNumbers';
import { LIMITS } from '../machines/language/limits';
import { REAL_LANGUAGES } from '../machines/language/realLanguages';
import { storedAssignment } from './assignments/format';
import { packLink } from './formats/link';
import type { VersionedFormat } from './formats/versioned';

export const draftSchema = v.object({
  text: v.string(),
  /** The game that it is a copy of, whose board it uses. */
  board: v.optional(v.string()),
  /** The id of the assignment that it is checked against. */
  checkAs: v.optional(v.string()),
  /** That assignment, unless it is a built-in one. */
  assignment: v.optional(storedAssignment),
  isAssignment: v.optional(v.boolean()),
  /** It stands for the student's record of this assignment, and its own text is no longer used. */
  isRecorded: v.optional(v.boolean()),
  /** It began as someone else's, so an assignment's link passes over it. */
  isBorrowed: v.optional(v.boolean()),
  /** There is no Code view, in any language. */
  hidesPython: v.optional(v.boolean()),
  /** The one language that the Code view shows. */
  codeLanguage: v.optional(v.string()),
  hidesLines: v.optional(v.boolean()),
  /** The real language that its assignment was set in. The text itself says which one it is in. */
  language: v.optional(v.picklist(REAL_LANGUAGES)),
  /** By stage: the help that was used, a flowchart's labels, a plan, and answers to "Look for yourself". */
  stages: v.optional(
    v.record(
      v.string(),
      v.object({
        hints: v.optional(fromZero),
        shuffled: v.optional(v.boolean()),
        labels: v.optional(v.array(v.string())),
        written: v.optional(v.array(v.string())),
        drawn: v.optional(v.string()),
        answers: v.optional(
          v.array(v.object({ id: v.string(), isYes: v.boolean(), asked: v.string() })),
        ),
      }),
    ),
  ),
});

export const exampleSchema = v.object({
  inputs: v.array(v.string()),
  draws: v.array(v.union([v.number(), v.string()])),
  step: v.pipe(fromZero, v.maxValue(LIMITS.steps)),
  primers: v.pipe(v.array(v.object({ name: v.string(), line: integer })), v.maxLength(20)),
  loads: v.optional(v.array(v.nullable(v.string()))),
  subjects: v.optional(v.array(v.string())),
  program: v.optional(v.string()),
  callsAt: v.optional(v.pipe(v.array(integer), v.maxLength(20))),
  keepsNames: v.optional(v.boolean()),
});

const replaySchema = v.object({ message: v.string(), example: exampleSchema });

const sharedSchema = v.object({
  name: v.string(),
  draft: draftSchema,
  /** Opens it running, at the step that a finding is about. */
  replay: v.optional(replaySchema),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type Replay = v.InferOutput<typeof replaySchema>;
export type SharedDraft = v.InferOutput<typeof sharedSchema>;

export const storedDraft: VersionedFormat<Draft> = {
  noun: 'draft',
  version: 2,
  read: (data) => v.parse(draftSchema, data),
};

export const sharedDraft: VersionedFormat<SharedDraft> = {
  noun: 'draft',
  version: 2,
  read: (data) => v.parse(sharedSchema, data),
};

export const draftAddress = (shared: SharedDraft): string =>
  `/write/#draft=${packLink(sharedDraft, shared)}`;

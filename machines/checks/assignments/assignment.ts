/** An assignment, as data. docs/assignments.md explains each field. */
import * as v from 'valibot';
import { REAL_LANGUAGES } from '../../language/realLanguages';
import { fromOne } from '../../trace/wholeNumbers';
import { PROBLEM_CODES } from '../report';
import { agreementSchema } from './agreement/schema';
import { identifier, listOf, text } from './fields';

const labelling = { outline: text, gaps: listOf(text, 26) };

const checkSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('script'), procedure: text }),
  agreementSchema,
  v.strictObject({ kind: v.literal('higher-lower'), codes: listOf(v.picklist(PROBLEM_CODES)) }),
  v.strictObject({ kind: v.literal('chart'), ...labelling }),
  v.strictObject({ kind: v.literal('written'), prompts: listOf(text, 6), question: text }),
  v.strictObject({
    kind: v.literal('menu-game'),
    choices: fromOne,
    ofMenu: text,
    ofTurns: text,
    hint: v.optional(v.strictObject({ ...labelling, onceAll: v.optional(fromOne) })),
  }),
]);

const stageSchema = v.strictObject({
  id: identifier,
  title: text,
  brief: text,
  hints: listOf(text),
  isOptional: v.optional(v.boolean()),
  /** Variables or routines without which it has not been begun. */
  needs: v.optional(listOf(text)),
  /** The routines that it writes and the variables that it sets. A fault there is its problem. */
  owns: v.optional(listOf(text)),
  /** Other stages. Until they are done, what goes wrong here may be their doing. */
  buildsOn: v.optional(listOf(identifier)),
  /**
   * The model's lines to shuffle: handout steps such as `3` or `1-2`, a routine's name, or `all`.
   * Routines named after a step, as in `6-DisplayMenu`, are where typing goes first.
   */
  lines: v.optional(text),
  checks: listOf(checkSchema),
});

/** An assignment's words in a real language. A stage that is left out reads as it does in pseudocode. */
const versionSchema = v.strictObject({
  starter: text,
  /** Only for the printed key. */
  model: v.optional(text),
  stages: v.record(identifier, v.partial(v.pick(stageSchema, ['brief', 'hints', 'checks']))),
});

export const assignmentSchema = v.strictObject({
  id: identifier,
  title: text,
  summary: text,
  board: v.optional(text),
  opensAs: v.optional(v.literal('flowchart')),
  starter: text,
  model: text,
  /** Pseudocode, with a procedure for each check of the kind `script`. */
  script: v.optional(v.pipe(v.string(), v.maxLength(500_000))),
  stages: v.pipe(listOf(stageSchema), v.minLength(1)),
  languages: v.optional(v.record(v.picklist(REAL_LANGUAGES), versionSchema)),
});

export type Stage = v.InferOutput<typeof stageSchema>;
export type Assignment = v.InferOutput<typeof assignmentSchema> & {
  /** The stages that a lesson does not set. The others may still depend on them. */
  unsetStages?: Stage[];
};
export type Check = Stage['checks'][number];
export type CheckOf<Kind> = Extract<Check, { kind: Kind }>;

/** Whether it takes a design in any style, with any names. */
export const isFreeStyle = ({ stages }: Assignment): boolean =>
  stages.some(({ checks }) => checks.some(({ kind }) => kind === 'higher-lower'));

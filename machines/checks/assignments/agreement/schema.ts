import * as v from 'valibot';
import { fromZero } from '../../../trace/wholeNumbers';
import { listOf, text } from '../fields';

const answerSchema = v.strictObject({
  /** A value is matched exactly, words in any case, and a message by comparing runs. */
  kind: v.picklist(['value', 'words', 'message']),
  text: v.string(),
  /** How many inputs had been taken. */
  after: fromZero,
  /** The same for all that one part of one line prints. */
  source: fromZero,
  /** The wording beside it. */
  label: v.optional(v.string()),
  /** Its place in the run's `screen`. */
  row: v.optional(fromZero),
  /** With the signs that `text` leaves out, for a message to quote. */
  whole: v.optional(v.string()),
});

/** What the model does in one run. */
const expectedSchema = v.strictObject({
  answers: listOf(answerSchema, 20_000),
  /** The rows that it prints, questions included. */
  screen: v.optional(listOf(v.string(), 20_000)),
  /** The places of the inputs that it asks for again, and of those where it also says why. */
  askedAgain: listOf(fromZero, 200),
  explained: listOf(fromZero, 200),
  isFinished: v.boolean(),
  /** The range of each random number, such as "1 to 6". */
  ranges: listOf(v.string(), 500),
  values: v.record(v.string(), v.string()),
  /** All that it prints, where every word is compared. */
  printed: v.optional(v.string()),
});

export const agreementSchema = v.strictObject({
  kind: v.literal('agreement'),
  runs: listOf(
    v.strictObject({
      inputs: listOf(text, 200),
      draws: v.optional(listOf(v.union([text, v.number()]), 500)),
      /** Stands in for the model, in a copy for students. */
      expected: v.optional(expectedSchema),
    }),
  ),
  variables: listOf(text),
  /** What is compared of all that is printed: the answers, or every word. */
  output: v.optional(v.picklist(['answers', 'text'])),
  /** Where the teacher has said whether a piece of the model's output is an answer. */
  marks: v.optional(v.record(v.string(), v.boolean())),
});

export type Agreement = v.InferOutput<typeof agreementSchema>;
export type KeptRun = Agreement['runs'][number];
export type Answer = v.InferOutput<typeof answerSchema> & { row: number };
export type Expected = Omit<v.InferOutput<typeof expectedSchema>, 'answers'> & {
  answers: Answer[];
  screen: string[];
};

import * as v from 'valibot';
import { fromZero } from '../trace/wholeNumbers';

/** How Quiz me stands, while it is on. A move is known by a checksum of the run up to it. */
export const quizRecordSchema = v.object({
  streak: fromZero,
  /** The latest moves whose question has been answered or passed. */
  done: v.array(v.string()),
  /** The answer whose feedback is on show. */
  given: v.optional(v.object({ move: v.string(), text: v.string() })),
});

export type QuizRecord = v.InferOutput<typeof quizRecordSchema>;

import * as v from 'valibot';
import { listOf, text } from '../fields';

export const agreementSchema = v.strictObject({
  kind: v.literal('agreement'),
  runs: listOf(
    v.strictObject({
      inputs: listOf(text, 200),
      draws: v.optional(listOf(v.union([text, v.number()]), 500)),
    }),
  ),
  variables: listOf(text),
  /** What is compared of all that is printed: the values that are worked out, or every word. */
  output: v.optional(v.picklist(['answers', 'text'])),
});

export type Agreement = v.InferOutput<typeof agreementSchema>;

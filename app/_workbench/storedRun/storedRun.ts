import * as v from 'valibot';
import type { VersionedFormat } from '@/content/formats/versioned';
import { asJson } from '@/app/_shared/storage/storedItem';
import { SPEEDS, type Speed } from '@/machines/player/pacing';
import { quizRecordSchema } from '@/machines/player/quizRecord';
import { runSchema } from '@/machines/trace/run';
import { fromZero, integer } from '@/machines/trace/wholeNumbers';

const wordsSchema = v.object({
  /** Tells one list, or one edit of a list, from another. */
  id: v.string(),
  name: v.string(),
  subjects: v.array(v.object({ name: v.string(), words: v.array(v.string()) })),
  keys: v.array(v.string()),
});

const schema = v.object({
  run: runSchema,
  position: fromZero,
  speed: v.picklist(Object.keys(SPEEDS) as Speed[]),
  breakpoints: v.array(integer),
  quiz: v.optional(quizRecordSchema),
  /** The list that the run draws from, unless that is the built-in one. */
  words: v.optional(wordsSchema),
});

export type RunWords = v.InferOutput<typeof wordsSchema>;
export type StoredRun = v.InferOutput<typeof schema>;

export const runFormat: VersionedFormat<StoredRun> = {
  noun: 'game in progress',
  version: 1,
  read: (data) => v.parse(schema, data),
};

export const STORED_RUN = asJson(runFormat);

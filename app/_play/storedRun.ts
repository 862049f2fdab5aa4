import * as z from 'zod/mini';
import { readVersioned, type VersionedFormat } from '@/content/formats/versioned';
import { SPEEDS, type Speed } from '@/machines/player/pacing';
import { runSchema } from '@/machines/trace/run';

const wordsSchema = z.object({
  /** Tells one list, or one edit of a list, from another. */
  id: z.string(),
  name: z.string(),
  subjects: z.array(z.object({ name: z.string(), words: z.array(z.string()) })),
  keys: z.array(z.string()),
});

const schema = z.object({
  run: runSchema,
  position: z.int().check(z.minimum(0)),
  speed: z.enum(Object.keys(SPEEDS) as Speed[]),
  breakpoints: z.array(z.int()),
  /** The list that the run draws from, unless that is the built-in one. */
  words: z.optional(wordsSchema),
});

export type RunWords = z.infer<typeof wordsSchema>;
export type StoredRun = z.infer<typeof schema>;

const format: VersionedFormat<StoredRun> = {
  noun: 'game in progress',
  version: 1,
  read: (data) => schema.parse(data),
};

export const writeStoredRun = (data: StoredRun): string =>
  JSON.stringify({ version: format.version, data });

/** Nothing, if the text is damaged or from a later version. */
export function readStoredRun(text: string): StoredRun | undefined {
  try {
    const { version, data } = z
      .object({ version: z.int(), data: z.unknown() })
      .parse(JSON.parse(text));
    const reading = readVersioned(format, version, data);
    return 'data' in reading ? reading.data : undefined;
  } catch {
    return undefined;
  }
}

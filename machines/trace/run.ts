import * as z from 'zod/mini';

const count = z.int().check(z.minimum(0));

/** A program's text and everything that it took from outside. Replaying it gives the same trace. */
export const runSchema = z.object({
  program: z.string(),
  /** Decides any draw beyond those listed. */
  seed: z.int(),
  inputs: z.array(z.string()),
  draws: z.array(z.union([z.number(), z.string()])),
  /** What SUBJECTS() gave, once the program has asked. */
  subjects: z.optional(z.array(z.string())),
  /** What each LOAD or HAS_SAVE found, as stored; null for nothing. */
  loads: z.array(z.nullable(z.string())),
  /** How many of the run's saves have reached the store. A replay does not write them again. */
  savesMade: count,
  /** What a save overwrote, where that was not the run's own previous save. It is kept for undoing. */
  replaced: z.array(z.object({ save: count, text: z.nullable(z.string()) })),
});

export type Run = z.infer<typeof runSchema>;

/** Whatever is left out starts empty. */
export type RunStart = Partial<Omit<Run, 'program'>>;

import * as v from 'valibot';
import { fromZero, integer } from './wholeNumbers';

/** A program's text and everything that it took from outside. Replaying it gives the same trace. */
export const runSchema = v.object({
  program: v.string(),
  /** Decides any draw beyond those listed. */
  seed: integer,
  inputs: v.array(v.string()),
  draws: v.array(v.union([v.pipe(v.number(), v.finite()), v.string()])),
  /** What SUBJECTS() gave, once the program has asked. */
  subjects: v.optional(v.array(v.string())),
  /** What each LOAD or HAS_SAVE found, as stored; null for nothing. */
  loads: v.array(v.nullable(v.string())),
  /** How many of the run's saves have reached the store. A replay does not write them again. */
  savesMade: fromZero,
  /** What a save overwrote, where that was not the run's own previous save. It is kept for taking back. */
  replaced: v.array(v.object({ save: fromZero, text: v.nullable(v.string()) })),
  /** How often it has changed the store under this seed, undoing included. */
  writeCount: v.optional(fromZero),
  /** Only in runs of earlier releases: saves to undo, from `stored` to `text`, as the run opens. */
  takenBack: v.optional(
    v.array(
      v.object({ name: v.string(), stored: v.nullable(v.string()), text: v.nullable(v.string()) }),
    ),
  ),
});

export type Run = v.InferOutput<typeof runSchema>;

/** Whatever is left out starts empty. */
export type RunStart = Partial<Omit<Run, 'program'>>;

/** Exercises that earlier releases kept apart from lessons. They are read and deleted, never written. */
import * as v from 'valibot';
import type { VersionedFormat } from '@/content/formats/versioned';
import { exerciseSchema, type Exercise } from '@/machines/exercises/exercise';
import { KINDS } from '@/machines/exercises/kinds';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { withoutCells } from '@/machines/exercises/variants/cells';
import { checksum } from '@/machines/trace/checksum';
import { Collection } from '@/app/_shared/storage/Collection';

const schema = v.object({
  family: v.string(),
  /** Every variant that has ever gone out, the latest first. */
  exercises: v.pipe(v.array(exerciseSchema), v.minLength(1)),
});

export const handedOutFormat: VersionedFormat<v.InferOutput<typeof schema>> = {
  noun: 'exercise',
  version: 1,
  read: (data) => v.parse(schema, data),
};

export const handedOut = new Collection('exercises', handedOutFormat);

/** The latest of each variant, in order. A document can hold several that had the same number. */
export function latestVariants(exercises: Exercise[]): Exercise[] {
  const byNumber = new Map(exercises.toReversed().map((each) => [each.variant ?? 1, each]));
  return [...byNumber]
    .sort(([a], [b]) => a - b)
    .map(([variant, exercise]) => (byNumber.size > 1 ? { ...exercise, variant } : exercise));
}

/** The same for an exercise and its variants, whose marks can share one table. */
export function familyOf(prepared: PreparedExercise): string {
  const { scenario, kind } = prepared.exercise;
  const settings = KINDS[kind].settings?.forFamily(prepared.exercise) ?? false;
  const lines = mark(prepared, []).items.map(({ line }) => line);
  const program = withoutCells(scenario.run.program, prepared.trace.program.tree);
  return checksum(JSON.stringify([scenario.title, program, kind, settings, lines]));
}

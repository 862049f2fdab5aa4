/** How a lesson holds its exercises, and the search for their variants. */
import type { Lesson } from '@/content/lessons/lesson';
import { exerciseAt, type Material } from '@/content/lessons/openLesson';
import { exerciseId, type Exercise } from '@/machines/exercises/exercise';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { canVary, findVariants } from '@/machines/exercises/variants/variants';
import type { Library } from '../library';
import { addressOf, builtInBehind } from '../share/addresses';

/** An exercise's variants, each whole or as its short address. */
export type HeldVariants = (string | Exercise)[];

export const withEachExercise = (
  lesson: Lesson,
  change: (variants: HeldVariants, at: number) => HeldVariants,
): Lesson => ({
  ...lesson,
  activities: lesson.activities.map((each, at) =>
    each.type === 'exercise' ? { ...each, variants: change(each.variants, at) } : each,
  ),
});

export const variantsHeld = ({ activities }: Lesson): number =>
  Math.max(1, ...activities.map((each) => (each.type === 'exercise' ? each.variants.length : 1)));

export const withoutVariants = (lesson: Lesson): Lesson =>
  withEachExercise(lesson, (variants) =>
    variants.length === 1
      ? variants
      : variants
          .slice(0, 1)
          .map((first) =>
            typeof first === 'string'
              ? first.replace(/&variant=[^&]*/, '')
              : { ...first, variant: undefined },
          ),
  );

/** Each as its short address, wherever that opens the very same exercise. It keeps a link short. */
export function shortened(variants: HeldVariants, material: Material): HeldVariants {
  const [first] = variants;
  const builtIn = typeof first === 'object' && builtInBehind(first, material.scenarios);
  if (!builtIn) return variants;
  return variants.map((each) => {
    if (typeof each === 'string') return each;
    const address = addressOf(each, builtIn);
    return exerciseId(exerciseAt(address, material)) === exerciseId(each) ? address : each;
  });
}

/** A search always finds the same variants, so none is made twice. */
const searched = new Map<string, HeldVariants>();

function* variantsOf(held: HeldVariants, count: number, library: Library) {
  const key = JSON.stringify([held, count]);
  const known = searched.get(key);
  if (known) return known;
  const exercise = held[0] && exerciseAt(held[0], library);
  if (!exercise || !canVary(exercise) || !tryToPrepare(exercise).prepared) return held;
  const found: Exercise[] = [];
  for (const prepared of findVariants(exercise, library.variantWords)) {
    if (prepared && found.push(prepared.exercise) === count) break;
    yield found.length;
  }
  const variants = found.length > 1 ? shortened(found, library) : held;
  searched.set(key, variants);
  return variants;
}

/**
 * The lesson with up to `count` variants of each exercise. So that the caller can pause, it often
 * yields how many it has of the one in hand.
 */
export function* withVariants(
  lesson: Lesson,
  count: number,
  library: Library,
): Generator<number, Lesson> {
  const found: HeldVariants[] = [];
  for (const [at, activity] of lesson.activities.entries()) {
    if (activity.type === 'exercise' && count > 1)
      found[at] = yield* variantsOf(activity.variants, count, library);
  }
  return withEachExercise(lesson, (held, at) => found[at] ?? held);
}

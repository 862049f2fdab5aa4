import { readScenario } from '../../../content/scenarios/scenarios';
import { readVariantWords } from '../../../content/scenarios/variantWords';
import { exerciseFor, exerciseId } from '../../../machines/exercises/exercise';
import { modelAnswers, prepareExercise } from '../../../machines/exercises/prepare';
import { findVariants } from '../../../machines/exercises/variants/variants';

export const preparedFrom = (id, kind = 'table', settings = {}) =>
  prepareExercise({ ...exerciseFor(readScenario(id), kind), ...settings });

/** The first few variants of an exercise, or as many as there are. */
export function variantsOf(exercise, count) {
  const variants = [];
  for (const prepared of findVariants(exercise, readVariantWords())) {
    if (prepared && variants.push(prepared) === count) break;
  }
  return variants;
}

/** What a pupil hands in. Each slip is `[row, column, text]`, written over the right answer. */
export function resultFor(prepared, name, slips = []) {
  const { scenario } = prepared.exercise;
  const answers = modelAnswers(prepared);
  for (const [row, column, text] of slips) answers[row][column] = text;
  const exercise = exerciseId(prepared.exercise);
  return { name, title: scenario.title, activities: [{ exercise, attempt: 1, answers }] };
}

import { UnreadableError } from '@/content/formats/UnreadableError';
import type { Lesson } from '@/content/lessons/lesson';
import {
  exerciseAt,
  openLesson,
  type Material,
  type OpenLesson,
} from '@/content/lessons/openLesson';
import type { Exercise } from '@/machines/exercises/exercise';
import { withEachExercise } from './lessonVariants';

const opened = new WeakMap<Lesson, OpenLesson>();

/** An address always gives the same object, so that typing a title runs no exercise again. */
const exercises = new Map<string, Exercise>();

/** Nothing, if it names something that this release lacks. */
export function tryToOpen(lesson: Lesson, material: Material): OpenLesson | undefined {
  function lookUp(held: string | Exercise): Exercise {
    if (typeof held !== 'string') return held;
    const exercise = exercises.get(held) ?? exerciseAt(held, material);
    exercises.set(held, exercise);
    return exercise;
  }
  try {
    if (!opened.has(lesson)) {
      const lookedUp = withEachExercise(lesson, (variants) => variants.map(lookUp));
      opened.set(lesson, openLesson(lookedUp, material));
    }
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
  }
  return opened.get(lesson);
}

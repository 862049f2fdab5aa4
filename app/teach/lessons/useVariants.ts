import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Lesson } from '@/content/lessons/lesson';
import type { Library } from '../library';
import { tryToOpen } from './tryToOpen';
import { variantsHeld, withEachExercise, withVariants } from './lessonVariants';

interface Search {
  /** What was looked for. New wording does not change it, so typing starts no new search. */
  key: string;
  progress: number;
  found?: Lesson;
}

/**
 * The lesson with its variants, found a little at a time so that the page stays responsive. One
 * that came with variants keeps them. `progress` is set until the search ends.
 */
export function useVariants(lesson: Lesson, count: number, library: Library) {
  const [search, setSearch] = useState<Search>();
  const isWanted = count > 1 && variantsHeld(lesson) === 1 && tryToOpen(lesson, library);
  const key = isWanted
    ? JSON.stringify([count, lesson.activities.map((each) => 'variants' in each && each.variants)])
    : '';
  const begin = useEffectEvent(() => withVariants(lesson, count, library));

  useEffect(() => {
    if (!key) return;
    const steps = begin();
    let timer = setTimeout(function lookFurther() {
      const step = steps.next();
      if (step.done) return setSearch({ key, progress: 0, found: step.value });
      const progress = step.value;
      setSearch((was) => (was?.key === key && was.progress === progress ? was : { key, progress }));
      timer = setTimeout(lookFurther);
    });
    return () => clearTimeout(timer);
  }, [key]);

  const current = search?.key === key ? search : undefined;
  const found = current?.found;
  const varied = useMemo(
    () =>
      found
        ? withEachExercise(lesson, (held, at) => {
            const activity = found.activities[at];
            return activity?.type === 'exercise' ? activity.variants : held;
          })
        : lesson,
    [lesson, found],
  );
  return { varied, progress: key && !found ? (current?.progress ?? 0) : undefined };
}

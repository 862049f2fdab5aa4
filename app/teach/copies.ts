/** The teacher's own copies of all that can have been set. Results are marked against these alone. */
import { strToU8 } from 'fflate';
import { useMemo } from 'react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { exercisesIn } from '@/app/_workbench/scenarios/exercisesIn';
import { ownScenarios } from '@/app/_workbench/scenarios/ownScenarios';
import { readJsonFile } from '@/content/formats/jsonFile';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { lessonFormat } from '@/content/lessons/lesson';
import type { OpenLesson } from '@/content/lessons/openLesson';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { exerciseFor, exerciseId, type Exercise } from '@/machines/exercises/exercise';
import { kindsOf } from '@/machines/exercises/kinds';
import type { Scenario } from '@/machines/exercises/scenario';
import { TABLE_LAYOUTS } from '@/machines/exercises/table/settings';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { handedOut, remember } from './handedOut';
import { keepCopy, lessonCopies, lessonsToMark } from './lessons/ownLessons';
import type { Library } from './library';
import { ownAssignments } from './programs/ownAssignments';

/** Each by its id. */
export interface Copies {
  lessons: Map<string, OpenLesson>;
  /** Every variant, whether it was set alone or in any version of a lesson. */
  exercises: Map<string, Exercise>;
  assignments: Map<string, Assignment>;
}

/** A student can open any of these from the Scenarios page, with nothing set. */
const usualExercises = (scenario: Scenario): Exercise[] =>
  kindsOf(scenario).flatMap((kind) =>
    [...TABLE_LAYOUTS.map((layout) => ({ layout })), { asksLines: true as const }].map(
      (choice) => ({ ...exerciseFor(scenario, kind), ...choice }),
    ),
  );

/** Nothing, until they have loaded. */
export function useCopies(library: Library): Copies | undefined {
  const scenarios = useCollection(ownScenarios);
  const alone = useCollection(handedOut);
  const sent = useCollection(lessonCopies);
  const assignments = useCollection(ownAssignments);
  const isLoaded = scenarios.loaded && alone.loaded && sent.loaded && assignments.loaded;
  return useMemo(() => {
    if (!isLoaded) return undefined;
    const lessons = lessonsToMark(library, sent.documents);
    const exercises = [
      ...[...scenarios.documents.map(({ data }) => data), ...library.scenarios].flatMap(
        usualExercises,
      ),
      ...alone.documents.flatMap(({ data }) => data.exercises),
      ...[...lessons.values()]
        .flatMap(({ activities }) => activities)
        .flatMap((each) => (each.type === 'exercise' ? each.variants : [])),
    ];
    const all = [...library.assignments, ...assignments.documents.map(({ data }) => data)];
    return {
      lessons,
      exercises: new Map(exercises.map((each) => [exerciseId(each), each])),
      assignments: new Map(all.map((each) => [each.id, each])),
    };
  }, [
    library,
    isLoaded,
    scenarios.documents,
    alone.documents,
    sent.documents,
    assignments.documents,
  ]);
}

/** Keeps the file of something that was set elsewhere. False for any other text. Throws UnreadableError. */
export async function isKeptAsCopy(text: string): Promise<boolean> {
  if (/"playtrace"\s*:\s*"lesson"/.test(text)) {
    await keepCopy(await readJsonFile(lessonFormat, strToU8(text)));
    return true;
  }
  const variants = (await exercisesIn(strToU8(text))).map((exercise) => {
    const preparation = tryToPrepare(exercise);
    if ('problem' in preparation) throw new UnreadableError(preparation.problem);
    return preparation.prepared;
  });
  await remember(variants);
  return variants.length > 0;
}

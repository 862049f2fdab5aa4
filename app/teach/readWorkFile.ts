import { strToU8 } from 'fflate';
import { readScenarioFile } from '@/app/_workbench/scenarios/ownScenarios';
import { assignmentFile } from '@/content/assignments/format';
import { readJsonFile } from '@/content/formats/jsonFile';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { lessonFormat, type Lesson } from '@/content/lessons/lesson';
import { readExerciseVariants } from '@/content/scenarios/exerciseFormat';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import type { Scenario } from '@/machines/exercises/scenario';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import { MOST_VARIANTS } from '@/machines/exercises/variants/variants';
import { assignmentAlone, exerciseAlone } from './lessons/lessonOfOne';

/** `lesson` is what the file sets. A scenario's file sets nothing in particular. */
export type WorkFile =
  | { type: 'lesson'; lesson: Lesson }
  | { type: 'assignment'; lesson: Lesson; assignment: Assignment }
  | { type: 'exercise'; lesson: Lesson; scenarios: Scenario[] }
  | { type: 'scenario'; lesson?: undefined; scenarios: Scenario[] };

/** Reads any file that a teacher can set work from. Nothing, for other text. Throws UnreadableError. */
export async function readWorkFile(text: string): Promise<WorkFile | undefined> {
  const [, type] = /"playtrace"\s*:\s*"(\w+)"/.exec(text) ?? [];
  if (!type) return undefined;
  const bytes = strToU8(text);
  switch (type) {
    case 'lesson':
      return { type, lesson: await readJsonFile(lessonFormat, bytes) };
    case 'assignment': {
      const assignment = await readJsonFile(assignmentFile, bytes);
      return { type, assignment, lesson: assignmentAlone(assignment, false) };
    }
    case 'scenario':
      return { type, scenarios: await readScenarioFile(bytes) };
    case 'exercise': {
      const variants = await readExerciseVariants(bytes);
      if (variants.length > MOST_VARIANTS)
        throw new UnreadableError(`An exercise can have up to ${MOST_VARIANTS} variants.`);
      for (const preparation of variants.map(tryToPrepare))
        if ('problem' in preparation) throw new UnreadableError(preparation.problem);
      return { type, lesson: exerciseAlone(...variants), scenarios: [variants[0].scenario] };
    }
  }
}

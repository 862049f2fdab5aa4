/** Any activity that is set alone is a lesson of one. */
import type { Game } from '@/content/games/game';
import { ALONE, LONGEST_LINE, type Activity, type Lesson } from '@/content/lessons/lesson';
import { requiredStages } from '@/content/lessons/openLesson';
import type { SharedList } from '@/content/words/storedList';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { exerciseId, type Exercise } from '@/machines/exercises/exercise';
import type { RealLanguage } from '@/machines/language/realLanguages';
import { explainerId, type Explainer } from '@/machines/learning/explainer';
import { exerciseName } from '../wording';

const line = (text: string) => text.slice(0, LONGEST_LINE);

const lessonOf = (id: string, title: string, activity: Activity): Lesson => ({
  series: line(ALONE + id),
  title: line(title),
  summary: '',
  notes: '',
  activities: [activity],
});

export const isLessonOfOne = ({ series, activities }: Lesson): boolean =>
  activities.length === 1 && series !== undefined && series.startsWith(ALONE);

/** With any number of variants, it is in the same series. */
export const exerciseAlone = (first: Exercise, ...others: Exercise[]): Lesson =>
  lessonOf(`exercise:${exerciseId(first)}`, exerciseName(first), {
    type: 'exercise',
    instruction: line(first.scenario.aim),
    variants: [first, ...others],
  });

export const assignmentAlone = (
  assignment: Assignment,
  isBuiltIn: boolean,
  stages = requiredStages(assignment),
  language?: RealLanguage,
): Lesson =>
  lessonOf(`assignment:${assignment.id}`, `${assignment.title} (Write)`, {
    type: 'stages',
    instruction: stages.length > 1 ? 'Do one stage at a time.' : line(assignment.title),
    assignment: isBuiltIn ? assignment.id : assignment,
    stages,
    ...(language && { language }),
  });

export const gameAlone = ({ id, title, firstMove }: Game, words?: SharedList): Lesson =>
  lessonOf(`game:${id}`, `${title} (Play)`, {
    type: 'play',
    instruction: firstMove,
    game: id,
    words,
  });

export const explainerAlone = (explainer: Explainer): Lesson =>
  lessonOf(`explainer:${explainerId(explainer)}`, `${explainer.title} (Learn)`, {
    type: 'explain',
    instruction: '',
    explainer,
  });

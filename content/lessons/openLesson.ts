/** A lesson with its games, scenarios and assignments looked up. */
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { exerciseId, type Exercise } from '@/machines/exercises/exercise';
import { KINDS } from '@/machines/exercises/kinds';
import { mark } from '@/machines/exercises/prepare';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import type { RealLanguage } from '@/machines/language/realLanguages';
import { explainerId, type Explainer } from '@/machines/learning/explainer';
import { checksum } from '@/machines/trace/checksum';
import { UnreadableError } from '../formats/UnreadableError';
import type { Game } from '../games/game';
import type { BuiltInScenario } from '../scenarios/scenarioFile';
import { readShortAddress } from '../scenarios/shortAddress';
import type { SharedList } from '../words/storedList';
import type { Activity, Lesson } from './lesson';

/** What a lesson can name. */
export interface Material {
  games: Game[];
  scenarios: BuiltInScenario[];
  assignments: Assignment[];
}

export type OpenActivity = {
  /** The same for two activities that ask the same. */
  key: string;
  title: string;
  /** What the student does, such as "Predict". */
  task: string;
  instruction: string;
} & (
  | { type: 'explain'; explainer: Explainer }
  | { type: 'play'; game: Game; words?: SharedList }
  | { type: 'exercise'; variants: Exercise[] }
  | { type: 'stages'; assignment: Assignment; stages: string[]; language?: RealLanguage }
);

export type OpenActivityOf<Type> = Extract<OpenActivity, { type: Type }>;

export interface OpenLesson {
  /** Follows from the activities alone, so new wording leaves students' work and results valid. */
  id: string;
  /** Shared with any version that has other activities. */
  series: string;
  title: string;
  summary: string;
  activities: OpenActivity[];
}

function found<T>(thing: T | undefined, what: string): T {
  if (thing !== undefined) return thing;
  throw new UnreadableError(
    `This lesson needs ${what} that is not here. If it is a new one, reload the page.`,
  );
}

/** Throws UnreadableError. */
export function exerciseAt(address: string | Exercise, { scenarios }: Material): Exercise {
  if (typeof address !== 'string') return address;
  const [, number, choices = ''] = /^\/s\/(\d+)\/#?(.*)$/.exec(address) ?? [];
  const scenario = scenarios.find((each) => each.number === Number(number));
  return readShortAddress(found(scenario, 'a scenario'), choices);
}

/** The stages that were set, and the required ones before them, on which they build. */
function cutDown(assignment: Assignment, set: string[]): Assignment {
  for (const id of set)
    found(
      assignment.stages.find((stage) => stage.id === id),
      'a stage',
    );
  const last = assignment.stages.findLastIndex(({ id }) => set.includes(id));
  const stages = assignment.stages
    .filter(({ id, isOptional }, at) => set.includes(id) || (at < last && !isOptional))
    .map((stage) => ({ ...stage, isOptional: false }));
  // The summary speaks of the whole assignment.
  return {
    ...assignment,
    stages,
    unsetStages: assignment.stages.filter(({ id }) => !stages.some((stage) => stage.id === id)),
    summary: last < assignment.stages.length - 1 ? '' : assignment.summary,
  };
}

export function openExercise(variants: Exercise[], instruction = ''): OpenActivityOf<'exercise'> {
  const { scenario, kind } = found(variants[0], 'an exercise');
  const key = checksum(variants.map(exerciseId).join());
  const task = KINDS[kind].name;
  return { type: 'exercise', key, variants, instruction, title: scenario.title, task };
}

/** What an assignment sets unless the teacher chooses: all but its extras. */
export function requiredStages({ stages }: Assignment): string[] {
  const required = stages.filter(({ isOptional }) => !isOptional);
  return (required.length > 0 ? required : stages).map(({ id }) => id);
}

export function openStages(
  assignment: Assignment,
  stages: string[],
  instruction = '',
): OpenActivityOf<'stages'> {
  const key = checksum([assignment.id, ...stages].join());
  const { title } = assignment;
  return { type: 'stages', key, assignment, stages, instruction, title, task: 'Write' };
}

/** Throws UnreadableError. */
function openActivity(activity: Activity, material: Material): OpenActivity {
  switch (activity.type) {
    case 'explain': {
      const { explainer } = activity;
      return { ...activity, key: explainerId(explainer), title: explainer.title, task: 'Learn' };
    }
    case 'play': {
      const game = found(
        material.games.find(({ id }) => id === activity.game),
        'a game',
      );
      const key = checksum(JSON.stringify([game.id, activity.words?.text]));
      return { ...activity, key, game, title: game.title, task: 'Play' };
    }
    case 'exercise': {
      const variants = activity.variants.map((each) => exerciseAt(each, material));
      return openExercise(variants, activity.instruction);
    }
    case 'stages': {
      const { assignment: named, stages } = activity;
      const whole =
        typeof named === 'string' ? material.assignments.find(({ id }) => id === named) : named;
      const set = cutDown(found(whole, 'an assignment'), stages);
      return { ...openStages(set, stages, activity.instruction), language: activity.language };
    }
  }
}

/** Throws UnreadableError. */
export function openLesson(lesson: Lesson, material: Material): OpenLesson {
  const activities = lesson.activities.map((each) => openActivity(each, material));
  const id = checksum(JSON.stringify([lesson.series, activities.map(({ key }) => key)]));
  return {
    id,
    series: lesson.series ?? id,
    title: lesson.title,
    summary: lesson.summary,
    activities,
  };
}

/** `variant` counts from 0. An exercise with fewer variants than the lesson goes round again. */
export const variantOf = ({ variants }: OpenActivityOf<'exercise'>, variant: number): Exercise =>
  found(variants[variant % variants.length], 'a variant');

export const variantCount = ({ activities }: OpenLesson): number =>
  Math.max(1, ...activities.map((each) => (each.type === 'exercise' ? each.variants.length : 1)));

/** What an activity is marked out of. Explainers, playing and watching carry no marks. */
export function marksFor(activity: OpenActivity, variant = 0): number {
  if (activity.type !== 'exercise') return activity.type === 'stages' ? activity.stages.length : 0;
  const { prepared } = tryToPrepare(variantOf(activity, variant));
  return prepared ? mark(prepared, []).total : 0;
}

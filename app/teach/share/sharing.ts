/** The links and files that a lesson goes out as. A lesson of one has shorter ones of its own. */
import { reasonFor } from '@/app/_shared/files/readFile';
import { WORDS_LINK } from '@/app/_shared/words/choice';
import {
  assignmentAddress,
  assignmentFormat,
  type AssignmentOptions,
} from '@/content/assignments/format';
import { withLines, withoutModel } from '@/content/assignments/own';
import { fileName, writeJsonFile } from '@/content/formats/jsonFile';
import { packLink } from '@/content/formats/link';
import { readyLessons } from '@/content/lessons/course';
import {
  lessonAddress,
  writeLessonFile,
  type Activity,
  type Lesson,
} from '@/content/lessons/lesson';
import { requiredStages, exerciseAt, type Material } from '@/content/lessons/openLesson';
import { writeExerciseFile } from '@/content/scenarios/exerciseFormat';
import { sharedList } from '@/content/words/storedList';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import type { Exercise } from '@/machines/exercises/exercise';
import { realLanguageOf } from '@/machines/language/realLanguages';
import { explainerAlone, isLessonOfOne } from '../lessons/lessonOfOne';
import { tryToOpen } from '../lessons/tryToOpen';
import type { Library } from '../library';
import { addressOf, builtInBehind } from './addresses';

export interface Choices {
  /** A language's key, `off`, or nothing to leave it to the student. */
  code: string;
  hidesMenu: boolean;
  offersLines: boolean;
  /** Of a lone exercise, the one variant to share, from 0. */
  variant?: number;
}

export const USUAL_CHOICES: Choices = { code: '', hidesMenu: true, offersLines: false };

/** The link, or why it cannot be made. */
export function tryLink(make: () => string | undefined): { address?: string; problem?: string } {
  try {
    return { address: make() };
  } catch (error) {
    return { problem: reasonFor(error) };
  }
}

const onlyActivity = (lesson: Lesson) => (isLessonOfOne(lesson) ? lesson.activities[0] : undefined);

/** Every variant of the exercise, if the lesson is that alone. */
export function loneExercise(lesson: Lesson, material: Material): Exercise[] {
  const only = isLessonOfOne(lesson) && tryToOpen(lesson, material)?.activities[0];
  return only && only.type === 'exercise' ? only.variants : [];
}

/** With all its stages, whichever are set. */
export const assignmentIn = (activity: Activity | undefined, { assignments }: Material) =>
  activity?.type !== 'stages'
    ? undefined
    : typeof activity.assignment === 'string'
      ? assignments.find(({ id }) => id === activity.assignment)
      : activity.assignment;

/** The assignment, if the lesson is the whole of it and nothing else. Extras stay optional. */
export function loneAssignment(lesson: Lesson, material: Material): Assignment | undefined {
  const only = onlyActivity(lesson);
  const assignment = assignmentIn(only, material);
  if (!assignment || only?.type !== 'stages') return undefined;
  const isWhole =
    only.stages.length === assignment.stages.length ||
    only.stages.join() === requiredStages(assignment).join();
  return isWhole ? assignment : undefined;
}

const forStudents = (assignment: Assignment, { offersLines }: Choices) =>
  assignment.model ? (offersLines ? withLines : withoutModel)(assignment) : assignment;

/** The real language that an activity is set in, or that its own assignment is written in. */
export const languageIn = (activity: Activity | undefined) =>
  activity?.type !== 'stages'
    ? undefined
    : typeof activity.assignment === 'string'
      ? activity.language
      : realLanguageOf(activity.assignment.starter);

function writeAddress(
  assignment: Assignment,
  choices: Choices,
  { assignments }: Material,
  activity?: Activity,
) {
  const options: AssignmentOptions = {
    language: languageIn(activity),
    isAlone: choices.hidesMenu,
    hidesLines: !choices.offersLines,
    hidesPython: choices.code === 'off',
    codeLanguage: choices.code,
  };
  const isBuiltIn = assignments.includes(assignment);
  const named = isBuiltIn ? assignment.id : forStudents(assignment, choices);
  return assignmentAddress(named, options);
}

const withCode = (address: string, { code }: Choices) =>
  code ? address.replace('#', `?code=${code}#`) : address;

/** Its number, if it is a lesson of the course just as it comes. */
function placeInCourse(lesson: Lesson, library: Library): string | undefined {
  const gist = (each: Lesson) =>
    JSON.stringify([
      ...[tryToOpen(each, library)?.id, each.title, each.summary],
      each.activities.map((it) => [it.instruction, languageIn(it)]),
    ]);
  return [...readyLessons(library.course)].find(
    ([, each]) => each.title === lesson.title && gist(each) === gist(lesson),
  )?.[0];
}

/** Always under `/lessons/`, which is the page that can talk to a course site. Throws UnreadableError. */
export function lessonLink(lesson: Lesson, choices: Choices, library: Library): string {
  const number = placeInCourse(lesson, library);
  if (number) return withCode(`/lessons/#${number}&set`, choices);
  const only = onlyActivity(lesson);
  const shared =
    only?.type === 'stages' && typeof only.assignment !== 'string'
      ? { ...lesson, activities: [{ ...only, assignment: forStudents(only.assignment, choices) }] }
      : lesson;
  return withCode(lessonAddress(shared), choices);
}

/** The link to give to students, without the site's base path. Throws UnreadableError. */
export function linkFor(lesson: Lesson, choices: Choices, library: Library): string {
  const assignment = loneAssignment(lesson, library);
  if (assignment) return writeAddress(assignment, choices, library, lesson.activities[0]);
  const variants = loneExercise(lesson, library);
  const [first] = variants;
  const exercise = variants[choices.variant ?? (variants.length === 1 ? 0 : -1)];
  if (!first || !exercise) return lessonLink(lesson, choices, library);
  return withCode(addressOf(exercise, builtInBehind(first, library.scenarios)), choices);
}

export const writeAssignmentFile = (assignment: Assignment, name = assignment.title) => ({
  name: `${fileName(name)}.json`,
  text: writeJsonFile(assignmentFormat, assignment),
});

/** The file to give to students, and the page where they open it. */
export function fileFor(lesson: Lesson, choices: Choices, library: Library) {
  const assignment = loneAssignment(lesson, library);
  if (assignment && !library.assignments.includes(assignment))
    return { ...writeAssignmentFile(forStudents(assignment, choices)), page: 'Write' };
  const [first, ...others] = loneExercise(lesson, library).filter(
    (_, at) => at === (choices.variant ?? at),
  );
  const file = first ? writeExerciseFile(first, ...others) : writeLessonFile(lesson);
  return { ...file, page: 'Scenarios' };
}

/** Where one activity is shown to the whole class. Throws UnreadableError. */
export function projectorLink(activity: Activity, library: Library): string | undefined {
  if (activity.type === 'explain')
    return `${lessonAddress(explainerAlone(activity.explainer))}&projector`;
  if (activity.type === 'play') {
    const words = activity.words ? WORDS_LINK + packLink(sharedList, activity.words) : '';
    return `/play/${activity.game}/${words}`;
  }
  const assignment = assignmentIn(activity, library);
  if (assignment) return writeAddress(assignment, USUAL_CHOICES, library, activity);
  const held = activity.type === 'exercise' && activity.variants[0];
  if (!held) return undefined;
  const exercise = exerciseAt(held, library);
  return `${addressOf(exercise, builtInBehind(exercise, library.scenarios))}&projector`;
}

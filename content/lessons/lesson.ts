/** A lesson, as it is kept, linked to and saved as a file. */
import * as v from 'valibot';
import { exerciseSchema } from '@/machines/exercises/exercise';
import { REAL_LANGUAGES } from '@/machines/language/realLanguages';
import { explainerSchema } from '@/machines/learning/explainer';
import { storedAssignment } from '../assignments/format';
import { withoutModel } from '../assignments/own';
import { fileName, writeJsonFile } from '../formats/jsonFile';
import { packLink } from '../formats/link';
import type { VersionedFormat } from '../formats/versioned';
import { forStudents } from '../scenarios/exerciseFormat';

export const MOST_ACTIVITIES = 20;
export const LONGEST_LINE = 300;

/** Begins the series of a lesson of one, which is part of its id and so can never change. */
export const ALONE = 'alone:';

const line = v.pipe(v.string(), v.maxLength(LONGEST_LINE));

const activitySchema = v.variant('type', [
  v.object({ type: v.literal('explain'), instruction: line, explainer: explainerSchema }),
  v.object({
    type: v.literal('play'),
    instruction: line,
    game: v.string(),
    words: v.optional(v.object({ name: v.string(), text: v.string() })),
  }),
  v.object({
    type: v.literal('exercise'),
    instruction: line,
    /** One on a ready scenario is its short address, which keeps the lesson's link short. */
    variants: v.pipe(
      v.array(v.union([v.string(), exerciseSchema])),
      v.minLength(1),
      v.maxLength(30),
    ),
  }),
  v.object({
    type: v.literal('stages'),
    instruction: line,
    /** A built-in one is its id. */
    assignment: v.union([v.string(), storedAssignment]),
    stages: v.pipe(v.array(v.string()), v.minLength(1)),
    language: v.optional(v.picklist(REAL_LANGUAGES)),
  }),
]);

export const lessonSchema = v.object({
  /** The same for every version of a teacher's own lesson. */
  series: v.optional(line),
  title: line,
  summary: line,
  /** For the teacher. */
  notes: v.string(),
  activities: v.pipe(v.array(activitySchema), v.maxLength(MOST_ACTIVITIES)),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type Activity = Lesson['activities'][number];

export const lessonFormat: VersionedFormat<Lesson> = {
  noun: 'lesson',
  version: 2,
  read: (data) => v.parse(lessonSchema, data),
};

function sharedActivity(activity: Activity): Activity {
  if (activity.type === 'stages' && typeof activity.assignment !== 'string') {
    const { assignment } = activity;
    const offersLines = assignment.stages.some(({ lines }) => lines);
    return offersLines ? activity : { ...activity, assignment: withoutModel(assignment) };
  }
  if (activity.type !== 'exercise') return activity;
  const variants = activity.variants.map((each) =>
    typeof each === 'string' ? each : forStudents(each),
  );
  return { ...activity, variants };
}

const asShared = (lesson: Lesson): Lesson => ({
  ...lesson,
  notes: '',
  activities: lesson.activities.map(sharedActivity),
});

/** Without the site's base path. Throws UnreadableError if the lesson is too large for a link. */
export const lessonAddress = (lesson: Lesson): string =>
  `/lessons/#lesson=${packLink(lessonFormat, asShared(lesson))}`;

export const writeLessonFile = (lesson: Lesson) => ({
  name: `${fileName(lesson.title)}.lesson.json`,
  text: writeJsonFile(lessonFormat, asShared(lesson)),
});

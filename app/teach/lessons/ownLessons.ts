/** The teacher's own lessons. */
import * as v from 'valibot';
import { Collection, type NamedDocument } from '@/app/_shared/storage/Collection';
import { randomId } from '@/app/_shared/storage/documentRecord';
import { UnreadableError } from '@/content/formats/UnreadableError';
import type { VersionedFormat } from '@/content/formats/versioned';
import { lessonFormat, lessonSchema, type Activity, type Lesson } from '@/content/lessons/lesson';
import { openLesson, type OpenLesson } from '@/content/lessons/openLesson';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { fromOne } from '@/machines/trace/wholeNumbers';
import type { Library } from '../library';

const schema = v.object({
  /** As it is edited, with one variant of each exercise. */
  lesson: lessonSchema,
  variants: fromOne,
});

export type OwnLesson = v.InferOutput<typeof schema>;

export const ownLessonFormat: VersionedFormat<OwnLesson> = {
  noun: 'lesson',
  version: 2,
  read: (data) => v.parse(schema, data),
};

export const ownLessons = new Collection('lessons', ownLessonFormat);

/** Every version that has gone out, which results are marked against. They outlast the lesson's deletion. */
export const lessonCopies = new Collection('lesson-copies', lessonFormat);

/** Gives its id. Unless it is given a series, it is a lesson apart from any that it was copied from. */
export const createLesson = (lesson: Lesson, series = randomId()): string =>
  ownLessons.create(lesson.title, {
    lesson: { ...withFirstVariants(lesson), series },
    variants: 1,
  });

const withFirstVariants = (lesson: Lesson): Lesson => ({
  ...lesson,
  activities: lesson.activities.map((each) =>
    each.type === 'exercise' ? { ...each, variants: each.variants.slice(0, 1) } : each,
  ),
});

/** Puts an edited assignment into each own lesson that holds it. */
export async function followEdit(edited: Assignment): Promise<void> {
  await ownLessons.ready();
  const holdsIt = (each: Activity) =>
    each.type === 'stages' &&
    typeof each.assignment !== 'string' &&
    each.assignment.id === edited.id;
  for (const { id, data } of ownLessons.state.documents) {
    if (!data.lesson.activities.some(holdsIt)) continue;
    const activities = data.lesson.activities.map((each) =>
      holdsIt(each) ? { ...each, assignment: edited } : each,
    );
    ownLessons.edit(id, { ...data, lesson: { ...data.lesson, activities } });
  }
}

export async function keepCopy(lesson: Lesson): Promise<void> {
  await lessonCopies.ready();
  const contentOf = ({ series, activities }: Lesson) =>
    JSON.stringify([series, activities.map((each) => ({ ...each, instruction: '' }))]);
  const known = lessonCopies.state.documents.find(
    ({ data }) => contentOf(data) === contentOf(lesson),
  );
  if (!known) return void lessonCopies.create(lesson.title, lesson);
  lessonCopies.edit(known.id, lesson);
  if (known.data.title !== lesson.title) lessonCopies.rename(known.id, lesson.title);
}

const opened = new WeakMap<Lesson, OpenLesson>();

/** Nothing, if it names something that this release lacks. */
export function tryToOpen(lesson: Lesson, library: Library): OpenLesson | undefined {
  try {
    if (!opened.has(lesson)) opened.set(lesson, openLesson(lesson, library));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
  }
  return opened.get(lesson);
}

/** By id: the course, and every lesson that has gone out from this browser. */
export function lessonsToMark(library: Library, copies: NamedDocument<Lesson>[]) {
  const handedOut = copies.toSorted((a, b) => a.savedAt - b.savedAt).map(({ data }) => data);
  const lessons = [...library.course, ...handedOut].flatMap(
    (each) => tryToOpen(each, library) ?? [],
  );
  return new Map(lessons.map((lesson) => [lesson.id, lesson]));
}

export const goToLesson = (id: string) => void (location.hash = `lesson=${id}`);

/** The teacher's own lessons. */
import * as v from 'valibot';
import { Collection } from '@/app/_shared/storage/Collection';
import { randomId } from '@/app/_shared/storage/documentRecord';
import type { VersionedFormat } from '@/content/formats/versioned';
import { lessonSchema, type Activity, type Lesson } from '@/content/lessons/lesson';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { fromOne } from '@/machines/trace/wholeNumbers';
import { withoutVariants } from './lessonVariants';

const schema = v.object({
  /** As it is edited. Only an imported one holds its variants: others' are found when needed. */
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

/** Gives its id. It is a lesson apart from any that it was copied from. */
export const createLesson = (lesson: Lesson, variants = 1): string =>
  ownLessons.create(lesson.title, {
    lesson: { ...withoutVariants(lesson), series: randomId() },
    variants,
  });

/** The variants that it was imported with last until there is a new exercise or number to find. */
export function edited(own: OwnLesson, changes: Partial<Lesson>, variants = own.variants) {
  const lesson = { ...own.lesson, ...changes };
  const held = new Set(own.lesson.activities.map((each) => 'variants' in each && each.variants));
  const isNew = (each: Activity) => 'variants' in each && !held.has(each.variants);
  const keepsVariants = variants === own.variants && !lesson.activities.some(isNew);
  return { lesson: keepsVariants ? lesson : withoutVariants(lesson), variants };
}

export function editLesson(id: string, changes: Partial<Lesson>, variants?: number): void {
  const own = ownLessons.find(id);
  if (!own) return;
  ownLessons.edit(id, edited(own.data, changes, variants));
  if (changes.title !== undefined) ownLessons.rename(id, changes.title);
}

/** Puts an edited assignment into each own lesson that holds it. */
export async function followEdit(assignment: Assignment): Promise<void> {
  await ownLessons.ready();
  const holdsIt = (each: Activity) =>
    each.type === 'stages' &&
    typeof each.assignment !== 'string' &&
    each.assignment.id === assignment.id;
  for (const { id, data } of ownLessons.state.documents) {
    const { activities } = data.lesson;
    if (activities.some(holdsIt))
      editLesson(id, {
        activities: activities.map((each) => (holdsIt(each) ? { ...each, assignment } : each)),
      });
  }
}

/** A class as it is stored. Version 1 kept marks on the student, and nothing of a replaced hand-in. */
import * as v from 'valibot';
import type { VersionedFormat } from '@/content/formats/versioned';
import { bookSchema, columnSchema, markSchema, senderSchema } from './book';
import type { Book, Column, HandIn, Mark } from './book';

const oldMark = v.object({ ...markSchema.entries, from: v.string(), work: v.optional(v.string()) });

const version1 = v.object({
  students: v.array(
    v.object({
      name: v.string(),
      id: v.string(),
      marks: v.record(v.string(), oldMark),
      handIns: v.array(v.string()),
    }),
  ),
  columns: v.array(columnSchema),
  waiting: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      source: v.string(),
      sentBy: v.optional(senderSchema),
      entries: v.array(v.object({ column: columnSchema, mark: v.optional(oldMark) })),
    }),
  ),
});

interface Entry {
  column: Column;
  mark?: v.InferOutput<typeof oldMark>;
}

/** A changed mark was written over the checks' own, so that one is unknown until the work is added again. */
const withChangeApart = (mark: Mark): Mark =>
  mark.note === 'Changed by the teacher'
    ? { ...mark, changedTo: mark.score, note: undefined, isUnmarked: true }
    : mark;

function partsOf(entries: Entry[]): Pick<HandIn, 'lesson' | 'work' | 'marks'> {
  const marks = entries.flatMap(({ column, mark: old }): [string, Mark][] => {
    if (!old) return [];
    const mark = withChangeApart(v.parse(markSchema, old));
    const unscored = { ...mark, answers: '', words: mark.note, note: undefined };
    return [[column.key, column.total > 0 ? mark : unscored]];
  });
  return {
    lesson: entries[0]?.column.lesson.id ?? '',
    work: entries.find(({ mark }) => mark)?.mark?.work,
    marks: Object.fromEntries(marks),
  };
}

function fromVersion1({ students, columns, waiting }: v.InferOutput<typeof version1>): Book {
  const lessons = [...new Set(columns.map(({ lesson }) => lesson.id))].map((id) =>
    columns.filter(({ lesson }) => lesson.id === id),
  );
  // A student's marks for a lesson become one hand-in, under the id of the last that gave any.
  const placed = students.flatMap(({ name, marks, handIns }, place) =>
    lessons.flatMap((lesson): HandIn | [] => {
      const entries = lesson.map((column) => ({ column, mark: marks[column.key] }));
      const ids = entries.flatMap(({ mark }) => mark?.from ?? []);
      const id = handIns.findLast((each) => ids.includes(each)) ?? ids[0];
      if (id === undefined) return [];
      const source = 'an earlier visit';
      return { id, name, source, ...partsOf(entries), owner: String(place), isCounted: true };
    }),
  );
  const all = waiting.flatMap(({ entries }) => entries.map(({ column }) => column));
  const added = all.filter(({ key }) => !columns.some((column) => column.key === key));
  return {
    students: students.map(({ name, id }, place) => ({ key: String(place), name, id })),
    columns: [...columns, ...new Map(added.map((column) => [column.key, column])).values()],
    handIns: [
      ...placed,
      ...waiting.map(({ entries, ...rest }) => ({ ...rest, ...partsOf(entries) })),
    ],
  };
}

export const bookFormat: VersionedFormat<Book> = {
  noun: 'class',
  version: 2,
  read: (data, version) =>
    version === 1 ? fromVersion1(v.parse(version1, data)) : v.parse(bookSchema, data),
};

/**
 * What can be done to a book. Each change names things by id, never by place, so that it can be made
 * again on a book that another tab has changed meanwhile.
 */
import { isTouched } from './book';
import type { Book, HandIn, Mark, MarkedHandIn, Student } from './book';
import { grouped } from './rows';

export type Change = (book: Book) => Book;

/** Whether they hold different answers to one activity. */
export const clash = (one: HandIn, other: HandIn): boolean =>
  Object.entries(one.marks).some(
    ([key, { answers }]) => (other.marks[key]?.answers ?? answers) !== answers,
  );

/** They wait to be placed. One that is there already changes nothing. */
export function withHandIns(book: Book, marked: MarkedHandIn[]): Book {
  const known = new Set(book.handIns.map(({ id }) => id));
  const added = marked.filter(({ handIn: { id } }) => !known.has(id) && known.add(id));
  if (added.length === 0) return book;
  const columns = new Map(book.columns.map((column) => [column.key, column]));
  for (const column of added.flatMap((each) => each.columns)) {
    columns.set(column.key, {
      ...column,
      ...columns.get(column.key),
      lesson: column.lesson,
      title: column.title,
    });
  }
  const handIns = added.map(({ handIn }) => ({
    ...handIn,
    owner: undefined,
    isCounted: undefined,
  }));
  return { ...book, columns: [...columns.values()], handIns: [...book.handIns, ...handIns] };
}

/** Gives a name that is the same for one set of answers to one activity, in any version of its lesson. */
export function answersIn({ columns }: Book): (key: string, mark: Mark | undefined) => string {
  const names = new Map(columns.map(({ key, lesson, title }) => [key, [lesson.series, title]]));
  return (key, mark) => JSON.stringify([mark?.answers ? names.get(key) : key, mark?.answers]);
}

/** Answers that the student has handed in before keep the mark that they have. */
export function ownedBy(
  owner: string,
  theirs: HandIn[],
  handIn: HandIn,
  nameOf: ReturnType<typeof answersIn>,
): HandIn {
  const known = theirs.flatMap((each) => Object.entries(each.marks));
  const marks = Object.entries(handIn.marks).map(([key, mark]): [string, Mark] => {
    const [, kept] =
      known.find(
        ([other, each]) =>
          each.answers === mark.answers &&
          !each.isUnmarked &&
          nameOf(other, each) === nameOf(key, mark),
      ) ?? [];
    return [
      key,
      mark.answers && kept && !isTouched(mark)
        ? { ...kept, keptWork: kept.keptWork ?? mark.keptWork }
        : mark,
    ];
  });
  // A mark that the teacher entered stands for its one activity, and the rest still count.
  const isRival = (each: HandIn) =>
    each.isCounted && (handIn.isByHand || !each.isByHand) && clash(each, handIn);
  const isCounted = !theirs.some(isRival);
  return { ...handIn, owner, isCounted, marks: Object.fromEntries(marks) };
}

/** Makes a hand-in count. Those that clash with it are kept, and stop counting. */
export function withChosen(book: Book, id: string): Book {
  const chosen = book.handIns.find((each) => each.id === id);
  if (chosen?.owner === undefined) return book;
  const handIns = book.handIns.map((each) => {
    if (each === chosen) return { ...each, isCounted: true, isChosen: true };
    return each.owner === chosen.owner && (each.isByHand || !chosen.isByHand) && clash(each, chosen)
      ? { ...each, isCounted: false }
      : each;
  });
  return { ...book, handIns };
}

/** If a student is left with none that counts for a lesson, the last that was added counts. */
export function withoutHandIns(book: Book, ids: string[]): Book {
  const going = new Set(ids);
  const left = book.handIns.filter(({ id }) => !going.has(id));
  if (left.length === book.handIns.length) return book;
  const placed = left.filter(({ owner, isByHand }) => owner !== undefined && !isByHand);
  const promoted = [...grouped(placed, ({ owner, lesson }) => `${lesson} ${owner}`).values()]
    .filter((theirs) => !theirs.some(({ isCounted }) => isCounted))
    .map((theirs) => theirs.at(-1));
  const lessons = new Set(left.map(({ lesson }) => lesson));
  return {
    ...book,
    columns: book.columns.filter(({ lesson }) => lessons.has(lesson.id)),
    handIns: left.map((each) => (promoted.includes(each) ? { ...each, isCounted: true } : each)),
  };
}

/** Takes out every hand-in of a lesson, placed or waiting, and so its columns. */
export const withoutLesson = (book: Book, lessonId: string): Book =>
  withoutHandIns(
    book,
    book.handIns.flatMap(({ id, lesson }) => (lesson === lessonId ? id : [])),
  );

export const withStudent = (book: Book, key: string, change: Partial<Student>): Book => ({
  ...book,
  students: book.students.map((each) => (each.key === key ? { ...each, ...change } : each)),
});

export const withoutStudent = (book: Book, key: string): Book => ({
  ...withoutHandIns(
    book,
    book.handIns.flatMap(({ id, owner }) => (owner === key ? id : [])),
  ),
  students: book.students.filter((each) => each.key !== key),
});

export interface MarkChange {
  /** The hand-in's id, and the column's key. */
  id: string;
  key: string;
  change: (mark: Mark) => Mark;
}

/** A mark belongs to its answers, so it changes in each of the student's hand-ins that holds them. */
export function withMarks(book: Book, changes: MarkChange[]): Book {
  const byId = new Map(book.handIns.map((each) => [each.id, each]));
  const nameOf = answersIn(book);
  const placeOf = ({ id, owner, marks }: HandIn, key: string) =>
    JSON.stringify(owner ?? [id]) + nameOf(key, marks[key]);
  const byPlace = new Map(
    changes.flatMap(({ id, key, change }) => {
      const handIn = byId.get(id);
      return handIn ? [[placeOf(handIn, key), change]] : [];
    }),
  );
  const sums = new Set(changes.map(({ id, key }) => byId.get(id)?.marks[key]?.answers));
  const handIns = book.handIns.map((handIn) =>
    Object.entries(handIn.marks).reduce((result, [key, mark]) => {
      const changed = (sums.has(mark.answers) && byPlace.get(placeOf(handIn, key))?.(mark)) || mark;
      return changed === mark ? result : { ...result, marks: { ...result.marks, [key]: changed } };
    }, handIn),
  );
  return handIns.every((each, at) => each === book.handIns[at]) ? book : { ...book, handIns };
}

/** What a teacher does in marking: gives marks, and changes a rubric. */
import { checksum } from '@/machines/trace/checksum';
import { isTouched, newStudent } from './book';
import type { Book, Criterion, HandIn, Mark, Student } from './book';
import { withMarks, withoutHandIns } from './changes';
import { holderOf } from './rows';
import { pointsIn, rounded, totalOf } from './rubric';

export type MarkEdit = (mark: Mark) => Mark;

/** Its answers are like no student's, so work that comes later waits for the teacher's word. */
const NO_WORK: Mark = { score: 0, answers: 'by hand', missed: [], reached: 0, isUnmarked: true };

/** Edits the mark that counts. Someone who has none gets one, until the teacher takes it all back. */
export function withEdit(book: Book, who: Student, key: string, edit: MarkEdit): Book {
  const theirs = book.handIns.filter(({ owner, isCounted }) => owner === who.key && isCounted);
  const holder = holderOf(theirs, key);
  const mark = edit(holder?.marks[key] ?? NO_WORK);
  if (holder?.isByHand && !isTouched(mark)) return withoutHandIns(book, [holder.id]);
  if (holder) return withMarks(book, [{ id: holder.id, key, change: edit }]);
  const column = book.columns.find((each) => each.key === key);
  if (!column || !isTouched(mark)) return book;
  const isListed = book.students.some((each) => each.key === who.key);
  const student = isListed ? who : newStudent(book.students, who.name);
  const entry: HandIn = {
    id: checksum(student.key) + checksum(key + book.handIns.map(({ id }) => id).join()),
    name: student.name,
    source: 'the teacher',
    lesson: column.lesson.id,
    marks: { [key]: mark },
    owner: student.key,
    isCounted: true,
    isByHand: true,
  };
  const students = isListed ? book.students : [...book.students, student];
  return { ...book, students, handIns: [...book.handIns, entry] };
}

/** No score takes the teacher's back. */
export const givingTotal =
  (changedTo: number | undefined): MarkEdit =>
  (mark) => ({ ...mark, changedTo });

/** Leaves out the entries that are undefined, and gives nothing if that is all of them. */
export function recordWith<T>(
  record: Record<string, T> | undefined,
  changes: Record<string, T | undefined>,
): Record<string, T> | undefined {
  const entries = Object.entries({ ...record, ...changes }).filter(
    (entry): entry is [string, T] => entry[1] !== undefined,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** No score takes the teacher's back. */
export const giving =
  ({ id, points }: Criterion, score: number | undefined): MarkEdit =>
  (mark) => {
    const share = score === undefined ? undefined : points > 0 ? score / points : 0;
    return { ...mark, shares: recordWith(mark.shares, { [id]: share }) };
  };

/** A total that the teacher typed keeps its percentage, as a criterion's mark does. */
export function withRubric(book: Book, key: string, rubric: Criterion[]): Book {
  const column = book.columns.find((each) => each.key === key);
  if (!column) return book;
  const scale = pointsIn(rubric) / totalOf(column);
  const handIns = book.handIns.map((handIn) => {
    const mark = handIn.marks[key];
    if (mark?.changedTo === undefined || scale === 1 || !Number.isFinite(scale)) return handIn;
    const changedTo = rounded(mark.changedTo * scale);
    return { ...handIn, marks: { ...handIn.marks, [key]: { ...mark, changedTo } } };
  });
  const columns = book.columns.map((each) => (each === column ? { ...each, rubric } : each));
  return { ...book, columns, handIns };
}

/** A mark as it is typed: `2`, `1.5` or `1,5`. Nothing for an empty field, and NaN for anything else. */
export function typedScore(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  return /^\s*\d*[.,]?\d+\s*$/.test(text) ? rounded(Number(text.replace(',', '.'))) : NaN;
}

export const refusalOfScore = (text: string, most: number): string | undefined =>
  (typedScore(text) ?? 0) <= most ? undefined : `Not saved. Give a mark from 0 to ${most}.`;

/** Brings a class list into a book. */
import type { ListEntry } from '@/content/classLists/entries';
import { inSpokenOrder, nameKey } from '@/content/names';
import { newStudent, type Book, type Student } from './book';

export type { ListEntry };

export const MOST_STUDENTS = 500;

const isNamed = (student: Student, name: string) =>
  nameKey(inSpokenOrder(student.name)) === nameKey(inSpokenOrder(name));

/** The list is the class again with another kind of id, such as emails. One such name may be a namesake. */
function hasOtherIds({ students }: Book, entries: ListEntry[]): boolean {
  if (entries.some(({ id }) => id && students.some((each) => each.id === id))) return false;
  const again = entries.filter(
    ({ name, id }) => id && students.some((it) => it.id && isNamed(it, name)),
  );
  return again.length > 1 && 2 * again.length > entries.length;
}

/** Adds those who are not in the class yet, and gives an id to those who lacked one. */
export function withListed(book: Book, entries: ListEntry[]): Book {
  const students = [...book.students];
  const unmatched = new Set(students.keys());
  const replacesIds = hasOtherIds(book, entries);
  for (const { name, id } of entries) {
    const isThem = (student: Student) =>
      id && student.id && !replacesIds ? id === student.id : isNamed(student, name);
    const at = students.findIndex((student, place) => unmatched.has(place) && isThem(student));
    const student = students[at];
    unmatched.delete(at);
    if (student) students[at] = { ...student, id: replacesIds ? id : student.id || id };
    else students.push(newStudent(students, name, id));
  }
  return { ...book, students };
}

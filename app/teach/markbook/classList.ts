/** Brings a class list into a book. */
import { listedIn, type ListEntry } from '@/content/classLists/entries';
import { guessLayout } from '@/content/classLists/guessLayout';
import { textTable } from '@/content/classLists/source';
import { inSpokenOrder, nameKey } from '@/content/names';
import { newStudent, type Book, type Student } from './book';

export type { ListEntry };

export const MOST_STUDENTS = 500;

/** The students in pasted text, with no corrections. */
export function readClassList(text: string): ListEntry[] {
  const table = textTable(text);
  return [...listedIn(table.rows, guessLayout(table)).values()];
}

/** Adds those who are not in the class yet, and gives an id to those who lacked one. */
export function withListed(book: Book, entries: ListEntry[]): Book {
  const students = [...book.students];
  const unmatched = new Set(students.keys());
  for (const { name, id } of entries) {
    const isThem = (student: Student) =>
      id && student.id
        ? id === student.id
        : nameKey(inSpokenOrder(student.name)) === nameKey(inSpokenOrder(name));
    const at = students.findIndex((student, place) => unmatched.has(place) && isThem(student));
    const student = students[at];
    unmatched.delete(at);
    if (student) students[at] = { ...student, id: student.id || id };
    else students.push(newStudent(students, name, id));
  }
  return { ...book, students };
}

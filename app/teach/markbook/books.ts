/** Where books are kept: a class in the browser, and the book of no class only as long as the tab. */
import { useSyncExternalStore } from 'react';
import { Collection } from '@/app/_shared/storage/Collection';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import { EMPTY_BOOK, type Book } from './book';
import { bookFormat } from './bookFormat';
import type { Change } from './changes';
import { withBook } from './merging';
import { settled } from './placing';

export const keptClasses = new Collection('classes', bookFormat);

const stored = storedItem('results', asJson(bookFormat), { id: 'marks', area: 'tab' });
const listeners = new Set<() => void>();
let tabBook: Book | undefined;

/** No id means no class. */
export const bookOf = (classId?: string): Book =>
  classId === undefined
    ? (tabBook ??= stored.read() ?? EMPTY_BOOK)
    : (keptClasses.find(classId)?.data ?? EMPTY_BOOK);

const marksOnly = (book: Book): Book => ({
  ...book,
  handIns: book.handIns.map((handIn) => ({
    ...handIn,
    marks: Object.fromEntries(
      Object.entries(handIn.marks).map(([key, mark]) => [key, { ...mark, keptWork: undefined }]),
    ),
  })),
});

/** Makes the change, places whatever that has made certain, and saves. */
export function changeBook(classId: string | undefined, change: Change): void {
  if (classId !== undefined)
    return keptClasses.update(classId, (book) => settled(change(book), true));
  const book = settled(change(bookOf()), false);
  if (book === tabBook) return;
  // With no list, a student is only there for their hand-ins.
  const owners = new Set(book.handIns.map(({ owner }) => owner));
  tabBook = { ...book, students: book.students.filter(({ key }) => owners.has(key)) };
  // With no room for it all, the marks at least outlast a reload.
  if (!stored.write(book.handIns.length > 0 ? tabBook : undefined))
    stored.write(marksOnly(tabBook));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useTabBook = (): Book => useSyncExternalStore(subscribe, bookOf, () => EMPTY_BOOK);

/** Moves the marks of no class into a class, where each is placed by its list. */
export function moveIntoClass(classId: string): void {
  const moved = bookOf();
  changeBook(classId, (book) => withBook(book, moved));
  changeBook(undefined, () => EMPTY_BOOK);
}

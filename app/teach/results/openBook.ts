import { useCallback, useMemo } from 'react';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { useCollection } from '@/app/_shared/storage/useCollection';
import type { Copies } from '../copies';
import type { Book } from '../markbook/book';
import { changeBook, keptClasses, useTabBook } from '../markbook/books';
import type { Change } from '../markbook/changes';
import { doubtsIn, type Pending } from '../markbook/placing';
import { byName, lessonsIn, rowsOf, type LessonColumns, type Row } from '../markbook/rows';
import type { Received } from './received';
import type { Remove } from './useRemoval';

/** The book that Results shows, as its screens share it. */
export interface OpenBook extends Pending {
  /** Left out, the book is only this tab's results. */
  open?: NamedDocument<Book>;
  book: Book;
  rows: Row[];
  lessons: LessonColumns[];
  /** What has come for it and is not in it yet. */
  received: Received[];
  copies: Copies;
  onChange: (change: Change) => void;
  onRemove: Remove;
}

export function useOpenBook(copies: Copies): Omit<OpenBook, 'received' | 'senders' | 'onRemove'> {
  const { open } = useCollection(keptClasses);
  const tabBook = useTabBook();
  const [classId, book] = [open?.id, open?.data ?? tabBook];
  const read = useMemo(() => {
    const hasList = classId !== undefined;
    return {
      // A class keeps the order of its list, which is usually the register's.
      rows: rowsOf(book).sort((a, b) => (hasList ? 0 : byName(a.name, b.name))),
      doubts: doubtsIn(book, hasList),
      lessons: lessonsIn(
        book,
        ({ id, series }) => (copies.lessons.get(id) ?? copies.assignments.get(series))?.title,
      ),
    };
  }, [book, classId, copies]);
  const onChange = useCallback((change: Change) => changeBook(classId, change), [classId]);
  return { open, book, copies, onChange, ...read };
}

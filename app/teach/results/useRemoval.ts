import { useCallback, useState } from 'react';
import type { Book } from '../markbook/book';
import { bookOf, changeBook } from '../markbook/books';
import type { Change } from '../markbook/changes';
import type { Received } from './received';
import type { HandIns } from './useHandIns';

export type Remove = (what: string, change?: Change, forgotten?: Received[]) => void;

/** Removes things from the book and from the tab, and gives the way to undo the last removal. */
export function useRemoval(actor: HandIns, classId: string | undefined, book: Book) {
  const [last, setLast] = useState<{
    what: string;
    classId?: string;
    after: Book;
    undo: () => void;
  }>();

  const remove = useCallback<Remove>(
    (what, change, forgotten = []) => {
      const before = bookOf(classId);
      if (change) changeBook(classId, change);
      actor.send({ type: 'forget', which: forgotten });
      const after = bookOf(classId);
      function undo(): void {
        changeBook(classId, (now) => (now === after ? before : now));
        actor.send({ type: 'putBack', which: forgotten });
        setLast(undefined);
      }
      setLast({ what, classId, after, undo });
    },
    [actor, classId],
  );

  // Undo would throw away anything that has changed since.
  return {
    remove,
    removal: last && last.classId === classId && last.after === book ? last : undefined,
  };
}

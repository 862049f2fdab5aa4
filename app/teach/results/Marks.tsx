import { useMemo, type ReactNode } from 'react';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { counted } from '@/content/words/entries';
import type { Book } from '../markbook/book';
import { changeBook } from '../markbook/books';
import { withoutHandIns } from '../markbook/changes';
import { Markbook } from '../markbook/Markbook';
import type { Doubt } from '../markbook/placing';
import { lessonsIn } from '../markbook/rows';
import type { CheckProps } from '../marking/ClassCheck';
import { Detail } from '../marking/Detail';
import { activitiesIn } from '../marking/activities';
import { programAddress } from '../marking/programAddress';
import { isDue, markedIn, nameOn, type Received } from './received';
import styles from './Results.module.css';
import type { Remove } from './useRemoval';

export type View = 'markbook' | 'detail';

interface Props extends CheckProps {
  open?: NamedDocument<Book>;
  book: Book;
  doubts: Doubt[];
  received: Received[];
  /** Nothing, until the teacher chooses. */
  view?: View;
  /** The button that clears the detail. */
  clear?: ReactNode;
  onView: (view: View) => void;
  onRemove: Remove;
}

/** The markbook, or in its place the answers and programs that this tab still has. */
export function Marks(props: Props) {
  const { open, book, doubts, received, copies, library, view, clear } = props;
  const { onView, onRemove, onCheckAgain } = props;
  const activities = useMemo(() => activitiesIn(received, book, doubts), [received, book, doubts]);
  const lessons = useMemo(
    () =>
      lessonsIn(
        book,
        ({ id, series }) => (copies.lessons.get(id) ?? copies.assignments.get(series))?.title,
      ),
    [book, copies],
  );
  const unmarked = received.flatMap((each) =>
    markedIn(each) || each.savedAs ? [] : (nameOn(each) ?? []),
  );
  const here = new Set(
    received.flatMap((each) => (markedIn(each) || isDue(each) ? each.savedAs : [])),
  );
  const elsewhere = book.handIns.filter(({ id }) => !here.has(id)).length;
  // For one thing and no class, a markbook would be a single column.
  const usual = open || book.columns.length > 1 || activities.length === 0 ? 'markbook' : 'detail';
  const hasViews = activities.length > 0 || book.handIns.length > 0;
  const shown = hasViews ? (view ?? usual) : 'markbook';
  const views = hasViews && (
    <div role="group" aria-label="View" className={styles.views}>
      <Button aria-pressed={shown === 'markbook'} onClick={() => onView('markbook')}>
        Markbook
      </Button>
      <Button aria-pressed={shown === 'detail'} onClick={() => onView('detail')}>
        In detail
      </Button>
    </div>
  );

  function addressOf(handInId: string, key: string): string | undefined {
    const { programs = [] } = activities.find((each) => each.key === key) ?? {};
    const found = programs.find(({ handIn }) => handIn?.id === handInId);
    return found && programAddress(found.program, found.name, library);
  }

  return (
    <div className={styles.marks}>
      {views}
      {shown === 'markbook' ? (
        <Markbook
          {...{ open, book, lessons, doubts, unmarked, addressOf, onRemove }}
          onChange={(change) => changeBook(open?.id, change)}
        />
      ) : (
        <Detail
          {...{ activities, lessons, received, copies, library, clear, onCheckAgain }}
          onRemove={(id) => onRemove('The result was removed.', (now) => withoutHandIns(now, [id]))}
        />
      )}
      {shown === 'detail' && elsewhere > 0 && (
        <Notice>
          This tab has only the marks of {counted(elsewhere, 'result')}. Answers and programs stay
          in the tab where they were added. Add the same files or codes here to see them: no mark
          will change.
        </Notice>
      )}
    </div>
  );
}

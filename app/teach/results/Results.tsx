import { Plus } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { useFragment } from '@/app/_shared/ui/useFragment';
import { counted } from '@/content/words/entries';
import { useCopies, type Copies } from '../copies';
import { MarkingDesk } from '../desk/MarkingDesk';
import type { Library } from '../library';
import { EMPTY_BOOK } from '../markbook/book';
import { keptClasses, moveIntoClass, useTabBook } from '../markbook/books';
import { withoutHandIns } from '../markbook/changes';
import { ClassBar } from '../markbook/ClassBar';
import { Doubts } from '../markbook/Doubts';
import { likelyTask } from '../marking/writeTasks';
import { Intake } from './Intake';
import { Marks } from './Marks';
import { NotCounted } from './NotCounted';
import { useOpenBook } from './openBook';
import type { Drop } from './reading';
import { firstFew, isDue, nameOn, troubleIn, type Received } from './received';
import styles from './Results.module.css';
import { useDropAnywhere } from './useDropAnywhere';
import { useHandIns } from './useHandIns';
import { useRemoval } from './useRemoval';
import { WhichAssignment } from './WhichAssignment';

const isBare = (received: Received) => troubleIn(received)?.kind === 'Which assignment?';

function LoadedResults({ library, copies }: { library: Library; copies: Copies }) {
  const shown = useOpenBook(copies);
  const { open, book, doubts, onChange } = shown;
  const classId = open?.id;
  const tabBook = useTabBook();
  const isAtDesk = new URLSearchParams(useFragment()).has('desk') && shown.lessons.length > 0;
  const { actor, received: all, news, isReading } = useHandIns(copies, library);
  const received = useMemo(() => all.filter((each) => each.classId === classId), [all, classId]);
  const { remove, removal } = useRemoval(actor, classId, book);
  const [text, setText] = useState('');
  const [isAdding, setAdding] = useState(false);
  const card = useRef<HTMLElement>(null);

  const add = (drop: Drop) => actor.send({ type: 'add', drop: { ...drop, classId } });
  const isDragging = useDropAnywhere((drop) => {
    // At the desk or in another dialog, it was meant for something else.
    if (!isAtDesk && (isAdding || !document.querySelector('dialog:modal'))) add(drop);
  });
  useEffect(() => {
    const taken = actor.on('taken', ({ drop }) => {
      setText((now) => (drop && 'text' in drop && drop.text === now ? '' : now));
      setAdding(false);
      // The intake is about to give way to the marks.
      if (!document.querySelector('dialog[open]')) card.current?.focus({ preventScroll: true });
    });
    return () => taken.unsubscribe();
  }, [actor]);

  useEffect(() => {
    // The button that was pressed may have gone with what it removed.
    if (removal && document.activeElement === document.body) card.current?.focus();
  }, [removal]);

  function moveTo(id: string): void {
    moveIntoClass(id);
    actor.send({ type: 'moveTo', classId: id });
  }

  const senders = received.flatMap((each) => (!each.savedAs && nameOn(each)) || []);
  const openBook = { ...shown, received, senders, onRemove: remove };
  const troubles = received.filter(troubleIn);
  const bare = troubles.filter(isBare);
  const troubled = troubles.filter((each) => !isBare(each));
  const unchecked = received.filter(isDue).length;
  const hasMarks = open !== undefined || book.handIns.length > 0;
  const isCompact = hasMarks || bare.length > 0 || unchecked > 0;
  const { refusal, copies: kept = [], repeats = [] } = news.classId === classId ? news : {};
  const refused = refusal && <Notice tone="problem">{refusal}</Notice>;
  const intake = <Intake text={text} onText={setText} onDrop={add} />;
  const clear = (
    <Button
      look="quiet"
      onClick={() => remove('The results were cleared.', () => EMPTY_BOOK, received)}
    >
      Clear
    </Button>
  );
  const undo = removal && (
    <Notice actions={<Button onClick={removal.undo}>Undo</Button>}>{removal.what}</Notice>
  );

  return (
    <>
      {isAtDesk && (
        <MarkingDesk {...openBook}>
          <StorageNotices collection={keptClasses} />
          {undo}
        </MarkingDesk>
      )}
      <section
        hidden={isAtDesk}
        ref={card}
        tabIndex={-1}
        aria-label="Results"
        className={styles.results}
        data-dragging={isDragging || undefined}
      >
        <div className={parts.row}>
          <ClassBar onCreated={moveTo} />
          <p role="status" className={styles.progress}>
            {isReading ? 'Reading…' : unchecked > 0 && `Checking ${counted(unchecked, 'result')}…`}
          </p>
          {!open && (hasMarks || received.length > 0) && clear}
          {isCompact && (
            <Button
              look={bare.length + book.handIns.length > 0 ? 'plain' : 'primary'}
              onClick={() => setAdding(true)}
            >
              <Plus aria-hidden /> Add results
            </Button>
          )}
        </div>
        {!isAtDesk && <StorageNotices collection={keptClasses} />}
        {!isCompact && intake}
        {isAdding ? (
          <Dialog
            wide
            title={open ? `Add results to ${open.name}` : 'Add results'}
            onClose={() => setAdding(false)}
          >
            <div className={parts.stack}>
              {intake}
              {refused}
              <p className={parts.quiet}>
                You can also drop or paste anywhere on the Results page.
              </p>
            </div>
          </Dialog>
        ) : (
          refused
        )}
        {!isAtDesk && undo}
        {kept.length > 0 && <Notice tone="good">Kept to mark against: {firstFew(kept)}</Notice>}
        {repeats.length > 0 && (
          <Notice>
            {counted(repeats.length, 'result')}{' '}
            {repeats.length === 1 ? 'was here already, and counts' : 'were here already, and count'}{' '}
            once: {firstFew(repeats)}
          </Notice>
        )}
        {open && tabBook.handIns.length > 0 && (
          <Notice actions={<Button onClick={() => moveTo(open.id)}>Add to {open.name}</Button>}>
            This tab also has {counted(tabBook.handIns.length, 'result')} in no class. Your marks
            and comments come with them. If this class has another rubric for the work, a mark
            becomes a total with the same percentage.
          </Notice>
        )}
        {bare.length > 0 && (
          <WhichAssignment
            key={`question ${classId}`}
            programs={bare}
            tasks={copies.writeTasks}
            likely={likelyTask(copies.writeTasks, book)}
            onAnswer={(assignment) => {
              actor.send({ type: 'checkAgain', which: bare, setting: { assignment } });
              card.current?.focus({ preventScroll: true });
            }}
            onLeaveOut={() =>
              remove(`Left out: ${counted(bare.length, 'program')}.`, undefined, bare)
            }
          />
        )}
        {troubled.length > 0 && (
          <NotCounted
            troubled={troubled}
            onRemove={(each) => remove(`${each.source} was removed.`, undefined, [each])}
          />
        )}
        {doubts.length > 0 && (
          <Doubts
            {...{ book, doubts, onChange }}
            onLeaveOut={({ id, name }) =>
              remove(`${name}’s result was left out.`, (now) => withoutHandIns(now, [id]))
            }
          />
        )}
        {hasMarks && (
          <Marks
            key={classId}
            {...openBook}
            isHidden={isAtDesk}
            onCheckAgain={(which, setting) => actor.send({ type: 'checkAgain', which, setting })}
          />
        )}
        <p className={parts.quiet}>
          {open
            ? 'Students’ work is kept with this class, in this browser and in its backups, until you remove it or delete the class.'
            : 'With no class, names, work and marking are gone when you close this tab.'}
        </p>
      </section>
    </>
  );
}

/** The one place for whatever comes back, and for the marks that it earns. */
export function Results({ library }: { library: Library }) {
  const copies = useCopies(library);
  const { loaded } = useCollection(keptClasses);
  return copies && loaded ? <LoadedResults {...{ library, copies }} /> : null;
}

import { Pencil, Trash2, Users } from 'lucide-react';
import { useState } from 'react';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { EMPTY_BOOK, type Book } from './book';
import { changeBook, keptClasses } from './books';
import { ClassDialog } from './ClassDialog';
import { withListed, type ListEntry } from './classList';
import styles from './Markbook.module.css';
import { lessonsIn } from './rows';

interface DeleteProps {
  open: NamedDocument<Book>;
  onDelete: () => void;
  onClose: () => void;
}

function DeleteDialog({ open: { name, data }, onDelete, onClose }: DeleteProps) {
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <div className={parts.stack}>
        <p>
          This deletes {counted(data.students.length, 'student')} and{' '}
          {counted(data.handIns.length, 'result')} for {counted(lessonsIn(data).length, 'lesson')},
          with the students’ work and your marks and comments. Once you leave this page, only a
          backup can bring them back.
        </p>
        <div className={parts.row}>
          <Button look="primary" onClick={onClose}>
            Keep it
          </Button>
          <Button onClick={onDelete}>
            <Trash2 aria-hidden /> Delete {name}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** Chooses where marks go: into a class that this computer keeps, or nowhere beyond the tab. */
export function ClassBar({ onCreated }: { onCreated: (id: string) => void }) {
  const { documents, open } = useCollection(keptClasses);
  const [dialog, setDialog] = useState<'new' | 'edit' | 'delete'>();
  const close = () => setDialog(undefined);

  function save(name: string, entries: ListEntry[]): void {
    if (dialog === 'edit' && open) {
      changeBook(open.id, (book) => withListed(book, entries));
      keptClasses.rename(open.id, name);
    } else onCreated(keptClasses.create(name, withListed(EMPTY_BOOK, entries)));
    close();
  }

  function remove(id: string): void {
    keptClasses.remove(id);
    keptClasses.open(undefined);
    close();
  }

  return (
    <>
      <h2 className="visually-hidden">{open?.name ?? 'Results in no class'}</h2>
      {documents.length > 0 && (
        <select
          aria-label="Class"
          className={styles.className}
          value={open?.id ?? ''}
          onChange={({ target }) => keptClasses.open(target.value || undefined)}
        >
          <option value="">No class</option>
          {documents.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {open && (
        <Button look="quiet" onClick={() => setDialog('edit')}>
          <Pencil aria-hidden /> Edit class
        </Button>
      )}
      <Button look={open ? 'quiet' : 'plain'} onClick={() => setDialog('new')}>
        <Users aria-hidden /> {documents.length > 0 ? 'New class' : 'Keep a class'}
      </Button>
      {(dialog === 'new' || (dialog === 'edit' && open)) && (
        <ClassDialog
          open={dialog === 'edit' ? open : undefined}
          onSave={save}
          onDelete={() => setDialog('delete')}
          onClose={close}
        />
      )}
      {dialog === 'delete' && open && (
        <DeleteDialog open={open} onDelete={() => remove(open.id)} onClose={close} />
      )}
    </>
  );
}

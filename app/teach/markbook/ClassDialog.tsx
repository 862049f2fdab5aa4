import { Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { EMPTY_BOOK, type Book } from './book';
import { MOST_STUDENTS, readClassList, withListed, type ListEntry } from './classList';

interface Props {
  /** Left out, it makes a new class. */
  open?: NamedDocument<Book>;
  onSave: (name: string, entries: ListEntry[]) => void;
  onDelete: () => void;
  onClose: () => void;
}

export function ClassDialog({ open, onSave, onDelete, onClose }: Props) {
  const [name, setName] = useState(open?.name ?? '');
  const [text, setText] = useState('');
  const before = open?.data ?? EMPTY_BOOK;
  const entries = useMemo(() => readClassList(text), [text]);
  const book = entries.length > MOST_STUDENTS ? undefined : withListed(before, entries);
  const added = book?.students.slice(before.students.length) ?? [];
  const isTooMany = !book || book.students.length > MOST_STUDENTS;
  const preview = added.map(({ name, id }) => (id ? `${name} (${id})` : name));
  return (
    <Dialog title={open ? `Edit ${open.name}` : 'Keep a class on this computer'} onClose={onClose}>
      <form
        className={parts.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isTooMany) onSave(name, entries);
        }}
      >
        <label className={parts.field}>
          <span>Class name</span>
          <input
            required
            maxLength={80}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <label className={parts.field}>
          <span>{open ? 'More students' : 'Class list'}</span>
          <textarea
            rows={7}
            spellCheck={false}
            placeholder="A name on each line, or rows from a spreadsheet with their ids"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <p role="status" className={parts.quiet}>
          {added.length > 0 && `${counted(added.length, 'student')} to add: ${preview.join(' · ')}`}
        </p>
        {isTooMany && (
          <Notice tone="problem">A class can have up to {MOST_STUDENTS} students.</Notice>
        )}
        <p>
          Names and marks are kept in this browser, on this computer, and in its backups. They are
          sent nowhere. Anyone who uses this browser can see them.
        </p>
        <div className={parts.row}>
          <Button look="primary" type="submit" disabled={isTooMany}>
            {open ? 'Save' : 'Keep this class'}
          </Button>
          {open && (
            <Button look="quiet" onClick={onDelete}>
              <Trash2 aria-hidden /> Delete class
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

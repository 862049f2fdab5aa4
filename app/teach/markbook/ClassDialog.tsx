import { FileUp, Trash2 } from 'lucide-react';
import { useState, type DragEvent } from 'react';
import { FileButton } from '@/app/_shared/files/FileButton';
import type { NamedDocument } from '@/app/_shared/storage/Collection';
import { Choice } from '@/app/_shared/tables/TableChoices';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { EMPTY_BOOK, type Book } from './book';
import styles from './ClassDialog.module.css';
import { MOST_STUDENTS, withListed, type ListEntry } from './classList';
import { ListColumns } from './ListColumns';
import { useListReading } from './useListReading';

interface Props {
  /** Left out, it makes a new class. */
  open?: NamedDocument<Book>;
  onSave: (name: string, entries: ListEntry[]) => void;
  onDelete: () => void;
  onClose: () => void;
}

const MOST_NAMED = 4;

function summary(added: ListEntry[], listed: number, newIds: number): string {
  const named = added.slice(0, MOST_NAMED).map(({ name, id }) => (id ? `${name} (${id})` : name));
  const ids = added.map(({ id }) => id).filter(Boolean);
  const sharedId = ids.find((id, at) => ids.indexOf(id) < at);
  return [
    `${counted(added.length, 'student')} to add${named.length > 0 ? `: ${named.join(' · ')}` : ''}${added.length > MOST_NAMED ? ' and more' : ''}.`,
    listed > added.length && `${listed - added.length} already in the class.`,
    newIds > 0 && `${counted(newIds, 'id')} will change.`,
    ids.length > 0 && ids.length < added.length && `${added.length - ids.length} with no id.`,
    sharedId && `More than one has the id ${sharedId}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function ClassDialog({ open, onSave, onDelete, onClose }: Props) {
  const [name, setName] = useState(open?.name ?? '');
  const before = open?.data ?? EMPTY_BOOK;
  const { text, file, choices, refusal, reading, change, takeText, takeFile } =
    useListReading(before);
  const entries = [...(reading?.listed.values() ?? [])];
  const book = entries.length > MOST_STUDENTS ? undefined : withListed(before, entries);
  const added = book?.students.slice(before.students.length) ?? [];
  const newIds = before.students.filter(({ id }, at) => id && id !== book?.students[at]?.id).length;
  const isTooMany = !book || book.students.length > MOST_STUDENTS;
  const canSave = reading !== undefined && !isTooMany;
  const hasRows = reading !== undefined && reading.table.rows.length > 0;

  /** A file that is dropped here is the list. The page behind would take it for a hand-in. */
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [dropped] = event.dataTransfer.files;
    if (dropped) void takeFile(dropped);
  }

  return (
    <Dialog
      wide
      title={open ? `Edit ${open.name}` : 'Keep a class on this computer'}
      onClose={onClose}
    >
      <form
        className={parts.stack}
        onDragOver={onDrag}
        onDrop={onDrag}
        onSubmit={(event) => {
          event.preventDefault();
          if (canSave) onSave(name, entries);
        }}
      >
        <div className={styles.halves}>
          <div className={parts.stack}>
            <label className={parts.field}>
              <span>Class name</span>
              <input
                required
                maxLength={80}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            </label>
            {!file && (
              <label className={parts.field}>
                <span>{open ? 'More students' : 'Class list'}</span>
                <textarea
                  rows={5}
                  wrap="off"
                  spellCheck={false}
                  placeholder="A name on each line, or rows from a spreadsheet"
                  value={text}
                  onChange={({ target }) => takeText(target.value)}
                />
              </label>
            )}
            <div className={parts.row}>
              <FileButton onFiles={([chosen]) => void takeFile(chosen)}>
                <FileUp aria-hidden /> Open a file
              </FileButton>
              {file && (
                <Button look="quiet" onClick={() => change({ file: undefined, choices: {} })}>
                  Paste instead
                </Button>
              )}
              <span className={parts.quiet}>{file?.name ?? 'CSV, text or Excel'}</span>
            </div>
            {refusal && <Notice tone="problem">{refusal}</Notice>}
            {isTooMany && (
              <Notice tone="problem">A class can have up to {MOST_STUDENTS} students.</Notice>
            )}
            <p role="status" className={styles.summary}>
              {hasRows && !isTooMany && summary(added, entries.length, newIds)}
            </p>
            {reading?.table.assumptions.map(({ line, message }) => (
              <p key={message} className={parts.quiet}>
                {line && `Line ${line}: `}
                {message}
              </p>
            ))}
          </div>
          {hasRows ? (
            <div className={parts.stack}>
              <ListColumns
                {...reading}
                onChange={(next) => change({ choices: { ...choices, ...next } })}
              >
                {file && file.sheets.length > 1 && (
                  <Choice
                    label="Sheet"
                    value={file.sheet}
                    options={file.sheets.map(({ name }, at) => [at, name])}
                    onPick={(sheet) => change({ file: { ...file, sheet }, choices: {} })}
                  />
                )}
              </ListColumns>
            </div>
          ) : (
            <p className={styles.empty}>The list shows here, with its names and ids marked.</p>
          )}
        </div>
        <p className={parts.quiet}>
          Names, marks, comments and students’ work are kept in this browser and in its backups,
          until you delete the class. They are sent nowhere. Anyone who uses this browser can see
          them.
        </p>
        <div className={styles.buttons}>
          <Button look="primary" type="submit" disabled={!canSave}>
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

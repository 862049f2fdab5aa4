import { Trash2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { LONGEST_NAME, tidyName } from '@/content/names';
import { counted } from '@/content/words/entries';
import tables from '../marking/Marking.module.css';
import type { Column } from './book';
import {
  withChosen,
  withoutHandIns,
  withoutStudent,
  withScore,
  withStudent,
  type Change,
} from './changes';
import { CommittedField } from './CommittedField';
import { isChanged, originOf, standingOf } from './handInWords';
import styles from './Markbook.module.css';
import { scoreOf, type LessonColumns, type Row } from './rows';

interface Props {
  student: Row;
  lessons: LessonColumns[];
  /** How many of their results wait for the teacher's word, and how many to be marked. */
  toConfirm: number;
  toMark: number;
  /** Where a program opens, while the tab still has it. */
  addressOf: (handInId: string, key: string) => string | undefined;
  onChange: (change: Change) => void;
  onRemove: (what: string, change: Change) => void;
  onClose: () => void;
}

const scoreIn = (text: string) =>
  /^\s*\d*[.,]?\d+\s*$/.test(text) ? Number(text.replace(',', '.')) : NaN;

function MarkRow({ column, student, addressOf, onChange }: Props & { column: Column }) {
  const { key, title, total } = column;
  const mark = student.marks[key];
  const from = student.handIns.filter(({ marks, isCounted }) => isCounted && marks[key]);
  const address = from.map(({ id }) => addressOf(id, key)).find(Boolean);
  const id = from[0]?.id ?? '';
  return (
    <tr>
      <th scope="row">{title}</th>
      <td>
        {!mark ? (
          'Not begun'
        ) : total === 0 ? (
          (mark.words ?? (mark.isUnmarked ? 'Not checked' : 'Done'))
        ) : (
          <div className={styles.score}>
            <CommittedField
              aria-label={`Mark for ${title}`}
              inputMode="decimal"
              value={mark.isUnmarked ? '' : String(mark.score)}
              refusalOf={(text) =>
                scoreIn(text) <= total ? undefined : `Not saved. Give a mark from 0 to ${total}.`
              }
              onCommit={(text) => onChange((book) => withScore(book, id, key, scoreIn(text)))}
            />
            / {total}
          </div>
        )}
      </td>
      <td>
        {mark?.note}{' '}
        {address && (
          <a href={address} target="_blank">
            Open the program
          </a>
        )}
      </td>
    </tr>
  );
}

function LessonMarks(props: Props & { lesson: LessonColumns }) {
  const { lesson, student, onChange, onRemove } = props;
  const handIns = student.handIns.filter((each) => each.lesson === lesson.id);
  if (handIns.length === 0) return null;
  return (
    <section aria-label={lesson.title} className={parts.stack}>
      <h3 className={parts.heading}>{lesson.title}</h3>
      <table className={tables.table}>
        <tbody>
          {lesson.columns.map((column) => (
            <MarkRow key={column.key} column={column} {...props} />
          ))}
        </tbody>
      </table>
      <ul aria-label="Hand-ins" className={styles.handIns}>
        {handIns.map((handIn) => (
          <li key={handIn.id} tabIndex={-1} className={parts.row}>
            <p>
              <b>
                {lesson.total > 0
                  ? `${scoreOf([handIn])} / ${lesson.total}`
                  : Object.values(handIn.marks)[0]?.words}
              </b>{' '}
              {originOf(
                handIn,
                handIns.filter((other) => other !== handIn),
              )}
              {isChanged(handIn) && ' You changed a mark in it.'}{' '}
              <b>{standingOf(handIn, handIns)}</b>
            </p>
            {!handIn.isCounted && (
              <Button
                onClick={({ currentTarget }) => {
                  // The button is about to give way to words.
                  currentTarget.parentElement?.focus();
                  onChange((book) => withChosen(book, handIn.id));
                }}
              >
                Count this one
              </Button>
            )}
            <Button
              look="quiet"
              onClick={() =>
                onRemove('The result was removed.', (book) => withoutHandIns(book, [handIn.id]))
              }
            >
              <Trash2 aria-hidden /> Remove this result
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StudentDialog(props: Props) {
  const { student, lessons, toConfirm, toMark, onChange, onRemove, onClose } = props;
  const field = (label: string, key: 'name' | 'id') => (
    <label className={parts.field}>
      <span>{label}</span>
      <CommittedField
        maxLength={LONGEST_NAME}
        value={student[key]}
        refusalOf={(text) =>
          key === 'name' && !text.trim() ? 'Not saved. Give a name.' : undefined
        }
        onCommit={(text) =>
          onChange((book) => withStudent(book, student.key, { [key]: tidyName(text) }))
        }
      />
    </label>
  );
  return (
    <Dialog wide title={student.name} onClose={onClose}>
      <div className={parts.stack}>
        {student.handIns.length + toConfirm + toMark === 0 && <p>Nothing has been handed in.</p>}
        {toConfirm > 0 && (
          <p>Waiting for you to confirm, above the markbook: {counted(toConfirm, 'result')}.</p>
        )}
        {toMark > 0 && <p>Handed in, and not marked yet: {counted(toMark, 'result')}.</p>}
        {lessons.map((lesson) => (
          <LessonMarks key={lesson.id} lesson={lesson} {...props} />
        ))}
        <div className={parts.pair}>
          {field('Name', 'name')}
          {field('ID', 'id')}
        </div>
        <div className={parts.row}>
          <Button
            look="quiet"
            onClick={() =>
              onRemove(`${student.name} was removed.`, (book) => withoutStudent(book, student.key))
            }
          >
            <Trash2 aria-hidden /> Remove this student and their marks
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

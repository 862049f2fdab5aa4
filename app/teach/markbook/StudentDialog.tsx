import { Trash2 } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { LONGEST_NAME, tidyName } from '@/content/names';
import { counted } from '@/content/words/entries';
import type { OpenBook } from '../results/openBook';
import type { HandIn } from './book';
import { withChosen, withoutHandIns, withoutStudent, withStudent } from './changes';
import { CommittedField } from './CommittedField';
import { isChanged, originOf, standingOf } from './handInWords';
import styles from './Markbook.module.css';
import { doubtsOf, goesBy } from './placing';
import { marksOf, scoreOf, type LessonColumns, type Row } from './rows';

interface Props extends OpenBook {
  student: Row;
  onClose: () => void;
}

function scoreInWords(handIn: HandIn, { columns, total }: LessonColumns): string {
  const marks = Object.values(marksOf([handIn], columns));
  if (marks.every(({ words }) => words)) return marks[0]?.words ?? '';
  const soFar = marks.some(({ isUnsure }) => isUnsure) ? ' so far' : '';
  return `${scoreOf([handIn], columns)} / ${total}${soFar}`;
}

function LessonMarks(props: Props & { lesson: LessonColumns }) {
  const { lesson, student, onChange, onRemove } = props;
  const handIns = student.handIns.filter((each) => each.lesson === lesson.id);
  if (handIns.length === 0) return null;
  return (
    <section aria-label={lesson.title} className={parts.stack}>
      <h3 className={parts.heading}>{lesson.title}</h3>
      <ul aria-label="Hand-ins" className={styles.handIns}>
        {handIns.map((handIn) => (
          <li key={handIn.id} tabIndex={-1} className={parts.row}>
            <p>
              <b>{scoreInWords(handIn, lesson)}</b>{' '}
              {originOf(
                handIn,
                handIns.filter((other) => other !== handIn),
              )}
              {isChanged(handIn) && !handIn.isByHand && ' You marked it.'}{' '}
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

/** A student's name and id, and each of their hand-ins. */
export function StudentDialog(props: Props) {
  const { student, lessons, doubts, senders, onChange, onClose } = props;
  const toConfirm = doubtsOf(doubts, student).length;
  const toMark = senders.filter((name) => goesBy(student, name)).length;
  const onRemove: Props['onRemove'] = (what, change) => {
    onClose();
    props.onRemove(what, change);
  };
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
          <p>Waiting for you to confirm in Results: {counted(toConfirm, 'result')}.</p>
        )}
        {toMark > 0 && <p>Handed in, and not marked yet: {counted(toMark, 'result')}.</p>}
        {lessons.map((lesson) => (
          <LessonMarks key={lesson.id} {...props} {...{ lesson, onRemove }} />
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

import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { counted } from '@/content/words/entries';
import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores } from '@/machines/exercises/answers/marks';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import type { MarkedResult } from './activities';
import styles from './Marking.module.css';
import { extrasIn, percent } from './report';

const VERDICTS = {
  right: 'Right',
  followed: 'Follows on',
  wrong: 'Wrong',
  missing: 'Blank',
  misplaced: 'Wrong row',
  excused: 'Same slip again: scores',
};

interface DialogProps {
  marked: MarkedResult;
  onRemove: () => void;
  onClose: () => void;
}

function ResultDialog({ marked, onRemove, onClose }: DialogProps) {
  const { name, marks } = marked;
  const labels = labelsOf(marks.items);
  return (
    <Dialog wide title={`${name}: ${marked.score} out of ${marks.total}`} onClose={onClose}>
      <div className={parts.stack}>
        <div role="group" aria-label="Answers" tabIndex={0} className={styles.scroller}>
          <table className={styles.table}>
            <thead>
              <tr>
                <th>Question</th>
                <th>Their answer</th>
                <th>Key</th>
                <th>Verdict</th>
              </tr>
            </thead>
            <tbody>
              {marks.items.map(({ given, expected, verdict }, at) => (
                <tr key={at} className={scores(verdict) ? undefined : styles.lost}>
                  <th scope="row">{labels[at]}</th>
                  <td className={parts.code}>{given}</td>
                  <td className={parts.code}>{expected}</td>
                  <td>{VERDICTS[verdict]}</td>
                </tr>
              ))}
              {marks.extras.map(({ label, given }) => (
                <tr key={label} className={styles.lost}>
                  <th scope="row">{label}</th>
                  <td className={parts.code}>{given}</td>
                  <td>No change</td>
                  <td>Extra value</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {marks.misreading && <p>The student was told: “{marks.misreading}”</p>}
        <p className={parts.quiet}>
          {extrasIn(marks) > 0 && `${counted(extrasIn(marks), 'mark')} lost for extra values. `}
          From {marked.source}
        </p>
        <div className={parts.row}>
          <Button look="quiet" onClick={onRemove}>
            <Trash2 aria-hidden /> Remove this result
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

interface Props {
  results: MarkedResult[];
  onRemove: (handInId: string) => void;
}

export function MarksTable({ results, onRemove }: Props) {
  const [open, setOpen] = useState<MarkedResult>();
  const hasVariants = results.some(({ exercise }) => exercise.variant);

  return (
    <>
      <table aria-label="Marks" className={styles.table}>
        <thead>
          <tr>
            <th>Name</th>
            {hasVariants && <th>Variant</th>}
            <th>Mark</th>
            <th className={styles.roomy}>First mark lost</th>
          </tr>
        </thead>
        <tbody>
          {results.map((marked, at) => {
            const { name, exercise, marks } = marked;
            const slip = marks.items.findIndex(({ verdict }) => !scores(verdict));
            return (
              <tr key={at}>
                <th scope="row">
                  <button type="button" className={styles.name} onClick={() => setOpen(marked)}>
                    {name}
                  </button>
                  {marked.note && <span className={styles.note}>{marked.note}</span>}
                </th>
                {hasVariants && <td>{exercise.variant ?? 1}</td>}
                <td className={styles.mark}>
                  <span aria-hidden className={styles.bar}>
                    <span style={{ width: `${percent(marked)}%` }} />
                  </span>
                  {marked.score} / {marks.total}
                </td>
                <td className={styles.roomy}>
                  {labelsOf(marks.items)[slip] ?? (extrasIn(marks) > 0 && 'An extra value')}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {open && (
        <ResultDialog
          marked={open}
          onRemove={() => {
            setOpen(undefined);
            onRemove(open.id);
          }}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}

import { Trash2 } from 'lucide-react';
import { Fragment, memo, useDeferredValue, type CSSProperties } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import shared from '../marking/Marking.module.css';
import { NO_CODE, type Column, type Mark } from './book';
import styles from './Markbook.module.css';
import { awaitsConfirming, type Doubt } from './placing';
import { hasHandedIn, labelsFor, scoreIn, type LessonColumns, type Row } from './rows';

interface Props {
  rows: Row[];
  lessons: LessonColumns[];
  doubts: Doubt[];
  onOpen: (key: string) => void;
  onRemove: (lesson: LessonColumns) => void;
}

/** Under half marks. The number says so too, so the tint is only a help. */
const isLow = (score: number, total: number) => 2 * score < total;

function cellFor({ key, total }: Column, mark: Mark | undefined) {
  if (!mark) return <td key={key} />;
  if (mark.isUnmarked)
    return (
      <td key={key} title={mark.note}>
        Not marked
      </td>
    );
  if (mark.words === NO_CODE)
    return (
      <td key={key} title={mark.note} className={styles.doubtful}>
        {NO_CODE}?
      </td>
    );
  const sign = mark.isUnsure ? '?' : mark.note ? '*' : '';
  if (total === 0)
    return <td key={key} title={mark.note}>{`${mark.words ?? 'Done'}${mark.note ? '*' : ''}`}</td>;
  return (
    <td key={key} title={mark.note} className={isLow(mark.score, total) ? styles.low : undefined}>
      {`${mark.score}${sign}`}
    </td>
  );
}

const hasTotal = ({ columns, total }: LessonColumns) => columns.length > 1 && total > 0;
const widthOf = (lesson: LessonColumns) => lesson.columns.length + Number(hasTotal(lesson));

/** These are painted first, and the rest of a large class a moment later. */
const FIRST_ROWS = 35;

export const Grid = memo(function Grid({ rows, lessons, doubts, onOpen, onRemove }: Props) {
  const shown = useDeferredValue(true, false) ? rows : rows.slice(0, FIRST_ROWS);
  const labels = labelsFor(shown);
  const width = lessons.reduce((sum, lesson) => sum + widthOf(lesson), 0);
  return (
    <div role="group" aria-label="Students by activities" tabIndex={0} className={styles.scroller}>
      <table
        aria-label="Markbook"
        className={styles.grid}
        style={{ '--columns': width } as CSSProperties}
      >
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              Name
            </th>
            {lessons.map((lesson) => (
              <th key={lesson.id} scope="colgroup" colSpan={widthOf(lesson)} title={lesson.title}>
                <div className={styles.heading}>
                  <b>{lesson.columns[0]?.title === lesson.title ? 'Set alone' : lesson.title}</b>
                  <Button
                    look="quiet"
                    title="Remove all its results"
                    aria-label={`Remove all results for ${lesson.title}`}
                    onClick={() => onRemove(lesson)}
                  >
                    <Trash2 aria-hidden />
                  </Button>
                </div>
              </th>
            ))}
          </tr>
          <tr>
            {lessons.map((lesson) => (
              <Fragment key={lesson.id}>
                {hasTotal(lesson) && (
                  <th scope="col" className={styles.total}>
                    Total <small>out of {lesson.total}</small>
                  </th>
                )}
                {lesson.columns.map(({ key, title, total }) => (
                  <th key={key} scope="col" title={title}>
                    <span>{title}</span> <small>{total > 0 ? `out of ${total}` : 'no marks'}</small>
                  </th>
                ))}
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((student, row) => (
            <tr key={student.key}>
              <th scope="row">
                <button type="button" className={shared.name} onClick={() => onOpen(student.key)}>
                  {labels[row]}
                </button>
              </th>
              {lessons.flatMap((lesson) => {
                const score = scoreIn(lesson, student);
                if (score === undefined) {
                  return (
                    <td key={lesson.id} colSpan={widthOf(lesson)} className={styles.absent}>
                      {hasHandedIn(lesson, student)
                        ? 'Other version'
                        : awaitsConfirming(doubts, student, lesson.id)
                          ? 'To confirm'
                          : 'Not handed in'}
                    </td>
                  );
                }
                const cells = lesson.columns.map((column) =>
                  cellFor(column, student.marks[column.key]),
                );
                if (!hasTotal(lesson)) return cells;
                return [
                  <td key={lesson.id} className={styles.total}>
                    {score}
                  </td>,
                  ...cells,
                ];
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});

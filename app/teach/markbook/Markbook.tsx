import { Trash2 } from 'lucide-react';
import { Fragment, type CSSProperties } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import type { Change } from './changes';
import styles from './Markbook.module.css';
import { MarkTable, totalCell, type MarkCell } from './MarkTable';
import { absenceIn, type Pending } from './placing';
import { isUnfinished, scoreIn, type LessonColumns, type Row } from './rows';
import { totalOf } from './rubric';

interface Props {
  rows: Row[];
  lessons: LessonColumns[];
  pending: Pending;
  onOpen: (row: Row) => void;
  onChange: (change: Change) => void;
  onRemove: (lesson: LessonColumns) => void;
}

const hasTotal = ({ columns, total }: LessonColumns) => columns.length > 1 && total > 0;
const widthOf = (lesson: LessonColumns) => lesson.columns.length + Number(hasTotal(lesson));

/** Students by activities. */
export function Markbook(props: Props) {
  const { rows, lessons, pending, onOpen, onChange, onRemove } = props;
  const width = lessons.reduce((sum, lesson) => sum + widthOf(lesson), 0);

  const cellsOf = (row: Row) =>
    lessons.flatMap((lesson): MarkCell[] => {
      const score = scoreIn(lesson, row);
      const sum = score !== undefined && `${score}${isUnfinished(lesson, row) ? '?' : ''}`;
      const cells = [
        ...(hasTotal(lesson) ? [{ content: sum, isTotal: true }] : []),
        ...lesson.columns.map((column) => totalCell(row, column, onChange)),
      ];
      if (score !== undefined) return cells;
      const content = absenceIn(lesson, row, pending);
      return cells.with(0, { ...cells[0], content, tone: 'absent', isTotal: false });
    });

  return (
    <MarkTable
      label="Markbook"
      className={styles.book}
      style={{ '--columns': width } as CSSProperties}
      {...{ rows, cellsOf, onOpen }}
    >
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
            {lesson.columns.map((column) => (
              <th key={column.key} scope="col" title={column.title}>
                <span>{column.title}</span>{' '}
                <small>{totalOf(column) > 0 ? `out of ${totalOf(column)}` : 'no marks'}</small>
              </th>
            ))}
          </Fragment>
        ))}
      </tr>
    </MarkTable>
  );
}

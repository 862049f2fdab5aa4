import { useMemo } from 'react';
import { counted } from '@/content/words/entries';
import { PROBLEM_CODES, PROBLEM_TITLES } from '@/machines/checks/report';
import type { Copies } from '../copies';
import { commentOn } from '../feedback/comment';
import { draftFor } from '../feedback/draft';
import type { Column } from '../markbook/book';
import type { Change } from '../markbook/changes';
import { giving, withEdit } from '../markbook/judging';
import { MarkTable, scoreCell, totalCell, type MarkCell } from '../markbook/MarkTable';
import type { Row } from '../markbook/rows';
import { pointsOf, rubricOf, totalOf } from '../markbook/rubric';
import { programWorkIn, reportOn } from './keptWork';
import styles from './Marking.module.css';
import { MostMissed } from './MostMissed';
import { resultsIn } from './report';
import { ShowMe } from './ShowMe';

/** What is worth going over with the whole class, commonest first. */
function CommonProblems({ rows, column }: { rows: Row[]; column: Column }) {
  const reports = rows.flatMap(({ marks }) => {
    const mark = marks[column.key]?.stored;
    const work = programWorkIn(mark);
    return mark && work ? reportOn(work, mark) : [];
  });
  const counts = PROBLEM_CODES.filter((code) => code !== 'stage-fails')
    .map((code) => ({
      code,
      count: reports.filter(({ problems }) => problems.some((it) => it.code === code)).length,
    }))
    .filter(({ count }) => count > 0);
  return (
    <ul aria-label="Problems in the class" className={styles.common} hidden={counts.length === 0}>
      {counts
        .sort((a, b) => b.count - a.count)
        .map(({ code, count }) => (
          <li key={code}>
            {PROBLEM_TITLES[code]}: <b>{counted(count, 'student')}</b>
          </li>
        ))}
    </ul>
  );
}

interface Props {
  rows: Row[];
  column: Column;
  copies: Copies;
  /** What stands in place of a student's mark where they have none. */
  absenceOf: (row: Row) => string;
  onOpen: (row: Row) => void;
  onChange: (change: Change) => void;
}

/** One activity: each student's marks by criterion, with their comment. */
export function Detail({ rows, column, copies, absenceOf, onOpen, onChange }: Props) {
  const results = useMemo(() => resultsIn(rows, column), [rows, column]);
  const rubric = rubricOf(column).length > 1 ? rubricOf(column) : [];
  const total = totalOf(column);

  function commentCell(row: Row): MarkCell {
    const mark = row.marks[column.key];
    const work = programWorkIn(mark?.stored);
    const replay = mark && draftFor(mark).replay;
    const content = (
      <div className={styles.comment}>
        <p>{mark ? commentOn(mark).text : absenceOf(row)}</p>
        {work && replay && <ShowMe note={replay} name={row.name} {...{ work, copies }} />}
      </div>
    );
    const note = mark?.stored.note;
    return {
      content: (
        <>
          {note && <small className={styles.note}>For you: {note}</small>}
          {content}
        </>
      ),
    };
  }

  const cellsOf = (row: Row): MarkCell[] => [
    ...rubric.map((criterion, at): MarkCell => {
      const judged = row.marks[column.key]?.judged[at];
      const [score, most] = [judged && pointsOf(judged), criterion.points];
      const onEnter = (given?: number) =>
        onChange((book) => withEdit(book, row, column.key, giving(criterion, given)));
      return {
        ...scoreCell(score, most, {
          isUnsure: judged?.isOpen,
          isTeachers: judged?.by === 'teacher',
        }),
        entry: { label: `${criterion.title}, for ${row.name}`, score, most, onEnter },
      };
    }),
    { ...totalCell(row, column, onChange), isTotal: rubric.length > 0 },
    commentCell(row),
  ];

  return (
    <>
      <CommonProblems {...{ rows, column }} />
      <div className={styles.report}>
        {results.length > 0 && <MostMissed results={results} />}
        <MarkTable label="Marks" className={styles.detail} {...{ rows, cellsOf, onOpen }}>
          <tr>
            <th scope="col">Name</th>
            {rubric.map(({ id, title, points }) => (
              <th key={id} scope="col" title={title}>
                <span>{title.replace(/(?<=\d):.*/, '')}</span> <small>out of {points}</small>
              </th>
            ))}
            <th scope="col">
              {total > 0 ? 'Mark' : 'Result'} {total > 0 && <small>out of {total}</small>}
            </th>
            <th scope="col">Comment</th>
          </tr>
        </MarkTable>
      </div>
    </>
  );
}

import { StageMark } from '@/app/_shared/checks/StageMark';
import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import { Play } from 'lucide-react';
import { memo } from 'react';
import { draftAddress, type Replay } from '@/content/drafts';
import { counted } from '@/content/words/entries';
import { PROBLEM_TITLES, type Note } from '@/machines/checks/report';
import styles from '@/app/_shared/checks/ClassCheck.module.css';
import { asNote, remarksOn } from '@/content/submissions';
import type { Row } from './classStore';
import { VerdictBadge } from '@/app/_shared/checks/VerdictBadge';
import { ownAssignments } from './ownAssignments';

const MOST_ERRORS_LISTED = 3;

export const ClassRow = memo(function ClassRow({
  row,
  assignment,
}: {
  row: Row;
  assignment?: Assignment;
}) {
  const {
    name,
    file: { student },
    analysis,
  } = row;
  const { source: text, report } = analysis ?? {};
  const label = student?.name ?? name;
  const errors = report?.errors ?? [];

  // Each opens in a tab of its own, so that the table stays where it is.
  function linkTo(replay?: Replay) {
    if (text === undefined) return undefined;
    const { id: checkAs, board } = assignment ?? {};
    const own = ownAssignments.state.documents.find(({ data }) => data.id === checkAs)?.data;
    const address = draftAddress({
      name: student?.name ?? name,
      draft: {
        text,
        checkAs,
        board: assignment && isFreeStyle(assignment) ? undefined : board,
        assignment: own,
      },
      replay,
    });
    return { href: `${process.env.BASE_PATH ?? ''}${address}`, target: '_blank' };
  }

  const item = ({ line, message, example }: Note, key: string, title?: string) => (
    <li key={key}>
      <p>
        {title && <b>{title}. </b>}
        <span>
          {line !== undefined && `Line ${line}: `}
          {message}
        </span>
      </p>
      {example && (
        <a {...linkTo({ message, example })} aria-label={`Show me: ${name}, line ${line ?? 1}`}>
          <Play aria-hidden /> Show me
        </a>
      )}
    </li>
  );

  return (
    <tr>
      <th scope="row">
        {text === undefined ? label : <a {...linkTo()}>{label}</a>}
        {student && <small className={styles.path}>{name}</small>}
      </th>
      <td>{report ? <VerdictBadge report={report} /> : 'Checking…'}</td>
      {assignment?.stages.map(({ id }, at) => (
        <td key={id} className={styles.stage}>
          {report?.stages && <StageMark status={report.stages[at]?.status} />}
        </td>
      ))}
      <td>
        <ul className={styles.feedback}>
          {report?.problems.map((it, at) =>
            item(
              it,
              `problem${at}`,
              report.stages?.find(({ id }) => id === it.stage)?.title ?? PROBLEM_TITLES[it.code],
            ),
          )}
          {errors
            .slice(0, MOST_ERRORS_LISTED)
            .map(({ span, message }, at) =>
              item({ line: text === undefined ? undefined : span.line, message }, `error${at}`),
            )}
          {errors.length > MOST_ERRORS_LISTED &&
            item(
              {
                message: `…and ${counted(errors.length - MOST_ERRORS_LISTED, 'more line')} that cannot run.`,
              },
              'more',
            )}
          {report?.warnings
            ?.slice(0, MOST_ERRORS_LISTED)
            .map((it, at) => item(asNote(it), `warning${at}`, 'Warning'))}
          {report &&
            [...report.notes, ...remarksOn(report)].map((note, at) => item(note, `note${at}`))}
        </ul>
      </td>
    </tr>
  );
});

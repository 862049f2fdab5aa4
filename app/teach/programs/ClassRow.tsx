import { QuestionCard } from '@/app/_shared/checks/QuestionCard';
import { StageMark } from '@/app/_shared/checks/StageMark';
import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import { Play } from 'lucide-react';
import { memo } from 'react';
import { draftAddress, type Replay } from '@/content/drafts';
import { counted } from '@/content/words/entries';
import { noteInWords } from '@/machines/checks/assignments/questions';
import { PROBLEM_TITLES, type Note } from '@/machines/checks/report';
import styles from '@/app/_shared/checks/ClassCheck.module.css';
import { asNote, remarksOn } from '@/content/submissions';
import { classStore, reportOn, type Row } from './classStore';
import { VerdictBadge } from '@/app/_shared/checks/VerdictBadge';
import { withoutModel } from '@/content/assignments/own';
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
  const [text, report] = [analysis?.source, reportOn(row)];
  const label = student?.name ?? name;
  const errors = report?.errors ?? [];
  const questions = report?.stages?.flatMap((stage) => stage.questions ?? []) ?? [];
  const notes = report?.notes.filter(
    (note) => !questions.some((it) => note.message.startsWith(it.message)),
  );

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
        assignment: own && withoutModel(own),
      },
      replay,
    });
    return { href: `${process.env.BASE_PATH ?? ''}${address}`, target: '_blank' };
  }

  const showMe = ({ line, message, example }: Note) =>
    example && (
      <a {...linkTo({ message, example })} aria-label={`Show me: ${name}, line ${line ?? 1}`}>
        <Play aria-hidden /> Show me
      </a>
    );

  const item = (note: Note, key: string, title?: string) => (
    <li key={key}>
      <p>
        {title && <b>{title}. </b>}
        <span>
          {note.line !== undefined && `Line ${note.line}: `}
          {noteInWords(note)}
        </span>
      </p>
      {showMe(note)}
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
          {report?.stages && <StageMark of={report.stages[at]} />}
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
          {questions.map((question, at) => (
            <li key={`question${at}`}>
              <QuestionCard
                question={question}
                answer={row.rulings?.[question.id]}
                onAnswer={(isYes) => classStore.rule(name, question.id, isYes)}
              >
                {question.answer !== undefined && (
                  <span>The student said {question.answer ? 'yes' : 'no'}.</span>
                )}
                {showMe(question)}
              </QuestionCard>
            </li>
          ))}
          {report &&
            [...(notes ?? []), ...remarksOn(report)].map((note, at) => item(note, `note${at}`))}
        </ul>
      </td>
    </tr>
  );
});

import { Play } from 'lucide-react';
import { memo } from 'react';
import styles from '@/app/_shared/checks/ClassCheck.module.css';
import { QuestionCard } from '@/app/_shared/checks/QuestionCard';
import { StageMark } from '@/app/_shared/checks/StageMark';
import { VerdictBadge } from '@/app/_shared/checks/VerdictBadge';
import type { Replay } from '@/content/drafts';
import { asNote, remarksOn } from '@/content/submissions';
import { counted } from '@/content/words/entries';
import { noteInWords, withRulings } from '@/machines/checks/assignments/questions';
import { PROBLEM_TITLES, type Note } from '@/machines/checks/report';
import type { Library } from '../library';
import type { Mark } from '../markbook/book';
import { changeBook } from '../markbook/books';
import { withMarks } from '../markbook/changes';
import type { ProgramRow } from './activities';
import { hasNoCode } from './hasNoCode';
import { programAddress } from './programAddress';
import { remarking } from './remarking';

const MOST_ERRORS_LISTED = 3;

/** Each stays the same while other rows change, as a table can have 2,000. */
interface Props extends Pick<ProgramRow, 'name' | 'label' | 'program' | 'counts'> {
  rulings: Mark['rulings'];
  handInId?: string;
  classId?: string;
  library: Library;
}

export const ClassRow = memo(function ClassRow(props: Props) {
  const { name, label, program, counts, rulings = {}, handInId = '', classId, library } = props;
  const { assignment, analysis } = program;
  const [text, report] = [analysis.source, withRulings(analysis.report, rulings)];
  const { errors } = report;
  const questions = report.stages?.flatMap((stage) => stage.questions ?? []) ?? [];
  const notes = report.notes.filter(
    (note) => !questions.some((it) => note.message.startsWith(it.message)),
  );
  const rule = (id: string, isYes: boolean) =>
    changeBook(classId, (book) => withMarks(book, remarking(handInId, program, { [id]: isYes })));

  // Each opens in a tab of its own, so that the table stays where it is.
  const linkTo = (replay?: Replay) => ({
    href: programAddress(program, name, library, replay),
    target: '_blank',
  });

  const showMe = ({ line, message, example }: Note) =>
    example && (
      <a {...linkTo({ message, example })} aria-label={`Show me: ${label}, line ${line ?? 1}`}>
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
        {text === undefined ? name : <a {...linkTo()}>{name}</a>}
        <small className={styles.path}>{label}</small>
        {!counts && <small className={styles.path}>Not counted: they have another hand-in</small>}
      </th>
      <td>
        <VerdictBadge report={report} />
        {hasNoCode(analysis) && <small className={styles.flag}>No code: is it an answer?</small>}
      </td>
      {assignment?.stages.map(({ id }, at) => (
        <td key={id} className={styles.stage}>
          {report.stages && <StageMark of={report.stages[at]} />}
        </td>
      ))}
      <td>
        <ul className={styles.feedback}>
          {report.problems.map((it, at) =>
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
          {report.warnings
            ?.slice(0, MOST_ERRORS_LISTED)
            .map((it, at) => item(asNote(it), `warning${at}`, 'Warning'))}
          {questions.map((question, at) => (
            <li key={`question${at}`}>
              <QuestionCard
                question={question}
                answer={rulings[question.id]}
                onAnswer={(isYes) => rule(question.id, isYes)}
              >
                {question.answer !== undefined && (
                  <span>The student said {question.answer ? 'yes' : 'no'}.</span>
                )}
                {showMe(question)}
              </QuestionCard>
            </li>
          ))}
          {[...notes, ...remarksOn(report)].map((note, at) => item(note, `note${at}`))}
        </ul>
      </td>
    </tr>
  );
});

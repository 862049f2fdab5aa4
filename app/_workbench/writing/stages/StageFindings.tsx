import { Play } from 'lucide-react';
import { QuestionCard } from '@/app/_shared/checks/QuestionCard';
import { Button } from '@/app/_shared/ui/Button';
import type { StageNote } from '@/machines/checks/assignments/notes';
import { noteInWords } from '@/machines/checks/assignments/questions';
import type { Question, StageReport } from '@/machines/checks/report';
import { NoteCard, type NoteActions } from '../NoteCard';
import styles from './Stages.module.css';

interface Props {
  report: StageReport;
  answers: StageNote['answers'];
  actions: NoteActions;
  onAnswers: (answers: StageNote['answers']) => void;
}

/** What the checks made of one stage: why, any questions for the student, and what was tried. */
export function StageFindings({ report, answers = [], actions, onAnswers }: Props) {
  const { status, note, questions = [], tried = [] } = report;
  const answerTo = ({ id }: Question) => answers.find((each) => each.id === id)?.isYes;

  // Answers to questions that are no longer asked are dropped.
  const answer = (answered: Question, said: boolean) =>
    onAnswers(
      questions.flatMap((each) => {
        const isYes = each === answered ? said : answerTo(each);
        const asked = noteInWords({ ...each, answer: undefined });
        return isYes === undefined ? [] : { id: each.id, isYes, asked };
      }),
    );

  return (
    <>
      {note &&
        (status === 'todo' ? (
          <p className={styles.small}>{note.message}</p>
        ) : (
          <NoteCard note={note} {...actions} />
        ))}
      {questions.map((question) => {
        const { id, message, example } = question;
        return (
          <QuestionCard
            key={id}
            question={question}
            answer={answerTo(question)}
            onAnswer={(said) => answer(question, said)}
          >
            {example && (
              <Button data-silent look="quiet" onClick={() => actions.onShow({ message, example })}>
                <Play aria-hidden /> Show me
              </Button>
            )}
          </QuestionCard>
        );
      })}
      <p role="status" className={styles.small} hidden={questions.length === 0}>
        {questions.some((each) => answerTo(each) === false)
          ? 'Then change your program, and look again.'
          : questions.every(answerTo) &&
            `${report.isOptional ? '' : 'This counts. '}Your teacher will see your answer.`}
      </p>
      {tried.length > 0 && (
        <details className={styles.small}>
          <summary>What was tried</summary>
          <ul className={styles.tried}>
            {tried.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

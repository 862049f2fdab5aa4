import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { inSpokenOrder } from '@/content/names';
import { splitQuestion } from '@/machines/checks/assignments/questions';
import type { Copies } from '../copies';
import type { Column } from '../markbook/book';
import type { Change } from '../markbook/changes';
import { withEdit } from '../markbook/judging';
import { grouped } from '../markbook/rows';
import { ruling } from '../marking/programMark';
import { ShowMe } from '../marking/ShowMe';
import { forTeacher, type SharedQuestion } from './classQuestions';
import styles from './Desk.module.css';
import { keepInSight, useDecisions, useKeys } from './keys';
import { YesNo } from './YesNo';

interface Props {
  questions: SharedQuestion[];
  column: Column;
  copies: Copies;
  onChange: (change: Change) => void;
}

/** One answer settles a question for everyone whose program did the same. */
export function WholeClass({ questions, column, copies, onChange }: Props) {
  const answer = (some: SharedQuestion[], isYes: boolean | undefined) =>
    onChange((book) =>
      some
        .flatMap(({ question, rows }) => rows.map((row) => ({ row, id: question.id })))
        .reduce(
          (now, { row, id }) => withEdit(now, row, column.key, ruling({ [id]: isYes })),
          book,
        ),
    );
  const at = useDecisions(
    questions.map((each) => ({ isOpen: each.isOpen, decide: (isYes) => answer([each], isYes) })),
  );
  const current = questions[at];
  const openUnder = (heading?: string) =>
    questions.filter((each) => each.isOpen && each.heading === heading);
  useKeys({
    a: () => answer(openUnder(current?.heading), true),
    x: () => answer(openUnder(current?.heading), false),
  });

  return (
    <div className={styles.wholeClass}>
      <p role="status" className="visually-hidden">
        {current ? `${current.question.message} ${current.question.output ?? ''}` : 'All answered.'}
      </p>
      {[...grouped(questions, ({ heading }) => heading)].map(([heading, alike]) => (
        <section key={heading} aria-label={heading}>
          <div className={parts.row}>
            <h3 className={styles.asked}>{heading}</h3>
            {alike.length > 1 && (
              <Button
                aria-disabled={openUnder(heading).length === 0}
                onClick={() => answer(openUnder(heading), true)}
              >
                Yes to the rest
              </Button>
            )}
          </div>
          {alike.map((each) => {
            const { question, rows, work } = each;
            const names = rows.map(({ name }) => inSpokenOrder(name));
            const isSettled = !each.isOpen && each.answer === undefined;
            const { fact } = splitQuestion(question);
            return (
              <div
                key={question.id}
                ref={each === current ? keepInSight : undefined}
                aria-current={each === current || undefined}
                data-settled={isSettled || undefined}
                className={styles.decision}
              >
                <div className={styles.seen}>
                  <p>{forTeacher(fact)}</p>
                  {question.output && <pre>{question.output}</pre>}
                  <p className={parts.quiet}>
                    <b>{rows.length}:</b> {names.join(', ')}{' '}
                    <ShowMe note={question} name={names[0] ?? ''} {...{ work, copies }} />
                  </p>
                </div>
                {isSettled && <b className={styles.settled}>Skipped: already decided</b>}
                <YesNo
                  label={fact || heading}
                  answer={each.answer}
                  onAnswer={(isYes) => answer([each], isYes)}
                />
              </div>
            );
          })}
        </section>
      ))}
    </div>
  );
}

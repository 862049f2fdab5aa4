import type { PreparedExercise } from '@/machines/exercises/prepare';
import type { KindView, SheetProps } from '../kindView';
import styles from '../parts/printed.module.css';
import { BugExercise } from './BugExercise';

const MOST_PRINTED = 14;

/** What the faulty program shows on its console. */
function Symptom({ prepared: { trace, exercise } }: { prepared: PreparedExercise }) {
  const { from, to } = exercise.scenario.stretch;
  const entries = trace.consoleAt(to).filter(({ step }) => step > from);
  const lines = entries
    .slice(0, MOST_PRINTED)
    .map(({ kind, prompt, text }) => (kind === 'input' ? `${prompt ?? '>'} ${text}` : text));
  if (lines.length === 0) return null;
  return (
    <div>
      <h4>The screen shows</h4>
      <pre>{[...lines, ...(entries.length > lines.length ? ['…'] : [])].join('\n')}</pre>
    </div>
  );
}

function BugQuestions({ prepared, isKey }: SheetProps<'bug'>) {
  const { bug } = prepared.exercise.scenario;
  if (!bug) return null;
  const questions = [
    { prompt: 'Which line causes it?', answer: bug.lines.join(' or '), rules: 1 },
    { prompt: 'Why does that line cause it?', answer: bug.reason, rules: 3 },
    { prompt: 'Write the correction.', answer: bug.fix, rules: 2 },
  ];
  return (
    <ol className={styles.questions}>
      {questions.map(({ prompt, answer, rules }) => (
        <li key={prompt}>
          {prompt}
          {isKey ? (
            <p className={answer === bug.reason ? undefined : styles.answer}>{answer}</p>
          ) : (
            Array.from({ length: rules }, (_, at) => <p key={at} className={styles.rule} />)
          )}
        </li>
      ))}
    </ol>
  );
}

export const bug: KindView<'bug'> = {
  Screen: BugExercise,
  sheet: {
    Answers: BugQuestions,
    instructions: ({ exercise }) => `This program has a bug. ${exercise.scenario.bug?.symptom}`,
    lines: ({ exercise }) => exercise.scenario.bug?.lines ?? [],
    Given: Symptom,
  },
};

import { ordinal } from '@/machines/exercises/answers/labels';
import type { Question } from '@/machines/exercises/answers/question';
import type { KindView, SheetProps } from '../kindView';
import styles from '../parts/printed.module.css';
import { Prompt } from '../parts/Prompt';
import { PredictExercise } from './PredictExercise';

function Prediction({ prepared, isKey, question }: SheetProps<'predict'> & { question: Question }) {
  const { trace, exercise } = prepared;
  const { from, to } = exercise.scenario.stretch;
  const { step, kind, prompt, choices, answer, explanation } = question;
  const working = explanation.working.slice(1).join(' → ');
  const state = trace.stateAt(step - 1);
  const visits = Array.from({ length: to - from }, (_, at) => from + at).filter(
    (position) => trace.stateAt(position) === state,
  );
  const time = visits.length > 1 && ` (the ${ordinal(visits.indexOf(step - 1) + 1)} time it runs)`;

  return (
    <li>
      <div className={isKey ? undefined : styles.prediction}>
        <p>
          <Prompt text={prompt} />
          {time}
        </p>
        {isKey ? (
          <p>
            <b className={styles.answer}>
              {kind === 'line'
                ? `Line ${answer}`
                : (choices?.find(({ value }) => value === answer)?.label ?? answer)}
            </b>{' '}
            {working && <i className={styles.working}>Working: {working}</i>}
          </p>
        ) : choices ? (
          <p className={styles.choices}>
            {choices.map(({ value, label }) => (
              <span key={value}>{label.replace(/^(Line \d+):.*/, '$1')}</span>
            ))}
          </p>
        ) : (
          <p className={styles.rule} />
        )}
      </div>
    </li>
  );
}

const Predictions = (props: SheetProps<'predict'>) => (
  <ol className={styles.questions}>
    {props.prepared.questions.map((question) => (
      <Prediction key={question.step} {...props} question={question} />
    ))}
  </ol>
);

export const predict: KindView<'predict'> = {
  Screen: PredictExercise,
  sheet: { Answers: Predictions },
};

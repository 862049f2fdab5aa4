import { useExam } from '@/app/_shared/notation/chosenExam';
import { Supplied } from '@/app/_workbench/listing/Supplied';
import type { OpenActivityOf } from '@/content/lessons/openLesson';
import { shownExplainer } from '@/content/notations/explainer';
import { isPrinted } from '@/machines/exercises/given/addedLines';
import { splitLines } from '@/machines/language/lines/splitLines';
import { fillIn } from '@/machines/learning/cardText';
import { tryToPrepareExplainer, type PreparedCard } from '@/machines/learning/explainer';
import styles from './Booklet.module.css';
import { ChartOnPaper } from './PrintedChart';
import sheets from './Sheet.module.css';

function wordsOn(card: PreparedCard, isKey: boolean): string {
  const { trace, position, question, change, plays, line } = card;
  const text = fillIn(
    card.text,
    trace,
    question?.exercise.scenario.stretch.from ?? position,
  ).replaceAll('`', '');
  const [asked] = question?.questions ?? [];
  if (asked) {
    const known = asked.known.length > 0 ? ` So far, ${asked.known.join(', ')}.` : '';
    return `${text}${known} ${asked.prompt} ${isKey ? asked.answer : '________'}`;
  }
  if (change) return `On a computer, change ${change.from} in line ${change.line}. ${text}`;
  if (plays) return `On a computer: ${text}`;
  return line ? `After line ${line}: ${text}` : text;
}

interface Props {
  activity: OpenActivityOf<'explain'>;
  isKey: boolean;
  /** Its number in a booklet. */
  number?: number;
}

/** An explainer's program, and its cards as a list. */
export function ExplainerSheet({ activity, isKey, number }: Props) {
  const explainer = shownExplainer(activity.explainer, useExam());
  const { title, program, inputs, hidesProgram } = explainer;
  const all = splitLines(program);
  const lines = all
    .slice(0, all.findLastIndex(isPrinted) + 1)
    .map((text, at) => `${String(at + 1).padStart(2)}  ${text}`);
  return (
    <article className={sheets.sheet}>
      <header>
        <div>
          <p>Playtrace · Learn · no marks</p>
          <h3>
            {number && `${number}. `}
            {title}
          </h3>
        </div>
      </header>
      <section className={styles.stage}>
        {explainer.isChart && <ChartOnPaper source={program} />}
        {!hidesProgram && !explainer.isChart && <pre>{lines.join('\n')}</pre>}
        <Supplied source={program} />
        {inputs.length > 0 && <p>The player types {inputs.join(', then ')}.</p>}
        <ol aria-label="Cards" className={styles.contents}>
          {tryToPrepareExplainer(explainer).cards?.map((card, at) => (
            <li key={at}>{wordsOn(card, isKey)}</li>
          ))}
        </ol>
      </section>
    </article>
  );
}

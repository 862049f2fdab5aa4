import type { Moment } from '@/machines/trace/moment';
import { textIn } from '@/machines/trace/view';
import styles from './HangmanPlus.module.css';
import { Scene } from './Scene';

/** Any beyond these can still be chosen by typing their number. */
const MOST_OPTIONS = 200;

interface Props {
  /** A moment inside the program's menu function. */
  moment: Moment;
  onChoose: ((number: string) => void) | undefined;
}

export function Chooser({ moment, onChoose }: Props) {
  const question = textIn(moment.variable('Question'));
  const list = moment.variable('Options');
  if (list.kind !== 'array') return null;
  const options = Array.from({ length: Math.min(list.length, MOST_OPTIONS) }, (_, at) => {
    const option = list.cell(list.low + at);
    return { number: String(list.low + at), name: textIn(option) ?? option.text };
  });
  const areThemes = list.text === moment.variable('Themes').text;

  return (
    <div key={question} role="group" aria-label={question} className={styles.chooser}>
      <p>{question}</p>
      <div className={areThemes ? styles.themes : styles.subjects}>
        {options.map(({ number, name }) => (
          <button
            key={number}
            type="button"
            aria-disabled={!onChoose}
            onClick={() => onChoose?.(number)}
          >
            {areThemes && (
              <span className={styles.preview}>
                <Scene theme={name} misses={0} lives={6} />
              </span>
            )}
            <b>{number}</b> <span dir="auto">{name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

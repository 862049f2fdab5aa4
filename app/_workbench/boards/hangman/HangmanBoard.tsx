import { splitCharacters } from '@/machines/language/characters';
import type { BoardProps } from '../board';
import { numberIn, textIn } from '../values';
import { Gallows } from './Gallows';
import styles from './Hangman.module.css';
import { judgedLetters } from './judgedLetters';
import { LetterKeys } from './LetterKeys';
import { livesIn } from './lives';
import { Word } from './Word';

export default function HangmanBoard({ program, moment, asking, answer, keys }: BoardProps) {
  const word = textIn(moment.variable('GuessWord')) ?? '';
  const tried = textIn(moment.variable('LettersGuessed')) ?? '';
  const misses = numberIn(moment.variable('BadGuesses'));
  const lives = livesIn(program, moment);
  const lit = moment.ran?.touched.find(({ variable }) => /^guessword$/i.test(variable.name));
  const ending = moment.status === 'finished' && moment.console.at(-1)?.text;

  return (
    <div className={styles.board}>
      <div className={styles.scene}>
        <Gallows parts={misses ?? 0} lives={lives} />
        {ending ? (
          <p className={styles.ending}>{ending}</p>
        ) : (
          <dl className={styles.tally}>
            <dt>Misses</dt>
            <dd>
              <span className={styles.misses}>{misses ?? '–'}</span>
              {lives !== undefined && ` of ${lives}`}
            </dd>
            <dt>Letters tried</dt>
            <dd>
              {splitCharacters(tried.replaceAll(' ', '␣')).slice(-40).join(' ') || 'none yet'}
            </dd>
          </dl>
        )}
      </div>
      <Word text={word} lit={lit && Number(lit.path[0])} />
      {answer && !(ending && !asking) && (
        <LetterKeys
          keys={keys}
          tried={judgedLetters(moment)}
          found={word}
          onGuess={asking && answer}
        />
      )}
    </div>
  );
}

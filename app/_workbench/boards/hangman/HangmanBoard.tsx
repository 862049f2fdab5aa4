import { splitCharacters } from '@/machines/language/characters';
import { textIn } from '@/machines/trace/view';
import type { BoardProps } from '../board';
import { numberIn } from '../values';
import { Gallows } from './Gallows';
import styles from './Hangman.module.css';
import { judgedLetters } from './judgedLetters';
import { LetterKeys } from './LetterKeys';
import { livesIn } from './lives';
import { Word } from './Word';

export default function HangmanBoard({ program, moment, asking, answer, keys }: BoardProps) {
  const tried = textIn(moment.variable('LettersGuessed')) ?? '';
  // A letter that is copied from the secret word is no secret once it has been guessed.
  const word =
    tried || moment.status === 'waiting'
      ? moment.spelling('GuessWord', tried + tried.toLowerCase())
      : (textIn(moment.variable('GuessWord')) ?? '');
  const misses = numberIn(moment.variable('BadGuesses'));
  const lives = livesIn(program, moment);
  const lit = moment.ran?.touched.find(({ variable }) => /^guess_?word$/i.test(variable.name));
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

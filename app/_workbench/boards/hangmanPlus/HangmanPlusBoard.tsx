import { Heart, Trophy } from 'lucide-react';
import { useMemo } from 'react';
import { fold, isLetter } from '@/machines/language/characters';
import { textIn } from '@/machines/trace/view';
import type { BoardProps } from '../board';
import { judgedLetters } from '../hangman/judgedLetters';
import { LetterKeys } from '../hangman/LetterKeys';
import { Word } from '../hangman/Word';
import { useKeptFocus } from '../useKeptFocus';
import { useSavedElsewhere } from '../useSavedElsewhere';
import { asksFor, numberIn } from '../values';
import { Chooser } from './Chooser';
import { Ending } from './Ending';
import styles from './HangmanPlus.module.css';
import { Scene } from './Scene';

function Round({ moment, asking, answer, keys }: BoardProps) {
  const text = (name: string) => textIn(moment.variable(name)) ?? '';
  const lives = numberIn(moment.variable('Lives')) ?? 0;
  const misses = numberIn(moment.variable('BadGuesses')) ?? 0;
  const result = text('Result');
  const word = (result && text('SecretWord')) || text('GuessWord');
  const lit = moment.ran?.touched.find(({ variable }) => /^guessword$/i.test(variable.name));
  const letters = useMemo(() => [...new Set(keys.filter(isLetter).map(fold))], [keys]);
  const answerTo = (name: string) => (asksFor(asking, name) ? answer : undefined);

  return (
    <>
      <div className={styles.picture}>
        <Scene theme={text('Theme')} misses={misses} lives={lives} />
        {text('Subject') && <p dir="auto">{text('Subject')}</p>}
        <p className={styles.lives}>
          <Heart aria-hidden /> {Math.max(lives - misses, 0)} of {lives}
          <span className="visually-hidden"> lives left</span>
        </p>
      </div>
      <Word text={word} blanks="_" lit={lit && Number(lit.path[0])} />
      {result ? (
        <Ending result={result} onAnswer={answerTo('Again')} />
      ) : (
        answer && (
          <LetterKeys
            keys={letters}
            tried={judgedLetters(moment)}
            found={fold(word)}
            onGuess={answerTo('Letter')}
          />
        )
      )}
    </>
  );
}

export default function HangmanPlusBoard(props: BoardProps) {
  const { moment, asking, answer } = props;
  const focus = useKeptFocus();
  // A menu is all controls, so it is the one that an answer would go to.
  const menu = (answer && asking) || moment;
  // The program loads the score again only as a round ends.
  const [wins = moment.variable('Wins'), losses = moment.variable('Losses')] =
    useSavedElsewhere('hangman-score') ?? [];

  return (
    <div className={styles.board} data-theme={textIn(moment.variable('Theme'))} {...focus}>
      <p className={styles.score}>
        <Trophy aria-hidden /> Wins <b>{numberIn(wins) ?? '–'}</b> Losses{' '}
        <b>{numberIn(losses) ?? '–'}</b>
      </p>
      {menu.variable('Options').kind === 'array' ? (
        <Chooser moment={menu} onChoose={answer} />
      ) : (
        <Round {...props} />
      )}
    </div>
  );
}

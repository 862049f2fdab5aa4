import { expect, test } from 'vitest';
import { readGame } from '@/content/games/games';
import { momentAt } from '@/machines/trace/moment';
import { play } from '@/machines/trace/testing/play';
import { judgedLetters } from './judgedLetters';

test('a letter is judged only once its move has ended', () => {
  const trace = play(readGame('hangman').program, { draws: ['banana'], inputs: ['z', 'a'] });
  const judgedAt = (position) => judgedLetters(momentAt(trace, position));
  for (let at = trace.moveStart(trace.length); at < trace.length; at++) {
    expect(judgedAt(at)).toBe('z');
  }
  expect(judgedAt(trace.length)).toBe('za');
});

test.each([
  'SET GuessWord = "...... ..."\nSET GuessWord[1] = Word[1]\nSET GuessWord[6] = Word[6]',
  'SET GuessWord = "." & Word[1] & "....-..."',
  'SET GuessWord = Word',
])('a secret word is spelt only as far as it has been guessed: %j', (lines) => {
  const trace = play(`SET Word = "banana-ice"  // secret\n${lines}\nINPUT x`);
  const spelt = momentAt(trace, trace.length).spelling('GuessWord', 'az');
  expect(spelt).toMatch(/^[.•]a[.•][.a][.•][.a]-[.•]{3}$/);
});

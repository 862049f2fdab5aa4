import { describe, expect, test } from 'vitest';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';
import { questionAt } from '@/machines/exercises/predict/questionAt';
import { quizQuestion } from '@/machines/exercises/predict/quiz';
import { accountAt } from '@/machines/trace/account/account';
import { isRevealedAt } from '@/machines/trace/moment';
import { play } from '@/machines/trace/testing/play';
import { languageTests } from '@/machines/trace/testing/programs';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { readGame } from './games';
import { drawsFor, ENEMY_FLEET, FLEET } from './testing/battleBoats';

const words = [{ name: 'Pets', words: ['cat'] }];
const hangman = readGame('hangman').program;
const BOATS = ['1', ...FLEET];

/** The last move's account, with a star by its main line. */
function told(source, inputs, draws) {
  const trace = play(source, { inputs, draws }, { words });
  const { lines, key } = accountAt(trace, trace.length, isRevealedAt(trace, trace.length));
  return lines.map((line) => `${line === key ? '*' : '-'} ${line.text}`).join('\n');
}

describe.each([
  ['hangman', ['banana'], { hit: 'a', miss: 'z', win: 'a b n', refusal: 'ab' }],
  ['higher-lower', [6], { low: '1 10 3', win: '1 10 6', refusal: '1 10 11', unfit: 'x' }],
  ['hangman-plus', [], { hit: '1 1 a', miss: '1 1 z', win: '1 1 c a t', refusal: '1 1 z z' }],
  [
    'battle-boats',
    drawsFor([...ENEMY_FLEET, 'A1', 'H2', 'H3', 'H4']),
    {
      hit: [...BOATS, ENEMY_FLEET[0]].join(' '),
      miss: [...BOATS, 'A8'].join(' '),
      win: [...BOATS, ...ENEMY_FLEET].join(' '),
      refusal: '1 Z9',
      start: '1',
    },
  ],
])('%s', (id, draws, moves) => {
  test.each(Object.entries(moves))('a %s', (_, inputs) => {
    expect(told(readGame(id).program, inputs.split(' '), draws)).toMatchSnapshot();
  });
});

test('an edited program is told as it now is', () => {
  const edited = hangman.replace('BadGuesses + 1', 'BadGuesses + 6').replaceAll('Location', 'At');
  const account = told(edited, ['z'], ['cat']);
  expect(account).toContain(
    '* On line 46, At = NOT_FOUND was TRUE, so line 47 took BadGuesses from 0 to 6.',
  );
  expect(account).toContain('BadGuesses < 6 (here 6 < 6) was FALSE, so the loop ended.');
});

const runnable = languageTests().filter(
  ({ name, errors }) => !errors.length && !/limits|slow/.test(name),
);

test.each(sampled(runnable, 3))('every move of $name has a short account, in order', (each) => {
  const trace = play(each.source, each, { words });
  for (let end = 0; end < trace.length;) {
    end = trace.nextInput(end + 1) ?? trace.length;
    const { lines, start } = accountAt(trace, end, false);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.length).toBeLessThanOrEqual(5);
    const places = [start + 1, ...lines.map(({ at }) => at), end];
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    for (const { text } of lines) expect(text).not.toMatch(/undefined|NaN|\[object/);
  }
});

test('the quiz asks about every guess, and its answer is on the screen beforehand', () => {
  const trace = play(hangman, { draws: ['banana'] });
  const asked = [...'zaq'].map((letter) => {
    trace.answer(letter);
    const { prompt, answer } = quizQuestion(trace.record(), trace.length);
    return `${prompt} ${answer}`;
  });
  expect(asked.join('\n')).toMatchSnapshot();
  expect(asked.join()).not.toContain('SecretWord');
});

test('a repeated letter still tells of its search and its loop', () => {
  expect(told(hangman, ['a', 'a'], ['banana'])).toMatch(
    /Line 45 found.*\n\* On line 46.*went round 3 times and left GuessWord as it was/,
  );
});

test.each([
  ['a = 1\nb = 2\nt = a\na = b\nb = t', 'from 2 to 1, which line 3 had kept in t'],
  ['a = [2, 1]\nIF a[0] > a[1] THEN\n t = a[0]\n a[0] = a[1]\n a[1] = t\nENDIF', 'had kept in t'],
  [
    'a = [3, 2, 1]\nFOR i = 0 TO 1\n t = a[i]\n a[i] = a[i + 1]\n a[i + 1] = t\nNEXT i',
    'by way of t',
  ],
])('the swap in %j is told with its spare variable', (source, words) => {
  expect(told(source, [], [])).toContain(words);
});

test('a line of English is told in its own words', () => {
  const program = compileByHand('WHILE the door is shut\n  Knock on it\nENDWHILE');
  expect(told(program, ['yes'], [])).toMatch(
    /“the door is shut” was TRUE.*\n.*line 2 waits for you/,
  );
  expect(play(program, { inputs: ['yes', 'done', 'no'] }).console).toEqual([]);
});

test('a question accepts a value as a grid shows it', () => {
  const trace = play('TYPE T = (Water, Miss)\ng = [Water]\nINPUT i\ng[i] = Miss\nINPUT j', {
    inputs: ['0'],
  });
  const { accepts } = questionAt(trace.step(3), trace.program, false);
  expect(['M', 'm', 'Miss', 'W', 'Mi'].map(accepts)).toEqual([true, true, true, false, false]);
});

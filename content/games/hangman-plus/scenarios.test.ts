import { expect, test } from 'vitest';
import { stretchOf } from '../testing/stretch';

test('a subject is chosen at the second try', () => {
  const { tests, values } = stretchOf('choosing-a-subject');
  expect(tests('WHILE Pick')).toEqual([true, false]);
  expect(values('Subject')).toEqual(['Space']);
});

test('one guess finds a capital and an accented letter', () => {
  const { typed, values } = stretchOf('capitals-and-accents');
  expect(typed).toEqual(['E']);
  expect(values('Location')).toEqual([0, 10, -1]);
  expect(values('Found')).toEqual(['E', 'é']);
});

test('a digit and a repeated letter cost nothing, and a new miss costs one life', () => {
  const { tests, printed, before, after } = stretchOf('free-retries');
  expect(printed).toEqual(['Please type one letter.', 'You have already tried z.']);
  expect(tests('UNTIL IsNew')).toEqual([false, false, true]);
  expect([before.BadGuesses, after.BadGuesses]).toEqual([1, 2]);
});

test('the score is loaded afresh before a win is added', () => {
  const { before, after } = stretchOf('keeping-score');
  expect(before).toMatchObject({ Wins: 3, Losses: 2 });
  expect(after).toMatchObject({ Wins: 4, Losses: 3, Result: 'You win!' });
});

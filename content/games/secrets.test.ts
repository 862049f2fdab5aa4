import { expect, test } from 'vitest';
import { play } from '../../machines/trace/testing/play';
import { readGame } from './games';
import { firstDifference } from './testing/shown';

test.each([
  ['hangman', ['Banana', 'parade'], ['z', 'q']],
  ['higher-lower', [6, 7], ['1', '10', '3', '9']],
])('no step of %s shows what was drawn', (id, secrets, inputs) => {
  const [one, other] = secrets.map((draw) => play(readGame(id).program, { draws: [draw], inputs }));
  expect(firstDifference(one, other)).toBeUndefined();
  expect(firstDifference(one, other, { reveal: true })).toBeDefined();
});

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

test.each([
  [
    'a text that is only compared',
    'w = RANDOM_WORD() // secret\nIF w[0] = "z" THEN\n  OUTPUT 1\nENDIF',
    ['cat', 'elephant'],
  ],
  [
    'a text that is searched',
    'w = RANDOM_WORD() // secret\nat = FIND(w, "a")\nat = FIND(w, "z")',
    ['cat', 'rabbit'],
  ],
  [
    'a text with one character replaced',
    'w = RANDOM_WORD() // secret\nw[1] = "x"\nc = w[0]',
    ['cat', 'elephant'],
  ],
  [
    'a search that is itself secret',
    'w = RANDOM_WORD() // secret\nat = FIND(w, "a") // secret\nc = w[at]',
    ['cat', 'peach'],
  ],
  [
    'a secret index',
    'a = [5, 5, 5, 5]\ni = RANDOM(0, 3) // secret\nx = a[i]\na[i] = 6\na[1] = 7',
    [0, 3],
  ],
  [
    'a secret index into text',
    't = "abcd"\ni = RANDOM(0, 3) // secret\nt[i] = "x"\nt[2] = "y"',
    [0, 3],
  ],
  [
    'a cell that is lent',
    'a = [1, 1]\ni = RANDOM(0, 1) // secret\nCALL P(a[i])\nPROCEDURE P(BYREF c)\n  d = c\nENDPROCEDURE',
    [0, 1],
  ],
])('no picture, pointer or origin gives away %s', (_, source, secrets) => {
  const [one, other] = secrets.map((draw) => play(`${source}\nINPUT z`, { draws: [draw] }));
  expect(firstDifference(one, other)).toBeUndefined();
  expect(firstDifference(one, other, { reveal: true })).toBeDefined();
});

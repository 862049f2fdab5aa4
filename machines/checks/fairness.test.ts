import { describe, expect, test } from 'vitest';
import { compile } from '../compile/compile';
import { checkAny, checkGame, codesIn } from './testing/checked';
import { BOUNDS, DRAWS, GUESSING } from './testing/parts';
import { solutions } from './testing/solutions';

const START = BOUNDS.both + DRAWS.plain;
const GAME = START + GUESSING.usual;
const lineOf = (source, text) => source.split('\n').findIndex((it) => it.includes(text)) + 1;

function expectUndecided(report, reason) {
  expect(report).toMatchObject({ verdict: 'undecided', problems: [] });
  expect(report.notes.map(({ message }) => message).join()).toMatch(reason);
}

describe.each([2, 3, 5])('a limit of %i tries is undecided', (most) => {
  const counted = (step, until) =>
    `t = ${most}\n${GAME.replace('  INPUT g', `  INPUT g\n  ${step}`).replace('UNTIL g = n', until)}`;
  test.each([
    counted('t = t - 1', 'UNTIL g = n OR t = 0'),
    counted('t = t - 1\n  alive = t > 0', 'UNTIL g = n OR NOT alive'),
    counted('DECREMENT t', '  IF t = 0 THEN STOP\nUNTIL g = n'),
    counted('t = t - 1\n  IF g <> n AND t = 0 THEN BREAK', 'UNTIL g = n'),
    START + GUESSING.manyTries.replace('1000', most),
  ])('%#', (source) => {
    const report = checkGame(source);
    expectUndecided(report, `ends after ${most} wrong guesses`);
    expect(report.higherLower.loop.status).toBe('undecided');
  });
});

test('a single try, or a second with no loop, still ends the game wrongly', () => {
  const turn = `${GUESSING.usual.slice(7, -12).replace(/^ {2}/gm, '')}t = t + 1\n`;
  for (const source of [
    START + GUESSING.manyTries.replace('1000', '1'),
    `${START}t = 0\n${turn}IF g = n THEN STOP\n${turn}OUTPUT t`,
  ]) {
    expect(codesIn(checkGame(source))).toContain('wrong-guess-ends-game');
  }
});

describe('a word without its quote marks', () => {
  const flagged = (before, after) =>
    `state = ${before}\n${GAME.replace('OUTPUT "Correct"', `OUTPUT "Correct"\n    state = ${after}`).replace('UNTIL g = n', `UNTIL state = ${after}`)}`;

  test.each([
    flagged('no', 'yes'),
    flagged('searching', 'finished'),
    GAME.replace('"Too low"', 'Higher').replace('"Too high"', 'Lower').replaceAll('hi', 'high'),
    `INPUT age\nIF age = quit THEN STOP\nOUTPUT age + 1`,
    `${GAME}INPUT again\nIF again = yes THEN OUTPUT "Run me again"`,
  ])('is undecided, with advice (%#)', (source) => {
    for (const check of [checkGame, checkAny]) expectUndecided(check(source), /in quote marks/);
  });

  test('does not hide a problem', () => {
    const source = flagged('no', 'yes').replace(' OR g > hi', '');
    expect(codesIn(checkGame(source))).toEqual(['out-of-range-accepted']);
  });

  test.each([
    'INPUT guess\nsecret = 4\nIF guess = secrt THEN STOP',
    'INPUT guess\nIF guess = secret THEN STOP',
    'INPUT name\ncopy = nmae\nOUTPUT copy',
    'total = start\nOUTPUT total + 1',
    'state = "on"\nIF stat = "on" THEN STOP',
    'INPUT guess\nOUTPUT Gues',
  ])('is not a slip or a lost variable: %j', (source) => {
    expect(codesIn(checkAny(source))).toEqual(['used-before-set']);
  });
});

test.each([
  [
    'INPUT g\nWHILE g < 1\n  PROMPT "Again"\nENDWHILE',
    /PROMPT on line 3 as only printing.*INPUT g\./,
  ],
  [
    'PROMPT "Enter low"\nPROMPT "Go"\nOUTPUT low + 1',
    /PROMPT on line 1 as only printing.*INPUT low\./,
  ],
  ['PROMPT "Age?"\nINPUT age\nOUTPUT low + 1', /gives it a value\.$/],
])('a PROMPT that takes no answer is explained: %j', (source, advice) => {
  expect(checkAny(source).problems[0].message).toMatch(advice);
});

test.each([
  ['g <= lo OR g >= hi', '10'],
  ['g < lo OR g >= hi', '50'],
])('%s turns away a correct guess on a bound', (range, bound) => {
  const source = GAME.replace('g < lo OR g > hi', range);
  const toldAfter = `${source.replace('OUTPUT "Correct"', 't = 0')}OUTPUT "Correct"`;
  for (const text of [source, toldAfter, source.replace('OUTPUT "Out"', 't = 0')]) {
    expect(checkGame(text).problems).toMatchObject([
      {
        code: 'missing-outcome',
        line: lineOf(text, range),
        example: { inputs: ['10', '50', bound] },
      },
    ]);
  }
});

test('bounds that cannot be drawn may be turned away', () => {
  const source = GAME.replace('(lo, hi)', '(lo + 1, hi - 1)').replace(
    'g < lo OR g > hi',
    'g <= lo OR g >= hi',
  );
  expect(codesIn(checkGame(source))).not.toContain('missing-outcome');
});

test('a faulty range test, or a draw that ignores the bounds, is pointed at', () => {
  const both = GAME.replace('lo OR g', 'lo AND g');
  expect(checkGame(both).problems).toMatchObject([{ line: lineOf(both, ' AND ') }]);
  const fixed = GAME.replace('(lo, hi)', '(1, 100)');
  expect(checkGame(fixed).notes).toMatchObject([{ line: lineOf(fixed, 'RANDOM') }]);
});

test.each(solutions())('$name gets no warning about its meaning', ({ source }) => {
  const aboutLayout = /^(heading|unquoted-text|closed-by-indentation|bare-word|never-set)$/;
  expect(compile(source).diagnostics.filter(({ code }) => !aboutLayout.test(code))).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { momentAt } from '@/machines/trace/moment';
import { originOfRead, originOfSpot } from '@/machines/trace/origin';
import { readsOf } from '@/machines/trace/reads';
import { drawn, finish } from '@/machines/trace/testing/drawn';
import { play } from '@/machines/trace/testing/play';
import { readGame } from './games';
import { drawsFor, ENEMY_FLEET, FLEET } from './testing/battleBoats';

const scenario = (topic, name) =>
  readFileSync(new URL(`../topics/${topic}/scenarios/${name}.pseudo`, import.meta.url), 'utf8');
const hangman = readGame('hangman').program;
const WORD = ['SecretWord', 'GuessWord', 'Location', 'BadGuesses'];
const FACTORIAL = `SET Answer = Fact(3)
FUNCTION Fact(n)
  IF n <= 1 THEN
    RETURN 1
  ENDIF
  RETURN n * Fact(n - 1)
ENDFUNCTION`;
const backwards = hangman
  .replaceAll('Location', 'At')
  .replace('BadGuesses + 1', 'BadGuesses + LENGTH(Letter) * 2')
  .replace('GuessWord[At] = Letter', 'GuessWord[5 - At] = UPPER(Letter)');

const RUNS = {
  'a hit': play(hangman, { draws: ['banana'], inputs: ['n'] }),
  'a miss': play(hangman, { draws: ['banana'], inputs: ['z'] }),
  'an edited program': play(backwards, { draws: ['banana'], inputs: ['z', 'b'] }),
  'a shot': play(readGame('battle-boats').program, {
    draws: drawsFor([...ENEMY_FLEET, 'H2']),
    inputs: ['1', ...FLEET, ENEMY_FLEET[0]],
  }),
  'a swap': play(scenario('first-steps', 'a-swap'), { inputs: ['3', '8'] }),
  'a sort': play(scenario('searching-and-sorting', 'bubble-sort')),
  'a recursion': play(FACTORIAL),
};

describe('the pictures of each step', () => {
  test.each([
    ['a hit', [45, 51], 12, WORD],
    ['a miss', [45, 51], 12, WORD],
    ['an edited program', [45, 51], 12, ['SecretWord', 'GuessWord', 'At']],
    ['a shot', [184, 197], 7, ['Shooter', 'Enemy', 'Human', 'Computer', 'Letters', 'Place']],
    ['a swap', [3, 5], 3],
    ['a sort', [4, 8], 8, ['Items', 'Spare']],
    ['a recursion', [1, 7], 12],
  ])('%s', (name, [first, last], most, only) => {
    const trace = RUNS[name];
    const steps = [...trace.steps(trace.moveStart(trace.length) + 1)]
      .filter(({ state: { span } }) => span.line >= first && span.line <= last)
      .slice(0, most);
    expect(steps.map(({ number }) => drawn(trace, number, only)).join('\n')).toMatchSnapshot();
  });
});

/** Presses a value at the end of a run, and then each of the named reads. Gives the lines visited. */
function follow(trace, name, path, ...reads) {
  const { scopes, revealed } = momentAt(trace, trace.length);
  const { spot } = scopes[0].variables.find(({ variable }) => variable.name === name);
  const steps = [finish(originOfSpot(trace, trace.length, { ...spot, path }, revealed)).step];
  for (const wanted of reads) {
    const all = readsOf(trace.step(steps.at(-1)), trace.program.names.routines, revealed);
    const read = all.find((each) => each.name === wanted);
    steps.push(finish(originOfRead(trace, steps.at(-1), read, revealed)).step);
  }
  return steps.map((step) => trace.stateAt(step - 1).span.line);
}

test.each([
  ['a hit', 'GuessWord', [4], ['Location', 'Location', 'Letter', 'Letter'], [50, 51, 45, 41, 36]],
  ['a hit', 'GuessWord', [3], ['x'], [14, 10]],
  ['a miss', 'BadGuesses', [], ['BadGuesses'], [47, 19]],
  ['an edited program', 'GuessWord', [5], ['At', 'SecretWord'], [50, 45, 6]],
  ['an edited program', 'BadGuesses', [], ['Letter'], [47, 41]],
  [
    'a shot',
    'Human',
    ['tracker', 1, 8],
    ['Row', 'Row', 'GetPosition()', 'Digits'],
    [193, 184, 179, 132, 119],
  ],
  ['a shot', 'Human', ['tracker', 2, 8], [], [87]],
  ['a shot', 'Computer', ['boats'], ['Enemy.Boats'], [192, 142]],
  ['a swap', 'Second', [], ['Spare', 'First'], [5, 3, 1]],
  ['a sort', 'Items', [3], ['Spare', 'Items[2]', 'Spare', 'Items[1]'], [8, 6, 8, 6, 1]],
  ['a recursion', 'Answer', [], ['Fact(3)', 'Fact(n - 1)', 'Fact(n - 1)'], [1, 6, 6, 4]],
  ['a recursion', 'Answer', [], ['Fact(3)', 'n'], [1, 6, 1]],
])('in %s, %s%j and then %j came from lines %j', (run, name, path, reads, lines) => {
  expect(follow(RUNS[run], name, path, ...reads)).toEqual(lines);
});

test('an item that was added to a list or a text came from the step that added it', () => {
  const trace = play(
    'a = [1]\nt = "x"\na = APPEND(a, 2)\nt = t & "y"\na = APPEND(a, 3)\nt = t & "z"',
  );
  const lines = (name) => [0, 1, 2].flatMap((index) => follow(trace, name, [index]));
  expect([lines('a'), lines('t')]).toEqual([
    [1, 3, 5],
    [2, 4, 6],
  ]);
});

test('a value read before a call came from before it, whatever the call then stored', () => {
  const trace = play('n = 1\nx = n + Bump()\nFUNCTION Bump()\n  n = 5\n  RETURN 2\nENDFUNCTION');
  expect(follow(trace, 'x', [], 'n')).toEqual([2, 1]);
});

test('a pointer stays past the end at the fault that it caused', () => {
  const trace = play('a = [4, 8]\nFOR i = 0 TO 2\n  x = a[i]\nNEXT i');
  expect(drawn(trace, trace.length, ['a'])).toContain('a=[4, 8] ^i@2');
});

test('the ends of a binary search point into its array', () => {
  const trace = play(
    'a = [1, 2, 3]\nLow = 0\nHigh = 2\nMid = 1\nIF a[Mid] < 3 THEN Low = Mid + 1 ELSE High = Mid - 1',
  );
  expect(drawn(trace, trace.length, ['a'])).toContain('^Mid@1 ^Low@0>2 ^High@2');
});

test('a loop that a secret counts for shows no turn and no pointer', () => {
  const trace = play('w = "abc" // secret\nFOR EACH c IN w\n  n = 1\nNEXT c\nINPUT z');
  const shown = [...trace.steps(2)].map(({ number }) => drawn(trace, number)).join();
  expect(shown).not.toMatch(/turn|after|\^/);
});

test('a value read from a file leads back to the line that wrote it', () => {
  const trace = play(
    'x = 4\nOPENFILE "f" FOR WRITE\nWRITEFILE "f", x\nWRITEFILE "f", 0\nCLOSEFILE "f"\nOPENFILE "f" FOR READ\nREADFILE "f", v',
  );
  expect(follow(trace, 'v', [], 'Line 1 of f', 'x')).toEqual([7, 3, 1]);
});

test.each([
  ['c = MID(w, k, 1)', '^k - 1@1'],
  ['c = w.substring(k, 1)', '^k@2'],
  ['c = MID(w, k, 1) // notation: Cambridge', '^k@2'],
])('the pointer of %j is under the tile that it takes', (line, pointer) => {
  const trace = play(`w = "hello"\nk = 2\n${line.replace(' //', '\n//')}`);
  expect(drawn(trace, trace.length, ['w'])).toContain(`w=|hello| ${pointer}`);
});

import { describe, expect, test } from 'vitest';
import { readGames } from '../../content/games/games';
import { checkAny, checkGame, codesIn, sampleProgram } from './testing/checked';

const found = (source) => checkAny(source).problems.map(({ code, line }) => `${code} ${line}`);

test.each(readGames())('$id has no problems', ({ program }) => {
  expect(checkAny(program)).toMatchObject({ verdict: 'pass', problems: [] });
});

test('an outline is empty, not wrong', () => {
  const report = checkGame('START Game\n  // Step 1\nEND Game');
  expect(report).toMatchObject({ verdict: 'undecided', problems: [], isEmpty: true });
});

describe('used-before-set', () => {
  test.each([
    ['WHILE x > 0\n  INPUT x\nENDWHILE', 1],
    ['total = total + 1', 1],
    ['OUTPUT total', 1],
    ['DECLARE n : INTEGER\nOUTPUT n', 2],
    ['INPUT a\nIF a = 987654 / 2 THEN\n  OUTPUT b + 1\nENDIF\nb = 1', 3],
    ['INPUT a\nIF a > 6 THEN\n  b = 1\nENDIF\nOUTPUT b', 5],
    ['PROCEDURE P()\n  IF x > 1 THEN OUTPUT x\n  INPUT x\nENDPROCEDURE\nP()', 2],
    ['wibble the wobble 3 ways\nIF score > 1 THEN OUTPUT 1\nINPUT score', 2],
  ])('%j', (source, line) => expect(found(source)).toEqual([`used-before-set ${line}`]));

  test('a misspelt name gets a suggestion', () => {
    for (const use of ['OUTPUT gues', 'x = gues + 1']) {
      expect(checkAny(`INPUT guess\n${use}`).problems[0].message).toMatch(/Did you mean guess\?/);
    }
  });

  test.each([
    'FOR i = 1 TO 3\n  IF i > 1 THEN OUTPUT last\n  last = i\nNEXT i',
    'first = TRUE\nWHILE first OR x > 0\n  first = FALSE\n  INPUT x\nENDWHILE',
    'PROCEDURE Fill(BYREF n)\n  n = 1\nENDPROCEDURE\nFill(x)\nOUTPUT x',
    'FUNCTION F()\n  x = 2\n  RETURN 1\nENDFUNCTION\nOUTPUT F() + x',
    'Think of a score, ?? any score\nIF score > 1 THEN OUTPUT 1',
  ])('not in %j', (source) => expect(found(source)).toEqual([]));
});

describe('loop-without-input', () => {
  test.each([
    ['INPUT x\nWHILE x < 0\n  OUTPUT "No"\nENDWHILE', 2],
    ['INPUT x\nWHILE x < 0\n  INPUT y\nENDWHILE', 2],
    ['INPUT x\nREPEAT\n  OUTPUT x\nUNTIL x = 0', 4],
    ['WHILE TRUE\n  OUTPUT RANDOM(1, 6)\nENDWHILE', 1],
    ['INPUT x\nn = 0\nWHILE TRUE\n  n = n + 1\n  IF x = 0 THEN BREAK\nENDWHILE', 3],
    ['INPUT x\nWHILE x <> 7\n  IF x < 7 THEN INPUT x\nENDWHILE', 2],
    ['PROCEDURE Ask(n)\n  INPUT n\nENDPROCEDURE\nx = 0\nWHILE x < 1\n  Ask(x)\nENDWHILE', 5],
  ])('%j', (source, line) => {
    expect(found(source)).toEqual([`loop-without-input ${line}`]);
    expect(checkAny(source).problems[0].example).toBeDefined();
  });

  test.each([
    'i = 0\nWHILE i < 100000\n  i = i + 1\nENDWHILE',
    'WHILE RANDOM(1, 1000) <> 1\n  OUTPUT "Again"\nENDWHILE',
    'x = 0\nWHILE x <> 1\n  x = RANDOM(1, 2)\nENDWHILE',
    'WHILE TRUE\n  INPUT x\n  OUTPUT x\nENDWHILE',
    'REPEAT\n  OUTPUT 1\nUNTIL TRUE',
    'go = TRUE\nn = 0\nWHILE go\n  n = n + 1\n  IF n = 50 THEN go = FALSE\nENDWHILE',
    'go = TRUE\nFOR i = 1 TO 9\n  WHILE go\n    BREAK\n  ENDWHILE\nNEXT i',
    'PROCEDURE Ask(BYREF n)\n  INPUT n\nENDPROCEDURE\nx = 0\nWHILE x < 1\n  Ask(x)\nENDWHILE',
    'FUNCTION More()\n  n = n + 1\n  RETURN n < 9\nENDFUNCTION\nn = 0\nWHILE More()\n  OUTPUT 1\nENDWHILE',
    'PROCEDURE P(BYREF a)\n  WHILE a < 9\n    n = n + 1\n  ENDWHILE\nENDPROCEDURE\nn = 0\nP(n)',
    'a = [0, 0]\nWHILE a[1] < 9\n  a[1] = a[1] + 1\nENDWHILE',
    'INPUT x\nWHILE x < 0\n  get them to ?? have another go\nENDWHILE',
    'INPUT x\nWHILE x < 0\n  CALL AskAgain()\nENDWHILE',
  ])('not in %j', (source) => expect(found(source)).toEqual([]));
});

test('however many lines mislead, that is one finding', () => {
  const report = checkAny('IF TRUE THEN\n  OUTPUT 1\nOUTPUT 2\nENDIF\n  OUTPUT 3');
  expect(codesIn(report)).toEqual(['misleading-indentation']);
});

test('a loop after a SAVE is still looked at', () => {
  expect(found(sampleProgram('endless-after-save'))).toEqual(['loop-without-input 3']);
});

test.each([
  'i = 1\nWHILE i > 0\n  i = i + 1\nENDWHILE',
  'INPUT n\nWHILE n <> 5\n  n = n + 10\nENDWHILE',
  'PROCEDURE P()\n  P()\nENDPROCEDURE\nP()',
])('a run that is given up clears nothing: %j', (source) => {
  expect(checkAny(source)).toMatchObject({
    verdict: 'undecided',
    notes: [{ message: expect.stringMatching(/I stopped it.*\?$/) }],
    cleared: ['misleading-indentation'],
  });
});

test('an indent after a closing keyword is only a warning', () => {
  expect(checkAny(sampleProgram('indent-after-closer'))).toMatchObject({
    verdict: 'pass',
    warnings: [{ code: 'uneven-indentation' }],
  });
});

test('a missing feature hides which lines were unread, so nothing is found', () => {
  const source = 'OUTPUT total + 1\nages = {"a": 1}\nx = 0\nWHILE x < 1\n  bump ?? x\nENDWHILE';
  for (const report of [checkAny(source), checkGame(source)]) {
    expect(report).toMatchObject({ errors: [{ code: 'unsupported' }], problems: [], cleared: [] });
  }
});

test('programs that are huge or never end still get a report', () => {
  const repeated = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('\n');
  const calls = repeated(
    40,
    (at) => `PROCEDURE P${at}()\n  P${at + 1}()\n  P${at + 1}()\nENDPROCEDURE`,
  );
  for (const source of [
    `${calls}\nPROCEDURE P40()\n  x = 1\nENDPROCEDURE\nP0()`,
    'i = 1\nWHILE i > 0\n  i = i + 1\nENDWHILE',
    's = "a"\nFOR i = 1 TO 19\n  s = s + s\nNEXT i\nWHILE i > 0\n  i = i + 1\n  OUTPUT s + i\nENDWHILE',
  ]) {
    expect(checkGame(source)).toMatchObject({ verdict: 'undecided', problems: [] });
  }
  expect(checkAny('OUTPUT 1\n'.repeat(5001)).verdict).toBe('unreadable');
});

import { expect, test } from 'vitest';
import { paste } from '@/app/teach/testing/editor';
import { variantsOf } from '@/app/teach/testing/results';

const SUM = `Total ← 0
FOR i ← 0 TO 5
  Digit ← INT(Code[i])
  Total ← Total + Digit * (i + 1)
NEXT i`;
const CHECK = `${SUM}\nOUTPUT Total MOD 10`;
const VALID = `${SUM}\nIF Total MOD 10 = INT(Code[6]) THEN\n  OUTPUT "Valid"\nENDIF`;

const variants = (program, inputs, count) =>
  variantsOf(paste(program, { inputs }).outcome.prepared.exercise, count);
const codeIn = ({ exercise: { scenario } }) =>
  scenario.run.inputs[0] ?? /"(\d+)"/.exec(scenario.run.program)[1];

test.each([
  ['begins with 0', `INPUT Code\n${CHECK}`, '030641', /^0[1-9]0[1-9]{3}$/],
  ['is typed in quote marks', `INPUT Code\n${CHECK}`, '"978014"', /^\d{6}$/],
  [
    'is bits',
    'INPUT Code\nn ← 1\nFOR i ← 0 TO 5\n n ← n * 2 + INT(Code[i])\nNEXT i',
    '011010',
    /^[01]{6}$/,
  ],
  ['is in the program', `Code ← "978014"\n${CHECK}`, '', /^\d{6}$/],
  ['is passed', `PROCEDURE P(Code)\n${CHECK}\nENDPROCEDURE\nCALL P("978014")`, '', /^\d{6}$/],
])('a code that %s has variants of its shape', (_, program, inputs, shape) => {
  const codes = variants(program, inputs, 3).map(codeIn);
  expect(new Set(codes).size).toBe(3);
  for (const code of codes) expect(code).toMatch(shape);
});

test('a valid code stays valid', () => {
  const codes = variants(`INPUT Code\n${VALID}`, '0306416', 5).map(codeIn);
  expect(codes).toHaveLength(5);
  for (const code of codes) {
    const total = [...code.slice(0, 6)].reduce((sum, digit, at) => sum + digit * (at + 1), 0);
    expect(code[6]).toBe(String(total % 10));
  }
});

test('weights in quote marks are left alone', () => {
  expect(variants(`Code ← "131313"\n${CHECK}`, '', 2)).toHaveLength(1);
});

test('a code that had variants in a release keeps them', () => {
  expect(variants(`INPUT Code\n${CHECK}`, '978014', 3).map(codeIn)).toEqual([
    '978014',
    '978047',
    '978038',
  ]);
});

test('digits that are typed one at a time stay digits', () => {
  const program = 't ← 0\nFOR i ← 1 TO 4\n  INPUT Digit[i]\n  t ← t + Digit[i] * i\nNEXT i';
  const inputs = variants(program, '5\n7\n2\n4', 10).map((it) => it.exercise.scenario.run.inputs);
  expect(inputs).toHaveLength(10);
  for (const each of inputs) expect(each.join('')).toMatch(/^\d{4}$/);
});

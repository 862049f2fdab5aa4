import { expect, test } from 'vitest';
import { addressOf } from '@/app/teach/share/addresses';
import { familyOf } from '@/app/teach/handedOut';
import { BINARY_SEARCH, BUBBLE_SORT } from '@/app/teach/testing/algorithms';
import { paste } from '@/app/teach/testing/editor';
import { variantsOf } from '@/app/teach/testing/results';
import { readScenario } from '@/content/scenarios/scenarios';
import { readShortAddress } from '@/content/scenarios/shortAddress';
import { exerciseFor, exerciseId } from '../exercise';
import { modelAnswers } from '../prepare';
import { traceOf } from '../scenario';
import { cellsInText } from './cells';

const valuesIn = ({ exercise }) =>
  cellsInText(exercise.scenario.run.program).map(({ value }) => value);
const linesRun = ({ exercise }) =>
  [...traceOf(exercise.scenario).steps()].map(({ state }) => state.span.line);
const loop = (first, body) => `${first}\nt ← 0\nFOR i ← 0 TO 3\n${body}\nNEXT i\nOUTPUT t`;

test.each([
  ['a given array', BUBBLE_SORT, { given: { arr: '5, 3, 8, 1', n: '4' } }],
  ['given names', BUBBLE_SORT, { given: { arr: 'Sam, Ali, Tom, Bea', n: '4' } }],
  [
    'a given target',
    `${BINARY_SEARCH}\nprint(items[mid])`,
    { given: { items: '2 5 8 12 16 23 38', target: '23' } },
  ],
  [
    'a typed target',
    `INPUT target\n${BINARY_SEARCH}`,
    { given: { items: '2 5 8 12 16 23 38' }, inputs: '5' },
  ],
  [
    'cells set one by one',
    'DECLARE a : ARRAY[1:2] OF INTEGER\na[1] ← -4\na[2] ← 7\nOUTPUT a[1] + a[2]',
    {},
  ],
  ['a threshold', loop('a ← [72, 35, 50, 49]', 'IF a[i] >= 50 THEN\nt ← t + a[i]\nENDIF'), {}],
  ['odd and even', loop('a ← [2, 7, 4, 9]', 'IF a[i] MOD 2 = 0 THEN\nt ← t + a[i]\nENDIF'), {}],
  ['decimals', loop('a ← [1.5, 0.25, 3, 2.75]', 't ← t + a[i]'), {}],
  ['a given code', loop('', 't ← t + INT(Code[i])'), { given: { code: '4071' } }],
])('variants have other starting values on the same path: %s', (_, program, fields) => {
  const variants = variantsOf(paste(program, fields).outcome.prepared.exercise, 4);
  const distinct = (of) => new Set(variants.map((each) => JSON.stringify(of(each)))).size;
  expect([valuesIn, modelAnswers, linesRun, familyOf].map(distinct)).toEqual([4, 4, 1, 1]);
});

test.each([
  ['weights', loop('w ← [1, 3, 1, 3]', 'INPUT d\nt ← t + d * w[i]')],
  ['counters', loop('c ← [0, 0, 0, 0]', 'INPUT c[i]')],
  ['a table of names', 'Days ← ["Mon", "Tue"]\nINPUT d\nOUTPUT Days[d]'],
  ['a constant', 'CONSTANT Lengths = [31, 28]\nINPUT m\nOUTPUT Lengths[m]'],
])('an array that is part of the method is left alone: %s', (_, program) => {
  expect(cellsInText(program)).toEqual([]);
});

test('a ready sort’s short address opens the very variant that was set', () => {
  const sort = readScenario('bubble-sort');
  const variants = variantsOf(exerciseFor(sort, 'table'), 3);
  expect(new Set(variants.map((each) => String(valuesIn(each)))).size).toBe(3);
  for (const { exercise } of variants) {
    const opened = readShortAddress(sort, addressOf(exercise, sort).split('#')[1]);
    expect(exerciseId(opened)).toBe(exerciseId(exercise));
  }
});

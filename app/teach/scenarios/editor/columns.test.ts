import { expect, test } from 'vitest';
import { readScenario } from '@/content/scenarios/scenarios';
import { traceOf } from '@/machines/exercises/scenario';
import { assessStretch } from '@/app/_workbench/scenarios/stretches';
import { paste } from '../../testing/editor';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const cells = (count) => upTo(count).map((at) => `a[${at}]`);

/** One pass of a bubble sort. */
const pass = (items, ending = 'OUTPUT a[0]') =>
  paste(
    `FOR j ← 0 TO ${items.length - 2}
  IF a[j] > a[j + 1] THEN
    temp ← a[j]
    a[j] ← a[j + 1]
    a[j + 1] ← temp
  ENDIF
NEXT j
${ending}`,
    { given: { a: items.join() } },
  ).outcome;

test.each([4, 10, 12, 21])('a sort of %i has every cell, its counter, temp and OUTPUT', (count) => {
  const { scenario, leftOut } = pass([99, 0, 100, ...upTo(count - 3).map((at) => 200 + at)]);
  expect(scenario.columns).toEqual(['j', ...cells(count), 'temp', 'OUTPUT']);
  expect(leftOut).toBe('');
});

test('a longer one loses the cells that stay the same before any that change', () => {
  const { scenario, leftOut } = pass([1, 0, ...upTo(21).map((at) => at + 2)]);
  expect([scenario.columns, leftOut]).toEqual([['j', ...cells(2), 'temp', 'OUTPUT'], '']);
});

test('cells that change and do not fit are told of', () => {
  const { scenario, leftOut } = pass([99, ...upTo(29)]);
  expect(scenario.columns).toEqual(['j', ...cells(21), 'temp', 'OUTPUT']);
  expect(leftOut).toBe('It has no column for the rest of a.');
});

test('an array that is too large for columns is named', () => {
  expect(pass(upTo(30), 'copy ← a').leftOut).toBe('It has no column for copy.');
});

test('a sort that prints in a procedure keeps OUTPUT', () => {
  const show = 'CALL Show(a)\nPROCEDURE Show(b)\nFOR k ← 0 TO 1\nOUTPUT b[k]\nNEXT k\nENDPROCEDURE';
  const { columns } = pass([2, 1], show).scenario;
  expect(columns).toEqual(['j', ...cells(2), 'temp', 'k in Show', 'OUTPUT']);
});

test('a game gets a handful, and what is left out gives no square away', () => {
  const scenario = readScenario('occupied-square');
  const trace = traceOf(scenario);
  const whole = { from: 0, to: trace.length };
  const { columns, leftOut } = assessStretch({ trace, length: trace.length }, whole, []);
  expect(columns.length).toBeLessThanOrEqual(12);
  expect(leftOut).toMatch(/^It has no column for [^[]+$/);
});

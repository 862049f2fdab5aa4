import { expect, test } from 'vitest';
import { exerciseFor } from '@/machines/exercises/exercise';
import { mark, modelAnswers, prepareExercise } from '@/machines/exercises/prepare';
import { edit, paste } from '../../testing/editor';
import { variantsOf } from '../../testing/results';

const DIGITS = `INPUT n
Total ← 0
FOR Count ← 1 TO n
  INPUT Digit[Count]
  Total ← Total + Digit[Count] * Count
NEXT Count
OUTPUT Total`;
const inputs = '3, 4, 7, 1';

test('an array that the program fills starts with empty cells', () => {
  const { table, supplied, exercise } = paste(DIGITS, { inputs }).outcome.prepared;
  expect(table.columns.join()).toBe('n,Total,Count,Digit[1],Digit[2],Digit[3],OUTPUT');
  expect([table.start.join(''), supplied.held, table.known]).toEqual(['', [], []]);
  expect(table.instructions).toContain('Start at line 1,');
  expect(variantsOf(exercise, 3)).toHaveLength(3);
});

test.each([
  ['for i = 0 to 2\n a[i] = i * 2\nnext i\nprint(a.length)', '3'],
  ['FOR i ← 1 TO 3\n a[i] ← i\nENDFOR\nFOR i ← 1 TO LEN(a)\n OUTPUT a[i]\nENDFOR', '1|2|3'],
  [
    'FOR r ← 1 TO 2\n FOR c ← 0 TO 1\n  g[r, c] ← r + c\n NEXT c\nNEXT r\nOUTPUT g',
    '[[1, 2], [2, 3]]',
  ],
  ['g[0][1] ← 5\nOUTPUT g[0][1]', '5'],
  ['PROCEDURE Fill(BYREF x)\n x[1] ← 8\nENDPROCEDURE\nCALL Fill(a)\nOUTPUT a', '[8]'],
])('it is as large as what is put in it: %#', (program, printed) => {
  const { run, outcome } = paste(program);
  expect([run.trace.output.join('|'), outcome.problem]).toEqual([printed, undefined]);
});

test('it waits for its inputs, and says when a cell is read too early', () => {
  expect(paste(DIGITS, { inputs: '3' }).run.trace.status).toBe('waiting');
  expect(paste('a[1] ← 5\nOUTPUT a[2]').run.trace.problem.message).toMatch(/a\[2\].* no value/);
});

test('values that a teacher gave are still used', () => {
  const { scenario } = paste(DIGITS, { inputs, given: { digit: '0, 0, 0' } }).outcome;
  expect(edit(scenario).outcome.prepared.table.start.join('')).toBe('000');
});

test('an edit leaves it as it was, or gives it room for more inputs', () => {
  const { scenario } = paste(DIGITS, { inputs }).outcome;
  expect(edit(scenario).outcome.scenario).toEqual(scenario);
  expect(edit(scenario, { inputs: '4, 1, 1, 1, 1' }).run.trace.output).toEqual(['10']);
});

test('a version with a bug has the right version’s array', () => {
  const faulty = DIGITS.replace('TO n', 'TO n - 1');
  const { scenario } = paste(DIGITS, { inputs, faulty }).outcome;
  expect(scenario.bug.lines).toEqual([3]);
  expect(edit(scenario).outcome.scenario.run.program).toBe(scenario.run.program);
});

test.each(['predict', 'order', 'gap'])('a %s on it can be answered', (kind) => {
  const prepared = prepareExercise(exerciseFor(paste(DIGITS, { inputs }).outcome.scenario, kind));
  const { score, total } = mark(prepared, modelAnswers(prepared));
  expect([score, total > 0]).toEqual([total, true]);
});

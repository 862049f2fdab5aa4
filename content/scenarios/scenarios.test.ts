import { sampled } from '@/scripts/testing/quickOrSlow';
import * as v from 'valibot';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exerciseFor, exerciseId } from '@/machines/exercises/exercise';
import { KINDS, kindsOf } from '@/machines/exercises/kinds';
import { TABLE_LAYOUTS } from '@/machines/exercises/table/settings';
import { mark, modelAnswers, prepareExercise } from '@/machines/exercises/prepare';
import { scenarioSchema } from '@/machines/exercises/scenario';
import { readGames } from '../games/games';
import { resolveScenario, scenarioFileSchema } from './scenarioFile';
import { readScenarios } from './scenarios';
import { onOffer } from './search';

const scenarios = readScenarios();

test('ids, numbers and titles are each unique', () => {
  const ids = [...scenarios, ...readGames()].map(({ id }) => id);
  for (const names of [
    ids,
    scenarios.map(({ number }) => number),
    onOffer(scenarios).map(({ title }) => title),
  ]) {
    expect([...new Set(names)]).toEqual(names);
  }
});

test('a scenario is replaced only by one that is on offer', () => {
  const replacements = scenarios.flatMap(({ replacedBy }) => replacedBy ?? []);
  const offered = onOffer(scenarios).map(({ number }) => number);
  expect(offered).toEqual(expect.arrayContaining(replacements));
});

test('the bubble sort on offer follows its index, and shares no id with the one it replaces', () => {
  const [old, ready] = [48, 49].map((number) => scenarios.find((each) => each.number === number));
  const { columns, rows } = prepareExercise(exerciseFor(ready, 'table')).table;
  expect(rows.map(({ cells }) => cells[columns.indexOf('Index')]).join('')).toBe('012012012');
  for (const kind of kindsOf(ready)) {
    expect(exerciseId(exerciseFor(ready, kind))).not.toBe(exerciseId(exerciseFor(old, kind)));
  }
});

describe.each(sampled(scenarios, 3))('$id', (scenario) => {
  test('is a valid scenario', () => {
    expect(v.safeParse(scenarioSchema, scenario).issues).toBeUndefined();
  });

  // Tables are tested below, and puzzles beside their own code.
  test.each(kindsOf(scenario).filter((kind) => !/form|tries/.test(KINDS[kind].answering)))(
    '%s: its key scores full marks',
    (kind) => {
      const prepared = prepareExercise(exerciseFor(scenario, kind));
      const { score, total } = mark(prepared, modelAnswers(prepared));
      expect([score, total > 0]).toEqual([total, kind !== 'watch']);
      expect(mark(prepared, []).score).toBe(0);
      for (const { choices, answer } of prepared.questions ?? []) {
        if (choices) expect(choices.filter(({ value }) => value === answer)).toHaveLength(1);
      }
    },
  );

  describe.each(TABLE_LAYOUTS)('a table in %s', (layout) => {
    const prepared = prepareExercise({ ...exerciseFor(scenario, 'table'), layout });
    const key = modelAnswers(prepared);
    const { score, total, cells } = mark(prepared, key);

    test('is short, and its key scores full marks, filled down or not', () => {
      expect(prepared.table.rows.length).toBeLessThanOrEqual(25);
      expect(score).toBe(total);
      const above = [...prepared.table.start];
      const filledDown = key.map((row) => row.map((text, at) => (above[at] = text || above[at])));
      expect(mark(prepared, filledDown).score).toBe(total);
      expect(mark(prepared, []).score).toBe(0);
    });

    test('any one wrong or missing value costs one mark', () => {
      for (const { row, column } of cells) {
        // Without line numbers, the same value stored again further down can stand for this one.
        const below = key.slice(row + 1).find((cells) => cells[column])?.[column];
        const isRepeated = layout === 'exam' && below === key[row][column];
        for (const text of isRepeated ? ['77'] : ['77', '']) {
          const slipped = key.with(row, key[row].with(column, text));
          expect(mark(prepared, slipped).score, `"${text}" at ${row}, ${column}`).toBe(total - 1);
        }
      }
    });

    test('any answers get a mark within range, on the same items', () => {
      const cell = fc.oneof(
        fc.constantFrom(...key.flat(), '0', '-1', '99'),
        fc.string({ maxLength: 3 }),
      );
      const labels = (answers) => mark(prepared, answers).items.map(({ label }) => label);
      fc.assert(
        fc.property(fc.array(fc.array(cell, { maxLength: 6 })), (answers) => {
          const marks = mark(prepared, answers);
          expect(marks.score).toBeGreaterThanOrEqual(0);
          expect(marks.score).toBeLessThanOrEqual(total);
          expect(marks.items.map(({ label }) => label)).toEqual(labels(key));
        }),
        { seed: 5, numRuns: 5 },
      );
    });
  });
});

describe('a data file', () => {
  const PROGRAM = 'INPUT a\nINPUT b\nFOR i = 1 TO 3\n  OUTPUT i\nNEXT i';
  const details = {
    number: 1,
    title: 'T',
    aim: 'A',
    level: 'Core',
    concepts: ['Loops'],
    notes: 'N',
  };
  const resolve = (file, program = PROGRAM) =>
    resolveScenario(
      v.parse(scenarioFileSchema, { ...details, inputs: ['1', '2'], columns: ['i'], ...file }),
      program,
      [],
    );

  test('keeps its stretch when lines are added to the program', () => {
    const marks = { from: { input: -1 }, to: { line: 'OUTPUT i', visit: 2 } };
    expect(resolve(marks).stretch).toEqual({ from: 1, to: 5 });
    expect(resolve(marks, `OUTPUT "Hello"\n\n${PROGRAM}`).stretch).toEqual({ from: 2, to: 6 });
  });

  test.each([
    [{ from: { line: 'WHILE' } }, 'No line of the program contains "WHILE"'],
    [{ to: { line: 'OUTPUT', visit: 4 } }, 'does not reach "OUTPUT" 4 times'],
    [{ from: { input: 3 } }, 'never takes input 3'],
    [{ edits: [{ find: 'INPUT', replace: '' }] }, 'must occur once'],
  ])('that no longer fits the program says why: %j', (file, message) => {
    expect(() => resolve(file)).toThrow(message);
  });
});

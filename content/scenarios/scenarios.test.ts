import * as v from 'valibot';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exerciseFor, kindsOf, LAYOUTS } from '@/machines/exercises/exercise';
import { mark, modelAnswers, setPaper } from '@/machines/exercises/paper';
import { scenarioSchema } from '@/machines/exercises/scenario';
import { readGames } from '../games/games';
import { resolveScenario, scenarioFileSchema } from './scenarioFile';
import { readScenarios } from './scenarios';

const scenarios = readScenarios();

test('ids, numbers and titles are each unique', () => {
  const ids = [...scenarios, ...readGames()].map(({ id }) => id);
  for (const names of [
    ids,
    scenarios.map(({ number }) => number),
    scenarios.map(({ title }) => title),
  ]) {
    expect([...new Set(names)]).toEqual(names);
  }
});

describe.each(scenarios)('$id', (scenario) => {
  test('is a valid scenario', () => {
    expect(v.safeParse(scenarioSchema, scenario).issues).toBeUndefined();
  });

  test.each(kindsOf(scenario).filter((kind) => kind !== 'table'))(
    '%s: its key scores full marks',
    (kind) => {
      const paper = setPaper(exerciseFor(scenario, kind));
      const { score, total } = mark(paper, modelAnswers(paper));
      expect([score, total > 0]).toEqual([total, kind !== 'watch']);
      expect(mark(paper, []).score).toBe(0);
      for (const { choices, answer } of paper.questions ?? []) {
        if (choices) expect(choices.filter(({ value }) => value === answer)).toHaveLength(1);
      }
    },
  );

  describe.each(LAYOUTS)('a table in %s', (layout) => {
    const paper = setPaper({ ...exerciseFor(scenario, 'table'), layout });
    const key = modelAnswers(paper);
    const { score, total, cells } = mark(paper, key);

    test('is short, and its key scores full marks, filled down or not', () => {
      expect(paper.table.rows.length).toBeLessThanOrEqual(25);
      expect(score).toBe(total);
      const above = [...paper.table.start];
      const filledDown = key.map((row) => row.map((text, at) => (above[at] = text || above[at])));
      expect(mark(paper, filledDown).score).toBe(total);
      expect(mark(paper, []).score).toBe(0);
    });

    test('any one wrong or missing value costs one mark', () => {
      for (const { row, column } of cells) {
        for (const text of ['77', '']) {
          const slipped = key.with(row, key[row].with(column, text));
          expect(mark(paper, slipped).score, `"${text}" at ${row}, ${column}`).toBe(total - 1);
        }
      }
    });

    test('any answers get a mark within range, on the same items', () => {
      const cell = fc.oneof(
        fc.constantFrom(...key.flat(), '0', '-1', '99'),
        fc.string({ maxLength: 3 }),
      );
      const labels = (answers) => mark(paper, answers).items.map(({ label }) => label);
      fc.assert(
        fc.property(fc.array(fc.array(cell, { maxLength: 6 })), (answers) => {
          const marks = mark(paper, answers);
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

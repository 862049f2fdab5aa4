import { describe, expect, test } from 'vitest';
import { readScenario } from '@/content/scenarios/scenarios';
import { readShortAddress, shortAddress } from '@/content/scenarios/shortAddress';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { checksum } from '../../trace/checksum';
import { exerciseFor, exerciseId } from '../exercise';
import { mark, modelAnswers, prepareExercise } from '../prepare';
import { traceOf } from '../scenario';
import { exerciseOn, preparedOn } from '../testing/exercises';
import { suggestColumns } from './columns';
import released from './fixtures/released-tables.json';
import { BUBBLE_SORT, grid, SUMS } from './testing/programs';

function suggested(source, options = {}) {
  const { scenario } = exerciseOn(source, options);
  return suggestColumns(traceOf(scenario), { ...scenario.stretch, from: options.from ?? 0 });
}

const examKey = (source, start) =>
  modelAnswers(
    preparedOn(source, { start, layout: 'exam', columns: suggested(source, { start }) }),
  );

/** Leaves out how -1 is spelt, which changes no question. */
function asReleased(key, value) {
  if (key === 'start') return value && { value: value.value };
  return key === 'isSearchResult' ? undefined : value === 'NOT_FOUND' ? '-1' : value;
}

test.each(sampled(Object.entries(released), 4))(
  '%s keeps its ids and questions',
  (id, expected) => {
    const scenario = readScenario(id);
    const found = ['rows', 'columns'].map((layout) => {
      const prepared = prepareExercise({ ...exerciseFor(scenario, 'table'), layout });
      const { columns, rows } = prepared.table;
      const items = mark(prepared, []).items.map((item) => [item.label, item.step, item.expected]);
      const questions = JSON.stringify([columns, rows.map(({ line }) => line), items], asReleased);
      return `${exerciseId(prepared.exercise)} ${checksum(questions)}`;
    });
    expect(found).toEqual(expected);
  },
);

describe('the usual columns', () => {
  const CELLS = ['arr[0]', 'arr[1]', 'arr[2]', 'arr[3]'];

  test('are in order of first use, with every cell of a small array', () => {
    expect(suggested(BUBBLE_SORT)).toEqual([...CELLS, 'i', 'j', 'temp']);
    expect(suggested(BUBBLE_SORT, { from: 1 })).toEqual(['i', 'j', ...CELLS, 'temp']);
    expect(suggested('SET arr = [1, 2, 3, 4]\nSET arr[2] = 0', { from: 1 })).toEqual(CELLS);
  });

  test('have only the cells that change in a large array, in index order', () => {
    expect(suggested('DECLARE a : ARRAY[1:20] OF INTEGER\nSET a[11] = 1\nSET a[2] = 1')).toEqual([
      'a[2]',
      'a[11]',
    ]);
  });

  test('leave out an array that is only read', () => {
    const source = 'SET a = [4, 7]\nFOR i = 0 TO 1\n  OUTPUT a[i]\nNEXT i';
    expect(suggested(source)).toEqual(['i', 'OUTPUT']);
  });

  test('never go over the limit, and keep the busiest variables and OUTPUT', () => {
    const names = Array.from({ length: 26 }, (_, at) => `v${at}`);
    const many = names.map((name) => `SET ${name} = 1`).join('\n');
    expect(suggested(`${many}\nSET v25 = 2\nOUTPUT v0`)).toEqual([
      ...names.slice(0, 22),
      'v25',
      'OUTPUT',
    ]);
  });
});

describe('the exam layout', () => {
  test('has a row for each time round, between what comes before and after', () => {
    expect(examKey(SUMS)).toEqual(grid('0||', '2|1|', '6|2|', '12|3|', '||The total is 12'));
  });

  test('starts an inner loop on the outer loop’s row', () => {
    expect(examKey(BUBBLE_SORT)).toEqual(
      grid(
        ...['5|3|8|1|||', '3|5|||0|0|5', '|||||1|', '||1|8||2|8'],
        ...['||||1|0|', '|1|5|||1|5', '1|3|||2|0|3'],
      ),
    );
  });

  test.each([
    ['SET t = 0\nREPEAT\n  INPUT n\n  SET t = t + n\nUNTIL n = 1', ['0|', '4|4', '5|1']],
    ['INPUT n\nWHILE n > 1\n  OUTPUT n\n  INPUT n\nENDWHILE', ['4|', '1|4']],
    [
      'REPEAT\n  SET s = 0\n  FOR i = 1 TO 2\n    SET s = i\n  NEXT i\nUNTIL s = 2',
      ['0|', '1|1', '2|2'],
    ],
    ['INPUT a\nSET b = a\nINPUT a', ['4|4', '1|']],
  ])('reads across for %j', (source, rows) => {
    expect(examKey(source, { inputs: ['4', '1'] })).toEqual(grid(...rows));
  });
});

describe.each(['rows', 'columns', 'exam'])('the teacher’s choices, in the %s layout', (layout) => {
  const on = (choices) =>
    preparedOn(SUMS, { layout, columns: ['n', 'Total', 'OUTPUT'], ...choices });
  const scoreWith = (prepared, changes) => {
    const answers = modelAnswers(prepared).map((row) =>
      row.map((text, column) => changes[`${column}:${text}`] ?? text),
    );
    const { score, total } = mark(prepared, answers);
    return `${score}/${total}`;
  };
  const CARRIED = { '1:6': '7', '1:12': '13', '2:The total is 12': 'The total is 13' };

  test('by column, a slip costs its own column and no other', () => {
    const prepared = on({ marks: 'columns' });
    expect(scoreWith(prepared, {})).toBe('3/3');
    expect(scoreWith(prepared, CARRIED)).toBe('2/3');
    expect(scoreWith(prepared, { '1:2': '70', '1:12': '99' })).toBe('2/3');
    expect(scoreWith(prepared, { '0:3': '70', '1:2': '99' })).toBe('1/3');
    expect(mark(prepared, []).score).toBe(0);
    const counter = modelAnswers(prepared).map(([n], row) => [n, `${90 + row * row}`, `No ${row}`]);
    expect(mark(prepared, counter).score).toBe(1);
  });

  test('out of a total, only a faultless table gets every mark', () => {
    const prepared = on({ marks: 3 });
    expect([scoreWith(prepared, {}), scoreWith(prepared, CARRIED)]).toEqual(['3/3', '2/3']);
    expect(mark(prepared, [])).toMatchObject({ score: 0, byItem: { score: 0, total: 8 } });
  });

  test('rows that are filled in have no marks, whatever is sent for them', () => {
    const prepared = on({ givenRows: 2 });
    const left = { rows: 6, columns: 3, exam: 5 }[layout];
    const own = modelAnswers(prepared).map((row, at) => (at < 2 ? ['9', '9'] : row));
    expect(mark(prepared, own)).toMatchObject({ score: left, total: left, extras: [] });
    expect(mark(prepared, [])).toMatchObject({ score: 0, total: left });
    expect(scoreWith(prepared, { '1:12': '99' })).toBe(`${left - 1}/${left}`);
  });

  test.each([
    [{ givenRows: 8 }, 'nothing to work out'],
    [{ givenRows: NaN }, 'whole number'],
    [{ marks: 101 }, 'from 1 to 100'],
  ])('%j is refused', (choices, message) => {
    expect(() => on(choices)).toThrow(message);
  });
});

test('each choice has its own id, and survives a short address', () => {
  const scenario = readScenario('11');
  const exercises = [
    {},
    { layout: 'exam' },
    { marks: 'columns' },
    { marks: 2 },
    { givenRows: 2 },
  ].map((choices) => ({ ...exerciseFor(scenario, 'table'), ...choices }));
  expect(new Set(exercises.map(exerciseId)).size).toBe(5);
  for (const exercise of exercises) {
    expect(readShortAddress(scenario, shortAddress(11, exercise).split('#')[1])).toEqual(exercise);
  }
});

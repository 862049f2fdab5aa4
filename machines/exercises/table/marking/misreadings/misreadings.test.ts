import { describe, expect, test } from 'vitest';
import { readScenario } from '@/content/scenarios/scenarios';
import { exerciseFor } from '../../../exercise';
import { mark, modelAnswers, prepareExercise } from '../../../prepare';
import { preparedOn } from '../../../testing/exercises';
import { TABLE_LAYOUTS } from '../../settings';
import { grid } from '../../testing/programs';

const scenario = (number, layout, choices = {}) =>
  prepareExercise({ ...exerciseFor(readScenario(String(number)), 'table'), layout, ...choices });

/** The key, with some of one column's values swapped for others. */
const swapping = (answers, column, swaps) =>
  answers.map((row) => row.with(column, swaps[row[column]] ?? row[column]));

function outcome(prepared, answers) {
  const { score, total, misreading } = mark(prepared, answers);
  return [total - score, ...(misreading ? [misreading.replace(/^.* get if |\.$/g, '')] : [])];
}

const FROM_ONE = 'places were counted from 1, but here they count from 0';
const ONE_UP = { 0: '1', 1: '2', 2: '3', 3: '4', 4: '5', 5: '6', 6: '7', 8: '9' };

describe.each(TABLE_LAYOUTS)('in the %s layout', (layout) => {
  const swapped = (number, column, swaps, choices) => {
    const prepared = scenario(number, layout, choices);
    return outcome(prepared, swapping(modelAnswers(prepared), column, swaps));
  };
  /** The student traces `read` where the sheet has `source`. */
  const tracing = (source, read, columns, start) =>
    outcome(
      preparedOn(source, { layout, columns, start }),
      modelAnswers(preparedOn(read, { layout, columns, start })),
    );

  test('counting from 1 costs one mark, and is named', () => {
    expect(swapped(11, 0, ONE_UP)).toEqual([1, FROM_ONE]);
    expect(swapped(14, 0, ONE_UP)).toEqual([1, FROM_ONE]);
    expect(swapped(14, 0, { ...ONE_UP, '-1': '0' })).toEqual([1, FROM_ONE]);
    expect(swapped(11, 0, ONE_UP, { marks: 'columns' })).toEqual([1, FROM_ONE]);
  });

  test('the first value takes the blame, and is where Show me goes', () => {
    const prepared = scenario(11, layout);
    const { items, firstSlip } = mark(prepared, swapping(modelAnswers(prepared), 0, ONE_UP));
    const counter = items.filter(({ column }) => column === 0);
    expect(counter.map(({ given, verdict }) => `${given} ${verdict}`)).toEqual([
      ...['1 wrong', '2 followed', '3 followed', '4 followed'],
    ]);
    expect(firstSlip).toBe(counter[0].step);
  });

  test('counting from 1 in every index of a search is one misunderstanding', () => {
    const prepared = scenario(47, layout);
    const key = swapping(modelAnswers(prepared), 5, { 'Found at index 5': 'Found at index 6' });
    const answers = [1, 2, 4].reduce((rows, column) => swapping(rows, column, ONE_UP), key);
    expect(outcome(prepared, answers)).toEqual([1, FROM_ONE]);
  });

  test('a misreading is not named when the table has another slip too', () => {
    const prepared = scenario(11, layout);
    const answers = swapping(swapping(modelAnswers(prepared), 0, ONE_UP), 1, { '"...."': 'frog?' });
    expect(outcome(prepared, answers)).toHaveLength(1);
  });

  test('text that is cut from 1 on several lines is one misreading', () => {
    const source = 'SET w = "planet"\nSET a = w[2]\nSET b = SLICE(w, 1, 3)\nSET c = FIND(w, "n")';
    const read = 'SET w = "planet"\nSET a = w[1]\nSET b = SLICE(w, 0, 2)\nSET c = 4';
    expect(tracing(source, read, ['a', 'b', 'c'])).toEqual([1, FROM_ONE]);
  });

  test.each([
    [106, 'Sweets >= 3', 'Sweets > 0', 'line 3 went round its loop once too often'],
    [106, 'Sweets >= 3', 'Sweets > 4', 'line 3 left its loop one turn too soon'],
    [
      109,
      '>= PassMark',
      '> PassMark',
      expect.stringContaining('line 5 had Marks[Index] > PassMark'),
    ],
    [105, '+ Price', '+ Item', 'line 4 had Item in place of Price'],
    [104, 'OUTPUT Answer', 'OUTPUT "Answer"', 'line 4 had "Answer" in place of Answer'],
    [104, 'TO 4', 'TO 3', 'line 2 had 3 in place of 4'],
    [104, '1 TO 4', '0 TO 3', 'line 2 had 0 in place of 1 and had 3 in place of 4'],
    [
      108,
      'Word[Index] & Result',
      'Result & Word[Index]',
      expect.stringContaining('line 4 had Result &'),
    ],
  ])('%i with %s read as %s costs one mark', (number, line, read, named) => {
    const { run, columns } = readScenario(`${number}`);
    const { program, inputs } = run;
    expect(tracing(program, program.replace(line, read), columns, { inputs })).toEqual([1, named]);
  });

  test('writing a cell’s value under its index costs one mark', () => {
    expect(swapped(109, 2, { 0: '14', 1: '3', 2: '10', 3: '17' })).toEqual([
      1,
      'line 4 put Marks[Index] in the Index column',
    ]);
  });

  test('so does writing it under an index that SET works out', () => {
    expect(swapped(47, 4, { 4: '15', 6: '31', 5: '23' })).toEqual([
      1,
      'line 7 put Items[Middle] in the Middle column',
    ]);
  });

  test('working from left to right costs one mark', () => {
    const source = (sum) =>
      `SET Total = 1\nFOR Weight = 2 TO 5\n  INPUT Digit\n  SET Total = ${sum} * Weight\nNEXT Weight`;
    const [columns, inputs] = [['Weight', 'Digit', 'Total'], [...'7392']];
    expect(
      tracing(source('Total + Digit'), source('(Total + Digit)'), columns, { inputs }),
    ).toEqual([1, 'line 4 had (Total + Digit) * Weight in place of Total + Digit * Weight']);
  });

  test('an inner WHILE that goes round once too often, every time, costs one mark', () => {
    const source = (last) =>
      `FOR i = 1 TO 3\n  SET n = 0\n  WHILE n < ${last}\n    SET n = n + 2\n  ENDWHILE\nNEXT i`;
    expect(tracing(source(4), source(6), ['i', 'n'])[0]).toBe(1);
  });

  test('wrong values with no pattern each cost a mark, and nothing is named', () => {
    expect(swapped(11, 0, { 0: '7', 1: '5', 2: '9', 3: '6' })).toEqual([4]);
  });

  test('a mistake is not named when another line would explain the table as well', () => {
    const source = (sum) => `FOR n = 1 TO 3\n  SET a = n * 5\n  OUTPUT a${sum}\nNEXT n`;
    expect(tracing(source(''), source(' + 1'), ['n', 'OUTPUT'])).toEqual([
      1,
      'Your table is what one misread line would give',
    ]);
  });

  test('a table that is only unfinished is not accused of anything', () => {
    const prepared = scenario(104, layout);
    const key = modelAnswers(prepared);
    for (let rows = 1; rows < key.length; rows++) {
      expect(outcome(prepared, key.slice(0, rows))).toHaveLength(1);
    }
  });
});

test('a counter that is written one past its end, in every round of an outer loop, costs one mark', () => {
  const source = 'FOR i = 1 TO 3\n  FOR j = 1 TO 2\n    OUTPUT i * j\n  NEXT j\nNEXT i';
  const prepared = preparedOn(source, { layout: 'exam', columns: ['i', 'j', 'OUTPUT'] });
  const answers = grid('1|1|1', '|2|2', '|3', '2|1|2', '|2|4', '|3', '3|1|3', '|2|6', '|3');
  expect(outcome(prepared, answers)).toEqual([1, expect.stringContaining('one more value in j')]);
});

describe('right values in the wrong rows', () => {
  const prepared = scenario(2, 'rows');
  const [low, high, correct] = ['3||3 is too low.', '8||8 is too high.', '6||6 is correct!'];

  test.each([
    ['each reply beside its guess', [low, '', high, '', correct]],
    ['the same, with no rows left empty', [low, high, correct]],
    ['only one reply', [low, '', '8', '||8 is too high.', '6', '||6 is correct!']],
  ])('are one slip: %s', (_, rows) => {
    expect(mark(prepared, grid(...rows))).toMatchObject({ score: 5, total: 6 });
  });

  test('and a wrong value among them cost a mark each', () => {
    expect(outcome(prepared, grid(low, '', '8||8 is too big.', '', correct))).toEqual([2]);
  });

  test('are a second slip on top of counting from 1', () => {
    const answers = grid('1|frog', '', '2|.rog', '', '3|..og', '', '4|...g', '', '|....');
    expect(outcome(scenario(11, 'rows'), answers)).toEqual([2, FROM_ONE]);
  });

  test('earn little once they are out of order', () => {
    expect(mark(prepared, modelAnswers(prepared).toReversed()).score).toBe(0);
  });
});

test('counting the rogue value costs one mark, though no input is left for that turn', () => {
  const source = `SET Total = 0
SET Count = 0
INPUT Num
WHILE Num <> 999
  SET Total = Total + Num
  SET Count = Count + 1
  INPUT Num
ENDWHILE
OUTPUT Total / Count`;
  const columns = ['Total', 'Count', 'Num', 'OUTPUT'];
  const prepared = preparedOn(source, {
    layout: 'exam',
    columns,
    start: { inputs: ['5', '16', '999'] },
  });
  const answers = grid('0|0|5', '5|1|16', '21|2|999', '1020|3', '|||340');
  expect(outcome(prepared, answers)).toEqual([1, 'line 4 went round its loop once too often']);
});

test('an item that is written for its index may be printed for it too', () => {
  const prepared = scenario(47, 'exam');
  const items = swapping(modelAnswers(prepared), 4, { 4: '15', 6: '31', 5: '23' });
  expect(
    outcome(prepared, swapping(items, 5, { 'Found at index 5': 'Found at index 23' }))[0],
  ).toBe(1);
});

test('leaving a loop one turn early is a misreading if the student goes on to the last line', () => {
  const passes = ['F|0', 'T|1||2|8||8', '|2|||6|8', 'F', 'T|0|2|5|||5', '|1', '|2'];
  const lost = (...rows) => outcome(scenario(49, 'exam'), grid(...rows))[0];
  expect([lost(...passes, '|||||||2 5 6 8'), lost(...passes)]).toEqual([1, 5]);
  expect(outcome(scenario(49, 'exam'), grid(...passes, '|||||||2 5 6 8'))[1]).not.toMatch(/once/);
});

test('a WHILE read as an IF costs one mark when just half of the values score', () => {
  const answers = grid('10|0', '7|1', '||1 bags and 7 left over');
  expect(outcome(scenario(106, 'exam'), answers)[0]).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { readScenario } from '@/content/scenarios/scenarios';
import { seededDraw } from '../../../trace/draws';
import { scores } from '../../answers/marks';
import { exerciseFor } from '../../exercise';
import { mark, modelAnswers, prepareExercise } from '../../prepare';
import { preparedOn } from '../../testing/exercises';
import { grid } from '../testing/programs';

const SUMS = `SET Total = 0
FOR n = 1 TO 3
  SET Total = Total + n * 2
NEXT n
OUTPUT "The total is", Total`;

const verdicts = ({ items }) => items.map(({ verdict }) => verdict[0]).join('');
const down = (...columns) =>
  Array.from({ length: 12 }, (_, row) => columns.map((column) => String(column[row] ?? '')));

describe('a row for each change', () => {
  const prepared = preparedOn(SUMS, { columns: ['n', 'Total', 'OUTPUT'] });
  const marked = (...rows) => mark(prepared, grid(...rows));

  test('the key has a row for each change, with its line', () => {
    expect(prepared.table.rows.map(({ line }) => line)).toEqual([1, 2, 3, 2, 3, 2, 3, 5]);
    expect(modelAnswers(prepared)).toEqual(
      grid('|0|', '1||', '|2|', '2||', '|6|', '3||', '|12|', '||The total is 12'),
    );
  });

  test('an unchanged cell may be blank, a dash or repeated', () => {
    expect(
      marked('-|0', '1|0', '1|2', '2|-', '2|6', '3|6', '|12', '3|12|The total is 12'),
    ).toMatchObject({ score: 8, total: 8, firstSlip: undefined });
  });

  test('one slip costs one mark, and what follows from it is credited', () => {
    const marks = marked('|0', '1', '|3', '2|3', '|7', '3', '|13', '||The total is 13');
    expect(verdicts(marks)).toBe('rrwrfrff');
    expect(marks).toMatchObject({ score: 7, firstSlip: 3 });
  });

  test('a slip in one column is followed into another', () => {
    expect(verdicts(marked('|0', '1', '|2', '5', '|12', '3', '|18', '||The total is 18'))).toBe(
      'rrrwfrff',
    );
  });

  test('going back to the true values after a slip costs nothing more', () => {
    expect(marked('|0', '1', '|3', '2', '|6', '3', '|12', '||The total is 12').score).toBe(7);
  });

  test('a value that follows from neither is a second slip', () => {
    expect(verdicts(marked('|0', '1', '|3', '2', '|8', '3', '|14', '||The total is 14'))).toBe(
      'rrwrwrff',
    );
  });

  test('a missed change costs one mark, and the old value is followed', () => {
    expect(verdicts(marked('|0', '1', '', '2', '|4', '3', '|10', '||The total is 10'))).toBe(
      'rrmrfrff',
    );
  });

  test('a change that never happens costs one mark, however often it is repeated', () => {
    const marks = marked('|0', '1', '|2', '2', '|6', '3', '4|12', '4||The total is 12');
    expect(marks).toMatchObject({ score: 7, firstSlip: 7 });
    expect(marks.cells).toContainEqual({ row: 6, column: 0, verdict: 'extra', step: 7 });
  });

  test('a value in the wrong column, or a row early, is one slip', () => {
    expect(marked('|0', '1', '|2', '2', '|6', '3', '|12', '|The total is 12').score).toBe(7);
    expect(marked('|0', '1|2', '', '2', '|6', '3', '|12', '||The total is 12').score).toBe(7);
  });

  test('a table left after a slip earns nothing for its blanks', () => {
    const search = preparedOn(
      'SET At = 0\nSET Word = "..."\nFOR n = 1 TO 2\n  SET Word[At] = "a"\n  SET At = At + 1\nNEXT n',
      { columns: ['At', 'Word'] },
    );
    expect(verdicts(mark(search, grid('0', '|...', '|a..')))).toBe('rrrmmm');
  });
});

describe('a column for each variable', () => {
  const prepared = preparedOn(SUMS, { columns: ['n', 'Total', 'OUTPUT'], layout: 'columns' });
  const marked = (n, total, printed) => mark(prepared, down(n, total, [`The total is ${printed}`]));

  test('only the order within a column matters', () => {
    expect(marked(['', 1, 1, '', 2, 3], [0, 0, 2, 2, 6, '-', 12], 12).score).toBe(8);
  });

  test('the blank table does not say how many values there are', () => {
    expect(prepared.table.height).toBeGreaterThan(modelAnswers(prepared).length);
  });

  test.each([
    ['a wrong value, followed through', [1, 2, 3], [0, 3, 7, 13], 13, 'rrwrfrff'],
    ['a wrong value alone', [1, 2, 3], [0, 3, 6, 12], 12, 'rrwrrrrr'],
    ['a value left out', [1, 2, 3], [2, 6, 12], 12, 'mrrrrrrr'],
    ['a step left out, followed through', [1, 2, 3], [0, 4, 10], 10, 'rrmrfrff'],
    ['a value too many at the end', [1, 2, 3, 4], [0, 2, 6, 12], 12, 'rrrrrrrr'],
    ['a value too many at the start', [0, 1, 2, 3], [0, 2, 6, 12], 12, 'rrrrrrrr'],
  ])('%s costs one mark', (_, n, total, printed, expected) => {
    const marks = marked(n, total, printed);
    expect([marks.score, verdicts(marks)]).toEqual([7, expected]);
  });

  test('listing every number does not pay', () => {
    expect(marked([0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12], 0).score).toBe(0);
  });

  test('a slip that sends the student down another branch is followed there', () => {
    const branching = preparedOn(
      `SET Mark = 20 + 19
IF Mark >= 40 THEN
  SET Passes = 1
  OUTPUT "Pass with", Mark
ELSE
  SET Short = 40 - Mark
  OUTPUT "Short by", Short
ENDIF`,
      { columns: ['Mark', 'OUTPUT'], layout: 'columns' },
    );
    expect(verdicts(mark(branching, down([49], ['Pass with 49'])))).toBe('wf');
    expect(verdicts(mark(branching, down([38], ['Short by 2'])))).toBe('wf');
    expect(verdicts(mark(branching, down([39], ['Pass with 39'])))).toBe('rw');
  });

  test('a slip that makes a loop run longer costs one mark', () => {
    const countdown = preparedOn('SET n = 1 + 2\nWHILE n > 0\n  SET n = n - 1\nENDWHILE', {
      columns: ['n'],
      layout: 'columns',
    });
    expect(mark(countdown, down([5, 4, 3, 2, 1, 0]))).toMatchObject({
      score: 3,
      total: 4,
      firstSlip: 1,
    });
  });

  test('a slip that makes a loop endless is still marked', () => {
    const evens = preparedOn('SET n = 4\nWHILE n <> 0\n  SET n = n - 2\nENDWHILE', {
      columns: ['n'],
      layout: 'columns',
    });
    expect(mark(evens, down([3, 1, -1, -3])).score).toBe(2);
  });
});

describe.each(['rows', 'columns'])('follow-through in the %s layout', (layout) => {
  const scoreOf = (source, columns, ...rows) => {
    const cells = rows.map((value, at) => columns.map((_, column) => (column === at ? value : '')));
    return verdicts(mark(preparedOn(source, { columns, layout }), cells));
  };

  test('passes through a variable that has no column', () => {
    expect(scoreOf('SET a = 2\nSET b = a * 10\nSET c = b + 1', ['a', 'c'], '3', '31')).toBe('wf');
  });

  test('passes into a function and back', () => {
    const source =
      'FUNCTION Twice(n)\n  RETURN n * 2\nENDFUNCTION\nSET a = 2\nSET b = Twice(a) + 1';
    expect(scoreOf(source, ['a', 'b'], '3', '7')).toBe('wf');
  });

  test('passes through a BYREF record', () => {
    const source = `TYPE Player
  DECLARE Hits : INTEGER
ENDTYPE
PROCEDURE Report(BYREF Who : Player)
  OUTPUT Who.Hits + 1
ENDPROCEDURE
DECLARE Human : Player
SET Human.Hits = 1
CALL Report(Human)`;
    expect(scoreOf(source, ['Human.Hits', 'OUTPUT'], '4', '5')).toBe('wf');
  });

  test('falls back on the true value where the slip would be a fault', () => {
    expect(scoreOf('SET a = 1\nSET b = "xy"[a]', ['a', 'b'], '9', 'y')).toBe('wr');
  });
});

describe.each(['rows', 'columns', 'exam'])('the ready tables, in the %s layout', (layout) => {
  const on = (number) =>
    prepareExercise({ ...exerciseFor(readScenario(`${number}`), 'table'), layout });
  const changed = (prepared, change) =>
    modelAnswers(prepared).map((row) => row.map((text, column) => text && change(text, column)));

  test('writing 1 again and again is not working out', () => {
    const prepared = on(104);
    expect(
      mark(
        prepared,
        changed(prepared, () => '1'),
      ).score,
    ).toBeLessThanOrEqual(3);
  });

  test('a sign before each price changes nothing, and a slip in one is still followed', () => {
    const prepared = on(105);
    const inPounds = (text, column) => (column === 1 ? text : text.replace(/\d+/, '£$&'));
    expect(mark(prepared, changed(prepared, inPounds)).score).toBe(11);
    const slipped = changed(prepared, (text, column) =>
      inPounds(
        text.replace(/1[13]$/, (total) => String(Number(total) + 10)),
        column,
      ),
    );
    expect(mark(prepared, slipped).score).toBe(10);
  });

  test('a slip that ends the loop early costs one mark, and no mistake is named', () => {
    const answers = grid('10', '|0', '7', '|1', '2', '|2', '||2 bags and 2 left over');
    const marks = mark(on(106), answers);
    expect([marks.score, marks.misreading]).toEqual([8, undefined]);
    expect(marks.items.find(({ step }) => step === marks.firstSlip).given).toBe('2');
  });

  test('a slip that skips most of the run, or is left unfinished, earns only what follows from it', () => {
    expect(mark(on(106), grid('2', '|0', '||0 bags and 2 left over')).score).toBe(2);
    expect(mark(on(106), grid('10', '|0', '7', '|1', '2', '|2')).score).toBe(5);
  });

  test('an extra value is followed, as a wrong one is', () => {
    const answers = grid('10', '|0', '||0', '|1', '|2|1', '||2', '|3', '||3', '|4', '|||4 passed');
    expect(mark(on(109), answers).score).toBe(9);
  });

  test('a slip that happens to repeat the value above is still followed', () => {
    const prepared = on(104);
    expect(
      mark(
        prepared,
        changed(prepared, (text) => text.replace('9', '6')),
      ).score,
    ).toBe(13);
  });

  test('a counter is worked out from the one before', () => {
    const prepared = on(104);
    const fromZero = (text, column) =>
      [text, `${text - 1}`, `${text - 3}`, text.replace(/\d+/, 'x')][column];
    expect(mark(prepared, changed(prepared, fromZero)).score).toBe(9);
  });

  test('values that are passed over each lose a mark, and those after them keep theirs', () => {
    const prepared = on(106);
    const skipped = changed(prepared, (text, column) =>
      [['7', '4'], ['1', '2'], []][column].includes(text) ? '' : text,
    );
    expect(mark(prepared, skipped).score).toBe(5);
  });

  test('any right values among blanks each earn their mark', () => {
    let draws = 0;
    for (const number of [104, 105, 108, 109, 46, 47, 49]) {
      const prepared = on(number);
      const { items } = mark(prepared, []);
      for (let round = 0; round < 4; round++) {
        const kept = items.filter(() => seededDraw(2, draws++, 0, 1));
        const answers = prepared.table.filled.map((row) =>
          row.map((cell, at) =>
            kept.some((it) => it.step === cell?.step && it.column === at) ? cell.text : '',
          ),
        );
        expect(
          mark(prepared, answers).score,
          `${number} ${answers.join('/')}`,
        ).toBeGreaterThanOrEqual(kept.length);
      }
    }
  });

  test('extra turns are where the table goes astray, and what is printed follows from them', () => {
    const turns = ['10|0', '7|1', '4|2', '1|3', '-2|4', '-5|5', '||5 bags and -5 left over'];
    const { score, cells, firstSlip } = mark(on(106), grid(...turns));
    if (layout !== 'exam') return expect(score).toBeLessThanOrEqual(5);
    expect([score, cells.find(({ step }) => step === firstSlip).row]).toEqual([5, 4]);
  });

  test.each([
    [['2'], ['6'], 11],
    [['2', '3'], ['6', '9'], 8],
    [[], ['6'], 12],
  ])(
    'with turns %j and answers %j left blank, every value is right and the rest are missing',
    (counts, values, score) => {
      const prepared = on(104);
      const gaps = [[], counts, values, values];
      const marks = mark(
        prepared,
        changed(prepared, (text, column) => (gaps[column].includes(text) ? '' : text)),
      );
      expect([marks.score, verdicts(marks).replace(/[rm]/g, '')]).toEqual([score, '']);
    },
  );

  test('two values that are swapped cost two marks', () => {
    const prepared = on(104);
    const swapped = changed(
      prepared,
      (text, column) => (column === 2 && { 3: '6', 6: '3' }[text]) || text,
    );
    expect(mark(prepared, swapped).score).toBe(12);
  });
});

test('a line that is printed once too often is an extra, unless every column is copied down', () => {
  const prepared = preparedOn('SET a = 1\nOUTPUT "No"\nSET a = 2', {
    columns: ['a', 'OUTPUT'],
    layout: 'exam',
  });
  expect(mark(prepared, grid('1|No', '|No', '2')).score).toBe(2);
  expect(mark(prepared, grid('1|No', '2|No')).score).toBe(3);
});

describe('denary to binary', () => {
  const source = `SET n = 22
SET b = ""
WHILE n > 0
  SET r = n MOD 2
  SET b = STRING(r) & b
  SET n = n DIV 2
ENDWHILE
OUTPUT b`;
  const prepared = preparedOn(source, { columns: ['n', 'r', 'b', 'OUTPUT'], layout: 'exam' });

  test.each([[[0, 1, 0, 1, 1]], [[0, 1, 0, 1]]])(
    'a slip that moves a repeat costs one mark: %j',
    (r) => {
      const answers = down([22, 11, 6, 3, 1, 0], r, ['0', '10', '010', '1010', '11010'], ['11010']);
      expect(mark(prepared, answers)).toMatchObject({ score: 15, total: 16 });
    },
  );

  test('empty text may be written in words, and a wrong repeat is crossed where it stands', () => {
    const columns = [
      [22, 11, 5, 2, 1, 0],
      [0, 1, 0, 1],
    ];
    expect(
      mark(prepared, down(...columns, ['empty', '0', '10', '110', '0110', '10110'], ['10110']))
        .score,
    ).toBe(16);
    const { cells } = mark(prepared, down(...columns, ['', '0', '0', '7', '8', '9'], ['9']));
    expect(cells).toContainEqual(expect.objectContaining({ row: 2, column: 2, verdict: 'wrong' }));
  });

  test('a remainder may be written with its division', () => {
    const r = ['22/2 = 11 r 0', '11/2 = 5 r 1', '5/2 = 2 r 1', 'r0', '0 remainder 1'];
    const answers = down([22, 11, 5, 2, 1, 0], r, ['0', '10', '110', '0110', '10110'], ['10110']);
    expect(mark(prepared, answers).score).toBe(16);
  });
});

test('a recursive call’s values may be written again as it unwinds', () => {
  const source = `FUNCTION Fact(n)
  IF n <= 1 THEN
    RETURN 1
  ENDIF
  RETURN n * Fact(n - 1)
ENDFUNCTION
OUTPUT Fact(4)`;
  const prepared = preparedOn(source, { columns: ['n in Fact', 'OUTPUT'], layout: 'exam' });
  const scoreOf = (n) => mark(prepared, down(n, [24])).score;
  expect(
    [
      [4, 3, 2, 1],
      [4, 3, 2, 1, 2, 3, 4],
      [4, 3, 2, 1, 0],
    ].map(scoreOf),
  ).toEqual([5, 5, 4]);
});

test('a slip and an extra turn of a FOR loop cost a mark each, and are crossed where they are', () => {
  const prepared = prepareExercise({
    ...exerciseFor(readScenario('104'), 'table'),
    layout: 'exam',
  });
  const { score, cells } = mark(
    prepared,
    grid('3|1|3|3', '|2|6|6', '|3|8|8', '|4|12|12', '|5|15|15', '|||Done'),
  );
  const lost = cells.filter(({ verdict }) => !scores(verdict));
  expect([score, lost.map(({ row, column, verdict }) => `${row},${column} ${verdict}`)]).toEqual([
    12,
    ['2,2 wrong', '4,1 extra'],
  ]);
});

test('in an unfinished table, values that are copied down are neither crossed nor counted', () => {
  const prepared = prepareExercise({ ...exerciseFor(readScenario('49'), 'table'), layout: 'exam' });
  const { score, cells } = mark(prepared, grid('F|0', 'T|1||2|8||8', 'T|2|||6|8|8'));
  expect([score, cells.filter(({ verdict }) => verdict !== 'right')]).toEqual([10, []]);
});

test('an old value in the cell that changes it is wrong, and not missing', () => {
  const prepared = prepareExercise(exerciseFor(readScenario('102'), 'table'));
  const marks = mark(prepared, grid('3', '|8', '||3', '8', '|8'));
  expect([marks.score, verdicts(marks), marks.items[4].given]).toEqual([4, 'rrrrwm', '8']);
});

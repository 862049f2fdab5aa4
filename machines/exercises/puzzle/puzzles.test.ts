import { createActor } from 'xstate';
import { describe, expect, test } from 'vitest';
import { readScenario, readScenarios } from '@/content/scenarios/scenarios';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { play } from '../../trace/testing/play';
import { exerciseFor } from '../exercise';
import { kindsOf } from '../kinds';
import { helpAfter, withHelp } from '../order/help';
import { rearranged, shifted } from '../order/tiles';
import { mark, modelAnswers, prepareExercise } from '../prepare';
import { answersThatCount, sessionMachine } from '../session';
import { preparedOn } from '../testing/exercises';
import chosen from './fixtures/chosen-v1.json';
import { replayOf } from './replay';

const builtIn = (id, kind, settings = {}) =>
  prepareExercise({ ...exerciseFor(readScenario(id), kind), ...settings });
const own = (source, kind, inputs = [], settings = {}) =>
  preparedOn(source, { kind, start: { inputs }, ...settings });
const outcome = ({ puzzle }, answer) => puzzle.judge([answer].flat()).outcome;

const SORT = `arr ← [5, 3, 8, 1]
FOR i ← 0 TO 2
FOR j ← 0 TO 2 - i
IF arr[j] > arr[j + 1] THEN
temp ← arr[j]
arr[j] ← arr[j + 1]
arr[j + 1] ← temp
ENDIF
NEXT j
NEXT i`;

describe('Fill the gap', () => {
  test.each([
    [
      'if-or-else',
      2,
      ['Age<=15', 'NOT (age >= 16)', '16 > Age'],
      ['FALSE', 'Age <= 16', 'Age <> 16', 'Age < 15'],
    ],
    ['a-variable', 3, ['Score + Score', '2*score'], ['14', 'Score + 7']],
    ['a-running-total', 4, ['Price + Total'], ['13', 'Price']],
    [
      'a-while-loop',
      3,
      ['Sweets > 2'],
      ['Bags < 3', 'Sweets > 3', 'Sweets > 1', 'Sweets <> 1', 'TRUE'],
    ],
    [
      'asking-again',
      2,
      ['Month > 12 OR Month <= 0'],
      ['Month <> 12', 'Month = 0 OR Month > 12', 'Month < 1 OR Month = 13'],
    ],
    [
      'an-array',
      5,
      ['NOT (Marks[Index] < PassMark)'],
      ['Index <> 1', 'Marks[Index] >= 10', 'Marks[Index] > PassMark'],
    ],
    [
      'binary-search',
      7,
      ['Low + (High - Low) DIV 2', '(Low + High + 1) DIV 2'],
      ['5', '(Low + High) / 2'],
    ],
    [
      'bubble-sort',
      5,
      ['Items[Index + 1] < Items[Index]'],
      ['Items[Index] >= Items[Index + 1]', 'Items[Index + 1] = 2 OR Items[Index] = 8'],
    ],
    ['correct-guess', 34, ['Secret - Guess = 0'], ['Guess = 7', 'TRUE', 'Guess >= Secret']],
    [
      'losing',
      25,
      ['GuessWord <> SecretWord AND BadGuesses <> 6'],
      ['BadGuesses < 6', 'GuessWord <> SecretWord'],
    ],
    [
      'hit-and-miss',
      190,
      ['Ship = Enemy.Fleet[Row, Column]'],
      ['Row = 3 AND Column = 7', 'Enemy.Fleet[Column, Row] = Ship', 'IsHumanTurn'],
    ],
  ])(
    '%s, line %i: what works is right, and what fits one run is not',
    (id, gapLine, right, wrong) => {
      const prepared = builtIn(id, 'gap', { gapLine });
      for (const answer of right) expect(outcome(prepared, answer), answer).toBe('works');
      for (const answer of wrong) expect(outcome(prepared, answer), answer).toBe('fails');
    },
  );

  test('agrees with trying every input, on every simple condition', () => {
    const prepared = builtIn('a-while-loop', 'gap');
    const { before, after } = prepared.puzzle;
    const outputs = (condition) =>
      Array.from({ length: 14 }, (_, sweets) => {
        const source = [...before, `WHILE ${condition} AND Bags < 50`, ...after].join('\n');
        return play(source, { inputs: [String(sweets)] }).output;
      }).join();
    const wanted = outputs('Sweets >= 3');
    for (const sign of ['<', '<=', '=', '<>', '>', '>=']) {
      for (const condition of [1, 2, 3, 4].map((number) => `Sweets ${sign} ${number}`)) {
        expect(outcome(prepared, condition) === 'works', condition).toBe(
          outputs(condition) === wanted,
        );
      }
    }
  });

  test.each([
    '',
    '  ',
    'Age <',
    'Years < 16',
    'IF Age < 16 THEN',
    'Age < 16 THEN //',
    'Age < 16 THEN\nOUTPUT 1',
  ])('%j is not an answer, so it costs no try', (answer) =>
    expect(outcome(builtIn('if-or-else', 'gap'), answer)).toBe('refused'),
  );

  test('the examples show both sides of a boundary that the program hides', () => {
    const { examples } = builtIn('if-or-else', 'gap').puzzle;
    expect(examples.map(({ screen }) => screen[0].text)).toEqual(['16', '15']);
  });

  test('an endless loop is a failure, and its replay is short', () => {
    const { puzzle } = builtIn('a-while-loop', 'gap');
    const failure = puzzle.judge(['Bags >= 0']);
    expect(failure.message).toMatch(/loop/);
    expect(replayOf(failure, puzzle).stretch.to).toBeLessThan(100);
  });

  test('a replay shows the wrong output that the message quotes', () => {
    const { puzzle } = builtIn('if-or-else', 'gap');
    const failure = puzzle.judge(['Age < 10']);
    expect(failure.message).toBe(
      'It shows “A ticket costs 9”, but should show “A ticket costs 5”.',
    );
    expect(replayOf(failure, puzzle).trace.output).toEqual(['A ticket costs 9']);
  });

  test('a program with no input or output is tested on other data, by what it leaves', () => {
    const prepared = own(SORT, 'gap');
    expect(prepared.puzzle.key).toEqual(['arr[j] > arr[j + 1]']);
    expect(outcome(prepared, 'arr[j] >= arr[j + 1]')).toBe('works');
    expect(prepared.puzzle.judge(['arr[j] < arr[j + 1]']).message).toMatch(/leaves arr as \[8, 5/);
    expect(outcome(prepared, 'arr[j + 1] = 1 OR arr[j + 1] = 3')).toBe('fails');
  });

  test('a fixed total does not pass in a program that takes nothing', () => {
    const prepared = own('t = 0\nFOR i = 1 TO 5\n  t = t + i\nNEXT i\nOUTPUT t', 'gap');
    expect(['15', 't + 3', 'i + t'].map((it) => outcome(prepared, it))).toEqual([
      'fails',
      'fails',
      'works',
    ]);
  });

  test('the values that a program passes to its own function are varied', () => {
    const source = 'FUNCTION Double(n)\n  RETURN n * 2\nENDFUNCTION\nOUTPUT Double(5)';
    expect(outcome(own(source, 'gap'), 'n + 5')).toBe('fails');
  });

  test('an array whose values are given is varied too, and is never a gap or a line to move', () => {
    const source = `${SORT.replace(/.*\n/, '')}\n// given value: DECLARE arr : ARRAY[0:3] = [5, 3, 8, 1]`;
    const [gap, order] = ['gap', 'order'].map((kind) => own(source, kind));
    expect(outcome(gap, 'arr[j + 1] = 1 OR arr[j + 1] = 3')).toBe('fails');
    expect(order.puzzle.key).toHaveLength(9);
    expect(order.puzzle.after).toEqual([]);
    expect(gap.puzzle.examples[1].changed[0]).toMatch(/^arr = \[[\d, ]+\]$/);
    expect(gap.puzzle.held[0]).toContain('[5, 3, 8, 1]');
    expect(outcome(order, order.puzzle.key)).toBe('works');
  });

  test('a value that is given to a declared variable is told too', () => {
    const source =
      'DECLARE a : INTEGER\nDECLARE n : INTEGER\na = n * 2\nOUTPUT a\n// given value: SET n = 4';
    expect(own(source, 'gap').puzzle.held).toEqual(['n already holds 4.']);
  });

  test('a program with nothing to work out says so', () => {
    expect(() => own('OUTPUT "a"\nOUTPUT "b"', 'gap')).toThrow('no condition or expression');
  });
});

describe('Put in order', () => {
  const orders = (lines) =>
    lines.length < 2
      ? [lines]
      : lines.flatMap((line, at) => orders(lines.toSpliced(at, 1)).map((rest) => [line, ...rest]));

  test('agrees with running every order by hand', () => {
    const prepared = own('INPUT a\nINPUT b\nc = a * 2\nd = c - b\nOUTPUT d', 'order', ['5', '3']);
    const working = orders(prepared.puzzle.key).filter(
      (order) => outcome(prepared, order) === 'works',
    );
    const comesBefore = (order, ...pairs) =>
      pairs.every(
        ([a, b]) => order.indexOf(prepared.puzzle.key[a]) < order.indexOf(prepared.puzzle.key[b]),
      );
    expect(working).toEqual(
      orders(prepared.puzzle.key).filter((order) =>
        comesBefore(order, [0, 2], [2, 3], [1, 3], [3, 4]),
      ),
    );
    expect(working).toHaveLength(3);
  });

  test('two draws may change places', () => {
    const prepared = builtIn('computer-draws-again', 'order');
    const [repeat, row, column, ...rest] = prepared.puzzle.key;
    expect(outcome(prepared, [repeat, column, row, ...rest])).toBe('works');
  });

  test('indentation counts where it alone closes a block', () => {
    const prepared = own('INPUT n\nFOR i = 1 TO n\n    OUTPUT i\nOUTPUT "Done"', 'order', ['3']);
    const { key } = prepared.puzzle;
    expect(outcome(prepared, key)).toBe('works');
    expect(outcome(prepared, shifted(key, 3, 1))).toBe('fails');
  });

  test('pasted line numbers and comments do not give the order away', () => {
    const numbered = SORT.split('\n').map((line, at) => `${at + 1} ${line} // note ${at}`);
    const prepared = own(numbered.join('\n'), 'order');
    expect(prepared.puzzle.key.map((line) => line.trim())).toEqual(SORT.split('\n'));
    expect(prepared.puzzle.key[4]).toBe('      temp ← arr[j]');
    expect(outcome(prepared, prepared.puzzle.key)).toBe('works');
  });

  test('too few lines, or lines that were never given, are refused', () => {
    const prepared = builtIn('a-swap', 'order');
    const { key } = prepared.puzzle;
    for (const answer of [key.slice(1), key.with(5, 'OUTPUT First,Second'), key.with(0, key[1])]) {
      expect(outcome(prepared, answer)).toBe('refused');
    }
  });

  test('each failed try makes it easier, but never solves it', () => {
    const prepared = builtIn('a-while-loop', 'order');
    const { key } = prepared.puzzle;
    const failed = [prepared.wrongLines[1], ...key.slice(1).toReversed()];
    const helps = [0, 1, 2, 3, 4, 9].map((count) => helpAfter(prepared, Array(count).fill(failed)));
    expect(helps.map(({ removed, fixed }) => `${removed.length} ${fixed.length}`).join()).toBe(
      '0 0,1 0,3 0,3 2,3 4,3 5',
    );
    expect(helps[1].removed).toEqual([failed[0]]);
    expect(withHelp(failed, helps[3]).slice(0, 3)).toEqual([key[0], key[1], key[6]]);
  });

  test('indentation follows the order until the student sets it', () => {
    const add = (lines, text) => rearranged(lines, { text, to: lines.length });
    const lines = ['IF a THEN', 'b', 'ELSE', 'c', 'ENDIF', 'd'].reduce(add, []);
    expect(lines).toEqual(['IF a THEN', '  b', 'ELSE', '  c', 'ENDIF', 'd']);
    expect(rearranged(lines, { text: 'd', from: 5, to: 4 })[4]).toBe('  d');
    expect(add(shifted(['FOR i', '  b', '  c'], 2, -1), 'd')).toEqual(['FOR i', '  b', 'c', 'd']);
  });
});

test('each failed try costs a mark, and an answer that was never checked still counts', () => {
  const prepared = builtIn('if-or-else', 'gap');
  function scoreAfter(...events) {
    const actor = createActor(sessionMachine, { input: { prepared } }).start();
    for (const [type, text] of events) actor.send({ type, answer: [text] });
    const { progress } = actor.getSnapshot().context;
    return [mark(prepared, answersThatCount(progress)).score, progress.isFinished];
  }
  const [right, wrong] = [
    ['try', 'Age < 16'],
    ['try', 'Age > 16'],
  ];
  expect(scoreAfter(right, wrong)).toEqual([3, true]);
  expect(scoreAfter(wrong, right)).toEqual([2, true]);
  expect(scoreAfter(wrong, wrong, wrong, right)).toEqual([1, true]);
  expect(scoreAfter(wrong, ['draft', 'Age < 16'])).toEqual([2, false]);
  expect(scoreAfter(wrong, ['giveUp'], right)).toEqual([0, true]);
  expect(scoreAfter(...Array(10).fill(wrong), right)).toEqual([0, true]);
});

test('a faulty program is not set as a puzzle', () => {
  expect(kindsOf(readScenario('bug-own-goal'))).toEqual([
    'bug',
    'rows',
    'watch',
    'predict',
    'table',
  ]);
});

// Results name no line, so a change of choice would mark old answers against a new question.
describe.each(
  sampled(
    readScenarios().filter(({ bug }) => !bug),
    14,
  ),
)('$id', (scenario) => {
  test('has both puzzles, the same as ever, and their keys score full marks', () => {
    const [order, gap] = ['order', 'gap'].map((kind) =>
      prepareExercise(exerciseFor(scenario, kind)),
    );
    const { key, line } = order.puzzle;
    expect(key.length).toBeGreaterThanOrEqual(4);
    for (const each of [order, gap]) expect(mark(each, modelAnswers(each)).score).toBe(3);
    expect(order.wrongLines.length).toBeGreaterThan(0);
    expect(outcome(order, order.tiles.slice(0, key.length))).not.toBe('works');
    expect(`${line}+${key.length} ${gap.puzzle.line}`).toBe(chosen[scenario.number]);
  });
});

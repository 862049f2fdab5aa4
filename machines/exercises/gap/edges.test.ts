import { expect, test } from 'vitest';
import { readScenario } from '@/content/scenarios/scenarios';
import { exerciseFor } from '../exercise';
import { prepareExercise } from '../prepare';
import { replayOf } from '../puzzle/replay';
import { preparedOn } from '../testing/exercises';

const gapIn = (number) => prepareExercise(exerciseFor(readScenario(String(number)), 'gap')).puzzle;
const outcomes = (puzzle, answers) =>
  Object.fromEntries(answers.map((answer) => [answer, puzzle.judge([answer]).outcome]));
const all = (answers, outcome) => Object.fromEntries(answers.map((answer) => [answer, outcome]));

test.each([
  [106, 'AND Bags < 10', 'AND Bags < 100', 'AND Bags * 3 < 50', 'AND Bags < 10 * 10 * 5'],
  [106, 'AND Sweets <> 57', 'AND Sweets < 1000', 'AND Sweets * 2 <> 114', 'AND Sweets - 100 <> 57'],
  [103, 'OR Age > 120', 'OR Age = 65'],
  [105, 'MOD 1000'],
  [107, 'AND Month < 100', 'AND Month > -5'],
  [109, 'AND Marks[Index] < 100', 'AND PassMark < 50'],
  [47, 'AND Target < 500'],
  [1, 'AND Secret < 50', 'OR Guess = 500'],
  [16, 'AND LENGTH(SecretWord) < 20'],
])('on %i, the key fails with a number added: %s', (number, ...endings) => {
  const puzzle = gapIn(number);
  const answers = endings.map((ending) => `(${puzzle.key[0]}) ${ending}`);
  expect(outcomes(puzzle, answers)).toEqual(all(answers, 'fails'));
});

test.each([
  [106, 'Sweets > 2.5', 'Sweets DIV 3 > 0', 'Sweets * 10 >= 30', 'Sweets > 2 AND Sweets > -1'],
  [103, 'Age >= 0 AND Age <= 15', 'Age < 15.5'],
  [109, 'Marks[Index] >= PassMark AND Index < 10'],
])('on %i, a right answer with other numbers works: %s', (number, ...answers) => {
  expect(outcomes(gapIn(number), answers)).toEqual(all(answers, 'works'));
});

test('a count of inputs is taken past the number', () => {
  const source = 'c = 0\nINPUT n\nWHILE n <> 0\n  c = c + 1\n  INPUT n\nENDWHILE\nOUTPUT c';
  const { puzzle } = preparedOn(source, { kind: 'gap', gapLine: 3, start: { inputs: ['4', '0'] } });
  expect(puzzle.judge(['n <> 0 AND c < 40']).outcome).toBe('fails');
});

test('the failure can be replayed', () => {
  const puzzle = gapIn(106);
  const failure = puzzle.judge(['Sweets >= 3 AND Sweets <> 57']);
  expect(replayOf(failure, puzzle).trace.output).toEqual(['0 bags and 57 left over']);
});

test('a number that no run can reach gets no tick, and costs no try', () => {
  expect(gapIn(106).judge(['Sweets >= 3 AND Sweets < 1000000'])).toEqual({
    outcome: 'refused',
    message: '1000000 is too large a number to test here. Write an answer that does not need it.',
  });
});

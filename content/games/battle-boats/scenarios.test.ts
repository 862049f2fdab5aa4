import { expect, test } from 'vitest';
import { memoryStore } from '../../../machines/trace/saveStore';
import { play } from '../../../machines/trace/testing/play';
import { drawsFor, FLEET, squaresWith } from '../testing/battleBoats';
import { stretchOf } from '../testing/stretch';

const boats = ({ Human, Computer }) => [Human.Boats, Computer.Boats];

test('the menu loop goes round after a bad choice and a procedure, and ends at Quit', () => {
  const { tests, printed } = stretchOf('menu-loop');
  expect(tests('UNTIL Choice')).toEqual([false, false, true]);
  expect(printed).toEqual([
    'Please choose 1, 2, 3 or 4.',
    'There is no saved game to resume.',
    'Goodbye!',
  ]);
});

test('a coordinate is tidied, split and returned as a row and a column', () => {
  const { values } = stretchOf('reading-a-coordinate');
  expect(values('Entry')).toEqual(['3 b', '3B']);
  expect([values('Row'), values('Column')]).toEqual([[3], [2]]);
});

test('squares off the grid fail on the column, then on the row', () => {
  const { tests, printed } = stretchOf('off-the-grid');
  expect(printed).toEqual(['Columns go from A to H.', 'Rows go from 1 to 8.']);
  expect(tests('UNTIL IsValid')).toEqual([false, false, true]);
});

test('an occupied square is refused and not counted', () => {
  const { tests, values, before, after } = stretchOf('occupied-square');
  expect(squaresWith(before.Human.Fleet, 'Ship')).toEqual(['B3']);
  expect(tests('IF Owner.Fleet')).toEqual([true, false]);
  expect(values('Human.Boats')).toEqual([2]);
  expect(squaresWith(after.Human.Fleet, 'Ship')).toEqual(['B3', 'C2']);
});

test('the player hits and the computer misses', () => {
  const { printed, before, after } = stretchOf('hit-and-miss');
  expect(squaresWith(before.Human.Fleet, 'Ship')).toEqual(FLEET);
  expect(printed).toEqual(['Player fires at G3', 'Hit!', 'Computer fires at F1', 'Miss.']);
  expect(boats(after)).toEqual([5, 4]);
});

test('a repeated target is asked for again', () => {
  const { tests, typed, before } = stretchOf('repeated-target');
  expect(squaresWith(before.Human.Tracker, 'Hit', 'Miss')).toEqual(['C5']);
  expect(tests('WHILE Human.Tracker')).toEqual([true, false]);
  expect(typed).toEqual(['D5']);
});

test('the computer draws an old miss and an old hit before a new square', () => {
  const { tests, printed, before } = stretchOf('computer-draws-again');
  const { Tracker } = before.Computer;
  expect([squaresWith(Tracker, 'Miss'), squaresWith(Tracker, 'Hit')]).toEqual([['F1'], ['B2']]);
  expect(tests('UNTIL Computer.Tracker')).toEqual([false, false, true]);
  expect(printed).toEqual(['Computer fires at D7', 'Miss.']);
});

test('the BYREF record keeps its change, and the copy does not', () => {
  const { values, printed, before, after } = stretchOf('byref-or-by-value');
  expect(values('Enemy.Boats')).toEqual([4]);
  expect(after.Computer).toEqual(before.Computer);
  expect(printed.slice(-2)).toEqual(['Tracker: Hit', 'Boats left: 5']);
});

test("a resumed game carries on with the computer's turn, from a save that the game made", () => {
  const { run, values, printed } = stretchOf('resuming');
  expect(values('IsHumanTurn')).toEqual([false, true]);
  expect(printed).toEqual(['Welcome back!', 'Computer fires at C2', 'Hit!']);

  const made = [];
  const saves = { ...memoryStore(), write: (name, text) => made.push(text) };
  play(run.program, { inputs: ['1', 'A1', 'C2', 'D4'], draws: drawsFor(['D4', 'B3']) }, { saves });
  expect(run.loads).toEqual([made[1], made[1]]);
});

test.each([
  ['player-wins', 'Player', [1, 0], [false]],
  ['computer-wins', 'Computer', [0, 1], [true, false]],
])('%s with one boat left on each side', (id, winner, left, goesRound) => {
  const { tests, before, after } = stretchOf(id);
  expect([boats(before), boats(after), after.Winner]).toEqual([[1, 1], left, winner]);
  expect(tests('WHILE Winner')).toEqual(goesRound);
});

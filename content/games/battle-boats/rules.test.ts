import { describe, expect, test } from 'vitest';
import { variablesAt } from '../../../machines/trace/report';
import { play } from '../../../machines/trace/testing/play';
import {
  battleBoats,
  drawsFor,
  ENEMY_FLEET,
  FLEET,
  gameAt,
  shotsIn,
  squaresWith,
} from '../testing/battleBoats';
import { reply } from '../testing/moves';

const program = battleBoats();
const MENU = ['BATTLE BOATS', '1 New Game', '2 Resume Game', '3 Read Instructions', '4 Quit'];
const EMPTY_ROW = '. . . . . . . .';

const readyToFire = (computerShots = []) =>
  play(program, { inputs: ['1', ...FLEET], draws: drawsFor([...ENEMY_FLEET, ...computerShots]) });

/** The heading line and the eight rows under the last such title. */
const gridIn = (lines, title) => lines.slice(lines.lastIndexOf(title) + 1).slice(0, 9);

test('has no diagnostics, and its bands are the tasks of the handout', () => {
  expect(program.diagnostics).toEqual([]);
  const bands = program.states.flatMap(({ handoutStep }) => handoutStep?.number ?? []);
  expect([...new Set(bands)]).toEqual(['6', '7', '8', '9', '10', '11', '12']);
});

test('an animation steps over the routines that only print', () => {
  const names = [...program.displayRoutines].map(({ name }) => name.text);
  expect(names).toEqual(['DisplayMenu', 'DisplayInstructions', 'DisplayGrid']);
});

describe('the menu', () => {
  test.each([
    ['2', 'There is no saved game to resume.'],
    ['3', 'Place 5 boats, each on its own square.'],
    [' 3 ', 'Place 5 boats, each on its own square.'],
    ['5', 'Please choose 1, 2, 3 or 4.'],
    ['new', 'Please choose 1, 2, 3 or 4.'],
    ['', 'Please choose 1, 2, 3 or 4.'],
  ])('comes back after %j', (choice, message) => {
    const trace = play(program);
    expect(trace.output).toEqual(MENU);
    const printed = reply(trace, choice);
    expect(printed[0]).toBe(message);
    expect(printed.slice(-5)).toEqual(MENU);
    expect(trace.status).toBe('waiting');
  });

  test('only Quit ends the program', () => {
    expect(play(program, { inputs: ['4'] }).status).toBe('finished');
  });
});

describe('placing boats', () => {
  test('starts on a blank grid, and shows it again after each boat', () => {
    const trace = play(program);
    expect(gridIn(reply(trace, '1'), 'FLEET GRID')).toEqual([
      '   A B C D E F G H',
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((row) => ` ${row} ${EMPTY_ROW}`),
    ]);
    expect(gridIn(reply(trace, 'B3'), 'FLEET GRID')[3]).toBe(' 3 . S . . . . . .');
  });

  test('refuses an occupied square', () => {
    const trace = play(program, { inputs: ['1', 'B3'] });
    expect(reply(trace, '3b')).toEqual(['You already have a boat there.', 'Place boat 2 of 5.']);
  });

  test('the computer draws again for a square that it has used', () => {
    const trace = play(program, {
      inputs: ['1', ...FLEET],
      draws: drawsFor(['H1', ...ENEMY_FLEET]),
    });
    expect(squaresWith(gameAt(trace).Computer.Fleet, 'Ship')).toEqual(ENEMY_FLEET.toSorted());
  });

  test('the fifth boat leads to a blank tracker', () => {
    const rows = gridIn(readyToFire().output, 'TARGET TRACKER').slice(1);
    expect(rows.map((row) => row.slice(3))).toEqual(Array(8).fill(EMPTY_ROW));
  });
});

describe('coordinates', () => {
  test.each(['B3', '3B', 'b3', ' b 3 ', '3 b', '\tB3\t'])('%j is B3', (entry) => {
    const placed = play(program, { inputs: ['1', entry] });
    expect(squaresWith(gameAt(placed).Human.Fleet, 'Ship')).toEqual(['B3']);
    expect(reply(readyToFire(), entry)[0]).toBe('Player fires at B3');
  });

  test.each([
    ['I9', 'Columns go from A to H.'],
    ['é1', 'Columns go from A to H.'],
    ['A0', 'Rows go from 1 to 8.'],
    ['A10', 'Rows go from 1 to 8.'],
    ['9a', 'Rows go from 1 to 8.'],
    ['A-1', 'Rows go from 1 to 8.'],
    ...['33', '', ' ', 'B', 'BB', 'B3B', 'A1.5', '🚢1', `A${'9'.repeat(400)}`].map((entry) => [
      entry,
      'Type a letter and a number, such as B3.',
    ]),
  ])('%j gets a reason and costs no turn', (entry, reason) => {
    const trace = readyToFire();
    const before = gameAt(trace);
    expect(reply(trace, entry)).toEqual([reason]);
    expect(gameAt(trace)).toEqual(before);
    expect(reply(trace, 'A1')[0]).toBe('Player fires at A1');
  });
});

describe('firing', () => {
  test('the tracker shows H and M; the fleet grid shows hits but not misses', () => {
    const printed = reply(readyToFire(['A1', 'B1']), 'H1', 'G1');
    expect(gridIn(printed, 'TARGET TRACKER')[1]).toBe(' 1 . . . . . . M H');
    expect(gridIn(printed, 'FLEET GRID')[1]).toBe(' 1 H . . . . . . .');
    expect(printed).toContain('Computer fires at B1');
  });

  test('a repeated target is refused, and the computer gets no shot for it', () => {
    const trace = readyToFire();
    reply(trace, 'C5');
    expect(reply(trace, '5c')).toEqual(['You have already fired there.']);
  });

  test('the computer remembers a miss, and draws again', () => {
    const trace = readyToFire(['H8', 'H8', 'H7']);
    expect(reply(trace, 'A1', 'A2')).toContain('Computer fires at H7');
    expect(squaresWith(gameAt(trace).Computer.Tracker, 'Miss')).toEqual(['H7', 'H8']);
  });

  test('the fifth hit wins before the computer can reply with its own', () => {
    const trace = readyToFire(FLEET);
    const printed = reply(trace, ...ENEMY_FLEET);
    expect(shotsIn(printed)).toEqual([{ by: 'Player', square: 'H8', result: 'Hit!' }]);
    expect(printed.slice(-6)).toEqual(['Player wins!', ...MENU]);
  });

  test('the computer can win, and the next game starts afresh', () => {
    const trace = readyToFire(FLEET);
    expect(reply(trace, 'A1', 'A2', 'A3', 'A4', 'A5').slice(-6)).toEqual([
      'Computer wins!',
      ...MENU,
    ]);
    reply(trace, '1', ...ENEMY_FLEET);
    const { Human, Computer, Winner } = variablesAt(trace);
    expect([Human.Boats, Computer.Boats, Winner]).toEqual([5, 5, '']);
    expect(squaresWith(Computer.Tracker, 'Hit', 'Miss')).toEqual([]);
  });
});

describe('the constants', () => {
  test('6 and 3 give a smaller game', () => {
    const draws = drawsFor(['F6', 'F5', 'F4', 'A1', 'A2']);
    const trace = play(battleBoats(6, 3), { draws });
    expect(reply(trace, '1')).toContain('   A B C D E F');
    expect(reply(trace, 'G1')).toEqual(['Columns go from A to F.']);
    expect(reply(trace, 'A7')).toEqual(['Rows go from 1 to 6.']);
    expect(reply(trace, 'A1', 'A2', 'A3')).toContain('TARGET TRACKER');
    expect(reply(trace, 'F6', 'F5', 'F4')).toContain('Player wins!');
  });

  test('a larger grid has rows with two digits', () => {
    const trace = play(battleBoats(10, 2), { inputs: ['1'] });
    expect(reply(trace, '10j')).toContain('10 . . . . . . . . . S');
  });
});

/** Ways to set up and read a game of Battle Boats. It knows squares, but none of the rules. */
import { compile } from '../../../machines/compile/compile';
import { variablesAt } from '../../../machines/trace/report';
import { readGame } from '../games';

export const SAVE_NAME = 'battle-boats';
export const FLEET = ['A1', 'B2', 'C3', 'D4', 'E5'];
export const ENEMY_FLEET = ['H1', 'G3', 'F6', 'B7', 'H8'];

export const battleBoatsSource = (size = 8, boats = 5) =>
  readGame('battle-boats')
    .program.replace('GridSize = 8', `GridSize = ${size}`)
    .replace('BoatCount = 5', `BoatCount = ${boats}`);

export const battleBoats = (size = 8, boats = 5) => compile(battleBoatsSource(size, boats));

const nameOf = (row, column) => `${String.fromCharCode(65 + column)}${row + 1}`;

export const allSquares = (size = 8) =>
  Array.from({ length: size * size }, (_, at) => nameOf(Math.floor(at / size), at % size));

/** The draws that make the computer pick these squares: a row, then a column, for each. */
export const drawsFor = (squares) =>
  squares.flatMap((square) => [Number(square.slice(1)), square.charCodeAt(0) - 64]);

/** The squares of a grid that hold one of these values, in alphabetical order. */
export const squaresWith = (grid, ...values) =>
  grid
    .flatMap((cells, row) =>
      cells.flatMap((cell, column) => (values.includes(cell) ? [nameOf(row, column)] : [])),
    )
    .sort();

/** All that a save has to restore. */
export function gameAt(trace, position = trace.length) {
  const { Human, Computer, IsHumanTurn } = variablesAt(trace, position);
  return { Human, Computer, IsHumanTurn };
}

export const shotsIn = (output) =>
  output.flatMap((line, at) => {
    const [, by, square] = /^(Player|Computer) fires at ([A-Z]\d+)$/.exec(line) ?? [];
    return by ? [{ by, square, result: output[at + 1] }] : [];
  });

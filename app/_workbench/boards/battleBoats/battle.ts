/** Reads the two seas out of the program's variables. */
import { splitCharacters } from '@/machines/language/characters';
import type { Moment } from '@/machines/trace/moment';
import { textIn, type ValueView } from '@/machines/trace/view';
import { cellIn, fieldIn, numberIn } from '../values';

/** `spied` is a boat of the computer's, seen through Reveal. `blank` has no value yet. */
export type Piece = 'blank' | 'water' | 'boat' | 'spied' | 'hit' | 'miss';

export const SPOKEN: Partial<Record<Piece, string>> = {
  boat: 'boat',
  spied: "computer's boat",
  hit: 'hit',
  miss: 'miss',
};

export interface Square {
  name: string;
  piece: Piece;
  /** How the last step used this square. */
  lit?: 'read' | 'write';
}

export interface Shot {
  square: string;
  /** Absent until the program has marked its tracker. */
  result?: 'hit' | 'miss';
}

/** One player's boats and the shots fired at them. */
export interface Sea {
  letters: string[];
  rows: Square[][];
  boatsLeft: number;
  lastShot?: Shot;
}

const MOST_COLUMNS = 26;

const PIECES = new Map<string, Piece>([
  ['Water', 'water'],
  ['Ship', 'boat'],
  ['Hit', 'hit'],
  ['Miss', 'miss'],
]);

const pieceAt = (grid: ValueView, row: number, column: number): Piece =>
  PIECES.get(cellIn(cellIn(grid, row), column).text) ?? 'blank';

function lastShotBy(moment: Moment, shooter: ValueView, letters: string[]): Shot | undefined {
  const opening = `${textIn(fieldIn(shooter, 'Name'))} fires at `;
  const line = moment.console.findLast(
    ({ kind, text }) => kind === 'output' && text.startsWith(opening),
  );
  if (!line) return undefined;
  const square = line.text.slice(opening.length);
  const column = letters.indexOf(square.charAt(0)) + 1;
  const result = pieceAt(fieldIn(shooter, 'Tracker'), Number(square.slice(1)), column);
  if (result === 'hit' || result === 'miss') return { square, result };
  // Anything else is either still in the air, or from an earlier game.
  return line === moment.console.at(-1) ? { square } : undefined;
}

/** The owner's Fleet and the other player's Tracker describe the same squares. */
export function seaOf(moment: Moment, owner: 'Human' | 'Computer'): Sea {
  const other = owner === 'Human' ? 'Computer' : 'Human';
  const letters = splitCharacters(textIn(moment.variable('Letters')) ?? '').slice(0, MOST_COLUMNS);
  const fleet = fieldIn(moment.variable(owner), 'Fleet');
  const tracker = fieldIn(moment.variable(other), 'Tracker');
  const touches = (moment.ran?.touched ?? []).filter(
    ({ variable: { name }, path: [grid] }) =>
      (name === owner && grid === 'fleet') || (name === other && grid === 'tracker'),
  );

  function shownAt(row: number, column: number): Piece {
    const own = pieceAt(fleet, row, column);
    if (owner === 'Human') return own;
    const marked = pieceAt(tracker, row, column);
    return marked === 'water' && (own === 'boat' || own === 'hit') ? 'spied' : marked;
  }

  return {
    letters,
    rows: letters.map((_, down) =>
      letters.map((letter, across) => ({
        name: `${letter}${down + 1}`,
        piece: shownAt(down + 1, across + 1),
        lit: touches.findLast(({ path }) => path[1] === down + 1 && path[2] === across + 1)?.use,
      })),
    ),
    boatsLeft: numberIn(fieldIn(moment.variable(owner), 'Boats')) ?? 0,
    lastShot: lastShotBy(moment, moment.variable(other), letters),
  };
}

export const squaresWith = ({ rows }: Sea, ...pieces: Piece[]): string[] =>
  rows.flat().flatMap(({ name, piece }) => (pieces.includes(piece) ? name : []));

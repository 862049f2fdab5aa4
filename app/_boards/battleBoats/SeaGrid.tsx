import { memo, useState, type CSSProperties, type KeyboardEvent } from 'react';
import { squaresWith, type Piece, type Sea } from './battle';
import { PieceDrawing } from './Pieces';
import styles from './SeaGrid.module.css';

interface Props {
  sea: Sea;
  label: string;
  /** Makes each square a button. Left out, the grid is a picture. */
  controls?: { pick: ((square: string) => void) | undefined; cursor: 'place' | 'fire' };
}

const SPOKEN: Partial<Record<Piece, string>> = {
  boat: 'boat',
  spied: "computer's boat",
  hit: 'hit',
  miss: 'miss',
};

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function describe(sea: Sea): string {
  const parts = Object.entries(SPOKEN).flatMap(([piece, word]) => {
    const squares = squaresWith(sea, piece as Piece);
    return squares.length > 0 ? `${word} at ${squares.join(', ')}` : [];
  });
  return parts.join('; ') || 'empty';
}

/** Most steps change no square. */
const looksSame = (a: Props, b: Props) =>
  a.controls?.pick === b.controls?.pick && JSON.stringify(a) === JSON.stringify(b);

/** A sea with its column letters and row numbers. It is one tab stop, and the arrows move in it. */
export const SeaGrid = memo(function SeaGrid({ sea, label, controls }: Props) {
  const size = sea.letters.length;
  const [[wantedRow, wantedColumn], setTabStop] = useState<[number, number]>([0, 0]);
  const within = (index: number) => Math.max(0, Math.min(index, size - 1));

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    const move = MOVES[event.key];
    if (!move || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const at = within(wantedRow + move[0]) * size + within(wantedColumn + move[1]);
    event.currentTarget.querySelectorAll('button')[at]?.focus();
  }

  return (
    <div className={styles.chart} style={{ '--size': size } as CSSProperties}>
      <div aria-hidden className={styles.letters}>
        {sea.letters.map((letter, at) => (
          <span key={at}>{letter}</span>
        ))}
      </div>
      <div aria-hidden className={styles.numbers}>
        {sea.rows.map((_, at) => (
          <span key={at}>{at + 1}</span>
        ))}
      </div>
      <div
        role={controls ? 'grid' : 'img'}
        aria-label={controls ? label : `${label}: ${describe(sea)}`}
        className={styles.sea}
        data-cursor={controls?.pick && controls.cursor}
        onKeyDown={controls && moveFocus}
      >
        {sea.rows.map((squares, row) => (
          <div key={row} role={controls && 'row'} className={styles.row}>
            {squares.map(({ name, piece, lit }, column) => (
              <div
                key={column}
                role={controls && 'gridcell'}
                className={styles.square}
                data-piece={piece}
                data-lit={lit}
              >
                <PieceDrawing piece={piece} />
                {controls && (
                  <button
                    type="button"
                    aria-label={SPOKEN[piece] ? `${name}, ${SPOKEN[piece]}` : name}
                    aria-disabled={!controls.pick}
                    tabIndex={row === within(wantedRow) && column === within(wantedColumn) ? 0 : -1}
                    onFocus={() => setTabStop([row, column])}
                    onClick={() => controls.pick?.(name)}
                    data-name={name}
                  />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}, looksSame);

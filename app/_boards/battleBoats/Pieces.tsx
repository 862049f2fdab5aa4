import type { ReactNode } from 'react';
import type { Piece } from './battle';
import styles from './Pieces.module.css';

/** Drawn in a square of 32. */
export const BOAT = (
  <>
    <path className={styles.sail} d="M15 3.5V20H5.5Q8 10 15 3.5Z" />
    <path className={styles.jib} d="M17 6.5Q24 12 25.5 20H17Z" />
    <path className={styles.hull} d="M3.5 21.5h25q-1.5 4.5-5 6.5h-15q-3.5-2-5-6.5Z" />
  </>
);

const letter = (text: string) => (
  <text x="16" y="20.5" className={styles.letter}>
    {text}
  </text>
);

const DRAWINGS: Partial<Record<Piece, ReactNode>> = {
  boat: BOAT,
  spied: BOAT,
  hit: (
    <>
      <path
        className={styles.blast}
        d="m16 1.5 3.3 5.5 6-2.1-1 6.3 6 2.3-4.9 4.2 3.2 5.6-6.4.1-1.2 6.2-5-4-5 4-1.2-6.2-6.4-.1 3.2-5.6-4.9-4.2 6-2.3-1-6.3 6 2.1Z"
      />
      {letter('H')}
    </>
  ),
  miss: (
    <>
      <circle className={styles.ripple} cx="16" cy="16" r="12.5" />
      <circle className={styles.splash} cx="16" cy="16" r="9" />
      {letter('M')}
    </>
  ),
};

export function PieceDrawing({ piece }: { piece: Piece }) {
  const drawing = DRAWINGS[piece];
  if (!drawing) return null;
  return (
    <svg key={piece} aria-hidden viewBox="0 0 32 32" className={styles.piece} data-piece={piece}>
      {drawing}
    </svg>
  );
}

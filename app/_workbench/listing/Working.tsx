import { Fragment } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import type { Piece } from '@/machines/trace/workedLine';
import { Code } from './Code';
import styles from './Working.module.css';

/** An expression worked out in stages, side by side. */
export function Working({ stages }: { stages: string[] }) {
  return (
    <span className={styles.working}>
      {stages.map((stage, at) => (
        <Fragment key={at}>
          {at > 0 && ' → '}
          <code>{stage}</code>
        </Fragment>
      ))}
    </span>
  );
}

/** A line in which some parts have become their values. */
export function Pieces({ pieces }: { pieces: Piece[] }) {
  return pieces.map((piece, at) =>
    typeof piece === 'string' ? (
      <Code key={at} text={piece} isPart />
    ) : (
      <span
        key={`${at} ${piece.text}`}
        data-piece={at}
        className={classes(styles.value, piece.isNew && styles.new)}
      >
        {piece.text}
      </span>
    ),
  );
}

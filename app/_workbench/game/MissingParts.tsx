import styles from './GamePanel.module.css';

/** Tells a changed program what its board can no longer find. */
export function MissingParts({ names, hasBoard }: { names: string[]; hasBoard: boolean }) {
  return (
    <p role="status" className={styles.missing}>
      {hasBoard ? 'Part of the board needs' : 'It plays as text. The board would need'}{' '}
      <code>{names.join(', ')}</code>, which this program does not have.
    </p>
  );
}

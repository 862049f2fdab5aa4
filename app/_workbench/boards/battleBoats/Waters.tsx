import type { Sea, Shot } from './battle';
import styles from './BattleBoats.module.css';
import { BOAT } from './Pieces';
import { SeaGrid } from './SeaGrid';

const MOST_DRAWN = 8;

/** A row of boats, of which the first `count` are solid. */
function Boats({ count, total, label }: { count: number; total: number; label: string }) {
  const text = `${count} of ${total} ${label}`;
  return (
    <span role="img" aria-label={text} title={text} className={styles.boats}>
      {total > MOST_DRAWN
        ? `${count}/${total}`
        : Array.from({ length: total }, (_, at) => (
            <svg key={at} viewBox="0 0 32 32" data-gone={at >= count || undefined}>
              {BOAT}
            </svg>
          ))}
    </span>
  );
}

function Report({ who, shot }: { who: string; shot: Shot | undefined }) {
  if (!shot) return null;
  return (
    <p className={styles.report} data-result={shot.result}>
      <span>{who}</span> <b>{shot.square}</b> <b>{shot.result ?? '…'}</b>
    </p>
  );
}

interface Props {
  own: Sea;
  enemy: Sea;
  boatCount: number;
  isPlacing: boolean;
  /** Left out where the inputs are supplied. `pick` is absent while no square is wanted. */
  controls?: { pick: ((square: string) => void) | undefined };
}

/** The grid in play is the large one. It is the same element throughout, so it keeps the focus. */
export function Waters({ own, enemy, boatCount, isPlacing, controls }: Props) {
  const fleet = { sea: own, label: 'Your fleet' };
  const tracker = { sea: enemy, label: 'Target tracker' };
  const [large, small] = isPlacing ? [fleet, tracker] : [tracker, fleet];
  const heading = ({ sea, label }: typeof fleet) => (
    <p className={styles.heading}>
      <b>{label}</b>
      {(sea === own || !isPlacing) && (
        <Boats count={sea.boatsLeft} total={boatCount} label={isPlacing ? 'placed' : 'afloat'} />
      )}
    </p>
  );

  return (
    <div className={styles.room} data-pressable={controls && true}>
      <div className={styles.waters}>
        <div className={styles.large}>
          {heading(large)}
          <SeaGrid
            {...large}
            controls={controls && { ...controls, cursor: isPlacing ? 'place' : 'fire' }}
          />
        </div>
        <div className={styles.small}>
          {heading(small)}
          <SeaGrid {...small} />
        </div>
        <div className={styles.reports}>
          {isPlacing && controls ? (
            <p className={styles.help}>Pick a square.</p>
          ) : (
            <>
              <Report who="You" shot={enemy.lastShot} />
              <Report who="Computer" shot={own.lastShot} />
            </>
          )}
        </div>
      </div>
    </div>
  );
}

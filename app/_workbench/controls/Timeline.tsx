import { withCommas } from '@/machines/language/limits';
import type { PlayerContext } from '@/machines/player/player';
import { lastPosition } from '@/machines/player/playhead';
import { useBench, usePlayhead } from '../bench';
import styles from './Controls.module.css';

/** A run is counted in moves. Until it has any, it goes by the line. */
function placeOf(playhead: PlayerContext): string {
  const { trace, position, stretch } = playhead;
  const movesBy = (at: number) => trace.movesBy(at) - trace.movesBy(stretch.from);
  const [move, moves] = [movesBy(position), movesBy(lastPosition(playhead))];
  if (move > 0) return `Move ${withCommas(move)} of ${withCommas(moves)}`;
  if (position === stretch.from || trace.nextInput(position) === position) return 'Start';
  const line = trace.stateAt(position)?.span.line;
  return line ? `Line ${line}` : 'The end';
}

export function Timeline() {
  const { player } = useBench();
  const { place, ...range } = usePlayhead((playhead) => ({
    min: playhead.stretch.from,
    max: lastPosition(playhead),
    value: playhead.position,
    place: placeOf(playhead),
  }));
  return (
    <>
      <input
        {...range}
        type="range"
        aria-label="Timeline"
        aria-valuetext={place}
        onChange={({ target }) => player.send({ type: 'seek', position: target.valueAsNumber })}
      />
      <span aria-hidden className={styles.place}>
        {place}
      </span>
    </>
  );
}

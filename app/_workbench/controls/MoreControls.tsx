import { ArrowUpFromLine, RedoDot, SkipBack, SkipForward } from 'lucide-react';
import { classes } from '@/app/_shared/ui/classes';
import { SPEEDS, type Speed } from '@/machines/player/pacing';
import { useBench, usePlayhead } from '../bench';
import { Control, type ControlProps } from './Control';
import styles from './Controls.module.css';
import { ShortcutsButton } from './ShortcutsButton';

type Pressing = Pick<ControlProps, 'onPress' | 'isOff'>;

/** The controls that a beginner does not need yet. */
export function MoreControls({ back, on }: { back: Pressing; on: Pressing }) {
  const { player } = useBench();
  const { hasRoutines, isInCall, speed } = usePlayhead(({ trace, position, speed }) => ({
    hasRoutines: trace.program.tree.routines.length > 0,
    isInCall: trace.depthAt(position) > 0,
    speed,
  }));
  return (
    <div className={classes(styles.buttons, hasRoutines && styles.many)}>
      <Control name="Previous move" command="previousMove" icon={SkipBack} {...back} />
      {hasRoutines && (
        <>
          <Control name="Step over" command="stepOver" icon={RedoDot} {...on} />
          <Control
            name="Step out"
            command="stepOut"
            icon={ArrowUpFromLine}
            onPress={on.onPress}
            isOff={on.isOff || !isInCall}
          />
        </>
      )}
      <Control name="Next move" command="nextMove" icon={SkipForward} {...on} />
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ target }) => player.send({ type: 'setSpeed', speed: target.value as Speed })}
      >
        {Object.keys(SPEEDS).map((name) => (
          <option key={name} value={name}>
            {name.replace(/^./, (first) => first.toUpperCase())}
          </option>
        ))}
      </select>
      <ShortcutsButton />
    </div>
  );
}

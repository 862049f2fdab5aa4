import { setPreferences, usePreference } from '@/app/_shared/storage/preferences';
import {
  ChevronLeft,
  ChevronRight,
  Ellipsis,
  Pause,
  Play,
  RotateCcw,
  Square,
  ZoomIn,
  Undo2,
} from 'lucide-react';
import { useCallback } from 'react';
import { LONGEST_ANIMATION } from '@/machines/player/pacing';
import { canGoOn } from '@/machines/player/playhead';
import { Button } from '@/app/_shared/ui/Button';
import { focusOf, useBench, usePlayhead } from '../bench';
import { openQuestion } from '../move/useQuiz';
import { Control } from './Control';
import styles from './Controls.module.css';
import { MoreControls } from './MoreControls';
import { Timeline } from './Timeline';
import type { Command } from './useShortcuts';

interface Props {
  onRestart: () => void;
  /** Given while the last Restart can be undone. */
  onUndoRestart: (() => void) | undefined;
}

export function Controls({ onRestart, onUndoRestart }: Props) {
  const showsAll = usePreference('showsAllControls') ?? false;
  const bench = useBench();
  const { player } = bench;
  const { isRunning, isEndless, isAsking, isStepping, isQuizzed, ...can } = usePlayhead(
    (playhead) => {
      const { trace, position, stretch, goal, stage, leftAt } = playhead;
      return {
        isRunning: goal !== undefined,
        isEndless: trace.status === 'running' && trace.length > LONGEST_ANIMATION,
        isAsking: trace.nextInput(position) === position,
        isStepping: !goal && leftAt === undefined && focusOf(playhead, bench) === 'step',
        isQuizzed: openQuestion(playhead) !== undefined,
        goBack: position > stretch.from || stage > 0,
        goOn: canGoOn(playhead),
      };
    },
  );
  const onPress = useCallback(
    (type: Command | 'restart') => (type === 'restart' ? onRestart() : player.send({ type })),
    [player, onRestart],
  );
  const back = { onPress, isOff: !can.goBack };
  const on = { onPress, isOff: !can.goOn };

  return (
    <div
      role="group"
      aria-label="Controls"
      className={styles.controls}
      data-all={showsAll || undefined}
    >
      <div className={styles.buttons}>
        <Control name="Restart" command="restart" icon={RotateCcw} onPress={onPress} />
        {onUndoRestart && (
          <Button onClick={onUndoRestart}>
            <Undo2 aria-hidden /> Undo restart
          </Button>
        )}
        <Control name="Back" command="back" icon={ChevronLeft} isMain {...back} />
        {isRunning ? (
          <Control
            name={isEndless ? 'Stop' : 'Pause'}
            command="pause"
            icon={isEndless ? Square : Pause}
            onPress={onPress}
          />
        ) : (
          <Control name="Play" command="play" icon={Play} {...on} />
        )}
        <Control
          name="Step"
          command="step"
          icon={ChevronRight}
          isMain
          onPress={onPress}
          isPrimary={isStepping}
          isOff={on.isOff && !isAsking}
        />
        <Control
          name="Work it out"
          command="stepInside"
          icon={ZoomIn}
          onPress={onPress}
          isOff={on.isOff || isQuizzed}
        />
        <Button
          look="quiet"
          aria-label="More controls"
          aria-expanded={showsAll}
          onClick={() => setPreferences({ showsAllControls: !showsAll })}
        >
          <Ellipsis aria-hidden /> {showsAll ? 'Fewer' : 'More'}
        </Button>
      </div>
      {showsAll && <MoreControls {...{ back, on }} />}
      <div className={styles.timeline}>
        <Timeline />
      </div>
    </div>
  );
}

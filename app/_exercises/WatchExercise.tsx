import { useEffect } from 'react';
import { usePlayer } from '../_workbench/usePlayer';
import { Workbench } from '../_workbench/Workbench';
import type { ExerciseProps } from './exerciseProps';
import { Given } from './Given';
import { Task } from './Task';

export function WatchExercise({ paper, sitting: { send, progress }, bench }: ExerciseProps) {
  const { stretch, notes } = paper.exercise.scenario;
  const player = usePlayer({ trace: paper.trace, position: stretch.from, stretch, reveal: true });
  useEffect(
    () =>
      player.subscribe(({ context }) => {
        if (context.position === stretch.to) send({ type: 'finish' });
      }).unsubscribe,
    [player, send, stretch],
  );

  return (
    <Workbench
      {...bench}
      player={player}
      supplied
      notes={notes ? [`For the teacher: ${notes}`] : undefined}
      task={
        <Task heading="Watch">
          <p role="status">
            {progress.isFinished
              ? 'You have watched this to the end.'
              : 'Step through it. Before each step, say what you think will happen.'}
          </p>
          <Given supplied={paper.supplied} />
        </Task>
      }
    />
  );
}

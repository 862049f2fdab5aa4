import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { usePlayer } from '../../usePlayer';
import { Workbench } from '../../Workbench';
import type { ExerciseProps } from '../kindView';
import { MarkedTable } from './MarkedTable';
import { StartAgain } from '../parts/StartAgain';
import { TableToFill } from './TableToFill';
import { Task } from '../parts/Task';

export function TableExercise({ prepared, session, workbench }: ExerciseProps<'table'>) {
  const { state, progress, send } = session;
  const { stretch } = prepared.exercise.scenario;
  const isOpen = state.hasTag('open');
  const player = usePlayer({
    trace: prepared.trace,
    position: stretch.from,
    stretch,
    reveal: true,
  });
  const shownUpTo = useSelector(player, ({ context }) =>
    workbench.projector ? context.position : undefined,
  );
  const [line, setLine] = useState<number>();
  useEffect(() => {
    if (isOpen) player.send({ type: 'seek', position: stretch.from });
  }, [player, isOpen, stretch]);

  function jump(position: number): void {
    player.send({ type: 'seek', position });
    // On a phone, the step is further down the page.
    document.querySelector('[aria-label="Explanation"]')?.scrollIntoView({ block: 'center' });
  }

  const restart = <StartAgain onRestart={() => send({ type: 'restart' })} />;
  // At the front of a class, the teacher steps on to show each answer once it has been given.
  const isLocked = isOpen && !workbench.projector;
  return (
    <Workbench
      {...{ ...workbench, player }}
      supplied
      arrangement="table"
      pickedLine={line}
      isChart={prepared.exercise.fromChart}
      conceal={isLocked ? ['explanation', 'views', 'controls', 'reveal'] : ['views', 'reveal']}
      task={
        <Task heading="Trace table" tools={progress.answers.length > 0 && restart}>
          {isOpen ? (
            <TableToFill {...{ prepared, session, line, shownUpTo }} onLine={setLine} />
          ) : (
            <MarkedTable {...{ prepared, session }} onJump={jump} />
          )}
        </Task>
      }
    />
  );
}

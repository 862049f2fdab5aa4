import { useActorRef } from '@xstate/react';
import { browserSaves } from '@/app/_workbench/storedRun/browserSaves';
import { gameOwner } from '@/app/_workbench/work/students';
import { useProgram } from '@/app/_workbench/work/useProgram';
import { ChooseVersion } from '@/app/_workbench/work/Versions';
import { Desk } from '@/app/_workbench/writing/Desk';
import { writeMachine } from '@/app/_workbench/writing/writeMachine';
import { needsChoice } from '@/content/work/versions';
import { NextActivity } from '../FragmentButton';
import type { ActivityProps } from './activity';

export default function StagesActivity(props: ActivityProps<'stages'>) {
  const { work, task, bar, next, ideas, supplies } = props;
  const { assignment, language } = task.activity;
  const writer = useActorRef(writeMachine, { input: { words: supplies.words } });
  const held = useProgram(work, task);
  if (!held || needsChoice(task.record))
    return <ChooseVersion {...{ work, task }}>{bar}</ChooseVersion>;
  const owner = gameOwner(work.student.key, task.record.id);
  return (
    <Desk
      {...{ writer, assignment }}
      draft={{ ...held.program, board: assignment.board, isAssignment: true, language }}
      isGiven={held.isStarter}
      documentId={owner}
      name={assignment.title}
      reference={supplies.reference}
      saves={() => browserSaves(owner, work.area)}
      onward={ideas && <NextActivity href={next} />}
      onChange={held.change}
      onChecked={held.onChecked}
    >
      {bar}
    </Desk>
  );
}

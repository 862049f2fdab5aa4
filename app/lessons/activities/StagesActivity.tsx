import { useActorRef } from '@xstate/react';
import { useState } from 'react';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import { browserSaves } from '@/app/_workbench/storedRun/browserSaves';
import { Desk } from '@/app/_workbench/writing/Desk';
import { writeMachine } from '@/app/_workbench/writing/writeMachine';
import { storedDraft, type Draft } from '@/content/drafts';
import { counts } from '@/machines/checks/assignments/questions';
import type { Report } from '@/machines/checks/report';
import type { Student } from '../work';
import type { ActivityProps } from './activity';

/** A program that is built over several lessons carries on from wherever it was last worked on. */
const latestProgram = (assignmentId: string, { key }: Student) =>
  storedItem('lesson-program', asJson(storedDraft), { id: `${assignmentId}:${key}` });

export default function StagesActivity(props: ActivityProps<'stages'>) {
  const { activity, id, student, work, onChange, bar, supplies } = props;
  const { assignment, stages } = activity;
  const writer = useActorRef(writeMachine, { input: { words: supplies.words } });
  const [latest] = useState(() => latestProgram(assignment.id, student));
  const [first] = useState(() => latest.read() ?? { text: assignment.starter });
  const { text, stages: notes } = work?.draft ?? first;
  const draft: Draft = { text, stages: notes, board: assignment.board, isAssignment: true };

  function change(changes: Partial<Draft>): void {
    const changed = { text: changes.text ?? text, stages: changes.stages ?? notes };
    latest.write(changed);
    onChange({ draft: changed });
  }

  function note(report: Report): void {
    const set = report.stages?.filter((stage) => stages.includes(stage.id));
    if (!set) return;
    const score = set.filter(counts).length;
    if (!work?.draft && score === 0) return;
    const isDone = score === stages.length;
    if (!work?.draft || score !== work.score)
      onChange({ score, isDone, draft: { text, stages: notes } });
  }

  return (
    <Desk
      {...{ writer, draft, assignment }}
      documentId={id}
      name={assignment.title}
      reference={supplies.reference}
      saves={() => browserSaves(`lesson:${id}`)}
      onChange={change}
      onChecked={note}
    >
      {bar}
    </Desk>
  );
}

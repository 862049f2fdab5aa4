/** The draft that an assignment's link opens shows the student's record, as a lesson of one would. */
import { useMemo } from 'react';
import { unnamed } from '@/app/_workbench/work/releasedItems';
import { keepRecord } from '@/app/_workbench/work/StudentWork';
import { useProgram } from '@/app/_workbench/work/useProgram';
import { useOpenWork, useRecords, who } from '@/app/_workbench/work/useWork';
import type { Draft } from '@/content/drafts';
import { openStages, requiredStages } from '@/content/lessons/openLesson';
import { fromProgram } from '@/content/work/released';
import { programId, taskFor } from '@/content/work/task';
import { shownVersion } from '@/content/work/versions';
import type { Assignment } from '@/machines/checks/assignments/assignment';

const openWork = () => who().getSnapshot().context.work;

/** Copies a draft into the record of whoever is working. Gives whether the browser took it. */
export function takeIntoRecord(assignmentId: string, draft: Draft, at: number): boolean {
  if (!openWork()) who().send({ type: 'begin', student: unnamed() });
  const [work, record] = [openWork(), fromProgram(assignmentId, draft, at)];
  work?.add(record);
  return !!work && keepRecord(work.student.key, record).isKept;
}

export function textOf({ text, isRecorded, checkAs = '' }: Draft): string {
  const record = isRecorded ? openWork()?.records.get(programId(checkAs)) : undefined;
  return (record && shownVersion(record)?.content?.program?.text) ?? text;
}

/** Give it an assignment only while the open draft is a recorded one. */
export function useRecordedDraft(assignment: Assignment | undefined, language: Draft['language']) {
  const work = useOpenWork();
  const records = useRecords(work);
  const activity = useMemo(
    () => assignment && { ...openStages(assignment, requiredStages(assignment)), language },
    [assignment, language],
  );
  const task = activity && { activity, record: taskFor(activity, records).record };
  return { work, task, held: useProgram(work, task) };
}

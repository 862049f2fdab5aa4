import { useState } from 'react';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { pageOf } from '@/machines/checks/assignments/plans/plans';
import { dueStage } from '@/machines/checks/assignments/questions';
import type { StageReport } from '@/machines/checks/report';
import { isStarter } from '../untouched';

export type OpenStage = ReturnType<typeof useOpenStage>;

/** The stage to work on, unless the student has chosen another. A lone stage is always open. */
export function useOpenStage(
  documentId: string,
  assignment: Assignment | undefined,
  reports: StageReport[] | undefined,
  text: string,
  /** A line needs mending first. That can upset any stage, so the open one stays. */
  isBroken: boolean,
) {
  const [chosen, setChosen] = useState<{
    documentId: string;
    id: string | undefined;
    instead: string | undefined;
    text?: string;
  }>();
  const stages = assignment?.stages ?? [];
  const isUntouched = isStarter(text, assignment);
  // A plan hides the starter, which must not show while the first check is under way.
  const unchecked = isUntouched && pageOf(stages[0]) ? stages[0] : undefined;
  const latest = (reports ? dueStage(reports, isUntouched) : unchecked)?.id;
  const [sound, setSound] = useState<{ documentId: string; due: string | undefined }>();
  const before = sound?.documentId === documentId ? sound.due : undefined;
  if (reports && !isBroken && before !== latest) setSound({ documentId, due: latest });
  const due = isBroken ? (before ?? latest) : latest;
  const isHeld =
    chosen?.documentId === documentId && (chosen.instead === due || chosen.text === text);
  const openId = isHeld ? chosen.id : due;

  return {
    stage: stages.find(({ id }) => id === openId || stages.length === 1),
    choose: (id?: string) => setChosen({ documentId, id, instead: due }),
    /** An answer may finish a stage. It stays open, with the focus in it, until the program changes. */
    hold: (id: string) => setChosen({ documentId, id, instead: due, text }),
  };
}

import type { Analysis } from '@/app/_shared/checks/analyse';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { takeNotes } from '@/machines/checks/assignments/notes';
import { labellingOf, pageOf } from '@/machines/checks/assignments/plans/plans';
import type { StageReport } from '@/machines/checks/report';

const squeezed = (text: string) =>
  takeNotes(text)
    .text.replace(/\/\/ (notation|playtrace language): \S+/, '')
    .replace(/\s/g, '');

export const isStarter = (text: string, assignment: Assignment | undefined) =>
  assignment !== undefined && squeezed(text) === squeezed(assignment.starter);

/** For a starter, where nothing is the student's fault yet. Lines that cannot run are still marked. */
export function withoutFindings(analysis: Analysis, assignment: Assignment | undefined): Analysis {
  const isPlan = (id: string) =>
    assignment?.stages.some((it) => it.id === id && (pageOf(it) ?? labellingOf(it)));
  const { report, diagnostics } = analysis;
  const stages = report.stages?.map((stage): StageReport =>
    /todo|problems/.test(stage.status) && !isPlan(stage.id)
      ? { ...stage, status: 'todo', note: undefined, tried: [] }
      : stage,
  );
  return {
    ...analysis,
    diagnostics: diagnostics.filter(({ severity }) => severity === 'error'),
    report: { ...report, stages, problems: [], notes: [], isEmpty: true },
  };
}

/** A teacher's own assignment: the form that makes it, and the copy that students get. */
import { runsOf } from '../../machines/checks/assignments/agreement/recording';
import type { Agreement } from '../../machines/checks/assignments/agreement/schema';
import type { Assignment, Check, Stage } from '../../machines/checks/assignments/assignment';

export interface OwnAssignment extends Omit<Agreement, 'kind'> {
  /** It lasts through edits, since students' drafts are found by it. */
  id: string;
  title: string;
  brief: string;
  hints: string[];
  starter: string;
  model: string;
}

export function assignmentFrom(own: OwnAssignment): Assignment {
  const { id, title, brief, hints, starter, model, ...check } = own;
  return {
    ...{ id, title, starter, model },
    summary: '',
    stages: [{ id: 'task', title, brief, hints, checks: [{ kind: 'agreement', ...check }] }],
  };
}

/** The form that would make this assignment again, unless it is more than the form can hold. */
export function ownFrom({
  id,
  title,
  starter,
  model,
  stages,
}: Assignment): OwnAssignment | undefined {
  const [check, ...others] = stages.flatMap(({ checks }) => checks);
  const [{ brief, hints }] = stages as [Stage];
  if (check?.kind !== 'agreement' || others.length > 0 || !model.trim()) return undefined;
  const { runs, variables, output, marks } = check;
  return { id, title, starter, model, brief, hints, runs, variables, output, marks };
}

/** A stuck student may ask for the model's lines. */
export const withLines = (assignment: Assignment): Assignment => ({
  ...assignment,
  stages: assignment.stages.map((stage, _, all) =>
    all.length > 1 ? stage : { ...stage, lines: stage.lines ?? 'all' },
  ),
});

/** What the model does is kept, and nothing of how it does it. */
export function withoutModel({ model, stages, ...rest }: Assignment): Assignment {
  const recorded = (check: Check, brief: string): Check =>
    check.kind === 'agreement'
      ? { ...check, runs: runsOf(check, model, brief), marks: undefined }
      : check;
  return {
    ...rest,
    model: '',
    stages: stages.map((stage) => ({
      ...stage,
      lines: undefined,
      checks: stage.checks.map((check) => recorded(check, stage.brief)),
    })),
  };
}

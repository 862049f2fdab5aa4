import type { Assignment, CheckOf } from '../../machines/checks/assignments/assignment';
import { checksum } from '../../machines/trace/checksum';

/** What a teacher gives to make an assignment of their own. */
export interface OwnAssignment {
  title: string;
  brief: string;
  hints: string[];
  starter: string;
  model: string;
  runs: CheckOf<'agreement'>['runs'];
  variables: string[];
  output: CheckOf<'agreement'>['output'];
}

/** Its id follows from what is asked, so a changed brief or check starts the student a new draft. */
export function assignmentFrom(own: OwnAssignment): Assignment {
  const { title, brief, hints, starter, model, runs, variables, output } = own;
  const checks = [{ kind: 'agreement' as const, play: 'runs', variables, output }];
  return {
    id: `own-${checksum(JSON.stringify([title, brief, model, runs, checks]))}`,
    ...{ title, starter, model },
    summary: '',
    stages: [
      {
        id: 'task',
        title,
        brief,
        hints,
        lines: 'all',
        checks: [{ kind: 'agreement', runs, variables, output }],
      },
    ],
  };
}

/** The form that would make this assignment again. */
export function ownFrom({ title, starter, model, stages: [stage] }: Assignment): OwnAssignment {
  const check = stage?.checks.find((each) => each.kind === 'agreement');
  return {
    ...{ title, starter, model },
    brief: stage?.brief ?? '',
    hints: stage?.hints ?? [],
    runs: check?.runs ?? [],
    variables: check?.variables ?? [],
    output: check?.output,
  };
}

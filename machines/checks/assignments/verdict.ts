import type { Report, StageStatus, Verdict } from '../report';

/** `pass` only if every required stage is done, and nothing is in doubt. */
export function verdictOf(report: Omit<Report, 'verdict'>): Verdict {
  const { problems, errors, notes, stages = [], isEmpty, higherLower } = report;
  const isAny = (status: StageStatus) =>
    stages.some((stage) => stage.status === status && !stage.isOptional);
  if (problems.length > 0) return 'problems';
  if (errors.length > 0) return 'unreadable';
  // A design in any style, of which no part is recognised, may only have been misread.
  if (higherLower && stages.every(({ status }) => status === 'todo')) return 'undecided';
  if (isAny('todo') && !isEmpty) return 'problems';
  return notes.some(({ isRemark }) => !isRemark) || isAny('undecided') ? 'undecided' : 'pass';
}

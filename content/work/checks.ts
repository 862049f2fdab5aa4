/** A program's score. It belongs to the text that earned it, so an edit leaves none until it is checked. */
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { checksum } from '@/machines/trace/checksum';
import type { WorkRecord } from './record';
import type { TaskOf } from './task';
import { needsChoice, programText, shownVersion } from './versions';

/** Tells a teacher which of their edits of an assignment was answered. */
export const checksSum = ({ stages }: Assignment, set: string[]): string =>
  checksum(JSON.stringify(stages.filter(({ id }) => set.includes(id)).map(({ checks }) => checks)));

const sums = new WeakMap<Assignment, string>();

/** An assignment keeps its id when the teacher edits it. */
function sumOf(assignment: Assignment): string {
  if (!sums.has(assignment)) sums.set(assignment, checksum(JSON.stringify(assignment)));
  return sums.get(assignment) ?? '';
}

export function programIn({ activity, record }: TaskOf<'stages'>) {
  const content = shownVersion(record)?.content;
  const [latest, check] = [programText(content), record.checks[activity.key]];
  // Until the student has chosen a version, the last check may be of one that is not here.
  if (latest === undefined || needsChoice(record))
    return { program: check ? check.program : latest, score: check?.score };
  const isValid = check?.assignment === sumOf(activity.assignment);
  const isTried = isValid && check.tried === checksum(latest);
  const isEarned = isValid && check.earned === checksum(latest);
  const isEditedHere = content?.editedIn === activity.key;
  const hasCut = record.versions.some((each) => !each.content);
  const isAway = isValid && !isEarned && !check.program && (hasCut || !isEditedHere);
  // No marks are lost to work on a later lesson's stages, or to starting again at another computer.
  const isProtected = isAway || (isValid && !isEditedHere);
  const stands = isProtected || isEarned;
  return {
    program: (stands && check.program) || latest,
    score: stands ? check.score : undefined,
    unchecked: isEarned || (stands && isTried) ? undefined : latest,
    isProtected,
    isAway,
  };
}

/** The record, with the score that `program` got. Nothing, if that is no news or out of date. */
export function withCheck(
  task: TaskOf<'stages'>,
  program: string,
  score: number,
  now: number,
): WorkRecord | undefined {
  const { activity, record } = task;
  const before = record.checks[activity.key];
  const { unchecked, isProtected, isAway, ...standing } = programIn(task);
  const isCorrection = !isAway && program === standing.program && score !== standing.score;
  if (needsChoice(record) || (program !== unchecked && !isCorrection)) return undefined;
  const kept = isProtected && !isCorrection && before && before.score > score ? before : undefined;
  const check = {
    ...(kept ?? { score, program, earned: checksum(program) }),
    at: Math.max(now, (before?.at ?? 0) + 1),
    best: Math.max(score, before?.best ?? 0),
    assignment: sumOf(activity.assignment),
    tried: checksum(program),
  };
  return { ...record, checks: { ...record.checks, [activity.key]: check } };
}

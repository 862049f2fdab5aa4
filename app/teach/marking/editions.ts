/** A link holds an assignment as it was, and a student is not marked down for a later edit. */
import * as v from 'valibot';
import { storedAssignment } from '@/content/assignments/format';
import { withoutModel } from '@/content/assignments/own';
import { checksSum } from '@/content/work/checks';
import type { Assignment } from '@/machines/checks/assignments/assignment';
import { checksum } from '@/machines/trace/checksum';

/** With its model or without, as a student's browser reads it. A lesson's `unsetStages` are never stored. */
const sumsOf = (assignment: Assignment, set: string[]) =>
  [assignment, withoutModel(assignment)].map((each) => {
    const stored: unknown = JSON.parse(JSON.stringify({ ...each, unsetStages: undefined }));
    return checksSum(v.parse(storedAssignment, stored), set);
  });

export const sumOfAssignment = (assignment: Assignment): string =>
  checksum(JSON.stringify(assignment));

/** The edition whose checks the student had, if that is not the current one. `unknown`: it was not kept. */
export function editionAnswered(
  sum: string | undefined,
  { assignment, stages: set }: { assignment: Assignment; stages: string[] },
  editions: Assignment[],
): Assignment | 'unknown' | undefined {
  const own = editions.filter(({ id }) => id === assignment.id);
  if (sum === undefined || own.length === 0 || sumsOf(assignment, set).includes(sum))
    return undefined;
  return own.find((each) => sumsOf(each, set).includes(sum)) ?? 'unknown';
}

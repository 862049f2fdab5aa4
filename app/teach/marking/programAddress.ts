import { withoutModel } from '@/content/assignments/own';
import { draftAddress, type Replay } from '@/content/drafts';
import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import type { Library } from '../library';
import type { CheckedProgram } from './marker';

/** Leaving the model out runs it, and a table has many links. */
const forLinks = new WeakMap<Assignment, Assignment>();

function forLink(assignment: Assignment): Assignment {
  const copy = forLinks.get(assignment) ?? withoutModel({ ...assignment, unsetStages: undefined });
  forLinks.set(assignment, copy);
  return copy;
}

/** Where a program opens under Write, with its assignment. */
export function programAddress(
  { assignment, analysis: { source: text } }: CheckedProgram,
  name: string,
  { assignments: builtIn }: Library,
  replay?: Replay,
): string | undefined {
  if (text === undefined) return undefined;
  const isOwn = assignment && !builtIn.some(({ id }) => id === assignment.id);
  const draft = {
    text,
    checkAs: assignment?.id,
    board: assignment && isFreeStyle(assignment) ? undefined : assignment?.board,
    assignment: isOwn ? forLink(assignment) : undefined,
  };
  return `${process.env.BASE_PATH ?? ''}${draftAddress({ name, draft, replay })}`;
}

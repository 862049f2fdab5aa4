/** The two ways in which a kept mark is worked out afresh. A teacher's own score outlasts both. */
import type { HandIn, Mark } from '../markbook/book';
import type { MarkChange } from '../markbook/changes';
import { programMark } from './bookEntries';
import type { CheckedProgram } from './marker';

/** Fills in what could not be marked before, and leaves every other mark as it is. */
export const fillingIn = ({ id, marks }: Pick<HandIn, 'id' | 'marks'>): MarkChange[] =>
  Object.entries(marks).map(([key, mark]) => ({
    id,
    key,
    change: (kept) =>
      kept.isUnmarked && !mark.isUnmarked ? { ...mark, changedTo: kept.changedTo } : kept,
  }));

/** For when the teacher has had a program checked again, or has answered "Look for yourself". */
export function remarking(
  id: string,
  program: CheckedProgram,
  added?: Mark['rulings'],
): MarkChange[] {
  const { column } = program;
  if (!column) return [];
  const change = ({ answers, changedTo, rulings }: Mark): Mark => {
    const all = added ? { ...rulings, ...added } : rulings;
    return { ...programMark(program, all), answers, changedTo };
  };
  return [{ id, key: column.key, change }];
}

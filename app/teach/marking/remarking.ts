/** When a kept mark is worked out afresh. What the teacher said of it always stays. */
import type { HandIn, Mark } from '../markbook/book';
import type { MarkChange } from '../markbook/changes';
import { replacedBy } from './programMark';

/** Fills in what could not be marked before, and gives a mark its work if it has none. No score changes. */
function filledIn(kept: Mark, mark: Mark): Mark {
  if (kept.isUnmarked && !mark.isUnmarked) return replacedBy(mark)(kept);
  if (kept.keptWork || !mark.keptWork) return kept;
  const again = replacedBy(mark)(kept);
  return again.score === kept.score ? again : { ...kept, keptWork: mark.keptWork };
}

/** `isAsked`: the teacher has had it checked again, so its score may change. */
export const remarking = (id: string, marks: HandIn['marks'], isAsked?: boolean): MarkChange[] =>
  Object.entries(marks).map(([key, mark]) => ({
    id,
    key,
    change: isAsked ? replacedBy(mark) : (kept) => filledIn(kept, mark),
  }));

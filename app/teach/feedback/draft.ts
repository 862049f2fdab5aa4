/** A comment for the student, from the facts and the teacher's marks: what works, then what to mend first. */
import { isChecked, pointsIn, type ReadMark } from '../markbook/rubric';
import { workIn } from '../marking/keptWork';
import { onAnswers } from './onAnswers';
import { onProgram } from './onProgram';
import { THANKS, type DraftComment } from './wording';

const NOTHING: DraftComment = { paragraphs: ['', '', ''] };

function byRubric(mark: ReadMark): DraftComment {
  const { stored, judged } = mark;
  const work = workIn(stored);
  if (work?.kind === 'answers') return onAnswers(work, mark);
  if (work) return stored.stages ? onProgram(work, mark) : NOTHING;
  // With no work, all that is known is what the teacher judged against a brief.
  const hasBriefs = judged.every(({ criterion }) => criterion.brief || !isChecked(criterion));
  return stored.isUnmarked && hasBriefs ? onProgram(undefined, mark) : NOTHING;
}

/** Under a total that the teacher typed, it says only what that total agrees with. */
export function draftFor(mark: ReadMark): DraftComment {
  const { stored, score, judged } = mark;
  const draft = byRubric(mark);
  if (stored.changedTo === undefined || score === mark.byRubric) return draft;
  if (score >= pointsIn(judged.map(({ criterion }) => criterion))) {
    const better = draft.replay ? `One thing could still be better. ${draft.replay.message}` : '';
    return { replay: draft.replay, paragraphs: ['Well done.', better, ''] };
  }
  const [works, mend, after] = draft.paragraphs;
  if (!mend) return NOTHING;
  return { ...draft, paragraphs: [score > 0 ? works : works && THANKS, mend, after] };
}

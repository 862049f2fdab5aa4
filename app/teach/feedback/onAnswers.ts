import { labelsOf } from '@/machines/exercises/answers/labels';
import { scores } from '@/machines/exercises/answers/marks';
import { isChecked, type ReadMark } from '../markbook/rubric';
import type { AnswersWork } from '../marking/keptWork';
import { adviceOn, isLost, sentences, THANKS, titlesOf, type DraftComment } from './wording';

/** It does not give the answer, as the student may have tries left. */
function puzzleSlip({ answers: [lines = []], marks: { items } }: AnswersWork): string {
  const { given = '', expected = '' } = items[0] ?? {};
  if (!given) return 'You did not check an answer. Have a go: a wrong try shows what to change.';
  if (!given.includes(' / ') || lines.join(' / ') !== given)
    return `Your first try, “${given}”, did not work. Trace the program with it, and see where the values go wrong.`;
  const astray = lines.find((_, at) => !expected.startsWith(lines.slice(0, at + 1).join(' / ')));
  return sentences(
    'Your first try did not work.',
    astray &&
      `It first differs from the model answer at “${astray.trim()}”: what has to happen before that line?`,
  );
}

function firstSlipIn({ marks: { items, extras, misreading } }: AnswersWork): string {
  const at = items.findIndex(({ verdict }) => !scores(verdict));
  const [item, extra] = [items[at], extras[0]];
  if (misreading) return misreading;
  if (!item)
    return extra
      ? `Look again at ${extra.label}: you wrote ${extra.given}, but nothing changes there.`
      : '';
  const { given, expected, verdict } = item;
  const what =
    verdict === 'missing'
      ? `you left it blank, and the answer is ${expected}`
      : verdict === 'misplaced'
        ? `${given} is the right value, but it is in the wrong row`
        : `you wrote ${given}, and the answer is ${expected}`;
  if (items.length === 1) return `Look again at “${item.label}”: ${what}. Watch it run to see why.`;
  if (items.slice(at).every((each) => each.verdict === 'missing') && at < items.length - 1)
    return `The last ${items.length - at} are blank. Carry on from “${labelsOf(items)[at]}”.`;
  return `The first one to look at again is “${labelsOf(items)[at]}”: ${what}.`;
}

function whatWorks({ isPuzzle, marks: { items, byItem } }: AnswersWork): string {
  const right = items.filter(({ verdict }) => verdict === 'right').length;
  const excused = items.filter(({ verdict }) => scores(verdict)).length - right;
  if (right === 0) return THANKS;
  if (isPuzzle) return 'You kept trying, and made it work.';
  return sentences(
    `You got ${right} of the ${items.length} answers right.`,
    excused > 0 &&
      !byItem &&
      `${excused} more ${excused === 1 ? 'comes' : 'come'} from an earlier slip, which costs you only once.`,
  );
}

export function onAnswers(work: AnswersWork, { judged }: ReadMark): DraftComment {
  const { score, total, firstSlip } = work.marks;
  const own = judged.filter((each) => !isChecked(each.criterion) && isLost(each));
  const after =
    own.length > 0 ? sentences(`Next time, work on ${titlesOf(own)}.`, ...own.map(adviceOn)) : '';
  const { share } = judged[0] ?? {};
  if (score < total && share !== 1) {
    const slip = work.isPuzzle ? puzzleSlip(work) : firstSlipIn(work);
    return { paragraphs: [whatWorks(work), slip, after], step: firstSlip };
  }
  // The teacher has taken marks from right answers, and only they know why.
  if (share !== 1) return { paragraphs: ['', '', after] };
  const why = work.isPuzzle ? 'It worked at your first try.' : 'Your answers are right.';
  return { paragraphs: [sentences('Well done.', score === total && why), '', after] };
}

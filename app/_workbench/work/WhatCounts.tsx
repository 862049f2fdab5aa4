import { Notice } from '@/app/_shared/ui/Notice';
import { isChecked, markIn } from '@/content/work/standing';
import { goesFor, type Task } from '@/content/work/task';
import { shownVersion } from '@/content/work/versions';
import { answersThatCount } from '@/machines/exercises/session';

function wordsFor(task: Task): string | undefined {
  const [go] = goesFor(task);
  const progress = shownVersion(task.record)?.content?.progress;
  const { score, total } = markIn(task);
  if (!go || !progress || total === 0) return undefined;
  const mark = `${score} out of ${total}`;
  if (go.series !== task.series) {
    return isChecked(progress)
      ? `You finished this somewhere else, with ${mark}. That counts here too, unless you start again and finish.`
      : `If you finish this go, it counts here in place of your earlier ${mark}.`;
  }
  const isShown =
    isChecked(progress) &&
    JSON.stringify(answersThatCount(progress)) === JSON.stringify(go.answers);
  return isShown ? undefined : `This go is practice. Your first one counts: ${mark}.`;
}

/** Says which go is handed in, whenever that is not simply the one on the screen. */
export function WhatCounts({ task }: { task: Task }) {
  const words = wordsFor(task);
  return words && <Notice>{words}</Notice>;
}

/** What the drafts for programs and for exercises share. */
import type { Replay } from '@/content/drafts';
import { isChecked, type Judged } from '../markbook/rubric';

export interface DraftComment {
  /** What works, the first thing to mend, and what comes after. Any may be empty. */
  paragraphs: [string, string, string];
  /** What shows the thing to mend: a run of their program, or a step of the exercise. */
  replay?: Replay;
  step?: number;
}

export const THANKS = 'Thank you for handing this in.';

const list = new Intl.ListFormat('en-GB');

export const titlesOf = (all: Judged[]): string =>
  list.format(all.map(({ criterion }) => `“${criterion.title}”`));

export const sentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(' ');

export const isDone = ({ share, isOpen }: Judged): boolean => share === 1 && !isOpen;
export const isLost = ({ share = 1, isOpen }: Judged): boolean => share < 1 && !isOpen;

/** A stage's brief, or the teacher's advice on a criterion of their own. */
export const adviceOn = ({ criterion }: Judged): string | undefined =>
  criterion.brief && isChecked(criterion)
    ? `The task says: ${criterion.brief.replaceAll('`', '')}`
    : criterion.brief;

/** What has been dropped or pasted in this tab, until all of it is in a book. */
import type { ResultOrProblem } from '@/content/results/readResults';
import type { HandIn } from '../markbook/book';
import type { Marked, ProgramFile, Trouble } from '../marking/marker';

/** `isLost`: a program that could not be kept through a reload. */
export type Content = ResultOrProblem | { program: ProgramFile } | { isLost: true };

export interface Received extends Pick<HandIn, 'source' | 'sentBy'> {
  content: Content;
  /** The class that it was added to. */
  classId?: string;
  /** What its last check found. It stays on show while another is due. */
  checked?: Marked | Trouble;
  isChecked?: boolean;
  /** The id under which it went into the book. It goes in once, so a removed result stays removed. */
  savedAs?: string;
  /** It is from the book, and the teacher has asked for it to be checked again. */
  isRemarked?: boolean;
}

export const isDue = ({ isChecked }: Received): boolean => !isChecked;

export const markedIn = ({ checked }: Received): Marked | undefined =>
  checked && 'columns' in checked ? checked : undefined;

export const troubleIn = ({ checked, isChecked }: Received): Trouble | undefined =>
  isChecked && checked && 'kind' in checked ? checked : undefined;

export const nameOn = ({ content }: Received): string | undefined =>
  'program' in content
    ? content.program.name
    : 'result' in content
      ? content.result.name
      : undefined;

/** Some of it could not be marked, and may be when the teacher adds a file. */
export const awaitsMarks = (received: Received): boolean =>
  Object.values(markedIn(received)?.handIn.marks ?? {}).some(({ isUnmarked }) => isUnmarked);

const MOST_NAMED = 3;

export const firstFew = (sources: string[]): string =>
  sources.slice(0, MOST_NAMED).join(', ') + (sources.length > MOST_NAMED ? '…' : '');

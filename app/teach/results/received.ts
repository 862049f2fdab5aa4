/** What has been dropped or pasted in this tab. Its marks are in a book: here is what they came from. */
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
  /** The teacher asked for it to be checked again, so its programs' marks may change. */
  isRemarked?: boolean;
}

export const isDue = ({ isChecked }: Received): boolean => !isChecked;

export const markedIn = ({ checked }: Received): Marked | undefined =>
  checked && 'columns' in checked ? checked : undefined;

export const troubleIn = ({ checked, isChecked }: Received): Trouble | undefined =>
  isChecked && checked && 'kind' in checked ? checked : undefined;

export const programOf = ({ content }: Received): ProgramFile | undefined =>
  'program' in content ? content.program : undefined;

/** The name on it, if it could be read. */
export const nameOn = ({ content }: Received): string | undefined =>
  'program' in content
    ? content.program.name
    : 'result' in content
      ? content.result.name
      : undefined;

const MOST_NAMED = 3;

export const firstFew = (sources: string[]): string =>
  sources.slice(0, MOST_NAMED).join(', ') + (sources.length > MOST_NAMED ? '…' : '');

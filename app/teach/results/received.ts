/** What has been dropped or pasted in this tab. Its marks are in a book: here is what they came from. */
import * as v from 'valibot';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import { unpackLink } from '@/content/formats/link';
import type { VersionedFormat } from '@/content/formats/versioned';
import { readResults, type ResultOrProblem } from '@/content/results/readResults';
import { senderSchema, type HandIn } from '../markbook/book';
import type { Marked, ProgramFile, Trouble } from '../marking/marker';

export type Content = ResultOrProblem | { program: ProgramFile };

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

const origin = {
  source: v.string(),
  sentBy: v.optional(senderSchema),
  classId: v.optional(v.string()),
  savedAs: v.optional(v.string()),
};

const keptSchema = v.array(
  v.union([
    v.object({ ...origin, code: v.string() }),
    v.object({ ...origin, problem: v.string() }),
  ]),
);

type Kept = v.InferOutput<typeof keptSchema>;

const keptFormat: VersionedFormat<Kept> = {
  noun: 'list of results',
  version: 2,
  read: (data) => v.parse(keptSchema, data),
};

const json = asJson(keptFormat);

/** Version 1 was packed as a link, which limited its size, and had no `savedAs`. */
const codec = {
  ...json,
  read: (text: string) => (text.startsWith('{') ? json.read(text) : unpackLink(keptFormat, text)),
};

/** It outlasts a reload but not the tab, so no names are left on a classroom computer. */
const stored = storedItem('results', codec, { area: 'tab' });

const LOST = { source: 'Earlier results', problem: 'They could not be read. Add them again.' };

export const restoreReceived = (): Received[] =>
  (stored.read([LOST]) ?? []).flatMap(({ source, sentBy, classId, savedAs, ...rest }) =>
    ('code' in rest ? readResults(rest.code) : [rest]).map((content) => ({
      source,
      sentBy,
      classId,
      savedAs,
      content,
    })),
  );

/** Program files are never stored. */
export function keepReceived(all: Received[]): void {
  const kept = all.flatMap(({ source, sentBy, classId, savedAs, content }): Kept => {
    if ('program' in content) return [];
    const held = 'code' in content ? { code: content.code } : content;
    return [{ source, sentBy, classId, savedAs, ...held }];
  });
  stored.write(kept.length > 0 ? kept : undefined);
}

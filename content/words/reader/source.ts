import { openListFile, plainText } from '../../formats/tables/open';
import type { Assumption, Sheet } from '../../formats/tables/table';
import { UnreadableError } from '../../formats/UnreadableError';
import { tidy } from '../entries';
import { MAX_BYTES, TOO_MANY_BYTES } from '../limits';
import { jsonTable, looksLikeJson } from './jsonTable';
import type { WordTable } from './layout';
import { DELIMITERS, guessSeparator, splitListAlongLine, type Separator } from './separators';

/** A file or a paste, opened but not yet understood. */
export type Source = { assumptions: Assumption[] } & (
  | { kind: 'text'; text: string; separator: Separator }
  | { kind: 'json'; table: WordTable }
  | { kind: 'workbook'; sheets: Sheet[] }
);

/** Rejects with UnreadableError if the file can hold no word list. */
export async function openFile(bytes: Uint8Array): Promise<Source> {
  if (bytes.length > MAX_BYTES) throw new UnreadableError(TOO_MANY_BYTES);
  const opened = await openListFile(bytes, tidy);
  if ('sheets' in opened) return { kind: 'workbook', ...opened };
  const source = openText(opened.text);
  source.assumptions.unshift(...opened.assumptions);
  return source;
}

const COMMENT = /^[ \t]*\/\/.*/gm;

export function openText(original: string): Source {
  if (original.length > MAX_BYTES) throw new UnreadableError(TOO_MANY_BYTES);
  const { text, delimiter, assumptions } = plainText(original);
  const json = text.replace(COMMENT, '');
  if (looksLikeJson(json)) return { kind: 'json', table: jsonTable(json), assumptions };
  const named = Object.entries(DELIMITERS).find(([, mark]) => mark === delimiter)?.[0];
  const rest = text.replace(/^ *[\d(a-z•◦▪●]+[.) ].*/gm, splitListAlongLine);
  const separator = (named as Separator | undefined) ?? guessSeparator(rest);
  return { kind: 'text', text: rest, separator, assumptions };
}

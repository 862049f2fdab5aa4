import { MAX_BYTES, MAX_ENTRIES, TOO_MANY_BYTES, TOO_MANY_ENTRIES } from '@/content/words/limits';
import { countMatches } from '@/content/formats/tables/table';

/** The message for a limit that a list's text is past, if there is one. Quick enough for every key. */
export function limitPassed(text: string): string | undefined {
  if (text.length > MAX_BYTES / 3 && new Blob([text]).size > MAX_BYTES) return TOO_MANY_BYTES;
  if (text.length < 2 * MAX_ENTRIES) return undefined;
  const count = countMatches(text, /^[^\S\n]*[^\s#]/gm, MAX_ENTRIES);
  return count > MAX_ENTRIES ? TOO_MANY_ENTRIES : undefined;
}

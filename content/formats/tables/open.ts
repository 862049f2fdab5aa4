/** The first step for any list: a file becomes sheets or text, and text is made regular. */
import { fileKind } from '../fileKind';
import { loadText } from '../loadText';
import { UnreadableError } from '../UnreadableError';
import type { Assumption, Sheet, Tidy } from './table';

export type Opened = { assumptions: Assumption[] } & ({ text: string } | { sheets: Sheet[] });

/** Rejects with UnreadableError if the file is neither text nor a workbook. */
export async function openListFile(bytes: Uint8Array, tidy: Tidy): Promise<Opened> {
  if (fileKind(bytes) === 'xlsx') return (await import('./workbook')).readWorkbook(bytes, tidy);
  const { text, assumption } = await loadText(bytes);
  return { text, assumptions: assumption ? [{ message: assumption }] : [] };
}

/** A code fence from a chat or a web page, and the settings atop a flashcard (Anki) export. */
const PACKAGING = /^(?: *```\w* *|#(?:separator|html|deck|notetype|columns|\w+ column):.*)$/gm;

function lostLetters(text: string): Assumption[] {
  const at = text.indexOf('\ufffd');
  const message = 'A letter was lost when this was saved, and shows as \ufffd. Look for that mark.';
  return at < 0 ? [] : [{ line: text.slice(0, at).split('\n').length, message }];
}

/** Leaves only `\n` between lines. Throws UnreadableError for a web page. */
export function plainText(original: string) {
  const text = original
    .replace(/^\ufeff/, '')
    .replace(/\r+\n|[\r\u2028\u2029\v\f]/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(PACKAGING, '');
  if (/^<(!doctype|html|\?xml)/i.test(text.trimStart())) {
    throw new UnreadableError(
      'This is a web page or XML, not a list. Open it, copy the list and paste it in.',
    );
  }
  // Excel's own way of naming the delimiter.
  const [hint, delimiter] = /^"?sep=(.)"?(?=\n)/i.exec(text) ?? [''];
  return { text: text.slice(hint.length), delimiter, assumptions: lostLetters(text) };
}

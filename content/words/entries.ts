import { characterCount } from '@/machines/language/characters';
import { MAX_ENTRY_LENGTH } from './limits';

/** ASCII, and the composed letters of Latin, Greek and Cyrillic. A list is read again at every key. */
const PLAIN = '[!-~À-ɏΑ-Ρά-ώЀ-ҁ]+';
const ALREADY_TIDY = new RegExp(`^${PLAIN}(?: ${PLAIN})*$`);
/** A joiner inside an emoji stays: it is part of a character that can be seen. */
const INVISIBLE =
  /(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cs}\p{Cc}\u115f\u1160\u3164\uffa0]/gu;
const ACCENT_ON_NOTHING = /(^| |\p{Regional_Indicator})[\p{M}\p{Emoji_Modifier}\u200d]+/gu;

/** An entry as the games get it: single spaces, nothing invisible, and marks that a keyboard has. */
export function tidy(text: string): string {
  if (text === '' || ALREADY_TIDY.test(text)) return text;
  return text
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(ACCENT_ON_NOTHING, '$1')
    .replace(/[‘’‛ʼ´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/…/g, '...')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize();
}

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

export const isTooLong = (entry: string): boolean =>
  entry.length > MAX_ENTRY_LENGTH && characterCount(entry) > MAX_ENTRY_LENGTH;

/** In quotation marks and cut short, for a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 80)].slice(0, 40).join('');
  return `“${start}${start.length < text.length ? '…' : ''}”`;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

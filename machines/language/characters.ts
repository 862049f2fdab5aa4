/**
 * Text is counted in whole characters: a letter with its accents, or one emoji. The rule is written
 * out, rather than left to Intl.Segmenter, so that a run replays alike in every browser.
 */
const CHARACTER =
  /\p{Regional_Indicator}{2}|[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}?)*/gu;
const BEYOND_LATIN = /[^\0-\u02ff]/;

/** The characters of a text, indexable without a copy when each is one code unit. */
export function charactersOf(text: string): string | string[] {
  return BEYOND_LATIN.test(text) ? (text.match(CHARACTER) ?? []) : text;
}

export const splitCharacters = (text: string): string[] => [...charactersOf(text)];

export const characterCount = (text: string): number => charactersOf(text).length;

export function sliceCharacters(text: string, start: number, end?: number): string {
  const part = charactersOf(text).slice(start, end);
  return typeof part === 'string' ? part : part.join('');
}

export const lowerCase = (text: string): string => text.toLowerCase().normalize();

/** Lower case and without accents, one character for each given: `É` and `e` fold alike. */
export function fold(text: string): string {
  return splitCharacters(text).map(foldCharacter).join('');
}

function foldCharacter(character: string): string {
  const lower = lowerCase(character).replace('ς', 'σ');
  // Only these two scripts write accents on a letter; й and が are letters of their own.
  const takesAccents = /^[\p{Script=Latin}\p{Script=Greek}]/u.test(lower);
  return takesAccents ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower;
}

export const isLetter = (character: string): boolean => /^\p{L}/u.test(character);

/**
 * Text is counted in whole characters: a letter with its accents, or one emoji. The rule is written
 * out, rather than left to Intl.Segmenter, so that a run replays alike in every browser.
 */
const CHARACTER =
  /\p{Regional_Indicator}{2}|[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}?)*/gu;

export const isBeyondLatin = (text: string): boolean => /[^\0-\u02ff]/.test(text);

type Characters = string | readonly string[];

const split = (text: string): Characters =>
  isBeyondLatin(text) ? (text.match(CHARACTER) ?? []) : text;

/** What is known of a long text. One made by joining is counted without being split. */
interface Counted {
  text: string;
  count: number;
  last: string;
  characters?: Characters;
}

export const LONG_TEXT = 64;
export const MOST_RECENT = 16;
/** The long texts used lately, newest first, so that a loop over one does not split it each time. */
const recent: Counted[] = [];

function remember(counted: Counted): Counted {
  if (recent.unshift(counted) > MOST_RECENT) recent.pop();
  return counted;
}

function recall(text: string): Counted | undefined {
  const at = recent.findIndex((counted) => counted.text === text);
  const [found] = at < 0 ? [] : recent.splice(at, 1);
  return found && remember(found);
}

function counted(text: string): Counted {
  const known = recall(text);
  if (known) return known;
  const characters = split(text);
  return remember({ text, characters, count: characters.length, last: characters.at(-1) ?? '' });
}

/** The characters of a text, indexable without a copy when each is one code unit. */
export function charactersOf(text: string): Characters {
  if (text.length < LONG_TEXT) return split(text);
  const known = counted(text);
  return (known.characters ??= known.count === text.length ? text : split(text));
}

/** What can merge with the character before it: a mark, or a later part of a Korean syllable. */
export const combines = (text: string): boolean => /^[\p{M}\u1160-\u11ff]/u.test(text);

/** Joins two normalised texts. Adding a little to a long one takes no time for its length. */
export function joinTexts(start: string, ending: string): string {
  const text = start + ending;
  if (combines(ending)) return text.normalize();
  const known = ending.length < start.length && start.length >= LONG_TEXT && recall(start);
  if (known) {
    const tail = split(known.last + ending);
    remember({ text, count: known.count - 1 + tail.length, last: tail.at(-1) ?? '' });
  }
  return text;
}

export const splitCharacters = (text: string): string[] => [...charactersOf(text)];

export const characterCount = (text: string): number =>
  text.length < LONG_TEXT ? split(text).length : counted(text).count;

export function sliceCharacters(text: string, start: number, end?: number): string {
  const part = charactersOf(text).slice(start, end);
  return typeof part === 'string' ? part : part.join('');
}

/** Turkish pairs I with ı, and İ with i. A word is taken for Turkish by these letters. */
export const isTurkish = (text: string): boolean => /[ğĞıİşŞ]/.test(text) && !/[ăĂţŢ]/.test(text);

const inTurkishWords = (text: string, from: string, to: string) =>
  isTurkish(text)
    ? text.replace(/\p{L}+/gu, (word) => (isTurkish(word) ? word.replaceAll(from, to) : word))
    : text;

export const lowerCase = (text: string): string =>
  inTurkishWords(text, 'I', 'ı').replaceAll('İ', 'i').toLowerCase().normalize();

export const upperCase = (text: string): string =>
  inTurkishWords(text, 'i', 'İ').toUpperCase().normalize();

/** Lower case and without accents, one character for each given: `É` and `e` fold alike. */
export function fold(text: string): string {
  return splitCharacters(text).map(foldCharacter).join('');
}

function foldCharacter(character: string): string {
  const lower = lowerCase(character).replace('ς', 'σ').replace('ı', 'i');
  // Only these two scripts write accents on a letter; й and が are letters of their own.
  const takesAccents = /^[\p{Script=Latin}\p{Script=Greek}]/u.test(lower);
  return takesAccents ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower;
}

export const isLetter = (character: string): boolean => /^\p{L}/u.test(character);

/** What to try in place of an input or a draw, likeliest first. It knows no game's rules. */
import { readDecimal } from '../compile/values/numbers';
import { fold, lowerCase, splitCharacters } from '../language/characters';
import { subjectLabel, type Subject } from '../trace/words';
import type { Chance } from './chance';
import { isCode, otherCode } from './codes';
import type { Need } from './observation';

/** An input or a draw. */
export type Given = string | number;

/** The original's inputs and draws so far, each with what has taken its place. */
export type Swaps = readonly { was: Given; now: Given; need: Need['kind'] }[];

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const DIGITS = [...'123456789'];
/** Up to this long, text is a code such as B3 rather than a word. */
const LONGEST_CODE = 2;
const MOST_CODES = 300;
const MOST_WORDS = 40;
const STALE = 100;

const range = (low: number, high: number): number[] =>
  Array.from({ length: Math.max(high - low + 1, 0) }, (_, at) => low + at);

/** What makes text awkward: capitals, accents, spaces and punctuation. A variant keeps them. */
function quirksOf(text: string): string {
  const quirks = [/\p{Lu}/u, /\p{M}/u, /\s/, /[^\p{L}\p{M}\s]/u];
  return quirks.map((quirk) => Number(quirk.test(text.normalize('NFD')))).join('');
}

/** The quirks of the places in a word that a typed letter matches. */
const quirksFound = (word: Given, letter: string): string =>
  quirksOf(
    splitCharacters(String(word))
      .filter((character) => fold(character) === fold(letter))
      .join(''),
  );

export class Candidates {
  /** Numbers move together, so that most comparisons come out as before. */
  private readonly shift: number;

  constructor(
    private readonly chance: Chance,
    private readonly source: string,
    private readonly words: readonly Subject[],
    /** Words that earlier variants have had. */
    private readonly stale: ReadonlySet<Given>,
    /** Whether a run of digits is changed digit by digit, rather than as a number. */
    private readonly variesDigits = false,
  ) {
    this.shift = this.roll(2, 40);
  }

  roll = (low: number, high: number): number => this.chance.between(low, high);

  private shuffled = <T>(items: readonly T[]): T[] => this.chance.shuffle(items, 2 ** 30);

  for(need: Need, was: Given, swaps: Swaps): Given[] {
    const isTwin = (swap: Swaps[number]) => String(swap.was) === String(was);
    // What was equal stays equal, and what differed still differs, if the same lines still run.
    const twins = swaps.filter(isTwin).map(({ now }) => String(now));
    const taken = new Set(swaps.map(({ now }) => String(now)));
    const others = this.others(need, String(was), swaps);
    const all = new Set([
      ...twins.reverse(),
      ...others.filter((each) => !taken.has(each)),
      ...others,
      String(was),
    ]);
    if (need.kind !== 'number') return [...all];
    return [...all]
      .map(Number)
      .filter((each) => Number.isInteger(each) && each >= need.low && each <= need.high);
  }

  /** Text of the same shape, for a starting value. */
  otherText(was: string, taken: string[]): string {
    return this.textsLike(was, []).find((each) => !taken.includes(each)) ?? was;
  }

  /** The same digits with some of them changed, for a starting value. */
  otherDigits = (was: string): string => otherCode(was, this.roll(2, was.length), this.chance);

  private others(need: Need, was: string, swaps: Swaps): string[] {
    if (need.kind === 'word') return this.wordsLike(was, need.subject);
    if (this.variesDigits && need.kind === 'input' && isCode(was)) {
      // The fewer digits change, the likelier it is that the same lines run.
      return range(1, MOST_CODES).map((at) =>
        otherCode(was, Math.max(Math.ceil(was.length / Math.ceil(at / 40)), 2), this.chance),
      );
    }
    if (need.kind === 'input' && /^\d$/.test(was) && /digit/i.test(`${need.target} ${need.prompt}`))
      return was === '0' ? [was] : this.shuffled(DIGITS);
    const number = readDecimal(was);
    if (need.kind === 'number') {
      const { low, high } = need;
      const anywhere =
        high - low < 20
          ? this.shuffled(range(low, high))
          : range(1, 12).map(() => this.roll(low, high));
      return anywhere.map(String);
    }
    // Text that the program spells out is a command, such as "Y" or a menu's "1".
    const isCommand = lowerCase(this.source).includes(`"${lowerCase(was)}"`);
    const changed =
      number === undefined ? this.textsLike(was, swaps) : this.numbersLike(was, number, swaps);
    return isCommand ? [was, ...changed] : changed;
  }

  private numbersLike(was: string, number: number, swaps: Swaps): string[] {
    const around = (middle: number, reach: number) =>
      this.shuffled(range(-reach, reach).map((gap) => middle + gap));
    const earlier = swaps.slice(-6).flatMap(({ now }) => readDecimal(String(now)) ?? []);
    const places = was.trim().split('.')[1]?.length ?? 0;
    return [
      ...around(number < 0 ? number - this.shift : number + this.shift, 2),
      ...earlier.reverse().flatMap((each) => around(each, 3)),
      ...around(number, 8),
    ]
      .filter((each) => each < 0 === number < 0)
      .map((each) => each.toFixed(Math.min(places, 10)));
  }

  private textsLike(was: string, swaps: Swaps): string[] {
    if (/^\p{L}+$/u.test(was) && was.length > LONGEST_CODE) {
      const words = this.wordsLike(fold(was), undefined).slice(0, MOST_WORDS);
      if (was === was.toUpperCase()) return words.map((word) => word.toUpperCase());
      return words.map((word) => (was === lowerCase(was) ? word : capitalised(word)));
    }
    const codes = this.codesLike(was);
    const word = swaps.findLast(({ need }) => need === 'word');
    if (!word || was.length > 1) return codes;
    return codes.filter((code) => quirksFound(word.now, code) === quirksFound(word.was, was));
  }

  /** Letters for letters and digits for digits. */
  private codesLike(was: string): string[] {
    const choicesFor = (character: string) => {
      if (/[1-9]/.test(character)) return DIGITS;
      if (/[a-z]/.test(character)) return ALPHABET;
      return /[A-Z]/.test(character) ? ALPHABET.map(capitalised) : [character];
    };
    return splitCharacters(was).reduce(
      (codes, character) =>
        this.shuffled(
          codes.flatMap((code) => choicesFor(character).map((choice) => code + choice)),
        ).slice(0, MOST_CODES),
      [''],
    );
  }

  private wordsLike(was: string, subject: string | undefined): string[] {
    const words = this.words
      .filter((each) => subject === undefined || fold(subjectLabel(each)) === fold(subject))
      .flatMap((each) => each.words)
      .filter((word) => quirksOf(word) === quirksOf(was));
    // A word of about the same length is about as much work.
    const distance = (word: string) =>
      Math.floor(Math.abs(word.length - was.length) / 2) + (this.stale.has(word) ? STALE : 0);
    return this.shuffled(words).sort((a, b) => distance(a) - distance(b));
  }
}

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

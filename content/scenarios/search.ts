/** Which scenarios the catalogue offers, and finding things in it by what is typed into a search box. */
import { fold } from '@/machines/language/characters';
import type { Concept } from './scenarioFile';

/** What specifications and textbooks call each of our concepts. */
const OTHER_NAMES: Record<Concept, string> = {
  Variables: 'assignment sequence sequencing',
  Conditions: 'selection branch branching decision conditional boolean comparison if else',
  Loops: 'iteration iterative iterate repetition looping',
  'Checking input': 'validation validate validating',
  Text: 'string character manipulation handling',
  'Arrays and records': 'list data structure',
  Procedures: 'subroutine subprogram routine function parameter decomposition',
  'Searching and sorting': 'standard algorithm',
  'Random numbers': 'randomness generation',
  Saving: 'file handling loading storage',
  Debugging: 'bug logic error mistake testing',
};

const otherNames = new Map<string, string>(Object.entries(OTHER_NAMES));

export interface Searchable {
  title: string;
  aim: string;
  concepts: string[];
  level?: string;
  /** A ready scenario's. */
  number?: number;
  formerNumbers?: number[];
  topic?: string;
  /** Whatever else finds it, made by `keywordsFrom`. */
  keywords?: string;
}

/** Leaves out any that has been replaced. Its number then finds the one that took its place. */
export const onOffer = <T extends { number: number; replacedBy?: number }>(scenarios: T[]) =>
  scenarios
    .filter(({ replacedBy }) => !replacedBy)
    .map((scenario) => ({
      ...scenario,
      formerNumbers: scenarios.flatMap(({ number, replacedBy }) =>
        replacedBy === scenario.number ? number : [],
      ),
    }));

/** "Step 10" and "nested loop" each make one word, so that a search finds their parts only together. */
const wordsIn = (text: string): string[] =>
  fold(text)
    .replace(/\b(step|task|lesson)s?\s*(?=\d)/g, '$1')
    .replace(/\bnested\s+(loop|iteration|if|selection)s?\b/g, 'nested $1 nested$1')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Each word once. A number alone is left out, since it is how a scenario is asked for. */
export const keywordsFrom = (...texts: string[]): string =>
  [...new Set(texts.flatMap(wordsIn))].filter((word) => !/^\d+$/.test(word)).join(' ');

function isAmong(words: string[], term: string): boolean {
  if (/\d$/.test(term)) return words.includes(term);
  const singular = term.length > 3 ? term.replace(/(?<=ch|x)es$|s$/, '') : term;
  return words.some((word) => word.startsWith(singular));
}

/** Each word must begin one of the thing's words. A number, or an address, must be a scenario's number. */
export function matchesSearch(search: string, thing: Searchable): boolean {
  const { number, formerNumbers = [], title, aim, level, concepts, topic, keywords } = thing;
  const names = concepts.flatMap((concept) => [concept, otherNames.get(concept)]);
  const words = wordsIn([title, aim, level, topic, keywords, ...names].join(' '));
  const numbers = number === undefined ? wordsIn(title) : [number, ...formerNumbers].map(String);
  const [, address] = /(?:^|\/)s\/(\d+)/.exec(search) ?? [];
  return wordsIn(address ?? search.replace(/\bscenario\s*(?=\d)/i, '')).every((term) =>
    isAmong(/^\d+$/.test(term) ? numbers : words, term),
  );
}

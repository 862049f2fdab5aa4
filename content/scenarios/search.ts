/** Which scenarios a list offers, and finding them by what is typed into a search box. */
import type { Scenario } from '@/machines/exercises/scenario';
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

export type Searchable = Pick<Scenario, 'title' | 'aim' | 'level' | 'concepts'> & {
  number?: number;
  formerNumbers?: number[];
  topic?: string;
};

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

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Each word must begin one of the scenario's words. A number, or an address, must be its number. */
export function matchesSearch(search: string, scenario: Searchable): boolean {
  const { number, formerNumbers = [], title, aim, level, concepts, topic = '' } = scenario;
  const names = concepts.flatMap((concept) => [concept, otherNames.get(concept) ?? '']);
  const words = wordsIn([title, aim, level, topic, ...names].join(' '));
  const [, address] = /(?:^|\/)s\/(\d+)/.exec(search) ?? [];
  return wordsIn(address ?? search.replace(/\bscenario\s*(?=\d)/i, '')).every((term) => {
    if (number !== undefined && /^\d+$/.test(term))
      return [number, ...formerNumbers].includes(Number(term));
    const singular = term.length > 3 ? term.replace(/(?<=ch|x)es$|s$/, '') : term;
    return words.some((word) => word.startsWith(singular));
  });
}

/** What the catalogue lists, for a student or a teacher, and how the list is narrowed. */
import { matchesSearch, type Searchable } from '@/content/scenarios/search';

export interface Entry extends Searchable {
  /** Different for each entry. */
  id: string;
  /** The heading that it is listed under. */
  group: string;
}

/** By the names that they have in the address. */
export const FILTERS = {
  Game: { label: 'Game or topic', valuesOf: ({ topic }: Entry) => (topic ? [topic] : []) },
  Concept: { label: 'Concept', valuesOf: ({ concepts }: Entry) => concepts },
  Level: { label: 'Level', valuesOf: ({ level }: Entry) => (level ? [level] : []) },
};

export type Filter = keyof typeof FILTERS;
export type Narrowing = Partial<Record<Filter | 'search', string>>;

export const NO_NARROWING = { search: '', Game: '', Concept: '', Level: '' };

export const narrowed = <T extends Entry>(entries: T[], chosen: Narrowing): T[] =>
  entries.filter(
    (entry) =>
      matchesSearch(chosen.search ?? '', entry) &&
      (Object.keys(FILTERS) as Filter[]).every(
        (name) => !chosen[name] || FILTERS[name].valuesOf(entry).includes(chosen[name]),
      ),
  );

export const groupsIn = (entries: Entry[]): string[] => [
  ...new Set(entries.map(({ group }) => group)),
];

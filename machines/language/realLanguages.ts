/** The real languages that are read, and the last line of a text that says which one it is in. */
import type { Parsed } from './tree/syntax';

export const REAL_LANGUAGES = ['C++', 'Python'] as const;
export type RealLanguage = (typeof REAL_LANGUAGES)[number];

export const REAL_FORMS: Record<RealLanguage, { id: string; ending: string; comment: string }> = {
  'C++': { id: 'cpp', ending: 'cpp', comment: '//' },
  Python: { id: 'python', ending: 'py', comment: '#' },
};

/** `C++` for `cpp` or `c++`. */
export const findRealLanguage = (written: string | undefined): RealLanguage | undefined =>
  REAL_LANGUAGES.find((name) =>
    [name.toLowerCase(), REAL_FORMS[name].id].includes(written?.toLowerCase() ?? ''),
  );

export const markOf = (language: RealLanguage): string => `// playtrace language: ${language}`;

const MARKED_LINE = /(?:^|\n)\/\/ playtrace language: (C\+\+|Python)(?=\n|$)/;

export const realLanguageOf = (source: string): RealLanguage | undefined =>
  findRealLanguage(MARKED_LINE.exec(source)?.[1]);

export const withoutRealLanguage = (source: string): string => source.replace(MARKED_LINE, '');

/** The mark goes last, so that no line moves, and travels with the text into runs and links. */
export const withRealLanguage = (source: string, language: RealLanguage | undefined): string =>
  withoutRealLanguage(source) + (language ? `\n${markOf(language)}` : '');

/** Filled by `readers/load.ts`, so that a page fetches a reader only when it has such a program. */
export const READERS: Partial<Record<RealLanguage, (source: string) => Parsed>> = {};

export function readCode(source: string, language: RealLanguage): Parsed {
  const read = READERS[language];
  if (!read) throw new Error(`Import readers/load.ts before parsing ${language}.`);
  return read(source);
}

import { realLanguagesIn, READERS, type RealLanguage } from '../language/realLanguages';

const LOADERS = {
  'C++': async () => (await import('./cpp/read')).readCpp,
  Python: async () => (await import('./python/read')).readPython,
} satisfies Record<RealLanguage, unknown>;

const loading = new Map<string, Promise<void>>();

/** The languages of the programs in a text, or anywhere inside plain data, that cannot be read yet. */
export const missingReaders = (holder: unknown): RealLanguage[] =>
  realLanguagesIn(typeof holder === 'string' ? holder : (JSON.stringify(holder) ?? '')).filter(
    (language) => !READERS.has(language),
  );

/** Gives the same promise each time, which React's `use` needs. */
export function loadLanguages(languages: readonly RealLanguage[]): Promise<void> {
  const key = languages.join();
  const load = async () => {
    for (const language of languages) READERS.set(language, await LOADERS[language]());
  };
  const promise = loading.get(key) ?? load();
  loading.set(key, promise);
  return promise;
}

/** Must be awaited before a program that may be real code is parsed. */
export const loadReaders = (holder: unknown): Promise<void> =>
  loadLanguages(missingReaders(holder));

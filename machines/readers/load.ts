/** Fetches the reader of a real language when a program first needs it. */
import { markOf, READERS, REAL_LANGUAGES, type RealLanguage } from '../language/realLanguages';

const LOADERS = {
  'C++': async () => (await import('./cpp/read')).readCpp,
  Python: async () => (await import('./python/read')).readPython,
} satisfies Record<RealLanguage, unknown>;

const loading = new Map<RealLanguage, Promise<void>>();

export function loadReader(language: RealLanguage): Promise<void> {
  async function load(): Promise<void> {
    READERS[language] = await LOADERS[language]().catch(() => () => {
      throw new Error(
        `${language} could not be loaded. Check the connection, and reload the page.`,
      );
    });
  }
  loading.set(language, loading.get(language) ?? load());
  return loading.get(language) as Promise<void>;
}

// Until then, parsing throws the promise. React waits for one that is thrown as it renders, and tries again.
for (const language of REAL_LANGUAGES)
  READERS[language] ??= () => {
    throw loadReader(language);
  };

/** Does the same for work that is not rendering. The work must be safe to begin twice. */
export async function withReaders<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Promise)) throw thrown;
    return thrown.then(() => withReaders(work));
  }
}

/** Parses nothing in each language that some stored or linked data is in, which loads its reader as above. */
export function needReadersFor(data: unknown): void {
  const text = JSON.stringify(data) ?? '';
  for (const language of REAL_LANGUAGES)
    if (text.includes(markOf(language))) READERS[language]?.('');
}

/** If a reader cannot be fetched, the data is still good, and whatever parses it will say so. */
export const loadReadersFor = (data: unknown): Promise<void> =>
  withReaders(() => needReadersFor(data)).catch(() => {});

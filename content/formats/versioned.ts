/** A kind of data that users keep, in a link or in the browser, and that later releases must open. */
export interface VersionedFormat<T> {
  /** What users call it, in lower case: "word list". */
  noun: string;
  /** The version that this release writes, from 1. */
  version: number;
  /** Reads data of this version or an older one. Throws, or gives undefined, if it does not fit. */
  read: (data: unknown, version: number) => T | undefined;
}

export type Reading<T> = { data: T } | { trouble: 'newer' | 'damaged' };

export function readVersioned<T>(
  format: VersionedFormat<T>,
  version: number,
  stored: unknown,
): Reading<T> {
  if (version > format.version) return { trouble: 'newer' };
  try {
    const data = format.read(stored, version);
    return data === undefined ? { trouble: 'damaged' } : { data };
  } catch {
    return { trouble: 'damaged' };
  }
}

export const writeStored = <T>({ version }: VersionedFormat<T>, data: T): string =>
  JSON.stringify({ version, data });

/** Nothing, if the text is damaged or from a later version. */
export function readStored<T>(format: VersionedFormat<T>, text: string): T | undefined {
  try {
    const { version, data } = JSON.parse(text) as { version: unknown; data: unknown };
    if (typeof version !== 'number') return undefined;
    const reading = readVersioned(format, version, data);
    return 'data' in reading ? reading.data : undefined;
  } catch {
    return undefined;
  }
}

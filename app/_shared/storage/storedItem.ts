import { readStored, writeStored, type VersionedFormat } from '@/content/formats/versioned';
import type { ITEMS } from './catalogue';
import { KEY_PREFIX, keysFrom, readItem, setAside, writeItem, type Area } from './localItems';

export type { Area };

export interface Codec<T> {
  /** Throws, or gives undefined, if the text cannot be read. */
  read: (text: string) => T | undefined;
  write: (data: T) => string;
}

export const AS_TEXT: Codec<string> = { read: (text) => text, write: (text) => text };

export const asJson = <T>(format: VersionedFormat<T>): Codec<T> => ({
  read: (text) => readStored(format, text),
  write: (data) => writeStored(format, data),
});

export interface StoredItem<T> {
  /** An item that cannot be read is set aside, and `instead` stands for it. */
  read: (instead?: T) => T | undefined;
  /** No data removes the item. Gives whether the browser took it. */
  write: (data: T | undefined) => boolean;
  /** Moves the item to where the backup page lists it, and tells the user. */
  setAside: () => void;
  /** Calls back when another tab writes the item. Gives a way to stop. */
  watch: (onChange: () => void) => () => void;
}

/** One small item in the browser's storage, such as `storedItem('run', codec, { id: 'hangman' })`. */
export function storedItem<T>(
  kind: keyof typeof ITEMS,
  codec: Codec<T>,
  { id, area }: { id?: string; area?: Area } = {},
): StoredItem<T> {
  const key = id === undefined ? kind : `${kind}:${id}`;

  function moveAside(): void {
    const text = readItem(key, area);
    if (text !== undefined) setAside({ kind, key, text }, area);
  }

  function parse(text: string): T | undefined {
    try {
      return codec.read(text);
    } catch {
      return undefined;
    }
  }

  return {
    read(instead) {
      const text = readItem(key, area);
      if (text === undefined) return undefined;
      const data = parse(text);
      if (data === undefined) moveAside();
      return data ?? instead;
    },
    write: (data) => writeItem(key, data === undefined ? undefined : codec.write(data), area),
    setAside: moveAside,
    watch(onChange) {
      const listener = (event: StorageEvent) => {
        if (event.key === KEY_PREFIX + key && area !== 'tab') onChange();
      };
      addEventListener('storage', listener);
      return () => removeEventListener('storage', listener);
    },
  };
}

/** The ids of the items of one kind that begin with `start`. */
export const storedIds = (kind: keyof typeof ITEMS, start = '', area?: Area): string[] =>
  keysFrom(`${kind}:${start}`, area).map((key) => key.slice(kind.length + 1));

/** Calls back with the id of any item of this kind that another tab writes. Gives a way to stop. */
export function watchKind(kind: keyof typeof ITEMS, onChange: (id: string) => void): () => void {
  const start = `${KEY_PREFIX}${kind}:`;
  const listener = ({ key }: StorageEvent) =>
    key?.startsWith(start) && onChange(key.slice(start.length));
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/** How a word list is kept in the browser and in a share link. Both hold the editor's text. */
import type { VersionedFormat } from '../formats/versioned';

export interface StoredList {
  text: string;
}

export interface SharedList extends StoredList {
  name: string;
}

export const storedList: VersionedFormat<StoredList> = {
  noun: 'word list',
  version: 1,
  read(data) {
    const { text } = data as Partial<StoredList>;
    return typeof text === 'string' ? { text } : undefined;
  },
};

export const sharedList: VersionedFormat<SharedList> = {
  noun: 'word list',
  version: 1,
  read(data) {
    const { name, text } = data as Partial<SharedList>;
    return typeof name === 'string' && typeof text === 'string' ? { name, text } : undefined;
  },
};

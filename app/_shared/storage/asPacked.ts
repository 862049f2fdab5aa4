import { MAX_LINK_BYTES, packLink, unpackLink } from '@/content/formats/link';
import { readStored, writeStored, type VersionedFormat } from '@/content/formats/versioned';
import type { Codec } from './storedItem';

/** Deflated, for what many students leave on one computer. Anything too large for that stays JSON. */
export const asPacked = <T>(format: VersionedFormat<T>): Codec<T> => ({
  read: (text) => (text.startsWith('{') ? readStored(format, text) : unpackLink(format, text)),
  write(data) {
    const json = writeStored(format, data);
    return json.length < MAX_LINK_BYTES / 4 ? packLink(format, data) : json;
  },
});

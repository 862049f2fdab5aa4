/** Files written `{ "playtrace": noun, "version": n, "data": ... }`. */
import * as v from 'valibot';
import { loadReadersFor } from '@/machines/readers/load';
import { integer } from '@/machines/trace/wholeNumbers';
import { MAX_LINK_BYTES } from '../formats/link';
import { loadText } from '../formats/loadText';
import { UnreadableError } from '../formats/UnreadableError';
import { readVersioned, type VersionedFormat } from '../formats/versioned';

const envelope = v.object({ playtrace: v.string(), version: integer, data: v.unknown() });

/** Leaves room for indentation, and for a file that was saved again as UTF-16. */
export const MAX_FILE_BYTES = 4 * MAX_LINK_BYTES;

export const writeJsonFile = <T>({ noun, version }: VersionedFormat<T>, data: T): string =>
  `${JSON.stringify({ playtrace: noun, version, data }, undefined, 2)}\n`;

/** Rejects with UnreadableError, and nothing else. */
export async function readJsonFile<T>(format: VersionedFormat<T>, bytes: Uint8Array): Promise<T> {
  const { noun } = format;
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UnreadableError(`This file is over 8 MB, too large to be a Playtrace ${noun}.`);
  }
  const other = new UnreadableError(`This is not a Playtrace ${noun} file.`);
  const damaged = new UnreadableError(`This ${noun} file is damaged or cut off. Ask for it again.`);
  let text = '';
  let file: v.InferOutput<typeof envelope>;
  try {
    text = (await loadText(bytes)).text;
    file = v.parse(envelope, JSON.parse(text));
  } catch {
    if (text.trim() === '')
      throw bytes.length > 3 ? other : new UnreadableError('This file is empty.');
    throw /^\s*\{\s*"playtrace"/.test(text) ? damaged : other;
  }
  if (file.playtrace !== noun) throw other;
  const reading = readVersioned(format, file.version, file.data);
  await loadReadersFor(file.data);
  if ('data' in reading) return reading.data;
  if (reading.trouble === 'damaged') throw damaged;
  throw new UnreadableError(
    'This file was made by a newer Playtrace. Reload the page and try again.',
  );
}

/** A name that every system accepts, from any text. */
export const fileName = (...parts: string[]): string =>
  parts
    .map((part) =>
      [...part.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim()].slice(0, 40).join('').trim(),
    )
    .filter(Boolean)
    .join(' - ') || 'Playtrace';

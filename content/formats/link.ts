/** Data for a URL fragment, written `version.deflated JSON in base64url.checksum`. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { checksum } from '@/machines/trace/checksum';
import { UnreadableError } from './UnreadableError';
import { readVersioned, type VersionedFormat } from './versioned';

export const MAX_LINK_BYTES = 2_000_000;
/** Deflate can grow a thousandfold, so the limit is checked after each small piece. */
const PIECE = 1024;

const CUT_OFF = 'This link has been cut off. Copy the whole link, or ask for it again.';
const DAMAGED = 'This link is damaged: part of it has changed. Ask for it again.';
const NEWER = 'This link was made by a newer Playtrace. Reload the page, or ask for a new link.';
const tooLarge = (noun: string) =>
  new UnreadableError(`This ${noun} is too large for a link, which can hold up to 2 MB.`);

/** Throws UnreadableError if the link could not be opened again because of its size. */
export function packLink<T>(format: VersionedFormat<T>, data: T): string {
  const json = strToU8(JSON.stringify(data));
  if (json.length > MAX_LINK_BYTES) throw tooLarge(format.noun);
  return seal(format.version, deflateSync(json, { level: 9 }));
}

export function seal(version: number, deflated: Uint8Array): string {
  const base64 = btoa(strFromU8(deflated, true));
  const body = `${version}.${base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}`;
  return `${body}.${checksum(body)}`;
}

/** Throws UnreadableError, and nothing else, for a link that cannot be opened. */
export function unpackLink<T>(format: VersionedFormat<T>, packed: string): T {
  if (packed.length > 2 * MAX_LINK_BYTES) throw tooLarge(format.noun);
  // Email wraps long links, and a sentence leaves its punctuation on the end.
  const link = packed.replace(/\s|%20|%0[ad]/gi, '');
  const parts = /^(\d{1,6})\.([\w-]+)\.([\da-f]{8})/.exec(link);
  if (!parts) {
    const isStart = /^\d*(\.[\w-]*(\.[\da-f]*)?)?(\.{3}|…|%E2%80%A6)?$/.test(link);
    throw new UnreadableError(isStart ? CUT_OFF : DAMAGED);
  }
  const [, version = '', payload = '', sum] = parts;
  // Deflate has no check of its own, so a changed letter could give other data.
  if (checksum(`${version}.${payload}`) !== sum) throw new UnreadableError(DAMAGED);
  const reading = readVersioned(format, Number(version), parsePayload(payload, format.noun));
  if ('data' in reading) return reading.data;
  throw new UnreadableError(reading.trouble === 'newer' ? NEWER : DAMAGED);
}

function parsePayload(payload: string, noun: string): unknown {
  const decoder = new TextDecoder();
  let json = '';
  let size = 0;
  const inflate = new Inflate((piece, isLast) => {
    size += piece.length;
    if (size > MAX_LINK_BYTES) throw tooLarge(noun);
    json += decoder.decode(piece, { stream: !isLast });
  });
  try {
    const bytes = strToU8(atob(payload.replace(/-/g, '+').replace(/_/g, '/')), true);
    for (let at = 0; at < bytes.length; at += PIECE) {
      inflate.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    }
    return JSON.parse(json);
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError(DAMAGED);
  }
}

/** The text beneath `storedItem`, and what went wrong in storing it. Each write is whole or none. */
import { useSyncExternalStore } from 'react';
import type { ITEMS } from './catalogue';

export const KEY_PREFIX = 'playtrace:';
export const UNREADABLE_PREFIX = `${KEY_PREFIX}unreadable:`;

/** `tab` lasts through a reload of this tab alone. */
export type Area = 'browser' | 'tab';

export interface SetAside {
  kind: keyof typeof ITEMS;
  key: string;
  text: string;
}

interface Troubles {
  storage?: 'blocked' | 'full';
  setAside: SetAside[];
}

const NONE: Troubles = { setAside: [] };
let troubles = NONE;
const listeners = new Set<() => void>();
/** What the browser would not take. It lasts as long as the page. */
const unsaved = new Map<string, string | undefined>();
/** Unreadable items for which there was no room elsewhere. Nothing may overwrite them. */
const frozen = new Set<string>();

const storageOf = (area: Area) => (area === 'tab' ? sessionStorage : localStorage);

function note(change: Partial<Troubles>): void {
  troubles = { ...troubles, ...change };
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

function noteRefusal(error: unknown): void {
  const storage = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  if (storage !== troubles.storage) note({ storage });
}

export function readItem(key: string, area: Area = 'browser'): string | undefined {
  if (unsaved.has(area + key)) return unsaved.get(area + key);
  try {
    return storageOf(area).getItem(KEY_PREFIX + key) ?? undefined;
  } catch (error) {
    noteRefusal(error);
    return undefined;
  }
}

/** The keys that begin with `start`. */
export function keysFrom(start: string, area: Area = 'browser'): string[] {
  const keys = [...unsaved.keys()].flatMap((key) =>
    key.startsWith(area + start) ? key.slice(area.length) : [],
  );
  try {
    for (const key of Object.keys(storageOf(area)))
      if (key.startsWith(KEY_PREFIX + start)) keys.push(key.slice(KEY_PREFIX.length));
  } catch (error) {
    noteRefusal(error);
  }
  return [...new Set(keys)].filter((key) => readItem(key, area) !== undefined);
}

/** Removing something may have made room. */
function saveUnsaved(): void {
  for (const [slot, text] of [...unsaved]) {
    const area = slot.startsWith('tab') ? 'tab' : 'browser';
    if (text !== undefined && !writeItem(slot.slice(area.length), text, area)) return;
  }
}

/** No text removes the item. Gives whether the browser took it. */
export function writeItem(key: string, text: string | undefined, area: Area = 'browser'): boolean {
  unsaved.set(area + key, text);
  if (frozen.has(area + key)) return false;
  try {
    if (text === undefined) storageOf(area).removeItem(KEY_PREFIX + key);
    else storageOf(area).setItem(KEY_PREFIX + key, text);
  } catch (error) {
    noteRefusal(error);
    return false;
  }
  unsaved.delete(area + key);
  if (text === undefined && troubles.storage === 'full') saveUnsaved();
  if (troubles.storage && unsaved.size === 0) note({ storage: undefined });
  return true;
}

/** Moves an item that cannot be read to where the backup page lists it. */
export function setAside(item: SetAside, area: Area = 'browser'): void {
  let safeKey = `unreadable:${item.key}`;
  for (let count = 2; (readItem(safeKey) ?? item.text) !== item.text; count++) {
    safeKey = `unreadable:${item.key}:${count}`;
  }
  if (!writeItem(safeKey, item.text)) frozen.add(area + item.key);
  writeItem(item.key, undefined, area);
  if (troubles.setAside.every(({ text }) => text !== item.text)) {
    note({ setAside: [...troubles.setAside, item] });
  }
}

export const dismissSetAside = (item: SetAside): void =>
  note({ setAside: troubles.setAside.filter((other) => other !== item) });

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStorageTroubles = (): Troubles =>
  useSyncExternalStore(
    subscribe,
    () => troubles,
    () => NONE,
  );

import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { asJson, storedItem } from './storedItem';

const schema = v.object({
  /** Stored by earlier releases, which had a guided first move. */
  hasSeenGuide: v.optional(v.boolean()),
  showsAllControls: v.optional(v.boolean()),
  /** A program shows as its flowchart: in Write, and at the marking desk. */
  drawsPrograms: v.optional(v.boolean()),
  marksCharts: v.optional(v.boolean()),
  codeLanguage: v.optional(v.string()),
  /** The board whose pseudocode is shown. */
  notation: v.optional(v.string()),
  /** The shares that panels were dragged to, by layout. */
  panelSizes: v.optional(v.record(v.string(), v.array(v.number()))),
});

type Preferences = v.InferOutput<typeof schema>;

export const PREFERENCES = asJson<Preferences>({
  noun: 'screen settings',
  version: 1,
  read: (data) => v.parse(schema, data),
});

const item = storedItem('preferences', PREFERENCES);
const listeners = new Set<() => void>();
let current: Preferences | undefined;

export function watchPreferences(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readPreferences = (): Preferences => (current ??= item.read() ?? {});

export function setPreferences(changes: Preferences): void {
  current = { ...item.read(), ...changes };
  item.write(current);
  for (const listener of listeners) listener();
}

export const usePreference = <Key extends keyof Preferences>(key: Key): Preferences[Key] =>
  useSyncExternalStore(
    watchPreferences,
    () => readPreferences()[key],
    () => undefined,
  );

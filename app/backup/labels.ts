import { entryFor } from '@/app/_shared/storage/catalogue';
import { isRecord } from '@/app/_shared/storage/documentRecord';
import { KEY_PREFIX } from '@/app/_shared/storage/localItems';
import { studentFormat } from '@/app/_workbench/work/students';
import { RECORD } from '@/app/_workbench/work/StudentWork';
import { readStored } from '@/content/formats/versioned';
import { lessonWorkFormat } from '@/content/work/released';
import type { Backup } from './backupFile';

const split = (key: string) => key.replace(KEY_PREFIX, '').split(/[:/]/);

export const isSetting = (key: string): boolean =>
  entryFor(split(key)[0] ?? '')?.isSetting === true;

const inWords = (name: string): string =>
  name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

function kindOf(key: string): string {
  const [kind = ''] = split(key);
  return entryFor(kind)?.label ?? inWords(kind);
}

/** What the ids in keys stand for: students, their activities, and documents. */
export function namesIn({ items, documents }: Backup): Map<string, string> {
  const names = new Map<string, string>();
  for (const { key, value } of documents)
    if (isRecord(value)) names.set(split(key)[1] ?? '', value.name);
  for (const { key, value } of items) {
    const [kind, first = '', second = ''] = split(key);
    if (kind === 'student') names.set(first, readStored(studentFormat, value)?.name || 'No name');
    if (kind === 'lesson') names.set(second, readStored(lessonWorkFormat, value)?.name ?? '');
    // Only a game has a run or saves to choose between.
    if (kind === 'work' && !/^[\da-f]{8}$/.test(second)) names.set(second, titleIn(value));
  }
  return names;
}

function titleIn(text: string): string {
  try {
    return RECORD.read(text)?.about.title ?? '';
  } catch {
    return '';
  }
}

/** "Game in progress: Hangman" for playtrace:run:hangman. An id that has no name is left out. */
export function labelOf(key: string, names = new Map<string, string>()): string {
  const [, ...ids] = split(key);
  const wordsFor = (id: string) =>
    names.get(id) ?? (/[\da-f]{8}$|^guest-|^work$/.test(id) ? '' : inWords(id));
  return [kindOf(key), ...ids.map(wordsFor)].filter(Boolean).join(': ');
}

/** How many things of each kind there are. */
export function countKinds({ documents, items }: Backup): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { key } of [...documents, ...items]) {
    const kind = kindOf(key);
    if (!isSetting(key)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts];
}

export const things = (count: number): string => `${count} ${count === 1 ? 'thing' : 'things'}`;

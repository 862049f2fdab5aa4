import * as v from 'valibot';
import type { Area } from '@/app/_shared/storage/storedItem';
import { AS_TEXT, asJson, storedItem } from '@/app/_shared/storage/storedItem';
import type { SaveStore } from '@/machines/trace/saveStore';

/** The saves of one game or draft, which no other can see. */
export function browserSaves(owner: string, area?: Area): SaveStore {
  const save = (name: string) => storedItem('save', AS_TEXT, { id: `${owner}:${name}`, area });
  return {
    read: (name) => save(name).read(),
    write: (name, text) => save(name).write(text),
    setAside: (name) => save(name).setAside(),
  };
}

const MOST_RUNS = 100;

export const WRITE_COUNTS = asJson<[seed: number, count: number][]>({
  noun: 'list of games that have saved',
  version: 1,
  read: (data) => v.parse(v.array(v.tuple([v.number(), v.number()])), data),
});

/** The saves of a game whose run a second tab takes up. */
export function sharedSaves(owner: string, area?: Area): SaveStore {
  const item = storedItem('write-counts', WRITE_COUNTS, { id: owner, area });
  const writeCounts: SaveStore['writeCounts'] = {
    read: (seed) => new Map(item.read()).get(seed),
    write(seed, count) {
      const others = (item.read() ?? []).filter(([each]) => each !== seed);
      item.write([...others.slice(1 - MOST_RUNS), [seed, count]]);
    },
  };
  return { ...browserSaves(owner, area), writeCounts };
}

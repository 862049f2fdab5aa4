/** Which of a course site's attempts a launch belongs to. Each has records of its own. */
import * as v from 'valibot';
import { randomId } from '@/app/_shared/storage/documentRecord';
import { asJson, storedItem } from '@/app/_shared/storage/storedItem';
import { checksum } from '@/machines/trace/checksum';

const CODEC = asJson({
  noun: 'list of attempts',
  version: 1,
  read: (data) =>
    v.parse(
      /** `saved` are those that the course site has taken, in order. `unsaved` has not reached it yet. */
      v.object({ saved: v.array(v.string()), unsaved: v.optional(v.string()) }),
      data,
    ),
});

export interface Attempt {
  id: string;
  /** The key that its records are stored under. A first attempt shares them with the student's other lessons. */
  key: string;
  /** Those of the attempts before it, the latest first. */
  earlierKeys: string[];
  noteSaved: () => void;
}

/** `named` is the attempt that the course site's data names. A new one has no data, and no score. */
export function attemptAt(
  studentKey: string,
  series: string,
  { named, isResumed }: { named?: string; isResumed: boolean },
): Attempt {
  const item = storedItem('attempts', CODEC, { id: `${studentKey}:${series}` });
  const { saved = [], unsaved } = item.read() ?? {};
  const id = named ?? unsaved ?? (isResumed ? saved.at(-1) : undefined) ?? randomId().slice(-6);
  const all = saved.includes(id) ? saved : [...saved, id];
  item.write(named || all === saved ? { saved: all } : { saved, unsaved: id });
  const keyAt = (at: number) =>
    at === 0 ? studentKey : `${studentKey}-${checksum(series)}-${at + 1}`;
  return {
    id,
    key: keyAt(all.indexOf(id)),
    earlierKeys: all
      .slice(0, all.indexOf(id))
      .map((_, at) => keyAt(at))
      .reverse(),
    noteSaved: () => void item.write({ saved: all }),
  };
}

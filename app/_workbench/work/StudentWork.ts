/** One student's records in this browser. Every write is a merge, so no tab can undo another's. */
import { asPacked } from '@/app/_shared/storage/asPacked';
import { noteWorkStored } from '@/app/_shared/storage/persistence';
import { storedIds, storedItem, watchKind, type Area } from '@/app/_shared/storage/storedItem';
import { merge } from '@/content/work/merge';
import { recordFormat, type WorkRecord } from '@/content/work/record';
import type { Records } from '@/content/work/task';
import { storedStudent, type Student } from './students';

export const RECORD = asPacked(recordFormat);

export const storedRecord = (studentKey: string, id: string, area?: Area) =>
  storedItem('work', RECORD, { id: `${studentKey}:${id}`, area });

const isSame = (a: WorkRecord, b: WorkRecord) =>
  JSON.stringify(merge(a, a)) === JSON.stringify(merge(b, b));

/** Merges a copy into what is stored. Gives the result, and whether the browser has it. */
export function keepRecord(studentKey: string, copy: WorkRecord, area?: Area) {
  const item = storedRecord(studentKey, copy.id, area);
  const record = merge(item.read() ?? copy, copy);
  return { record, isKept: item.write(record) };
}

export class StudentWork {
  records: Records = new Map();
  private readonly listeners = new Set<() => void>();
  private unwatch: (() => void) | undefined;

  constructor(
    readonly student: Student,
    /** In `tab`, the work is not the student's own: it is gone when the tab closes. */
    readonly area: Area = 'browser',
  ) {
    this.load();
  }

  /** Takes whole copies, or ones that hold only what is new. */
  add(...copies: WorkRecord[]): void {
    const records = new Map(this.records);
    for (const copy of copies) {
      const known = merge(records.get(copy.id) ?? copy, copy);
      records.set(copy.id, keepRecord(this.student.key, known, this.area).record);
    }
    if (this.area === 'browser' && copies.length > 0) {
      const item = storedStudent(this.student.key);
      item.write({ ...(item.read() ?? this.student), at: Date.now() });
      if (copies.some(({ goes, checks }) => goes.length + Object.keys(checks).length > 0))
        noteWorkStored();
    }
    this.set(records);
  }

  subscribe = (listener: () => void): (() => void) => {
    if (this.listeners.size === 0) this.watch();
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.unwatch?.();
    };
  };

  private watch(): void {
    const start = `${this.student.key}:`;
    const stop = watchKind(
      'work',
      (id) => id.startsWith(start) && this.load(id.slice(start.length)),
    );
    // A page that the Back button brings back has heard nothing meanwhile.
    const reload = () => this.load();
    addEventListener('pageshow', reload);
    this.unwatch = () => {
      stop();
      removeEventListener('pageshow', reload);
    };
    this.load();
  }

  private load(only?: string): void {
    const { key } = this.student;
    const ids = only
      ? [only]
      : storedIds('work', `${key}:`, this.area).map((id) => id.slice(key.length + 1));
    const records = new Map(this.records);
    let hasNews = false;
    for (const id of ids) {
      const [stored, known] = [storedRecord(key, id, this.area).read(), records.get(id)];
      if (!stored || (known && isSame(known, stored))) continue;
      // Two tabs can write at the same instant, and then the one that lost writes again.
      const record = merge(stored, known ?? stored);
      if (!isSame(record, stored)) keepRecord(key, record, this.area);
      records.set(id, record);
      hasNews = true;
    }
    if (hasNews) this.set(records);
  }

  private set(records: Records): void {
    this.records = records;
    for (const listener of this.listeners) listener();
  }
}

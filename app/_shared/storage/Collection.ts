import { readVersioned, type VersionedFormat } from '@/content/formats/versioned';
import { loadReadersFor } from '@/machines/readers/load';
import type { DOCUMENTS } from './catalogue';
import { database as browserDatabase, type Database } from './database';
import { commit, isRecord, randomId, revisionOf, type Change } from './documentRecord';
import { forgetChange, noteChange, notedChanges } from './journal';
import { noteWorkStored } from './persistence';
import { AS_TEXT, storedItem } from './storedItem';

export interface NamedDocument<T> {
  id: string;
  name: string;
  data: T;
  savedAt: number;
}

export interface UnreadableDocument {
  id: string;
  trouble: 'newer' | 'damaged';
  stored: unknown;
}

export interface CollectionState<T> {
  loaded: boolean;
  /** In order of name. */
  documents: NamedDocument<T>[];
  unreadable: UnreadableDocument[];
  openId?: string;
  storage: 'saved' | 'saving' | 'blocked' | 'full';
  /** Those whose deletion can still be undone, latest first. */
  deleted: NamedDocument<T>[];
  /** Two tabs changed `name`, and this tab's version was kept as `copyName`. */
  conflict?: { name: string; copyName: string };
}

type Content<T> = Pick<NamedDocument<T>, 'name' | 'data'>;
type Step<T> = (content: Content<T>) => Content<T>;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * The user's documents of one kind. Make one for each kind, at the top level of a module. Changes
 * show in `state` at once and are stored behind the scenes. Data must survive JSON.
 */
export class Collection<T> {
  state: CollectionState<T> = {
    loaded: false,
    documents: [],
    unreadable: [],
    deleted: [],
    storage: 'saved',
  };

  private readonly writer = randomId();
  private readonly listeners = new Set<() => void>();
  private readonly unsaved = new Map<string, Change>();
  /** How each unsaved change follows from its base, where that is known. */
  private readonly steps = new WeakMap<Change, Step<T>[]>();
  private readonly revisions = new Map<string, string | undefined>();
  private readonly lastOpen;
  private edits = 0;
  private started = false;
  private queue = Promise.resolve();
  private otherTabs: BroadcastChannel | undefined;

  constructor(
    /** Begins each stored key, so it can never change. */
    readonly kind: keyof typeof DOCUMENTS,
    readonly format: VersionedFormat<T>,
    private readonly database: Database = browserDatabase,
  ) {
    this.lastOpen = storedItem('open', AS_TEXT, { id: kind });
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    void this.ready();
    return () => this.listeners.delete(listener);
  };

  /** Resolves, and never rejects, once the documents are loaded and every save has been tried. */
  async ready(): Promise<void> {
    if (!this.started) {
      this.started = true;
      this.otherTabs = new BroadcastChannel(`playtrace:${this.kind}`);
      this.otherTabs.onmessage = ({ data }) => this.enqueue(() => this.refresh(String(data)));
      this.enqueue(() => this.load());
    }
    let awaited;
    while (awaited !== this.queue) await (awaited = this.queue);
  }

  find(id: string | undefined): NamedDocument<T> | undefined {
    return this.state.documents.find((document) => document.id === id);
  }

  open(id: string | undefined): void {
    this.lastOpen.write(id);
    this.set({ openId: id });
  }

  /** Adds and opens a document, numbering its name if that is taken. Gives its id. */
  create(name: string, data: T): string {
    const id = randomId();
    this.save(id, this.freeName(name), data);
    this.open(id);
    return id;
  }

  edit(id: string, data: T): void {
    const document = this.find(id);
    if (document) this.save(id, document.name, data);
  }

  /**
   * Like `edit`, but if another tab got there first, `change` is made again on that tab's version,
   * so the document is not forked. It must be pure.
   */
  update(id: string, change: (data: T) => T): void {
    this.takeStep(id, ({ name, data }) => ({ name, data: change(data) }));
  }

  rename(id: string, name: string): void {
    this.takeStep(id, ({ data }) => ({ name: this.freeName(name, id), data }));
  }

  remove(id: string): void {
    const deleted = this.find(id);
    if (!deleted) return;
    this.dropUnsaved(id);
    this.set({ documents: this.allBut(id), deleted: [deleted, ...this.state.deleted] });
    if (this.state.openId === id) this.open(this.state.documents[0]?.id);
    this.enqueue(async () => {
      await this.database.update(this.keyOf(id), (stored) =>
        revisionOf(stored) === this.revisions.get(id) ? undefined : stored,
      );
      this.otherTabs?.postMessage(id);
      // It comes back if another tab had just changed it.
      await this.refresh(id);
      await this.flush();
    });
  }

  undoRemove(deleted: NamedDocument<T> | undefined = this.state.deleted[0]): void {
    if (!deleted) return;
    const id = this.find(deleted.id) ? randomId() : deleted.id;
    this.forgetRemoved(deleted);
    this.save(id, this.freeName(deleted.name), deleted.data);
    this.open(id);
  }

  forgetRemoved(document: NamedDocument<T>): void {
    this.set({ deleted: this.state.deleted.filter((other) => other !== document) });
  }

  dismissConflict(): void {
    this.set({ conflict: undefined });
  }

  private takeStep(id: string, step: Step<T>): void {
    const document = this.find(id);
    if (!document) return;
    const { name, data } = step(document);
    if (name === document.name && data === document.data) return;
    const pending = this.unsaved.get(id);
    const earlier = pending ? this.steps.get(pending) : [];
    this.save(id, name, data, earlier && [...earlier, step]);
  }

  private save(id: string, name: string, data: T, steps?: Step<T>[]): void {
    const savedAt = Date.now();
    const { version } = this.format;
    const record = { version, name, data, savedAt, writer: this.writer, edit: ++this.edits };
    const change = { key: this.keyOf(id), record, base: this.revisions.get(id) };
    this.dropUnsaved(id);
    this.unsaved.set(id, change);
    if (steps) this.steps.set(change, steps);
    noteChange(change);
    this.show({ id, name, data, savedAt });
    if (this.state.storage === 'saved') this.set({ storage: 'saving' });
    void this.ready();
    this.enqueue(() => this.flush());
  }

  private async flush(): Promise<void> {
    for (const [id, change] of [...this.unsaved]) {
      if (this.unsaved.get(id) !== change) continue;
      if ((await commit(this.database, change)) === 'conflict') {
        if (!(await this.retakeSteps(id))) await this.keepBoth(id);
        continue;
      }
      noteWorkStored();
      this.revisions.set(id, revisionOf(change.record));
      const later = this.unsaved.get(id);
      if (later === change) this.dropUnsaved(id);
      else if (later) {
        later.base = this.revisions.get(id);
        this.steps.get(later)?.splice(0, this.steps.get(change)?.length ?? 0);
      }
      this.otherTabs?.postMessage(id);
    }
    if (this.unsaved.size === 0) this.set({ storage: 'saved' });
  }

  /** Makes this tab's change again on what is stored. False if it cannot. */
  private async retakeSteps(id: string): Promise<boolean> {
    const stored = await this.database.get(this.keyOf(id));
    const pending = this.unsaved.get(id);
    const steps = pending && this.steps.get(pending);
    if (!steps || !isRecord(stored)) return false;
    const reading = readVersioned(this.format, stored.version, stored.data);
    if (!('data' in reading)) return false;
    const theirs = { name: stored.name, data: reading.data };
    const { name, data } = steps.reduce((content, step) => step(content), theirs);
    this.revisions.set(id, revisionOf(stored));
    this.save(id, name, data, steps);
    return true;
  }

  private async keepBoth(id: string): Promise<void> {
    const mine = this.find(id);
    if (!mine) return;
    const copyId = randomId();
    const copyName = this.freeName(`${mine.name} (my version)`);
    this.save(copyId, copyName, mine.data);
    this.dropUnsaved(id);
    if (this.state.openId === id) this.open(copyId);
    this.set({ conflict: { name: mine.name, copyName } });
    await this.refresh(id);
  }

  private async load(): Promise<void> {
    const prefix = this.keyOf('');
    this.set({ openId: this.lastOpen.read() });
    for (const change of notedChanges(prefix)) this.recover(change);
    try {
      await this.flush();
    } finally {
      // A full database can still be read.
      const entries = await this.database.entries(prefix);
      await loadReadersFor(entries);
      for (const [key, stored] of entries) this.adopt(key.slice(prefix.length), stored);
    }
    this.set({ loaded: true });
  }

  /** Takes over a change that a closed tab did not finish storing. */
  private recover(change: Change): void {
    const { version, name, data, savedAt } = change.record;
    const id = change.key.slice(this.keyOf('').length);
    const reading = readVersioned(this.format, version, data);
    // Anything passed over stays in the journal for a later visit.
    if (!('data' in reading) || this.unsaved.has(id)) return;
    this.unsaved.set(id, change);
    this.revisions.set(id, change.base);
    this.show({ id, name, data: reading.data, savedAt });
  }

  private async refresh(id: string): Promise<void> {
    const stored = await this.database.get(this.keyOf(id));
    await loadReadersFor(stored);
    this.adopt(id, stored);
  }

  private adopt(id: string, stored: unknown): void {
    if (this.unsaved.has(id)) return;
    this.revisions.set(id, revisionOf(stored));
    const unreadable = this.state.unreadable.filter((document) => document.id !== id);
    if (isRecord(stored)) {
      const reading = readVersioned(this.format, stored.version, stored.data);
      if ('data' in reading) {
        this.show({ id, name: stored.name, data: reading.data, savedAt: stored.savedAt });
        return this.set({ unreadable });
      }
      unreadable.push({ id, trouble: reading.trouble, stored });
    } else if (stored !== undefined) unreadable.push({ id, trouble: 'damaged', stored });
    const lost = stored === undefined && id === this.state.openId && this.find(id);
    const deleted = lost ? [lost, ...this.state.deleted] : this.state.deleted;
    this.set({ documents: this.allBut(id), unreadable, deleted });
  }

  /** One job at a time, so that a slow read never undoes a later write. */
  private enqueue(job: () => Promise<void>): void {
    this.queue = this.queue.then(job).catch((error: unknown) => {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.set({ loaded: true, storage: isFull ? 'full' : 'blocked' });
    });
  }

  private dropUnsaved(id: string): void {
    const change = this.unsaved.get(id);
    if (change) forgetChange(change);
    this.unsaved.delete(id);
  }

  private freeName(wanted: string, ownId?: string): string {
    const base = wanted.trim() || 'Untitled';
    const taken = new Set(this.allBut(ownId).map(({ name }) => name));
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base} ${number}`;
    return name;
  }

  private keyOf(id: string): string {
    return `${this.kind}/${id}`;
  }

  private allBut(id: string | undefined): NamedDocument<T>[] {
    return this.state.documents.filter((document) => document.id !== id);
  }

  private show(document: NamedDocument<T>): void {
    const documents = [...this.allBut(document.id), document];
    this.set({ documents: documents.sort((a, b) => byName(a.name, b.name)) });
  }

  private set(change: Partial<CollectionState<T>>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

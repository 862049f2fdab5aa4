import type { Used } from '../compile/context';
import type { Value } from '../compile/values/values';
import { freshSeed } from './draws';
import type { Run } from './run';
import { readSave, writeSave } from './saveFormat';
import type { SaveStore } from './saveStore';

interface Written {
  name: string;
  before: string | undefined;
  /** Nothing, where the save was deleted. */
  text: string | undefined;
  /** How many draws the run had made. */
  draws: number;
  /** It changed what the run had just loaded, as a score does. Otherwise it is a whole game. */
  isUpdate: boolean;
}

/** Why a move was not made: it could count a game twice, or would replace another tab's save. */
export type Refusal = 'overtaken' | 'newerSave';

/**
 * One run's dealings with the store. The rule: a different move undoes what the moves it replaces
 * had saved, unless it comes before that game's first draw. Then it begins another game, with new
 * draws and the latest saves.
 */
export class RunSaves {
  /** Roughly the memory that saves and loads take up. */
  bytes = 0;
  private readonly written: Written[] = [];
  private readonly justLoaded = new Set<string>();
  /** What the run last loaded from or saved to each name. */
  private readonly seen = new Map<string, string | undefined>();
  private highestLoad = -1;
  /** The save that the player has been told their next move will replace. */
  private warnedOf: string | undefined;
  private latest = new Map<string, string | undefined>();

  constructor(
    private readonly run: Run,
    private readonly store: SaveStore,
  ) {}

  load(index: number, name: string): readonly Value[] | undefined {
    if (index >= this.run.loads.length) {
      const found = this.readIntact(name) ?? null;
      this.run.loads[index] = found;
      this.bytes += found?.length ?? 0;
    }
    const text = this.run.loads[index];
    if (index > this.highestLoad) {
      this.justLoaded.add(name);
      this.seen.set(name, text ?? undefined);
    }
    this.highestLoad = Math.max(this.highestLoad, index);
    return text ? readSave(text) : undefined;
  }

  save(index: number, name: string, values: readonly Value[] | undefined, draws: number): void {
    if (index < this.written.length) return;
    const { run } = this;
    const text = values && writeSave(values);
    let before = this.latest.get(name);
    if (index >= run.savesMade) {
      const found = this.readIntact(name);
      if (found !== before) run.replaced.push({ save: index, text: found ?? null });
      this.write(name, text);
      run.savesMade = index + 1;
    }
    const replaced = run.replaced.find(({ save }) => save === index);
    if (replaced) before = replaced.text ?? undefined;
    const isUpdate = this.justLoaded.delete(name) && this.seen.get(name) !== text;
    this.seen.set(name, text);
    this.written.push({ name, before, text, draws, isUpdate });
    this.latest.set(name, text);
    this.bytes += name.length + (text?.length ?? 0) + 64;
  }

  /** The text of a save, if it is no longer what this run last saw there. */
  changedElsewhere(name: string): string | undefined {
    const text = this.store.read(name);
    return text === this.seen.get(name) ? undefined : text;
  }

  /** A game lasts from its first draw until it deletes its save. */
  isBetweenGames({ saves, draws }: Used): boolean {
    const ending = this.written.findLast(({ text }, at) => at < saves && text === undefined);
    return draws === (ending?.draws ?? 0);
  }

  /**
   * Gets the store ready for a new move at `used`, in a run that has made `draws` in all. If
   * another tab's saves stand in the way, it changes nothing and says why.
   */
  prepareMove(used: Used, draws: number): Refusal | undefined {
    const { run, store, written } = this;
    const isOvertaken = (store.writeCounts?.read(run.seed) ?? 0) > (run.writeCount ?? 0);
    const dropped = written.slice(used.saves);
    if (this.isBetweenGames(used) && (draws > used.draws || isOvertaken)) {
      // The same seed would deal the game that has been counted.
      if (dropped.length > 0 || isOvertaken)
        Object.assign(run, { seed: freshSeed(), writeCount: 0 });
    } else {
      const names = [...new Set(dropped.map(({ name }) => name))];
      const undoable = names.filter((name) => this.canUndo(name, used.saves));
      // A save that is written without being read first holds no count, and is simply replaced.
      const mayCountTwice = undoable.length < names.length && run.loads.length > used.loads;
      if (isOvertaken || mayCountTwice) return 'overtaken';
      if (this.warnsOfNewerSave(used)) return 'newerSave';
      for (const name of undoable)
        this.write(name, dropped.find((each) => each.name === name)?.before);
    }
    this.highestLoad = used.loads - 1;
    if (dropped.length === 0) return undefined;
    written.length = run.savesMade = used.saves;
    this.latest = new Map(written.map(({ name, text }) => [name, text]));
    run.replaced = run.replaced.filter(({ save }) => save < used.saves);
    return undefined;
  }

  /** True the first time that a game in play finds another tab's game in its save. */
  private warnsOfNewerSave({ saves }: Used): boolean {
    const { store, written } = this;
    const last = written[saves - 1];
    if (!store.writeCounts || !last || last.isUpdate || last.text === undefined) return false;
    const stored = store.read(last.name);
    if (stored === undefined || stored === this.latest.get(last.name) || stored === this.warnedOf)
      return false;
    this.warnedOf = stored;
    return true;
  }

  /** Whether this run alone has written a save, from the first of its writes at or after `from`. */
  private canUndo(name: string, from: number): boolean {
    const own = this.written.slice(from).filter((each) => each.name === name);
    const next = (at: number) =>
      at + 1 < own.length ? own[at + 1]?.before : this.store.read(name);
    return own.every(({ text }, at) => text === next(at));
  }

  private write(name: string, text: string | undefined): void {
    const { run, store } = this;
    store.write(name, text);
    store.writeCounts?.write(run.seed, (run.writeCount = (run.writeCount ?? 0) + 1));
  }

  private readIntact(name: string): string | undefined {
    const text = this.store.read(name);
    if (text === undefined || text === this.latest.get(name) || readSave(text)) return text;
    this.store.setAside(name, text);
    return undefined;
  }
}

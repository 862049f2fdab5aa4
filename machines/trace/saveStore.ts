/** Where SAVE puts things. Each save is one piece of text, written whole or not at all. */
export interface SaveStore {
  read(name: string): string | undefined;
  /** No text deletes the save. */
  write(name: string, text: string | undefined): void;
  /** Moves a save that cannot be read to somewhere safe, and tells the user. */
  setAside(name: string, text: string): void;
  /** By a run's seed. A copy of the run in another tab can tell from this that it is out of date. */
  writeCounts?: {
    read(seed: number): number | undefined;
    write(seed: number, count: number): void;
  };
}

/** A store that lasts as long as its run, for scenarios and checks. */
export function memoryStore(): SaveStore {
  const saves = new Map<string, string | undefined>();
  return {
    read: (name) => saves.get(name),
    write: (name, text) => void saves.set(name, text),
    setAside: (name) => void saves.delete(name),
  };
}

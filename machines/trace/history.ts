import type { ConsoleLine } from '../compile/context';
import { LIMITS } from '../language/limits';
import { bytesAdded } from './memory';
import type { Snapshot } from './replay';

export type ConsoleEntry = ConsoleLine & { step: number };

interface Checkpoint {
  position: number;
  snapshot: Snapshot;
  /** The history's size once this was added. */
  bytes: number;
}

const USUAL_GAP = 128;
const WIDEST_GAP = 8192;
const ENTRY_BYTES = 64;

/** How many of the sorted items have a key of at most `limit`. */
export function countUpTo<T>(items: readonly T[], limit: number, key: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle] as T) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * What is kept of a run: four bytes for each step, the console, and a snapshot now and then.
 * Everything else is found again by replaying from the nearest snapshot.
 */
export class History {
  length = 0;
  bytes = 0;
  readonly console: ConsoleEntry[] = [];
  /** The positions from which the next step takes an input. */
  readonly inputPositions: number[] = [];
  /** For each position: the state's number, times 1024, plus the call depth. */
  private index = new Uint32Array(1024);
  private readonly checkpoints: Checkpoint[];
  private nextCheckpoint = USUAL_GAP;

  constructor(first: Snapshot, state: number) {
    this.checkpoints = [{ position: 0, snapshot: first, bytes: 0 }];
    this.index[0] = state << 10;
  }

  stateAt = (position: number): number => (this.index[position] ?? 0) >>> 10;

  depthAt = (position: number): number => (this.index[position] ?? 0) & 1023;

  add(snapshot: Snapshot, state: number, tookInput: boolean): void {
    if (tookInput) this.inputPositions.push(this.length);
    const position = ++this.length;
    if (position === this.index.length) {
      const larger = new Uint32Array(position * 2);
      larger.set(this.index);
      this.index = larger;
    }
    const { frame, said } = snapshot.context;
    this.index[position] = (state << 10) | (frame?.depth ?? 0);
    if (said) for (const line of said) this.addToConsole(line, position);
    if (position >= this.nextCheckpoint) this.offerCheckpoint(snapshot);
  }

  private addToConsole({ kind, text, prompt, target, isOpen }: ConsoleLine, step: number): void {
    // A loop that prints the same few lines for ever shares one copy of each.
    const twin = this.console.slice(-4).find((earlier) => earlier.text === text);
    this.console.push({
      kind,
      text: twin?.text ?? text,
      prompt,
      target,
      step,
      ...(isOpen && { isOpen }),
    });
    this.bytes += ENTRY_BYTES + (twin ? 0 : text.length);
  }

  /** While large values change quickly, snapshots are spaced out to fit the memory limit. */
  private offerCheckpoint(snapshot: Snapshot): void {
    const { length: position } = this;
    const last = this.checkpointAt(position);
    const cost = bytesAdded(last.snapshot.context, snapshot.context);
    const allowance = LIMITS.historyBytes * (0.2 + (0.4 * position) / LIMITS.steps);
    const gap = position - last.position;
    if (this.bytes + cost > allowance && cost > gap * 8 && gap < WIDEST_GAP) {
      this.nextCheckpoint = last.position + gap * 2;
      return;
    }
    this.bytes += cost;
    this.checkpoints.push({ position, snapshot, bytes: this.bytes });
    this.nextCheckpoint = position + USUAL_GAP;
  }

  /** The latest one at or before the position. */
  checkpointAt(position: number): Checkpoint {
    const count = countUpTo(this.checkpoints, position, (checkpoint) => checkpoint.position);
    return this.checkpoints[Math.max(count, 1) - 1] as Checkpoint;
  }

  /** Drops everything after the latest checkpoint at or before the position. */
  rewindTowards(position: number): Snapshot {
    const checkpoint = this.checkpointAt(position);
    const length = checkpoint.position;
    this.checkpoints.length = this.checkpoints.lastIndexOf(checkpoint) + 1;
    this.console.length = countUpTo(this.console, length, ({ step }) => step);
    this.inputPositions.length = countUpTo(this.inputPositions, length - 1, Number);
    Object.assign(this, { length, bytes: checkpoint.bytes, nextCheckpoint: length + USUAL_GAP });
    return checkpoint.snapshot;
  }
}

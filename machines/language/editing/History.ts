/** The Undo of one document, whichever editor changed it. */

const MOST_STEPS = 500;

/** The stretch of `after` that differs from `before`, and how much of `before` it replaced. */
export function changeBetween(before: string, after: string) {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: after.length - tail, removed: before.length - tail - start };
}

export class History {
  private readonly past: string[] = [];
  private future: string[] = [];
  private group: unknown;

  constructor(public present: string) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes that follow each other with the same `group` are undone together. */
  write(text: string, group?: unknown): void {
    if (text === this.present) return;
    if (group === undefined || group !== this.group) this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    [this.present, this.group, this.future] = [text, group, []];
    // The group has come back to where it began.
    if (this.past.at(-1) !== text) return;
    this.past.pop();
    this.group = undefined;
  }

  private travel(from: string[], to: string[]): string | undefined {
    const text = from.pop();
    if (text === undefined) return undefined;
    to.push(this.present);
    this.group = undefined;
    return (this.present = text);
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);
}

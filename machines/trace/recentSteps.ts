import type { Step } from './replay';

const MOST_KEPT = 256;
/** Further ahead than this, a new replay is quicker than carrying the old one on. */
const FURTHEST_AHEAD = 48;

/** The steps looked at lately. Its replay is left open, so the step after them costs one step. */
export class RecentSteps {
  private readonly steps = new Map<number, Step>();
  private replay: Iterator<Step, void> | undefined;
  private reached = 0;

  /** `replayTo` gives a replay that starts at a step or a little before it, and runs on. */
  constructor(private readonly replayTo: (number: number) => Iterator<Step, void>) {}

  get(number: number): Step {
    const step = this.steps.get(number) ?? this.reach(number);
    this.keep(step);
    return step;
  }

  clear(): void {
    this.steps.clear();
    this.replay = undefined;
  }

  private keep(step: Step): void {
    this.steps.delete(step.number);
    this.steps.set(step.number, step);
    if (this.steps.size > MOST_KEPT) this.steps.delete(this.steps.keys().next().value ?? 0);
  }

  private reach(number: number): Step {
    const isNear = number > this.reached && number <= this.reached + FURTHEST_AHEAD;
    if (!this.replay || !isNear) this.replay = this.replayTo(number);
    for (let next = this.replay.next(); !next.done; next = this.replay.next()) {
      this.reached = next.value.number;
      if (this.reached === number) return next.value;
      this.keep(next.value);
    }
    this.replay = undefined;
    throw new RangeError(`This trace has no step ${number}.`);
  }
}

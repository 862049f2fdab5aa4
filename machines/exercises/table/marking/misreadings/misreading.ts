import { same } from '../../../../compile/values/operators';
import type { Step } from '../../../../trace/replay';
import type { Trace } from '../../../../trace/trace';
import { stepFrom, valueIn } from '../../../../trace/whatIf';
import type { Entry } from '../../columns';
import type { Edit } from './edits';

/** One way to misread the program, kept up for the whole table. */
export interface Misreading {
  /** The line that is misread. Counting from the wrong number has none. */
  line?: number;
  /** Its line gives a value, and decides nothing. */
  isOfValue?: boolean;
  /** Follows "Your table is what you would get if". */
  says(): string;
  /** The step as the student takes it. `earlier` is their last one on that line. */
  takes(step: Step, earlier: Step | undefined): Step | undefined;
  /** What they write down, where that is not what they work with. */
  writes?(entry: Entry, step: Step): Entry;
}

/** Takes a step again with some parts of its line read as something else. */
export function withEdits(trace: Trace, step: Step, edits: Edit[]): Step | undefined {
  let taken: Step | undefined = step;
  for (const { part, as, names } of edits) {
    if (!taken || taken.before.resumed?.has(part)) continue;
    const { before, readings, exit }: Step = taken;
    const value = valueIn(trace, taken, as, names);
    // An edit that cannot be worked out is no reading at all, unless the line never gets that far.
    if (value === undefined && readings.has(part) && exit !== 'call') return undefined;
    if (value === undefined || same(value, readings.get(part))) continue;
    // A step takes whatever is in `resumed` as already worked out.
    const resumed = new Map(before.resumed).set(part, value);
    taken = stepFrom(trace, { ...step, before: { ...before, resumed } });
  }
  if (!taken || taken === step) return taken;
  // A draw inside an edited part was still made.
  return step.exit === 'fault'
    ? taken
    : { ...taken, after: { ...taken.after, used: step.after.used } };
}

import { printValue } from '../compile/values/print';
import type { Stretch } from '../player/playhead';
import type { Step } from '../trace/replay';
import type { Trace } from '../trace/trace';
import { viewChanges } from '../trace/view';
import { entryIn, type Column } from './columns';
import { show } from './written';

/** All that the stretch takes from outside. It names no lines, which would give the path away. */
export interface Supplied {
  inputs: string[];
  draws: string[];
  /** A sentence for the subjects, and one for each look at a save. */
  loaded: string[];
}

export const asksForSubjects = ({ readings }: Step): boolean =>
  [...readings.keys()].some((part) => part.kind === 'call' && part.name.key === 'subjects');

function describeLoad(step: Step, saved: string | null | undefined, columns: Column[]): string {
  if (!saved) return 'The program looks for a save and finds none.';
  if (step.writes.length === 0) return 'The program looks for a save and finds one.';
  const values = new Map(viewChanges(step, true).map(({ name, after }) => [name, after.text]));
  // A long record is cut short, so any part of it that the table asks for is spelt out.
  for (const column of columns) {
    const entry = column.place?.path.length ? entryIn(step, column) : undefined;
    if (entry) values.set(column.name, show(entry));
  }
  return `The save holds ${[...values].map((pair) => pair.join(' = ')).join(', ')}.`;
}

export function suppliedIn(
  trace: Trace,
  { from, to }: Stretch,
  steps: Step[],
  columns: Column[] = [],
): Supplied {
  const { inputs, draws, loads, subjects } = trace.run;
  const [first, last] = [trace.contextAt(from).used, trace.contextAt(to).used];
  const loaded = steps
    .filter(({ before, after }) => after.used.loads > before.used.loads)
    .map((step) => describeLoad(step, loads[step.before.used.loads], columns));
  if (subjects && steps.some(asksForSubjects)) {
    loaded.unshift(`SUBJECTS() gives [${subjects.map(printValue).join(', ')}].`);
  }
  return {
    inputs: inputs.slice(first.inputs, last.inputs),
    draws: draws.slice(first.draws, last.draws).map(String),
    loaded,
  };
}

import type { ProgramState } from '../analysis/states';
import type { ConsoleEntry } from './history';
import { Trace } from './trace';

/** Leaves out what display routines drew, which a board shows better. */
export function withoutDisplays(trace: Trace, entries: ConsoleEntry[]) {
  const isDisplay = (state?: ProgramState) =>
    state?.scope.routine !== undefined && trace.program.displayRoutines.has(state.scope.routine);
  return entries.filter(({ step }) => !isDisplay(trace.stateAt(step - 1)));
}

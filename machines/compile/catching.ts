/** Python's `try`: where a fault goes, if a handler in this call or an earlier one names it. */
import type { Handler, ProgramState } from '../analysis/states';
import type { FaultSignal } from './faults';
import type { Workspace } from './workspace';

/** Leaves the calls in between, and hands the error to the handler's line. Gives that line's state. */
export function catchFault(
  { error }: FaultSignal,
  state: ProgramState,
  workspace: Workspace,
): string | undefined {
  if (!error) return undefined;
  const takes = ({ names }: Handler) => names.some((name) => error.kinds.includes(name));
  let { frame } = workspace;
  let handler = state.handlers?.find(takes);
  while (!handler && frame) [handler, frame] = [frame.handlers?.find(takes), frame.caller];
  if (!handler) return undefined;
  workspace.frame = frame;
  workspace.resumed = new Map([[handler.caught, error.value]]);
  return handler.to;
}

/** What a program was seen to do. */
import type { RoutineScope } from '../analysis/scopes';
import type { ProgramState } from '../analysis/states';
import type { Program } from '../compile/assemble';
import type { ConsoleLine, Context, Frame } from '../compile/context';
import type { Snapshot, Step } from '../trace/replay';
import type { Run } from '../trace/run';

/**
 * `endless` is proved. `givenUp` only reached a limit, so it neither clears nor accuses. `blocked`
 * is at a line that cannot run, and `stopped` is where the caller asked.
 */
export type Ending =
  'finished' | 'waiting' | 'fault' | 'endless' | 'blocked' | 'stopped' | 'givenUp';

export type Need =
  | { kind: 'input'; prompt?: string; target?: string }
  | { kind: 'number'; low: number; high: number }
  | { kind: 'word'; subject: string | undefined };

/** Where a run stands when it takes an input or a draw. */
export interface Asking {
  state: ProgramState;
  context: Context;
  /** How many steps have been taken. */
  position: number;
  /** How many inputs, or draws, came before this one. */
  index: number;
  prompt?: string;
  /** The variable that will take an input, as the line writes it. */
  target?: string;
}

/** The program's outside. Giving nothing leaves the run waiting. */
export interface World {
  input(asking: Asking): string | undefined;
  number(low: number, high: number, asking: Asking): number | undefined;
  word(subject: string | undefined, asking: Asking): string | undefined;
}

/** A question, with the variables as they stood. Only the last can be unanswered. */
export interface Pause extends Asking {
  answer: string | undefined;
}

export interface ScreenLine extends ConsoleLine {
  step: number;
  state: ProgramState;
  frame: Frame | undefined;
}

export interface Call {
  scope: RoutineScope;
  /** The variables just before it returned, once it has. */
  left?: Context;
}

/** Its four lists hold only what happened since the observation that it carried on from. */
export interface Observation {
  program: Program;
  ending: Ending;
  /** All that it has taken from outside. A trace replays it from this. */
  run: Run;
  /** By name, as stored. A deleted save has no text. */
  saves: Map<string, string | undefined>;
  position: number;
  snapshot: Snapshot;
  /** The state that runs next, the one that faulted, or the test of an endless loop. */
  state: ProgramState | undefined;
  /** What it is waiting for. */
  need?: Need;
  screen: ScreenLine[];
  pauses: Pause[];
  calls: Call[];
  /** Empty unless they were asked for. */
  steps: Step[];
}

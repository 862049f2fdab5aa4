/** The three ways that a run comes to be shown: afresh, after a reload, and by "Show me". */
import type { Replay } from '@/content/drafts';
import { traceOfExample } from '@/machines/checks/runnable';
import type { Speed } from '@/machines/player/pacing';
import type { Run } from '@/machines/trace/run';
import type { SaveStore } from '@/machines/trace/saveStore';
import { Trace } from '@/machines/trace/trace';
import type { Subject } from '@/machines/trace/words';
import type { StoredRun } from '../storedRun/storedRun';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';

export interface Words {
  subjects: Subject[];
  keys: string[];
}

export interface RunSupplies {
  words: Words;
  /** Each draft has its own, apart from those of a game that it was copied from. */
  saves: SaveStore;
}

export interface ShownRun {
  trace: Trace;
  /** The step to open at. Left out, it plays from the start. */
  position?: number;
  replay?: Replay;
  speed?: Speed;
  breakpoints?: number[];
  quiz?: StoredRun['quiz'];
}

/** Enough for any game played by hand, and quick even when the program never ends. */
const MOST_STEPS_REPEATED = 20_000;

/** Given a run to repeat, it takes that run's answers and draws, and opens where they end. */
export function newRun(
  program: Trace['program'],
  { words, saves }: RunSupplies,
  repeat?: Run,
): ShownRun {
  const { inputs, draws, seed } = repeat ?? {};
  const trace = new Trace(program, { inputs, draws, seed }, { words: words.subjects, saves });
  return { trace, position: repeat && trace.record(MOST_STEPS_REPEATED).length };
}

/** Gives nothing for a run that does not stop, so that a reload is a way out of an endless loop. */
export function resumedRun(kept: StoredRun, { words, saves }: RunSupplies): ShownRun | undefined {
  const { run, position, speed, breakpoints, quiz } = kept;
  const program = compileByHand(run.program);
  if (program.errors.length > 0) return undefined;
  const trace = new Trace(program, run, { words: words.subjects, saves });
  if (trace.record(MOST_STEPS_REPEATED).status === 'running') return undefined;
  return { trace, position, speed, breakpoints, quiz };
}

export function replayOf(text: string, replay: Replay, { words }: { words: Words }): ShownRun {
  const trace = traceOfExample(text, replay.example, { words: words.subjects });
  return { trace, position: replay.example.step, replay };
}

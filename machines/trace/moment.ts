import type { InputRequest } from '../compile/context';
import type { ExitKind, ProgramState } from '../analysis/states';
import { splitCharacters } from '../language/characters';
import { looseName } from '../language/clauses/spelling';
import type { Notation } from '../language/notations';
import { viewFiles, type FileView } from './fileViews';
import { countUpTo, type ConsoleEntry } from './history';
import type { Status, Trace } from './trace';
import { viewScopes, type ScopeView } from './variables';
import { HIDDEN_CHARACTER, textIn, UNSET, viewChanges, viewTouched } from './view';
import type { ChangeView, TouchView, ValueView } from './view';

/** All that may be shown of a run at one position. No secret is in it unless `revealed`. */
export interface Moment {
  position: number;
  /** `running` wherever more steps follow without an input. */
  status: Status;
  revealed: boolean;
  notation: Notation;
  ran?: {
    state: ProgramState;
    exit: ExitKind;
    changes: ChangeView[];
    touched: TouchView[];
  };
  next?: ProgramState;
  /** The states that this move has passed through so far. */
  path: Set<ProgramState>;
  /** What the program is asking now. */
  request?: InputRequest;
  problem?: { line: number; message: string };
  scopes: ScopeView[];
  files: FileView[];
  /** The latest lines only. */
  console: ConsoleEntry[];
  /** How many lines came before those. */
  earlierLines: number;
  /** The variable of this name in the innermost call that has one, or else in the main program. */
  variable(name: string): ValueView;
  /** A word, or a list of its letters. If it is secret, its `known` letters and its marks still show. */
  spelling(name: string, known: string): string;
}

const CONSOLE_LINES = 120;

export function statusAt(trace: Trace, position: number): Status {
  if (position === trace.length) return trace.status;
  return trace.nextInput(position) === position ? 'waiting' : 'running';
}

/** Secrets show once the run has finished, and wherever the program itself says so. */
export const isRevealedAt = (trace: Trace, position: number): boolean =>
  statusAt(trace, position) === 'finished' || trace.contextAt(position).revealed;

export function statesBetween(trace: Trace, from: number, to: number): Set<ProgramState> {
  const states = new Set<ProgramState>();
  // A long move is a loop, and its last stretch has passed through every line of it.
  for (let at = Math.max(from, to - 50_000); at < to; at++) {
    const state = trace.stateAt(at);
    if (state) states.add(state);
  }
  return states;
}

function variableIn(scopes: ScopeView[], name: string): ValueView {
  const all = scopes.flatMap(({ variables }) => variables);
  const key = name.toLowerCase();
  const found =
    all.findLast(({ variable }) => variable.name.toLowerCase() === key) ??
    all.findLast(({ variable }) => looseName(variable.name) === looseName(name));
  return found?.value ?? UNSET;
}

const charactersIn = (value: ValueView) => splitCharacters(textIn(value) ?? '');

export function momentAt(trace: Trace, position: number, reveal = false): Moment {
  const status = statusAt(trace, position);
  const revealed = reveal || isRevealedAt(trace, position);
  const step = position > 0 ? trace.step(position) : undefined;
  const start = trace.moveStart(position);
  const contexts = { now: trace.contextAt(position), ran: step, moveStart: trace.contextAt(start) };
  const scopes = viewScopes(trace.program.names.globals, contexts, revealed);
  const { notation } = trace.program.tree;
  const problem = position === trace.length ? trace.problem : undefined;

  return {
    position,
    status,
    revealed,
    notation,
    ran: step && {
      state: step.state,
      exit: step.exit,
      changes: viewChanges(step, revealed),
      touched: viewTouched(step, revealed),
    },
    next: trace.stateAt(position),
    path: statesBetween(trace, start, position),
    request: trace.requestAt(position),
    problem: problem && {
      line: problem.span.line,
      message: revealed ? problem.message : problem.discreetMessage,
    },
    scopes,
    files: viewFiles(contexts.now, step, revealed),
    console: trace.consoleAt(position, CONSOLE_LINES),
    earlierLines: Math.max(
      countUpTo(trace.console, position, (line) => line.step) - CONSOLE_LINES,
      0,
    ),
    variable: (name) => variableIn(scopes, name),
    spelling(name, known) {
      const open = viewScopes(trace.program.names.globals, contexts, true);
      const [shown, whole] = [scopes, open].map((it) => charactersIn(variableIn(it, name)));
      const isKnown = (it: string) => known.includes(it) || !/[\p{L}\p{N}]/u.test(it);
      return (whole ?? [])
        .map((it, at) => (shown?.[at] === it || isKnown(it) ? it : HIDDEN_CHARACTER))
        .join('');
    },
  };
}

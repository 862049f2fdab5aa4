/** How a student's program stands each time that it waits for a move, or can go no further. */
import { storesOf } from '../../../analysis/places';
import type { Scope } from '../../../analysis/scopes';
import type { ProgramState } from '../../../analysis/states';
import type { Context, Write } from '../../../compile/context';
import { cellAt, placeOf, printPlace } from '../../../compile/places';
import type { Cell } from '../../../compile/values/values';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { SILENT } from '../../../run/worlds';
import type { Step } from '../../../trace/replay';
import type { Example, Note, StageResult } from '../../report';
import { exampleOf } from '../../runnable';
import { afterInputs, breakdownOf } from '../breakdown';
import { isSameName, variableIn } from '../names';
import { hasWords } from './plainWords';

/** Where draws come from: `fixed` first, and then the seed, counting from draw number `from`. */
export interface Drawing {
  seed: number;
  from: number;
  fixed: (string | number)[];
}

export interface Turn {
  seen: Observation;
  /** The observation that this turn carried on from, unless it began a run. */
  start?: Observation;
  before?: Turn;
  /** The turns that have followed, by what led to each. */
  after: Map<string, Turn>;
  moves: string[];
  /** In this turn, with prompts. A site is a line and the calls that led to it. */
  printed: { text: string; site: string; isPrompt?: boolean }[];
  /** Such as `start fire` or `end fire`, where it has paused around a routine. */
  pause: string | undefined;
  called: Set<string>;
  /** How many choices each extra question on the way had, by its site. */
  extras: Map<string, number>;
  /** The last context of each routine that has returned. */
  left: Map<Scope, Context>;
  /** The last state that ran. */
  last: ProgramState | undefined;
  drawing: Drawing;
  /** The sites that drew before the first move. */
  openingDraws: Set<string>;
  /** Where the check's own lines are called. */
  callsAt: number[];
}

/** The main program's variable of this name or, failing that, a routine's own. */
export function variableAt({ seen, left }: Pick<Turn, 'seen' | 'left'>, name: string): Cell {
  const { context } = seen.snapshot;
  const global = variableIn(seen.program.names.globals, name);
  if (global) return context.globals[global.slot] as Cell;
  const contexts = [...left.values()];
  for (let { frame } = context; frame; frame = frame.caller)
    contexts.unshift({ ...context, frame });
  const holders = contexts.flatMap((each) => {
    const variable = each.frame && variableIn(each.frame.scope, name);
    return variable && !variable.byReference
      ? { each, variable, depth: each.frame?.depth ?? 0 }
      : [];
  });
  const [outermost] = holders.sort((a, b) => a.depth - b.depth);
  return outermost && cellAt(outermost.each, placeOf(outermost.each, outermost.variable));
}

/** Those that only led up to a check's own lines are beside the point. */
function movesIn({ moves, callsAt, before }: Turn): string[] {
  while (before && before.callsAt.length === callsAt.length) before = before.before;
  return moves.slice(before?.moves.length ?? 0);
}

function exampleAt({ seen, callsAt }: Turn, step = seen.position): Example {
  const called = callsAt.length > 0 && { program: seen.program.source, callsAt };
  return { ...exampleOf(seen, step), ...called };
}

function stepsOf({ seen, start }: Turn): Step[] {
  const limits = { steps: seen.position - (start?.position ?? 0), keepsSteps: true };
  return play(seen.program, SILENT, limits, start ? { ...start, run: seen.run } : seen.run).steps;
}

/** What this turn last stored in a variable as a whole, before any part of it was changed. */
export const wholeValueOf = (turn: Turn, name: string): Cell =>
  stepsOf(turn)
    .filter(({ state }) => storesOf(state.work).every(({ kind }) => kind === 'variable'))
    .flatMap(({ writes }) => writes)
    .findLast(({ place }) => isSameName(printPlace(place), name))?.after;

/** The last step of this turn that set a variable or a part of it or, failing that, printed these words. */
function stepAbout(turn: Turn, name: string) {
  const sets = ({ place }: Write) =>
    [0, 1].some((keys) =>
      isSameName(printPlace({ ...place, path: place.path.slice(0, keys) }), name),
    );
  const steps = stepsOf(turn);
  const prints = ({ after }: Step) =>
    after.said?.some((line) => line.kind === 'output' && hasWords(line.text, name));
  return (
    steps.findLast(({ writes, before }) =>
      // A call that hands the value to a parameter of the same name changes nothing.
      writes.some((it) => sets(it) && it.place.depth <= (before.frame?.depth ?? 0)),
    ) ?? (variableAt(turn, name.replace(/\..*/, '')) === undefined ? steps.find(prints) : undefined)
  );
}

/** A note with the run that shows it. It names a line only if that line set or printed `about`. */
export function noteAt(turn: Turn, says: string, about?: string): Note {
  const step = about ? stepAbout(turn, about) : undefined;
  return {
    line: step?.state.span.line,
    message: afterInputs(movesIn(turn), turn.seen, says),
    example: exampleAt(turn, step?.number),
  };
}

export function breakdownAt(turn: Turn, advice = ''): StageResult {
  const [{ seen, start }, inputs] = [turn, movesIn(turn)];
  const result = breakdownOf(seen, { inputs, from: start?.position, example: exampleAt(turn) });
  const { note } = result;
  return note && advice
    ? { ...result, note: { ...note, message: `${note.message} ${advice}` } }
    : result;
}

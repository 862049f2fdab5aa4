/** The one loop that runs a program for checks, assignments, puzzles and variants. */
import { today } from '../trace/draws';
import type { ProgramState } from '../analysis/states';
import { allErrorsOf, type Program } from '../compile/assemble';
import type { Outside } from '../compile/context';
import { WaitSignal } from '../compile/workspace';
import { WORK_PER_STEP } from '../language/limits';
import { allExpressions } from '../language/tree/walk';
import { Stepper } from '../trace/replay';
import type { RunStart } from '../trace/run';
import { readSave, writeSave } from '../trace/saveFormat';
import { addToScreen, withoutPrompt } from '../trace/screen';
import { watchLoops } from './endless';
import type { Asking, Call, Ending, Need, Observation, World } from './observation';

export interface Limits {
  /** It is given up after this many steps, or as much work as they would usually be. */
  steps: number;
  /** Asked before each step. */
  stopsAt?: (state: ProgramState, seen: Observation) => boolean;
  /** Ends as soon as a loop has come back to where it was. */
  provesEndless?: boolean;
  /** Goes past a line that cannot run, if all that it does is print. */
  passesMessages?: boolean;
  /** Keeps what each step read and wrote, at some cost in speed. */
  keepsSteps?: boolean;
}

/** An earlier observation to carry on from, or what a new run finds waiting. */
export type Start = Observation | (RunStart & Partial<Pick<Observation, 'saves'>>);

const onlyPrints = ({ work }: ProgramState) =>
  work.kind === 'do' &&
  work.statement.kind === 'output' &&
  work.statement.parts.flatMap(allExpressions).every(({ kind }) => kind === 'literal');

const prepared = new WeakMap<Program, { stepper: Stepper; blocked: Set<ProgramState> }>();

function prepare(program: Program) {
  let known = prepared.get(program);
  if (known) return known;
  const errorLines = new Set(allErrorsOf(program).map(({ span }) => span.line));
  const blocked = program.states.filter((it) => errorLines.has(it.span.line));
  prepared.set(program, (known = { stepper: new Stepper(program), blocked: new Set(blocked) }));
  return known;
}

/** The start is copied, so that one observation can be carried on in several ways. */
function begin(program: Program, stepper: Stepper, start: Start): Observation {
  const isLater = 'snapshot' in start;
  const { inputs = [], draws = [], loads = [], subjects, seed = 0 } = isLater ? start.run : start;
  const snapshot = isLater ? start.snapshot : stepper.start;
  const taken = { inputs: [...inputs], draws: [...draws], loads: [...loads] };
  return {
    program,
    ending: 'stopped',
    run: { program: program.source, seed, subjects, ...taken, savesMade: 0, replaced: [] },
    saves: new Map(start.saves),
    position: isLater ? start.position : 0,
    snapshot,
    state: stepper.stateAt(snapshot),
    ...{ screen: [], pauses: [], calls: [], steps: [] },
  };
}

/** Answers from the run's record, and adds to it whatever the world gives. */
function outsideOf(seen: Observation, world: World): Outside {
  const { run, saves } = seen;
  const asking = (index: number): Asking => ({
    index,
    state: seen.state as ProgramState,
    context: seen.snapshot.context,
    position: seen.position,
  });
  function waitFor(need: Need): never {
    seen.need = need;
    throw new WaitSignal({});
  }
  function ask(at: number, prompt?: string, target?: string): string {
    const question = { ...asking(at), prompt, target };
    const answer = world.input(question);
    seen.pauses.push({ ...question, answer });
    return answer ?? waitFor({ kind: 'input', prompt, target });
  }
  return {
    input: (at, { prompt, target }) => (run.inputs[at] ??= ask(at, prompt, target)),
    drawNumber: (at, low, high) =>
      Number(
        (run.draws[at] ??=
          world.number(low, high, asking(at)) ?? waitFor({ kind: 'number', low, high })),
      ),
    drawWord: (at, subject) =>
      String(
        (run.draws[at] ??= world.word(subject, asking(at)) ?? waitFor({ kind: 'word', subject })),
      ).normalize(),
    drawDate: (at) => String((run.draws[at] ??= today())),
    subjects: () => run.subjects ?? [],
    load(at, name) {
      if (at >= run.loads.length) run.loads[at] = saves.get(name) ?? null;
      const text = run.loads[at];
      return text ? readSave(text) : undefined;
    },
    save: (_, name, values) => void saves.set(name, values && writeSave(values)),
  };
}

export function play(
  program: Program,
  world: World,
  limits: Limits,
  start: Start = {},
): Observation {
  const { stepper, blocked } = prepare(program);
  const seen = begin(program, stepper, start);
  const outside = outsideOf(seen, world);
  const isEndless = limits.provesEndless ? watchLoops(program) : undefined;
  const lastStep = seen.position + limits.steps;
  const mostWork = seen.snapshot.context.work + (limits.steps + 1) * WORK_PER_STEP;
  const open: Call[] = [];

  function step(state: ProgramState): Ending | undefined {
    const { context: before } = seen.snapshot;
    if (limits.stopsAt?.(state, seen)) return 'stopped';
    if (blocked.has(state) && !(limits.passesMessages && onlyPrints(state))) return 'blocked';
    if (seen.position >= lastStep || before.work > mostWork) return 'givenUp';
    const taken = limits.keepsSteps
      ? stepper.describeNext(seen.snapshot, outside, seen.position + 1)
      : undefined;
    const snapshot = limits.keepsSteps ? taken?.snapshot : stepper.next(seen.snapshot, outside);
    if (!snapshot) return 'waiting';
    seen.snapshot = snapshot;
    seen.position++;
    if (taken) seen.steps.push(taken.step);

    const { context: after } = snapshot;
    for (const line of after.said ?? [])
      addToScreen(seen.screen, { ...line, step: seen.position, state, frame: before.frame });
    const deeper = (after.frame?.depth ?? 0) - (before.frame?.depth ?? 0);
    if (deeper > 0 && after.frame) open.push({ scope: after.frame.scope });
    if (deeper > 0) seen.calls.push(open.at(-1) as Call);
    if (deeper < 0 && before.frame) {
      // A call that began before this observation did is noted when it returns.
      if (open.length === 0) seen.calls.push({ scope: before.frame.scope, left: before });
      else (open.pop() as Call).left = before;
    }
    if (after.fault) return after.fault.isRefusal ? 'blocked' : 'fault';
    const next = stepper.stateAt(snapshot);
    if (isEndless?.(state, next, before, after)) return 'endless';
    seen.state = next;
    return undefined;
  }

  let ending: Ending | undefined;
  while (!ending) ending = seen.state ? step(seen.state) : 'finished';
  const asking = seen.need?.kind === 'input' && seen.screen.at(-1)?.isOpen && seen.screen.pop();
  if (asking) seen.screen.push(...withoutPrompt(asking));
  seen.ending = ending === 'finished' && seen.snapshot.context.fault ? 'fault' : ending;
  return seen;
}

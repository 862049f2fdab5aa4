/** One program under test, and every run that the checks have made of it. */
import type { Effects } from '../analysis/effects';
import type { LoopFacts } from '../analysis/loops';
import type { ProgramState } from '../analysis/states';
import type { Program } from '../compile/compile';
import { surveyOf } from '../run/endless';
import type { Observation, World } from '../run/observation';
import { play } from '../run/play';
import type { Step } from '../trace/replay';
import type { Example, Primer } from './report';
import { exampleOf } from './runnable';
import { UncertainLines } from './uncertainLines';

/** One run of the program, from its start, with all its steps. */
export interface Drive extends Observation {
  example(step: number): Example;
}

/** A textbook program takes under 2,500 steps in all, and Battle Boats about 8,000. */
const MOST_STEPS_IN_A_DRIVE = 10_000;
const MOST_STEPS_IN_ALL = 30_000;
const NOTHING_USED = { inputs: 0, draws: 0, loads: 0, saves: 0 };

/** Whether it reached one of our limits, and so can neither clear nor accuse. */
export const wasCutShort = ({ ending, snapshot }: Drive): boolean =>
  ending === 'givenUp' || snapshot.context.fault?.isLimit === true;

/** However the program behaves, all its drives together take a bounded time. */
export class ProgramDriver {
  readonly uncertainLines: UncertainLines;
  readonly effectsOf: Effects['ofState'];
  readonly loops: Map<ProgramState, LoopFacts>;
  readonly drives: Drive[] = [];
  private readonly states: Map<unknown, ProgramState>;
  private stepsLeft = MOST_STEPS_IN_ALL;

  constructor(
    readonly program: Program,
    readonly primers: Primer[] = [],
    { doubtsRequests = true } = {},
  ) {
    ({ effectsOf: this.effectsOf, loops: this.loops } = surveyOf(program));
    this.uncertainLines = new UncertainLines(program, this.effectsOf, doubtsRequests);
    this.states = new Map(program.states.map((state) => [state.id, state]));
  }

  /** Whether another drive could take all the steps that one is allowed. */
  get hasRoom(): boolean {
    return this.stepsLeft >= MOST_STEPS_IN_A_DRIVE;
  }

  drive(world: World): Drive {
    const steps = Math.min(MOST_STEPS_IN_A_DRIVE, this.stepsLeft);
    const limits = { steps, provesEndless: true, keepsSteps: true, passesMessages: true };
    const seen = play(this.program, world, limits, { subjects: ['Animals', 'Food', 'Sport'] });
    this.stepsLeft -= seen.ending === 'givenUp' ? steps : seen.position;
    const example = (step: number): Example => ({
      ...exampleOf(seen, step, seen.steps[step - 1]?.after.used ?? NOTHING_USED),
      primers: this.primers,
    });
    const drive = { ...seen, example };
    this.drives.push(drive);
    return drive;
  }

  /** Whether any of these steps leads from or to an uncertain line. */
  isUncertain(steps: Step[]): boolean {
    const states = steps.flatMap(({ state, next }) => (next ? [state, next] : [state]));
    return states.some(({ span }) => this.uncertainLines.covers(span.line));
  }

  /** The first of these steps to pass a test in English, such as `WHILE guess is invalid`. */
  englishTestIn(steps: Step[]): Step | undefined {
    return steps.find(
      ({ state: { work } }) =>
        work.kind === 'test' && work.condition.kind === 'literal' && work.condition.unreadable,
    );
  }

  /** The states that can follow `from`, going no further than those for which `stopsAt` holds. */
  reachable(from: ProgramState[], stopsAt: (state: ProgramState) => boolean): Set<ProgramState> {
    const found = new Set(from);
    for (const state of found) {
      if (!stopsAt(state)) for (const next of this.successors(state)) found.add(next);
    }
    return found;
  }

  successors({ exits }: ProgramState): ProgramState[] {
    return exits.flatMap(({ to }) => this.states.get(to) ?? []);
  }
}

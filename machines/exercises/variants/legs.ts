/** A run cut into legs: one begins with each input or draw, and lasts until the next is needed. */
import type { Program } from '../../compile/compile';
import type { Outside } from '../../compile/context';
import { WaitSignal } from '../../compile/workspace';
import { startActor, type Snapshot } from '../../trace/replay';
import { Tape } from '../../trace/tape';
import type { Scenario } from '../scenario';

export type Given = string | number;

export type Need =
  | { kind: 'input' }
  | { kind: 'number'; low: number; high: number }
  | { kind: 'word'; subject: string | undefined };

/** Where a run stands between two legs. */
export interface Point {
  snapshot: Snapshot;
  position: number;
  inputs: string[];
  draws: Given[];
  /** Where the stretch began, once it has. */
  from?: number;
  need?: Need;
}

/** States go by their ids. */
export interface Leg {
  /** What the original run was given, and the state that asked. The first leg has none. */
  opening?: { given: Given; state: string };
  /** The states that run before the stretch, where a loop may go round more or fewer times. */
  lead: Set<string>;
  /** Set if the stretch begins in this leg. */
  entry?: { state: string; visit: number };
  /** The states that run in the stretch, in order. */
  path: string[];
  end: string;
  length: number;
}

const stateOf = ({ value }: Snapshot): string => String(value);

export function give(point: Point, given: Given): Point {
  const { inputs, draws, need } = point;
  return need?.kind === 'input'
    ? { ...point, inputs: [...inputs, String(given)] }
    : { ...point, draws: [...draws, given] };
}

/** The legs of a scenario's run, and the test of whether another run keeps to them. */
export class Route {
  readonly legs: Leg[] = [];
  readonly start: Point;
  /** How many steps have been tried. Searches are limited by this, so that they repeat exactly. */
  effort = 0;
  private readonly tape: Tape;
  /** States that only draw. How a grid is drawn depends on where things are, so they may differ. */
  private drawing = new Set<string>();

  constructor(
    private readonly program: Program,
    private readonly scenario: Scenario,
  ) {
    const { first } = startActor(program.machine);
    this.start = { snapshot: first, position: 0, inputs: [], draws: [] };
    this.tape = new Tape(program.source, scenario.run);
    this.survey();
  }

  private survey(): void {
    const { run, stretch } = this.scenario;
    let point = this.start;
    let opening: Leg['opening'];
    for (;;) {
      const states: string[] = [];
      const lead = Math.max(stretch.from - point.position, 0);
      const hasEntry = point.position <= stretch.from;
      point = this.walk(point, (state, at) => at < stretch.to && states.push(state) > 0);
      if (point.need) states.pop();
      const [before, path] = [states.slice(0, lead), states.slice(lead)];
      const [state] = path;
      const visit = before.filter((each) => each === state).length + 1;
      const entry = hasEntry && state !== undefined ? { state, visit } : undefined;
      const end = stateOf(point.snapshot);
      this.legs.push({ opening, lead: new Set(before), entry, path, end, length: states.length });

      const given =
        point.need?.kind === 'input'
          ? run.inputs[point.inputs.length]
          : run.draws[point.draws.length];
      if (!point.need || given === undefined) return this.overlookDrawing();
      opening = { given, state: end };
      point = give(point, given);
    }
  }

  private overlookDrawing(): void {
    const { states, displayRoutines } = this.program;
    const drawing = states
      .filter(({ scope: { routine } }) => routine && displayRoutines.has(routine))
      .map(({ id }) => id);
    const ends = [this.legs.find(({ entry }) => entry)?.entry?.state, this.legs.at(-1)?.end];
    // A stretch that starts or stops in the middle of a drawing is about the drawing.
    if (drawing.some((state) => ends.includes(state))) return;
    this.drawing = new Set(drawing);
    for (const leg of this.legs) {
      leg.path = leg.path.filter((state) => !this.drawing.has(state));
      for (const state of drawing) leg.lead.delete(state);
    }
  }

  /** Steps on for as long as `allows` agrees, or until the program needs something or ends. */
  private walk(point: Point, allows: (state: string, position: number) => boolean): Point {
    const { inputs, draws } = point;
    let { snapshot, position } = point;
    let need: Need | undefined;
    function take<T>(given: T | undefined, wanted: Need): T {
      if (given !== undefined) return given;
      need = wanted;
      throw new WaitSignal({});
    }
    const outside: Outside = {
      input: (at) => take(inputs[at], { kind: 'input' }),
      drawNumber: (at, low, high) => Number(take(draws[at], { kind: 'number', low, high })),
      drawWord: (at, subject) => String(take(draws[at], { kind: 'word', subject })).normalize(),
      subjects: () => this.tape.subjects(),
      load: (at, name) => this.tape.load(at, name),
      save: () => undefined,
    };
    const actor = startActor(this.program.machine, snapshot);
    while (snapshot.status === 'active' && allows(stateOf(snapshot), position)) {
      this.effort++;
      const next = actor.send({ type: 'step', outside });
      if (need) break;
      snapshot = next;
      position++;
    }
    return { ...point, snapshot, position, need };
  }

  /** Gives where the leg ends, or nothing if the run leaves the route. */
  follow(leg: Leg, point: Point): Point | undefined {
    const { lead, entry, path, end } = leg;
    const isLast = leg === this.legs.at(-1);
    const longest = point.position + 4 * leg.length + 200;
    const seen = new Set<string>();
    let { from } = point;
    let [visits, taken] = [0, 0];

    const reached = this.walk(point, (state, position) => {
      if (position > longest) return false;
      if (this.drawing.has(state)) return true;
      if (state === entry?.state && ++visits === entry.visit) from = position;
      if (from === undefined && lead.has(state)) return Boolean(seen.add(state));
      if (from !== undefined && path[taken] === state) return ++taken > 0;
      // The leg's closing step is tried too, to learn what it needs.
      return !isLast && state === end && taken === path.length;
    });

    const isComplete = seen.size === lead.size && taken === path.length;
    const hasArrived = stateOf(reached.snapshot) === end && (isLast || reached.need !== undefined);
    return isComplete && hasArrived ? { ...reached, from } : undefined;
  }
}

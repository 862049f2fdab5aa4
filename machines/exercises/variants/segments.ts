/** A run cut into segments. One begins with each input or draw, and ends where the next is needed. */
import type { Program } from '../../compile/compile';
import { LIMITS } from '../../language/limits';
import type { Given } from '../../run/candidates';
import type { Observation } from '../../run/observation';
import { play, type Limits } from '../../run/play';
import { SILENT } from '../../run/worlds';
import type { Scenario } from '../scenario';

/** Where a run stands between two segments. */
export interface Point extends Observation {
  /** Where the stretch began, once it has. */
  from?: number;
}

/** States are given by their ids. */
export interface Segment {
  /** What the original run was given, and the state that asked. The first segment has none. */
  opening?: { given: Given; state: string };
  /** The states that run before the stretch, where a loop may go round more or fewer times. */
  lead: Set<string>;
  /** Set if the stretch begins in this segment. */
  entry?: { state: string; visit: number };
  /** The states that run in the stretch, in order. */
  path: string[];
  end: string;
  length: number;
}

const stateOf = ({ snapshot }: Point): string => String(snapshot.value);

export function give(point: Point, given: Given): Point {
  const { run, need } = point;
  return need?.kind === 'input'
    ? { ...point, run: { ...run, inputs: [...run.inputs, String(given)] } }
    : { ...point, run: { ...run, draws: [...run.draws, given] } };
}

/** The segments of a scenario's run, and the test of whether another run keeps to them. */
export class SegmentedRun {
  readonly segments: Segment[] = [];
  start: Point;
  /** How many steps have been tried. Searches are limited by this, so that they repeat exactly. */
  stepsTried = 0;
  /** The states of display routines. Their path depends on what is shown, so it may differ. */
  private displayStates = new Set<string>();

  constructor(
    private readonly program: Program,
    private readonly scenario: Scenario,
  ) {
    this.start = this.startOf(program);
    this.cutIntoSegments();
  }

  /** From here on, runs are tried on a program that has the same lines but other values in them. */
  tryOn(program: Program): void {
    this.start = this.startOf(program);
  }

  private startOf(program: Program): Point {
    return play(program, SILENT, { steps: 0 }, { ...this.scenario.run, inputs: [], draws: [] });
  }

  private cutIntoSegments(): void {
    const { run, stretch } = this.scenario;
    let point = this.start;
    let opening: Segment['opening'];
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
      const end = stateOf(point);
      this.segments.push({
        opening,
        lead: new Set(before),
        entry,
        path,
        end,
        length: states.length,
      });

      const given =
        point.need?.kind === 'input'
          ? run.inputs[point.run.inputs.length]
          : run.draws[point.run.draws.length];
      if (!point.need || given === undefined) return this.ignoreDisplayStates();
      opening = { given, state: end };
      point = give(point, given);
    }
  }

  private ignoreDisplayStates(): void {
    const { states, displayRoutines } = this.program;
    const displayStates = states
      .filter(({ scope: { routine } }) => routine && displayRoutines.has(routine))
      .map(({ id }) => id);
    const ends = [
      this.segments.find(({ entry }) => entry)?.entry?.state,
      this.segments.at(-1)?.end,
    ];
    // A stretch that starts or stops inside a display routine is about that routine.
    if (displayStates.some((state) => ends.includes(state))) return;
    this.displayStates = new Set(displayStates);
    for (const segment of this.segments) {
      segment.path = segment.path.filter((state) => !this.displayStates.has(state));
      for (const state of displayStates) segment.lead.delete(state);
    }
  }

  /** Steps on for as long as `allows` agrees, or until the program needs something or ends. */
  private walk(point: Point, allows: (state: string, position: number) => boolean): Point {
    const stopsAt: Limits['stopsAt'] = ({ id }, { position }) => !allows(id, position);
    const reached = play(point.program, SILENT, { steps: LIMITS.steps, stopsAt }, point);
    this.stepsTried += reached.position - point.position + Number(reached.ending === 'waiting');
    return { ...reached, from: point.from };
  }

  /** Gives where the segment ends, or nothing if the run takes other states. */
  follow(segment: Segment, point: Point): Point | undefined {
    const { lead, entry, path, end } = segment;
    const isLast = segment === this.segments.at(-1);
    const longest = point.position + 4 * segment.length + 200;
    const seen = new Set<string>();
    let { from } = point;
    let [visits, taken] = [0, 0];

    const reached = this.walk(point, (state, position) => {
      if (position > longest) return false;
      if (this.displayStates.has(state)) return true;
      if (state === entry?.state && ++visits === entry.visit) from = position;
      if (from === undefined && lead.has(state)) return Boolean(seen.add(state));
      if (from !== undefined && path[taken] === state) return ++taken > 0;
      // The segment's closing step is tried too, to learn what it needs.
      return !isLast && state === end && taken === path.length;
    });

    const isComplete = seen.size === lead.size && taken === path.length;
    const hasArrived = stateOf(reached) === end && (isLast || reached.need !== undefined);
    return isComplete && hasArrived ? { ...reached, from } : undefined;
  }
}

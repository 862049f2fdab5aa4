/** The run as a student takes it, with their own values or their own reading of a line. */
import type { ProgramState } from '../../../analysis/states';
import { isCount, type Context } from '../../../compile/context';
import { placeOf, setSlot } from '../../../compile/places';
import { asNumeric } from '../../../compile/values/typed';
import type { Step } from '../../../trace/replay';
import type { Trace } from '../../../trace/trace';
import { stepFrom } from '../../../trace/whatIf';
import { heldAt } from '../columns';
import type { Misreading } from './misreadings/misreading';

/** Where a student's run has got to. */
export interface Position {
  /** How many steps it has taken. */
  taken: number;
  next: ProgramState | undefined;
  context: Context;
  /** It has run the same lines as the true run. */
  isOnPath: boolean;
  /** The step at which it went another way. */
  leftAt?: number;
  /** How many more times it may run the line that the table stops before. */
  visitsLeft: number;
  /** Its last step on the misread line. */
  earlier?: Step;
}

/** A step, and where it leads. */
type Way = [Step, Position, isExtraTurn?: true];

const slotsOf = ({ frame, globals }: Context) => frame?.slots ?? globals;

/**
 * A FOR loop's step, counting on from the student's own counter. `goesRound` overrules its end.
 * The machine keeps its count apart, in the one such slot that the step changes.
 */
function countingOn(trace: Trace, step: Step, goesRound?: boolean): Step {
  const { state, before, after } = step;
  const { work, scope } = state;
  const variable =
    work.kind === 'count' && work.statement.kind === 'for' && scope.find(work.statement.counter);
  const slot = slotsOf(before).findIndex((it, at) => isCount(it) && it !== slotsOf(after)[at]);
  const count = slotsOf(before)[slot];
  const counter = variable && asNumeric(heldAt(before, placeOf(before, variable)));
  if (!isCount(count) || typeof counter !== 'number') return step;
  const next = counter + count.by;
  const last = goesRound === undefined ? count.last : next - Number(!goesRound) * count.by;
  if (next === count.next && last === count.last) return step;
  const own = { ...before };
  setSlot(own, before.frame?.depth ?? 0, slot, { ...count, next, last });
  const taken = stepFrom(trace, { ...step, before: own });
  if (!taken || !goesRound) return taken ?? step;
  const ended = { ...taken.after };
  setSlot(ended, before.frame?.depth ?? 0, slot, { ...count, next: next + count.by });
  return { ...taken, after: ended };
}

export class OwnRun {
  private readonly last: Step | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly steps: Step[],
    private readonly misreading?: Misreading,
  ) {
    this.last = steps.at(-1);
  }

  private isAtStop = (state: ProgramState) => state.span.line === this.last?.next?.span.line;

  start(): Position[] {
    const visitsLeft = this.steps.filter(({ state }) => this.isAtStop(state)).length;
    return this.steps.slice(0, 1).map(({ state: next, before: context }) => ({
      ...{ next, context, visitsLeft },
      ...{ taken: 0, isOnPath: true },
    }));
  }

  /**
   * Each step that may come next, and where it leads. Where the student's values would take them
   * another way, they may go that way or keep to the true one. There are none after a fault.
   */
  onward(from: Position): (Way | 'finished')[] {
    const { trace, steps, misreading, last } = this;
    const { taken, next: state, context: before, isOnPath } = from;
    const real = isOnPath ? steps[taken] : undefined;
    if (!state || (isOnPath ? !real : this.isAtStop(state) && from.visitsLeft === 0))
      return ['finished'];

    const isTrue = before === (steps[taken - 1]?.after ?? real?.before);
    const plain = (isTrue && real) || stepFrom(trace, { state, before, number: real?.number ?? 0 });
    const lacksInput = !plain || plain.after.used.inputs > (last?.after.used.inputs ?? 0);
    const read = (step: Step) =>
      misreading ? misreading.takes(step, from.earlier) : isTrue ? step : countingOn(trace, step);
    const own = lacksInput ? undefined : read(plain);
    if (!own || (own.exit === 'fault' && real?.exit !== 'fault')) {
      if (!real || misreading)
        return lacksInput ? ['finished', ...this.passingOver(from, state)] : [];
      // Their values make no sense here, so the line does what it really does.
      const isTest =
        state.work.kind === 'test' && real.after.used === real.before.used && real.exit !== 'call';
      return [
        this.after(
          from,
          isTest ? { ...real, after: { ...before, resumed: undefined } } : real,
          true,
        ),
      ];
    }
    if (!real || own.next === real.next) {
      const again = !misreading && own.exit === 'no' ? countingOn(trace, own, true) : own;
      const extra: Way[] =
        again.exit === own.exit ? [] : [[...this.after(from, again, false), true]];
      return [this.after(from, own, isOnPath), ...extra];
    }

    const detour = this.after(from, own, false);
    if (misreading?.line === state.span.line) return [detour];
    const isChoice = ['test', 'match'].includes(state.work.kind) && own.exit !== 'call';
    const kept =
      isChoice && real.exit !== 'call'
        ? { ...own, next: real.next }
        : countingOn(trace, own, real.exit === 'yes');
    return [this.after(from, kept.next === real.next ? kept : real, true), detour];
  }

  /** With no input left, the student may stop, or go on as if the INPUT were not there. */
  private passingOver(from: Position, state: ProgramState): [Step, Position][] {
    if (state.work.kind !== 'ask') return [];
    const to = state.exits.find(({ kind }) => kind === 'next')?.to;
    const step: Step = {
      ...{ number: 0, state, before: from.context, after: from.context },
      ...{ exit: 'next', readings: new Map(), writes: [], touched: [] },
      next: this.trace.program.states.find(({ id }) => id === to),
    };
    return [this.after(from, step, false)];
  }

  private after(from: Position, step: Step, isOnPath: boolean): [Step, Position] {
    const { state, next, after: context } = step;
    return [
      step,
      {
        ...{ next, context, isOnPath, taken: from.taken + 1 },
        leftAt: isOnPath ? undefined : (from.leftAt ?? this.steps[from.taken]?.number),
        visitsLeft: from.visitsLeft - Number(this.isAtStop(state)),
        earlier: state.span.line === this.misreading?.line ? step : from.earlier,
      },
    ];
  }
}

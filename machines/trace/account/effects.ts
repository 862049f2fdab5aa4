/** Words for what a step, a loop or a call did, and how much that matters to the player. */
import type { Scope, Variable } from '../../analysis/scopes';
import { expressionsIn, type ProgramState } from '../../analysis/states';
import { isReference, type Context, type Place } from '../../compile/context';
import { shorten } from '../../compile/values/print';
import { withCommas } from '../../language/limits';
import { printExpression } from '../../language/print/printExpression';
import { mainExpression } from '../explain';
import { countsSecret } from '../flow';
import { countUpTo } from '../history';
import type { Step } from '../replay';
import type { Trace } from '../trace';
import { heldAt } from '../variables';
import { isBulky, viewReading } from '../view';
import { changesBetween, changesBy, isUnchanged, LONGEST_VALUE } from './changes';
import { tellChange, tellChanges, tellSearch, type Change } from './changes';
import type { Happening } from './happenings';
import { code, listOf, say, times, type Phrase } from './phrase';
import { spareFor, Spares } from './spares';
import type { Stretch } from './stretches';
import { statementOf, structureOf, variablesIn, variablesSetBy } from '../structure';
import { WEIGHT } from './weights';

export interface Effect {
  /** `line 47`, or `the loop on line 49`. */
  subject: string;
  did: Phrase;
  weight: number;
  line: number;
  /** The steps that show it best, in order. It is complete after the last. */
  steps: number[];
  sets: Variable[];
  isPrint?: boolean;
  /** It only stored TRUE or FALSE. */
  isFlag?: boolean;
  /** It sums up a loop or a call. */
  isStretch?: boolean;
}

export interface Move {
  trace: Trace;
  start: number;
  end: number;
  leadIn: number;
  revealed: boolean;
}

const LONGEST_PRINT = 70;

export const quoted = (text: string): Phrase => code(`"${shorten(text, LONGEST_PRINT)}"`);

export function tellPrinted(lines: string[]): Phrase {
  const last = quoted(lines.at(-1) ?? '');
  if (lines.length === 1) return say`printed ${last}`;
  if (lines.length === 2) return say`printed ${quoted(lines[0] ?? '')} and ${last}`;
  return say`printed ${withCommas(lines.length)} lines, ending with ${last}`;
}

/** Works out the effects of one move's happenings. */
export class EffectTeller {
  private readonly first: Context;
  private readonly last: Context;
  /** For each depth of call, the last position at which the run was further out than that. */
  private readonly leftAt: number[] = [];
  private readonly spares = new Spares();

  constructor(private readonly move: Move) {
    const { trace, start, end } = move;
    [this.first, this.last] = [trace.contextAt(start), trace.contextAt(end)];
    let depth = trace.depthAt(end);
    this.leftAt.length = depth + 1;
    for (let at = end; at >= start && depth > 0; at--) {
      while (depth > trace.depthAt(at)) this.leftAt[depth--] = at;
    }
  }

  of(happening: Exclude<Happening, { kind: 'decision' }>): Effect | undefined {
    if (happening.kind === 'step') return this.ofStep(happening.step);
    const { stretch } = happening;
    const { trace } = this.move;
    if (happening.kind === 'loop') return this.ofLoop(happening);
    if (happening.kind === 'rest') {
      const line = trace.stateAt(stretch.from)?.span.line ?? 1;
      const opening = say`ran for ${withCommas(stretch.to - stretch.from)} more steps`;
      return this.ofStretch(stretch, { subject: `from line ${line}, the program`, line }, opening);
    }
    const { step } = happening;
    const { line } = step.state.span;
    const name = code(step.after.frame?.scope.routine.name.text ?? '');
    const subject = `line ${line}`;
    if (happening.kind === 'display') {
      const did = say`ran ${name}`;
      return { subject, did, line, weight: WEIGHT.none, steps: [stretch.to], sets: [] };
    }
    if (happening.kind === 'procedure') {
      const whole = { ...stretch, from: step.number - 1 };
      return this.ofStretch(whole, { subject, line }, say`ran ${name}`, step.state);
    }
    let calls = 1;
    for (let at = stretch.from + 1; at <= stretch.to; at++) {
      if (trace.stateAt(at) === step.next && trace.depthAt(at) > trace.depthAt(at - 1)) calls++;
    }
    const opening = say`called ${name}, which ran ${times(calls)} in all`;
    const effect = this.ofStretch(
      { ...stretch, from: step.number - 1 },
      { subject, line },
      opening,
    );
    return { ...effect, weight: Math.max(effect.weight, WEIGHT.change) };
  }

  /** A change lasts if its variable is still there at the end, and is not back where it began. */
  private lasts({ place }: Change, step: number): boolean {
    const { revealed } = this.move;
    if (place.depth >= this.leftAt.length || (this.leftAt[place.depth] ?? -1) >= step) return false;
    if (this.leftAt[place.depth] !== undefined) return true;
    const [was, now] = [heldAt(this.first, place), heldAt(this.last, place)];
    return !isUnchanged(was, now, revealed);
  }

  /** A count, a cell or something that is printed is the game's state. The rest is working. */
  private weigh(change: Change, step: number, writers: ProgramState[]): number {
    const { place, after } = change;
    if (!this.lasts(change, step)) return WEIGHT.none;
    if (place.variable.isConstant) return WEIGHT.aside;
    const buildsOn = writers.some((state) => {
      const value = mainExpression(state.work);
      const read = variablesIn(state, value?.kind === 'binary' ? [value] : []);
      return variablesSetBy(state).some((variable) => read.includes(variable));
    });
    if (buildsOn) return WEIGHT.reply;
    const isShown = structureOf(this.move.trace.program).shown.has(place.variable);
    const isBlank = /^(""|0|FALSE)$/.test(after.text) && change.before.kind === 'unset';
    if (isBlank || (place.depth > 0 && place.path.length === 0)) return WEIGHT.aside;
    return place.path.length > 0 || isBulky(after) || isShown || after.kind === 'hidden'
      ? WEIGHT.change
      : WEIGHT.minor;
  }

  private weighPrint = (step: number): number =>
    step > this.move.leadIn ? WEIGHT.aside : WEIGHT.reply;

  private ofStep(step: Step): Effect | undefined {
    const { revealed } = this.move;
    const { state, number, after } = step;
    const { line } = state.span;
    const sets = [...variablesSetBy(state), ...step.writes.map(({ place }) => place.variable)];
    const effect = (did: Phrase, weight: number): Effect => ({
      ...{ did, weight, line, sets },
      subject: `line ${line}`,
      steps: [number],
    });
    if (step.exit === 'caught')
      return effect(say`raised an error. ${step.sentence ?? ''}`, WEIGHT.change);
    if (/call|fault/.test(step.exit) || this.move.trace.isQuestion(number)) return undefined;
    const printed = after.said?.findLast(({ kind }) => kind === 'output');
    if (printed) {
      const weight = /[\p{L}\p{N}]/u.test(printed.text) ? this.weighPrint(number) : WEIGHT.aside;
      return { ...effect(tellPrinted([printed.text]), weight), isPrint: true };
    }
    const changes = changesBy(step, revealed);
    if (state.work.kind === 'ask' && !step.request && (step.remark ?? step.sentence))
      return effect(changes[0] ? tellChanges(changes) : say`read nothing`, WEIGHT.reply);
    const weight = Math.max(0, ...changes.map((change) => this.weigh(change, number, [state])));
    const search = tellSearch(step, this.move.trace.program.names, revealed);
    const isFlag = changes.every(({ after }) => after.kind === 'boolean');
    const kept = this.spares.follow(step);
    if (kept && changes.length > 0) {
      const spare = code(kept.writes[0]?.place.variable.name ?? '');
      const did = say`${tellChanges(changes)}, which line ${kept.state.span.line} had kept in ${spare}`;
      return { ...effect(did, weight), steps: [kept.number, number] };
    }
    if (search || changes.length > 0)
      return { ...effect(search ?? tellChanges(changes), weight), isFlag: isFlag && !search };
    const statement = statementOf(state);
    if (statement?.kind === 'return' && statement.value) {
      const { kind, text } = viewReading(step, statement.value, revealed);
      const value = kind === 'hidden' ? say`a hidden value` : code(shorten(text, LONGEST_VALUE));
      return effect(say`handed back ${value}`, WEIGHT.aside);
    }
    if (statement?.kind === 'break') return effect(say`left the loop`, WEIGHT.change);
    if (statement?.kind === 'stop') return effect(say`ended the program`, WEIGHT.change);
    if (statement?.kind !== 'save') return undefined;
    const saved = statement.values.map((value) => code(printExpression(value)));
    return effect(say`saved ${listOf(saved)}`, WEIGHT.aside);
  }

  private ofLoop({ loop, stretch, wasInside }: Extract<Happening, { kind: 'loop' }>): Effect {
    const { line } = loop.span;
    const turns = stretch.sentRound + Number(loop.kind === 'repeat' && !wasInside);
    let opening = say`went round ${times(turns)}`;
    if (wasInside) opening = say`began ${withCommas(turns)} more turns`;
    else if (!stretch.endsAtTest) opening = say`got to turn ${withCommas(turns)}`;
    const { trace, revealed } = this.move;
    const counted = { loop, depth: trace.depthAt(stretch.from) };
    if (!revealed && countsSecret(trace, stretch.from + 1, counted))
      opening = say`went round a hidden number of times`;
    const test = [...stretch.ran.keys()].find((state) => statementOf(state) === loop);
    const subject = `the loop on line ${line}`;
    const effect = this.ofStretch(stretch, { subject, line }, opening, test);
    return stretch.isLeft ? effect : { ...effect, weight: WEIGHT.reply };
  }

  /** The variables that exist both before and after a stretch, bar those that stand for others. */
  private placesThrough({ from, to }: Stretch): Place[] {
    const { trace } = this.move;
    const placesOf = ({ variables }: Scope, depth: number) =>
      [...variables.values()].map((variable) => ({ variable, depth, path: [] }));
    const places = placesOf(trace.program.names.globals, 0);
    for (let { frame } = trace.contextAt(from); frame; frame = frame.caller) {
      const { scope, depth, slots } = frame;
      if (depth > trace.depthAt(to)) continue;
      places.push(...placesOf(scope, depth).filter((at) => !isReference(slots[at.variable.slot])));
    }
    return places;
  }

  /** `test` is a loop's own, or a call: what it tests matters less than what it is for. */
  private ofStretch(
    stretch: Stretch,
    named: Pick<Effect, 'subject' | 'line'>,
    opening: Phrase,
    test?: ProgramState,
  ): Effect {
    const { trace, revealed } = this.move;
    const { from, to, ran } = stretch;
    const states = [...ran.keys()];
    const writersOf = ({ variable }: Place) =>
      states.filter((state) => variablesSetBy(state).includes(variable));
    const tested = test && !test.resumesAt ? variablesIn(test, expressionsIn(test.work)) : [];
    const counters = states.flatMap(({ work, scope }) =>
      work.kind === 'count'
        ? scope.find(work.statement.kind === 'for' ? work.statement.counter : work.statement.item)
        : [],
    );
    const places = this.placesThrough(stretch);
    const [first, last] = [trace.contextAt(from), trace.contextAt(to)];
    const changes = changesBetween(first, last, places, revealed)
      .filter(({ place }) => !counters.includes(place.variable))
      .map((change) => {
        const { place, before } = change;
        const writers = writersOf(place);
        const weight = this.weigh(change, to, writers);
        const isWorking = tested.includes(place.variable) || before.kind === 'unset';
        return { change, writers, weight, rank: isWorking ? weight / 4 : weight };
      })
      .sort((a, b) => b.rank - a.rank);
    const printed = this.printedIn(stretch);
    const told = changes
      .filter(({ rank }, at) => at === 0 || rank >= WEIGHT.change)
      .slice(0, printed.length > 0 ? 1 : 2);
    const root = told[0]?.change.place.variable;
    const parts = changes.filter(({ change }) => change.place.variable === root);
    const spare = told[0] && spareFor(told[0].writers, states);
    const did = [opening, ...told.map(({ change }) => tellChange(change))];
    if (root && parts.length > 2) did.splice(1, Infinity, say`filled in ${code(root.name)}`);
    if (spare) did[1] = say`${did[1] ?? []}, by way of ${code(spare.name)}`;
    // Storing what was already there is worth telling, or the loop would seem not to have run.
    const { shown: printable } = structureOf(trace.program);
    const unmoved = places.find(
      (place) =>
        printable.has(place.variable) &&
        !counters.includes(place.variable) &&
        writersOf(place).length > 0 &&
        !changes.some(({ change }) => change.place.variable === place.variable),
    );
    const isIdle = unmoved && printed.length === 0 && (told[0]?.weight ?? 0) < WEIGHT.change;
    if (isIdle) did.splice(1, Infinity, say`left ${code(unmoved.variable.name)} as it was`);
    if (printed.length > 0) did.push(tellPrinted(printed));

    const doers = [
      ...told.flatMap(({ writers }) => writers),
      ...states.filter((state) => printed.length > 0 && statementOf(state)?.kind === 'output'),
    ];
    const inner = test && this.innerTest(stretch, doers);
    const shown = [...doers, ...(inner ? [inner.state] : [])];
    const steps = shown.flatMap((state) => ran.get(state)?.steps ?? []).sort((a, b) => a - b);
    return {
      ...named,
      did: [...listOf(did), ...(inner?.words ?? [])],
      isStretch: true,
      weight: Math.max(
        isIdle ? WEIGHT.change : (told[0]?.weight ?? 0),
        printed.length > 0 ? this.weighPrint(to) : 0,
      ),
      steps: [...new Set([...steps.slice(0, 6), to])],
      sets: [
        ...states.flatMap(variablesSetBy),
        ...changes.map(({ change }) => change.place.variable),
      ],
    };
  }

  private printedIn({ from, to }: Stretch): string[] {
    const { console, program } = this.move.trace;
    const upTo = (position: number) => countUpTo(console, position, ({ step }) => step);
    return console.slice(upTo(from), upTo(to)).flatMap(({ kind, text, step }) => {
      const routine = this.move.trace.stateAt(step - 1)?.scope.routine;
      const isAside = routine && program.displayRoutines.has(routine);
      return kind === 'output' && !isAside && !this.move.trace.isQuestion(step) ? text : [];
    });
  }

  /** The IF inside a loop that chose when its work was done, or else its first IF. */
  private innerTest({ ran }: Stretch, doers: ProgramState[]) {
    const { around } = structureOf(this.move.trace.program);
    const tests = [...ran].flatMap(([state, tally]) => {
      const { work, exits } = state;
      if (work.kind !== 'test' || work.statement.kind !== 'if') return [];
      // With nothing in either branch, the index cannot tell which was taken.
      if (exits[0]?.to === exits[1]?.to) return [];
      return { state, work, ...tally };
    });
    const guards = ({ work }: (typeof tests)[number]) =>
      doers.some((doer) => around.get(doer)?.includes(work.statement));
    const test = tests.find(guards) ?? tests[0];
    if (!test) return undefined;
    const { state, work, held, count } = test;
    let often = held === 0 ? 'never TRUE' : `TRUE ${times(held)}`;
    if (held === count && count > 1) often = 'TRUE every time';
    const condition = code(state.byHand?.text ?? printExpression(work.condition));
    return { state, words: say`. On line ${state.span.line}, ${condition} was ${often}` };
  }
}

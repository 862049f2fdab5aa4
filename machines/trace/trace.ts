import type { Program } from '../compile/compile';
import type { Context, InputRequest } from '../compile/context';
import type { Fault } from '../compile/faults';
import type { ProgramState } from '../analysis/states';
import { LIMITS, withCommas } from '../language/limits';
import { countUpTo, History, type ConsoleEntry } from './history';
import { RecentSteps } from './recentSteps';
import { Stepper, type Snapshot, type Step } from './replay';
import type { Run, RunStart } from './run';
import type { Refusal } from './runSaves';
import { addToScreen } from './screen';
import { Tape, type Sources } from './tape';

/** `running` means that there is more to record. */
export type Status = 'running' | 'waiting' | 'finished' | 'fault' | 'limit';

/** The part of a trace that an exercise keeps to. */
export interface Stretch {
  from: number;
  to: number;
}

/** A step is found along with this many before it, for the trace table and for Back. */
const STEPS_BEHIND = 16;

const MOST_REMEMBERED = 5000;

interface Start {
  position: number;
  snapshot: Snapshot;
}

/**
 * Every step of a run. A position counts the steps taken, from 0 to `length`.
 *
 *     const trace = new Trace(compile(text), { draws: [6], inputs: ['1', '10', '6'] }).record();
 */
export class Trace {
  status: Status = 'running';
  problem: Fault | undefined;
  /** Goes up whenever a new future replaces an old one. */
  branch = 0;
  readonly stepper: Stepper;

  private readonly tape: Tape;
  private readonly history: History;
  private readonly stateNumbers: Map<unknown, number>;
  private readonly recent = new RecentSteps((number) => {
    const first = Math.max(number - STEPS_BEHIND, this.startFor(number - 1).position + 1);
    return this.steps(first, Infinity);
  });
  /** Where the run last waited for an input. The first step of a move is replayed from there. */
  private lastWait: Start | undefined;
  private latest: Snapshot;
  private readonly remembered = new Map<string, unknown>();

  constructor(
    readonly program: Program,
    start: RunStart = {},
    readonly sources: Sources = {},
  ) {
    this.tape = new Tape(program.source, start, sources);
    this.stateNumbers = new Map(program.states.map(({ id }, at) => [id, at]));
    this.stepper = new Stepper(program);
    this.latest = this.stepper.start;
    this.history = new History(this.latest, this.numberOf(this.latest));
    if (this.latest.status === 'done') this.status = 'finished';
  }

  get length(): number {
    return this.history.length;
  }

  /** A copy of the run so far, fit to store or share. */
  get run(): Run {
    return structuredClone(this.tape.run);
  }

  get inputCount(): number {
    return this.tape.run.inputs.length;
  }

  get console(): readonly ConsoleEntry[] {
    return this.history.console;
  }

  /** One entry for each OUTPUT. */
  get output(): string[] {
    return this.console.flatMap(({ kind, text }) => (kind === 'output' ? [text] : []));
  }

  /** Runs on until the program needs an input or ends, or for `count` steps. */
  record(count = Infinity): this {
    for (let left = count; left > 0 && this.status === 'running'; left--) this.recordStep();
    return this;
  }

  private numberOf(snapshot: Snapshot): number {
    return this.stateNumbers.get(snapshot.value) ?? this.program.states.length;
  }

  private recordStep(): void {
    const { history, latest } = this;
    if (history.length >= LIMITS.steps) {
      return this.stopAtLimit(
        `Stopped after ${withCommas(LIMITS.steps)} steps, which is the limit. Is there a loop that never ends?`,
      );
    }
    if (history.bytes + this.tape.saves.bytes > LIMITS.historyBytes) {
      return this.stopAtLimit(
        `Stopped, because this run's history has reached the limit of ${LIMITS.historyBytes / 1e6} MB. Is there a loop that never ends?`,
      );
    }
    const snapshot = this.stepper.next(latest, this.tape);
    if (!snapshot) {
      this.status = 'waiting';
      this.lastWait = { position: history.length, snapshot: latest };
      return;
    }
    const { context } = snapshot;
    this.latest = snapshot;
    history.add(
      snapshot,
      this.numberOf(snapshot),
      context.used.inputs > latest.context.used.inputs,
    );
    if (snapshot.status !== 'done') return;
    this.problem = context.fault;
    this.status = context.fault ? (context.fault.isLimit ? 'limit' : 'fault') : 'finished';
  }

  private stopAtLimit(message: string): void {
    const span = this.stateAt(this.length)?.span ?? { line: 1, column: 1, endColumn: 1 };
    this.problem = { span, message, discreetMessage: message, isLimit: true };
    this.status = 'limit';
  }

  /**
   * Answers the first INPUT at or after a position. An answer that differs from the recorded one
   * starts a new future. Where the run has not got that far, the answer waits for it.
   * Gives the position of that INPUT, if the run has reached it, or why the move was refused.
   */
  answer(text: string, position = this.length): number | Refusal | undefined {
    let at = this.nextInput(position);
    const { tape } = this;
    const { inputs } = tape.run;
    if (at === undefined && this.status !== 'running') return undefined;
    if (at !== undefined) {
      const { used } = this.contextAt(at);
      const isRewound = at < this.length;
      if (isRewound && inputs[used.inputs] === text && !this.resumesAt(at)) return at;
      const refusal = tape.prepareMove(used);
      if (refusal) return refusal;
      if (isRewound) {
        tape.cut(used);
        this.forgetAfter(at);
        if (used.loads > 0 && used.draws + used.saves === 0) at = this.loadAgain();
      }
    }
    inputs.push(text);
    this.status = 'running';
    return at;
  }

  /** Whether the move from here opens a save between games. Made again, it must find the latest. */
  private resumesAt(position: number): boolean {
    const { used } = this.contextAt(position);
    const after = this.contextAt(this.nextInput(position + 1) ?? this.length).used;
    return after.loads > used.loads && this.tape.saves.isBetweenGames(used);
  }

  /**
   * A run that is rewound to before its first draw or save starts from today's saves, such as a
   * score that has grown since, provided that they lead to the same question.
   */
  private loadAgain(): number {
    const { saves, words } = this.sources;
    const { run } = this.tape;
    const readOnly = saves && { ...saves, write() {}, writeCounts: undefined };
    const trial = new Trace(this.program, { ...run, loads: [] }, { words, saves: readOnly });
    const { draws, saves: saved } = trial.record(this.length * 2 + 1000).latest.context.used;
    const asksSame = trial.status === 'waiting' && trial.latest.value === this.latest.value;
    if (saves && asksSame && draws + saved === 0) {
      run.loads = trial.tape.run.loads;
      this.forgetAfter(0);
      this.record(trial.length);
    }
    return this.length;
  }

  private forgetAfter(position: number): void {
    this.latest = this.history.rewindTowards(position);
    this.recent.clear();
    this.remembered.clear();
    this.lastWait = undefined;
    this.problem = undefined;
    this.status = 'running';
    this.branch++;
    this.record(position - this.length);
  }

  /** The first position at or after this one where the program asks for input. */
  nextInput(position: number): number | undefined {
    const { inputPositions } = this.history;
    const recorded = inputPositions[countUpTo(inputPositions, position - 1, Number)];
    return (
      recorded ?? (this.status === 'waiting' && position <= this.length ? this.length : undefined)
    );
  }

  /** Where the move that led to this position began: the INPUT before it, or the start. */
  moveStart(position: number): number {
    const { inputPositions } = this.history;
    return inputPositions[countUpTo(inputPositions, position - 1, Number) - 1] ?? 0;
  }

  /** What the program asks at this position, if it asks anything. */
  requestAt(position: number): InputRequest | undefined {
    if (this.nextInput(position) !== position) return undefined;
    const request = position === this.length ? this.tape.request : this.step(position + 1).request;
    const asked = this.isQuestion(position) && this.step(position).after.said?.at(-1)?.text;
    return request && asked ? { ...request, prompt: asked } : request;
  }

  /** Whether this step printed the question for the next one, as a board with no prompts does. */
  isQuestion(step: number): boolean {
    const work = step > 0 ? this.stateAt(step - 1)?.work : undefined;
    return work?.kind === 'do' && 'isQuestion' in work.statement;
  }

  /** The state that runs next. There is none once the run has ended. */
  stateAt(position: number): ProgramState | undefined {
    return this.program.states[this.history.stateAt(position)];
  }

  depthAt(position: number): number {
    return this.history.depthAt(position);
  }

  contextAt(position: number): Context {
    if (position >= this.length) return this.latest.context;
    return position > 0 ? this.step(position).after : this.step(1).before;
  }

  /** The console as it stood at a position: its last `count` entries. */
  consoleAt(position: number, count = Infinity): ConsoleEntry[] {
    const end = countUpTo(this.console, position, ({ step }) => step);
    let start = end;
    for (let left = count; start > 0 && (left > 0 || this.console[start - 1]?.isOpen); start--)
      if (start === end || !this.console[start - 1]?.isOpen) left--;
    const pending = (position === this.length && this.requestAt(position)?.earlier) || [];
    return this.console
      .slice(start, end)
      .concat(
        pending.flatMap((line) => (line.kind === 'output' ? { ...line, step: position } : [])),
      )
      .reduce<ConsoleEntry[]>(addToScreen, []);
  }

  /** Step 1 is the first. Recently used steps are cached. */
  step(number: number): Step {
    return this.recent.get(number);
  }

  /** The text of a save that another tab has changed since this run last used it. */
  savedElsewhere(name: string): string | undefined {
    return this.tape.saves.changedElsewhere(name);
  }

  /** Keeps a fact about recorded steps, until a new future replaces them. */
  remember<Fact>(key: string, workOut: () => Fact): Fact {
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.clear();
    const fact = this.recall<Fact>(key) ?? workOut();
    this.remembered.set(key, fact);
    return fact;
  }

  recall<Fact>(key: string): Fact | undefined {
    return this.remembered.get(key) as Fact | undefined;
  }

  /** How many inputs have been taken by a position. */
  movesBy(position: number): number {
    return countUpTo(this.history.inputPositions, position - 1, Number);
  }

  /** The nearest snapshot at or before a position. */
  private startFor(position: number): Start {
    const { lastWait } = this;
    const checkpoint = this.history.checkpointAt(position);
    const isNearer = lastWait && lastWait.position > checkpoint.position;
    return isNearer && lastWait.position <= position ? lastWait : checkpoint;
  }

  /** Replays the steps from `first` to `last`, both included, keeping none of them. */
  *steps(first = 1, last = this.length): Generator<Step, void> {
    const { stepper, tape } = this;
    const start = this.startFor(first - 1);
    let at: Snapshot | undefined = start.snapshot;
    for (let number = start.position + 1; at && number <= Math.min(last, this.length); number++) {
      if (number < first) {
        at = stepper.next(at, tape);
      } else {
        const taken = stepper.describeNext(at, tape, number);
        if (taken) yield taken.step;
        at = taken?.snapshot;
      }
    }
  }
}

import { rootOf } from '../../analysis/places';
import { Scope } from '../../analysis/scopes';
import { expressionsIn, type ProgramState, type Work } from '../../analysis/states';
import type { Program } from '../../compile/assemble';
import type { Context } from '../../compile/context';
import { printExpression } from '../../language/print/printExpression';
import { variablesIn } from '../../trace/account/structure';
import { seededDraw } from '../../trace/draws';
import { Stepper, type Snapshot } from '../../trace/replay';
import type { SaveStore } from '../../trace/saveStore';
import { Tape } from '../../trace/tape';
import { testedValues } from '../../run/otherValues';
import type { Assignment, Case } from './assignment';
/** Plays one case on a program, and keeps how things stood each time that it waited for a move. */

export interface Pause {
  /** `waits` is at a question that is not a move. `lost` never found its way past such questions. */
  ending: 'asks' | 'waits' | 'finished' | 'fault' | 'stuck' | 'blocked' | 'lost';
  moves: string[];
  /** Since the pause before, with prompts. */
  printed: { line: number; text: string }[];
  context: Context;
  /** The state that runs next or, after a fault, the one that failed. */
  state: ProgramState | undefined;
  /** The last context of each routine that has returned. */
  left: Map<Scope, Context>;
  steps: number;
}

/** What decides the inputs. Both are asked at the latest pause. */
export interface Mover {
  isOver(playthrough: Playthrough): boolean;
  next(playthrough: Playthrough): string | undefined;
}

export interface Setting {
  assignment: Assignment;
  program: Program;
  mover: Mover;
  saves?: SaveStore;
  /** Answers the questions after the game too, so that the program reaches its end. */
  windsDown?: boolean;
}

const USUAL_PATIENCE = 20_000;
const MOST_MOVES = 200;
const MOST_ASIDES = 12;
const WORDS = ['planet', 'bridge', 'yellow', 'monday', 'fright', 'island', 'copper'];
const LEAVING = ['n', 'N', 'no', 'No', 'q'];

/** Draws for a case, whatever ranges the program asks for. */
class CaseTape extends Tape {
  move = 0;
  /** Whether a fixed draw could not be used. */
  drawsOtherwise = false;
  private firstOfMove = 0;

  constructor(
    source: string,
    private readonly played: Case,
    saves: SaveStore | undefined,
  ) {
    super(source, { seed: 0, subjects: ['Animals', 'Food', 'Sport'] }, { saves });
  }

  startMove(): void {
    this.move++;
    this.firstOfMove = this.run.draws.length;
  }

  override drawNumber(index: number, low: number, high: number): number {
    const { draws, seed = 0, lean, sameDrawsFrom = Infinity } = this.played;
    const fixed = draws?.[index];
    if (typeof fixed === 'number' && fixed >= low && fixed <= high) this.run.draws[index] ??= fixed;
    else this.drawsOtherwise ||= draws !== undefined;
    const isShared = this.move >= sameDrawsFrom;
    const [key, at] = isShared ? [-this.move, index - this.firstOfMove] : [seed, index];
    let side = lean === 'ends' ? seededDraw(key + 999, at, 0, 2) : 2;
    if (index === 0 && (lean === 'low' || lean === 'high')) side = lean === 'low' ? 0 : 1;
    this.run.draws[index] ??= [low, high][side] ?? seededDraw(key, at, low, high);
    return super.drawNumber(index, low, high);
  }

  override drawWord(index: number, subject = ''): string {
    const { draws, seed = 0 } = this.played;
    const pick = WORDS[(seed + index + (subject.codePointAt(0) ?? 0)) % WORDS.length] as string;
    this.run.draws[index] ??= draws?.[index] ?? pick;
    return super.drawWord(index);
  }
}

export class Playthrough {
  readonly pauses: Pause[] = [];
  readonly tape: CaseTape;
  readonly program: Program;
  private readonly stepper: Stepper;
  private readonly errorLines: Set<number>;
  private readonly moves: string[] = [];
  private readonly left = new Map<Scope, Context>();
  private printed: Pause['printed'] = [];
  private at: Snapshot;
  private steps = 0;

  constructor(
    readonly played: Case,
    private readonly setting: Setting,
    /** The visit before this one, which left its saves. */
    readonly earlier?: Playthrough,
  ) {
    const { program } = setting;
    this.program = program;
    this.tape = new CaseTape(program.source, played, setting.saves);
    this.stepper = new Stepper(program);
    this.errorLines = new Set(program.errors.map(({ span }) => span.line));
    this.at = this.stepper.start;
    while (this.playMove());
    if (setting.windsDown) this.windDown();
  }

  /** Runs to the next question, or to whatever stops it. */
  private run(): Pick<Pause, 'ending' | 'state'> {
    const { stepper } = this;
    for (let left = this.setting.assignment.patience ?? USUAL_PATIENCE; ; left--) {
      const state = stepper.stateAt(this.at);
      if (!state) return { ending: 'finished', state };
      if (this.errorLines.has(state.span.line)) return { ending: 'blocked', state };
      if (left <= 0) return { ending: 'stuck', state };
      const { context: before } = this.at;
      const next = stepper.next(this.at, this.tape);
      const { line } = state.span;
      if (!next) {
        this.printed.push({ line, text: this.tape.request.prompt ?? '' });
        return { ending: 'asks', state };
      }
      this.at = next;
      this.steps++;
      const { said = [], fault, frame } = next.context;
      for (const { kind, text } of said) if (kind === 'output') this.printed.push({ line, text });
      if (before.frame && before.frame.depth > (frame?.depth ?? 0))
        this.left.set(before.frame.scope, before);
      if (fault) return { ending: 'fault', state };
    }
  }

  private isMove({ work }: ProgramState): boolean {
    const { moveInto } = this.setting.assignment;
    if (this.played.inputs) return true;
    const nameOf = (of: Work) =>
      of.kind === 'ask' && of.target ? printExpression(of.target).toLowerCase() : '';
    const wanted = moveInto?.toLowerCase();
    if (this.program.states.some((state) => nameOf(state.work) === wanted))
      return nameOf(work) === wanted;
    return work.kind !== 'ask' || !/^$|name$|pause|enter$|again|theme|subject/.test(nameOf(work));
  }

  /** Gives whether there is more to play. */
  private playMove(): boolean {
    const { mover } = this.setting;
    const { inputs } = this.tape.run;
    for (let asides = 0; ; asides++) {
      const { ending, state } = this.run();
      const { moves, printed, steps } = this;
      const pause: Pause = {
        ending,
        state,
        printed,
        steps,
        moves: [...moves],
        context: this.at.context,
        left: new Map(this.left),
      };
      this.pauses.push(pause);
      if (ending !== 'asks' || !state) return false;
      if (this.isMove(state)) break;
      pause.ending = asides >= MOST_ASIDES ? 'lost' : 'waits';
      if (pause.ending === 'lost' || (moves.length > 0 && mover.isOver(this))) return false;
      this.pauses.pop();
      const choices = answersFor(this.program, state);
      inputs.push(
        choices[((this.played.choice ?? 0) + Math.floor(asides / 3)) % choices.length] as string,
      );
    }
    const move = this.moves.length < MOST_MOVES ? mover.next(this) : undefined;
    if (move === undefined) return false;
    this.moves.push(move);
    inputs.push(move);
    this.printed = [];
    this.tape.startMove();
    return true;
  }

  private windDown(): void {
    this.printed = [];
    for (const answer of this.pauses.at(-1)?.ending === 'waits' ? LEAVING : []) {
      this.tape.run.inputs.push(answer);
      if (this.run().ending !== 'asks') return;
    }
  }
}

/** The words that the program tests an answer against or, with none, the first few numbers. */
function answersFor({ states }: Program, { work, scope }: ProgramState): string[] {
  const target = work.kind === 'ask' && work.target && rootOf(work.target, scope);
  const readers = states.filter((state) => {
    const parts =
      state.work.kind === 'match' ? [state.work.statement.subject] : expressionsIn(state.work);
    return target && variablesIn(state, parts).includes(target);
  });
  const words = testedValues(readers).filter((value) => Number.isNaN(Number(value)));
  return [...words, '1', '2', '3'];
}

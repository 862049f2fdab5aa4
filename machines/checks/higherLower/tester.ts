/** Plays a student's Higher/Lower by plan, answering each question according to its role. */
import type { ProgramState } from '../../analysis/states';
import { asExact } from '../../compile/values/typed';
import { plain } from '../../compile/values/values';
import type { ExpressionOf } from '../../language/tree/syntax';
import type { Step } from '../../trace/replay';
import type { Pause } from '../../run/observation';
import type { Drive, ProgramDriver } from '../driver';
import type { Role, Roles } from './roles';
import { pathAt, siteAt } from '../sites';

export type Pair = readonly [lower: number, upper: number];

export interface Plan {
  /** Tried first, in order. After them come the good bounds. */
  badBounds?: Pair[];
  /** Left out, the middle of the range is drawn. */
  secret?: number;
  guesses: number[];
}

/** The answers that get one program as far as its guessing. `judge.ts` finds them by trial. */
export interface PlaySettings {
  bounds: Pair;
  /** Which of its choices a question such as "Play again?" is given first. */
  choice: number;
  /** How far the hidden number lies above the draw that it is made from. */
  shift: number;
}

/** One question, and its answer. */
export interface Move extends Pause {
  role: Role;
  site: string;
  /** Whether the program tests the answer, as it does not after "Press Enter". */
  isChoice: boolean;
}

export interface PlayedGame extends Drive {
  moves: Move[];
}

export const isBound = ({ role }: Move): boolean => role === 'lower' || role === 'upper';
export const isGuess = ({ role }: Move): boolean => role === 'guess';

const MOST_MOVES = 40;
/** For a name, a number of tries or whatever else is asked along the way. */
const ANYTHING = '25';

export class GameTester {
  constructor(
    readonly driver: ProgramDriver,
    readonly roles: Roles,
    readonly settings: PlaySettings,
    /** Every game so far, with any settings. */
    readonly played = new Map<string, PlayedGame>(),
  ) {}

  with(changes: Partial<PlaySettings>): GameTester {
    return new GameTester(this.driver, this.roles, { ...this.settings, ...changes }, this.played);
  }

  play(plan: Plan): PlayedGame {
    const key = JSON.stringify([this.settings, plan.badBounds, plan.secret, plan.guesses]);
    const game = this.played.get(key) ?? this.playAfresh(plan);
    this.played.set(key, game);
    return game;
  }

  private playAfresh({ badBounds = [], secret, guesses }: Plan): PlayedGame {
    const { roles, settings } = this;
    const moves: Move[] = [];
    const usual = secret === undefined ? [] : this.play({ guesses: guesses.slice(0, 1) }).steps;
    const scaled = usual.find((step) => this.drawIn(step.state)?.args.length === 1);
    const [, top] = (scaled && this.endsOf(scaled)) ?? [];

    function answerFor(role: Role, site: string, state: ProgramState): string | undefined {
      const turn = moves.filter((move) => move.role === role).length;
      if (role === 'guess') return guesses[turn]?.toString();
      if (role !== 'other') {
        const isNewGame = turn > badBounds.length + 1 || moves.some(isGuess);
        const [lower, upper] = badBounds[turn] ?? settings.bounds;
        return isNewGame ? undefined : String(role === 'lower' ? lower : upper);
      }
      const choices = [ANYTHING, ...(roles.choices.get(site) ?? [])];
      if (choices.some((choice) => Number.isNaN(Number(choice)))) choices[0] = 'x';
      const refusals = moves.length - 1 - moves.findLastIndex((move) => move.state !== state);
      return choices[(settings.choice + refusals) % choices.length];
    }

    /** A player who is asked for two bounds in a row gives both, even if they fill one variable. */
    const roleOfPair = (role: Role, state: ProgramState): Role => {
      const [first, second] = moves.filter(isBound);
      if (!first || !second || first.role === second.role || (role !== 'lower' && role !== 'upper'))
        return role;
      const isAlone = (it: ProgramState) =>
        this.asks(it, role) && !this.asks(it, 'guess', role === 'lower' ? 'upper' : 'lower');
      const previous = moves.at(-1)?.state;
      const next = this.nextQuestion(state);
      if (!isAlone(state)) return role;
      if (previous && isAlone(previous) && this.nextQuestion(previous) === state)
        return second.role;
      return next && isAlone(next) ? first.role : role;
    };

    const drive = this.driver.drive({
      word: () => 'planet',
      input(question) {
        const { state, context } = question;
        const site = siteAt(state, context.frame);
        const role = roleOfPair(roles.bySite.get(site) ?? 'other', state);
        const answer = moves.length < MOST_MOVES ? answerFor(role, site, state) : undefined;
        moves.push({ ...question, role, site, answer, isChoice: roles.choices.has(site) });
        return answer;
      },
      number(low, high) {
        const wanted =
          secret === undefined ? Math.floor((low + high) / 2) : secret - settings.shift;
        // RAND(x) takes one of many small parts of x, so aim at the middle of the number wanted.
        const aim = top === undefined ? wanted : Math.floor(((wanted + 0.5) / (top + 1)) * high);
        return Math.min(Math.max(aim, low), high);
      },
    });
    return { ...drive, moves };
  }

  /** The INPUT that follows this one with only printing between. */
  private nextQuestion(state: ProgramState): ProgramState | undefined {
    const { driver } = this;
    const stops = ({ work }: ProgramState) =>
      work.kind !== 'do' || work.statement.kind !== 'output';
    const ahead = driver.reachable(
      driver.successors(state).filter((it) => it !== state),
      stops,
    );
    return [...ahead].find(({ work }) => work.kind === 'ask');
  }

  /** The ends that a step gave to RANDOM or `INT(RAND(x))`, whether or not they make a range. */
  endsOf({ state, readings, before, after }: Step): Pair | undefined {
    if (after.used.draws === before.used.draws && !after.fault) return undefined;
    const [low, high] =
      this.drawIn(state)?.args.map((it) => asExact(plain(readings.get(it)))) ?? [];
    if (typeof low === 'number' && this.drawIn(state)?.args.length === 1) return [0, low - 1];
    return typeof low === 'number' && typeof high === 'number' ? [low, high] : undefined;
  }

  /** The hidden number, if this step compared a guess with it. */
  secretAt({ readings, before }: Step): number | undefined {
    for (const read of this.roles.secrets.get(pathAt(before.frame)) ?? []) {
      const value = asExact(plain(readings.get(read)));
      if (typeof value === 'number') return value;
    }
    return undefined;
  }

  drawIn({ span }: ProgramState): ExpressionOf<'call'> | undefined {
    return this.roles.draws.get(span.line);
  }

  /** Whether a state asks for one of these. */
  asks({ span }: ProgramState, ...roles: Role[]): boolean {
    return roles.some((role) => this.roles.lines[role].has(span.line));
  }
}

/** Runs a student's program on to its next move, past any extra questions on the way. */
import type { ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import type { Frame } from '../../../compile/context';
import type { Asking, Observation, World } from '../../../run/observation';
import { play, type Start } from '../../../run/play';
import { seededDraw } from '../../../trace/draws';
import { pathAt, siteAt } from '../../sites';
import { isBroken } from '../breakdown';
import {
  choicesAt,
  hasFailedToRead,
  isMove,
  questionSite,
  type Choices,
  type Moves,
} from './extraQuestions';
import type { Turn } from './turn';

/** What a check has asked for so far. */
export interface Setting {
  moves: Moves;
  choices: Choices;
  /** Tried first at every extra question. */
  extraAnswer?: string;
  /** Ends a run when it draws for a second game. */
  isOneGame?: boolean;
  /** The keys of the routines to pause at the start of, and after the end of. */
  pausesAround: string[];
}

/** What a turn starts with. */
export type Opening = Omit<Turn, 'seen' | 'pause' | 'after' | 'printed' | 'called' | 'extras'>;

const STEPS_IN_A_TURN = 20_000;
const STEPS_IN_ALL = 1_000_000;
const MOST_EXTRAS = 12;
const SMALL_RANGE = 50;
const WORDS = ['planet', 'bridge', 'yellow', 'monday', 'fright', 'island', 'copper'];
const LAST_RESORTS = ['1', 'Sam', '2', '', 'y', 'n'];

function worldOf(turn: Opening, answer: string | undefined, { isOneGame }: Setting): World {
  const { seed, from, fixed } = turn.drawing;
  const answers = [answer];
  function isSecondGame({ state, context }: Asking): boolean {
    if (!isOneGame) return false;
    const site = siteAt(state, context.frame);
    if (turn.moves.length === 0) turn.openingDraws.add(site);
    return turn.moves.length > 0 && turn.openingDraws.has(site);
  }
  return {
    input: () => answers.pop(),
    number(low, high, asking) {
      if (isSecondGame(asking)) return undefined;
      const [given, size] = [fixed[asking.index], high - low + 1];
      if (typeof given === 'number' && given >= low && given <= high) return given;
      if (given === 'lowest' || given === 'highest') return given === 'lowest' ? low : high;
      // Seeds 1, 2, 3 and so on go through a student's own list of words, and 0 is its last.
      if (asking.index === 0 && seed === 0) return high;
      if (asking.index === 0 && (size <= SMALL_RANGE || seed === 1))
        return low + (Math.abs(seed - 1) % size);
      return seededDraw(seed, asking.index - from, low, high);
    },
    word(subject = '', asking) {
      if (isSecondGame(asking)) return undefined;
      const pick = Math.abs(seed) + asking.index + (subject.codePointAt(0) ?? 0);
      return String(fixed[asking.index] ?? WORDS[pick % WORDS.length]);
    },
  };
}

const isWithin = (frame: Frame | undefined, scope: Frame['scope']): boolean =>
  frame !== undefined && (frame.scope === scope || isWithin(frame.caller, scope));

/** Such as `start fire`, if a step began or ended a call. A call inside itself does not count. */
function edgeBetween(before: Frame | undefined, after: Frame | undefined, routines: string[]) {
  const isStart = (after?.depth ?? 0) > (before?.depth ?? 0);
  const frame = isStart ? after : before;
  if (!frame || after?.depth === before?.depth) return undefined;
  const { key } = frame.scope.routine.name;
  const isWatched = routines.includes(key) && !isWithin(frame.caller, frame.scope);
  return isWatched ? `${isStart ? 'start' : 'end'} ${key}` : undefined;
}

function printedIn(seen: Observation): Turn['printed'] {
  const printed = seen.screen.flatMap(({ kind, text, state, frame }) =>
    kind === 'output' ? { text, site: pathAt(frame) + state.span.line } : [],
  );
  const text = seen.need?.kind === 'input' && seen.need.prompt;
  return text ? [...printed, { text, site: questionSite(seen), isPrompt: true }] : printed;
}

/** One run from a question to the next, or to whatever stops it. */
type Leg = Pick<Turn, 'seen' | 'pause' | 'last'>;

/** However the program behaves, all its turns together take a bounded time. */
export class TurnPlayer {
  private readonly moveSites = new Map<string, boolean>();
  private stepsLeft = STEPS_IN_ALL;

  play(program: Program, opening: Opening, start: Start, setting: Setting, move?: string): Turn {
    const runOn = (from: Start, answer?: string) =>
      this.playLeg(program, worldOf(opening, answer, setting), from, setting);
    const extras = new Map<string, number>();
    let leg = runOn(start, move);
    let legs = [leg];
    while (leg.seen.need?.kind === 'input' && !this.isMove(leg.seen, setting)) {
      const { seen } = leg;
      const [site, choices] = [questionSite(seen), choicesAt(seen)];
      const sites = legs.map((each) => questionSite(each.seen));
      if (legs.length > MOST_EXTRAS) {
        // A question that nothing gets past must be a move after all.
        legs = legs.slice(0, sites.indexOf(site) + 1);
        break;
      }
      extras.set(site, choices.length);
      const first = setting.extraAnswer ?? choices[setting.choices.at(site, choices.length)];
      // An answer that the check has chosen stands, even if it leads to a crash.
      const isMeant = first === setting.extraAnswer && choices.includes(first ?? '');
      const crashes = isMeant && isBroken(runOn(seen, first).seen);
      const answers = new Set(crashes ? [first] : [first, ...choices, ...LAST_RESORTS]);
      legs.push((leg = bestOf(answers, (answer) => runOn(seen, answer), sites)));
    }

    const calls = legs.flatMap(({ seen }) => seen.calls);
    const left = calls.flatMap(({ scope, left }) => (left ? [[scope, left] as const] : []));
    return {
      ...opening,
      ...(legs.at(-1) as Leg),
      extras,
      after: new Map(),
      printed: legs.flatMap(({ seen }) => printedIn(seen)),
      called: new Set(calls.map(({ scope }) => scope.routine.name.key)),
      left: new Map([...opening.left, ...left]),
    };
  }

  private playLeg(program: Program, world: World, from: Start, setting: Setting): Leg {
    const begun = 'snapshot' in from ? from : undefined;
    let frame = begun?.snapshot.context.frame;
    let last: ProgramState | undefined;
    let pause: string | undefined;
    function stopsAt(state: ProgramState, { snapshot: { context } }: Observation): boolean {
      pause = edgeBetween(frame, context.frame, setting.pausesAround);
      [frame, last] = [context.frame, state];
      return pause !== undefined;
    }
    const steps = Math.min(STEPS_IN_A_TURN, Math.max(this.stepsLeft, 0));
    const seen = play(program, world, { steps, stopsAt, provesEndless: true }, from);
    this.stepsLeft -= seen.ending === 'givenUp' ? steps : seen.position - (begun?.position ?? 0);
    return { seen, pause, last };
  }

  private isMove(seen: Observation, { moves }: Setting): boolean {
    const key = JSON.stringify([questionSite(seen), moves]);
    if (!this.moveSites.has(key)) this.moveSites.set(key, isMove(seen, moves));
    return this.moveSites.get(key) as boolean;
  }
}

/** The first answer that leads on or, failing that, to a second game, a breakdown or a repeat. */
function bestOf(
  answers: Iterable<string | undefined>,
  runOn: (answer: string | undefined) => Leg,
  sitesMet: string[],
): Leg {
  function rankOf({ seen }: Leg): number {
    if (hasFailedToRead(seen)) return 3;
    if (seen.need?.kind === 'input') return sitesMet.includes(questionSite(seen)) ? 3 : 0;
    return isBroken(seen) ? 2 : Number(seen.need !== undefined);
  }
  let best: Leg | undefined;
  for (const answer of answers) {
    const leg = runOn(answer);
    if (!best || rankOf(leg) < rankOf(best)) best = leg;
    if (rankOf(best) === 0) break;
  }
  return best as Leg;
}

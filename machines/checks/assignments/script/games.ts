/** Plays a student's program a turn at a time. A turn is played once, however many checks use it. */
import type { ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import { compile } from '../../../compile/compile';
import type { Observation, World } from '../../../run/observation';
import { play, type Start } from '../../../run/play';
import { SILENT } from '../../../run/worlds';
import { seededDraw } from '../../../trace/draws';
import { makeRunnable } from '../../runnable';
import { pathAt, siteAt } from '../../sites';
import { isBroken } from '../breakdown';
import { calledName, lineToCallAt, withCalledLines } from '../calledLines';
import { choicesAt, isMove, questionSite, type Choices, type Moves } from './extraQuestions';
import type { Drawing, Turn } from './turn';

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

const STEPS_IN_A_TURN = 20_000;
const STEPS_IN_ALL = 1_000_000;
const MOST_EXTRAS = 12;
const SMALL_RANGE = 50;
const WORDS = ['planet', 'bridge', 'yellow', 'monday', 'fright', 'island', 'copper'];
const SUBJECTS = ['Animals', 'Food', 'Sport'];
const LAST_RESORTS = ['1', 'Sam', '2', '', 'y', 'n'];

type Opening = Omit<Turn, 'seen' | 'pause' | 'after' | 'printed' | 'called'>;

function worldOf(turn: Opening, answer: string | undefined, { isOneGame }: Setting): World {
  const { seed, from, fixed } = turn.drawing;
  const answers = [answer];
  function isSecondGame({ state, context }: Parameters<World['input']>[0]): boolean {
    const site = siteAt(state, context.frame);
    if (turn.moves.length === 0) turn.openingDraws.add(site);
    return !!isOneGame && turn.moves.length > 0 && turn.openingDraws.has(site);
  }
  return {
    input: () => answers.pop(),
    number(low, high, asking) {
      if (isSecondGame(asking)) return undefined;
      const [given, size] = [fixed[asking.index], high - low + 1];
      if (typeof given === 'number' && given >= low && given <= high) return given;
      // Seeds 1, 2, 3 and so on go through a student's own list of words in order, and 0 is its last.
      if (asking.index === 0 && size <= SMALL_RANGE)
        return low + ((((seed - 1) % size) + size) % size);
      return seededDraw(seed, asking.index - from, low, high);
    },
    word(subject = '', asking) {
      if (isSecondGame(asking)) return undefined;
      const pick = Math.abs(seed) + asking.index + (subject.codePointAt(0) ?? 0);
      return String(fixed[asking.index] ?? WORDS[pick % WORDS.length]);
    },
  };
}

export class Games {
  private readonly firstTurns = new Map<string, Turn>();
  private readonly programs = new Map<string, Program>();
  private readonly moveSites = new Map<string, boolean>();
  private stepsLeft = STEPS_IN_ALL;

  constructor(readonly program: Program) {}

  begin(drawing: Drawing, setting: Setting, saves?: Observation['saves']): Turn {
    const opening = { drawing, moves: [], callsAt: [], last: undefined };
    return this.once(this.firstTurns, [drawing, [...(saves ?? [])]], setting, () =>
      this.playTurn(
        this.program,
        { ...opening, left: new Map(), openingDraws: new Set() },
        { subjects: SUBJECTS, saves },
        setting,
      ),
    );
  }

  /** With no move, it goes on from a pause. */
  carryOn(turn: Turn, setting: Setting, move?: string): Turn {
    const { seen } = turn;
    const moves = move === undefined ? turn.moves : [...turn.moves, move];
    const opening = { ...turn, before: turn, start: seen, moves };
    return this.once(turn.after, [move, turn.drawing], setting, () =>
      this.playTurn(seen.program, opening, seen, setting, move),
    );
  }

  /** Plays the same run again, as far as the same place, and then these lines. */
  callLines(turn: Turn, setting: Setting, lines: string): Turn {
    return this.once(turn.after, ['lines', lines, turn.drawing], setting, () => {
      const { program: old, state, snapshot, run } = turn.seen;
      const place = state ?? turn.last;
      const isStop = place?.work.kind === 'do' && place.work.statement.kind === 'stop';
      const line =
        place && (state || isStop) && lineToCallAt(old, place, snapshot.context.frame, lines);
      const callsAt = [...turn.callsAt, line || 0];
      const source = withCalledLines(old.source, lines, callsAt.length);
      const key = source + callsAt;
      const program = this.programs.get(key) ?? makeRunnable(compile(source), [], callsAt);
      this.programs.set(key, program);

      const name = calledName(callsAt.length);
      const stopsAt = ({ scope }: ProgramState) => scope.routine?.name.text === name;
      const start = play(program, SILENT, { steps: turn.seen.position + 10, stopsAt }, run);
      const { used } = start.snapshot.context;
      start.run.inputs.length = used.inputs;
      start.run.draws.length = used.draws;
      const opening = { ...turn, before: turn, start, callsAt, left: new Map() };
      return this.playTurn(program, opening, start, setting);
    });
  }

  private once(known: Map<string, Turn>, what: unknown, setting: Setting, find: () => Turn): Turn {
    const key = JSON.stringify([what, { ...setting, choices: setting.choices.key }]);
    const turn = known.get(key) ?? find();
    known.set(key, turn);
    // A turn that is used again has met the same extra questions again.
    for (const [site, count] of this.extrasMet.get(turn) ?? []) setting.choices.at(site, count);
    return turn;
  }

  private readonly extrasMet = new WeakMap<Turn, Map<string, number>>();

  private isMove(seen: Observation, { moves }: Setting): boolean {
    const key = JSON.stringify([questionSite(seen), moves]);
    if (!this.moveSites.has(key)) this.moveSites.set(key, isMove(seen, moves));
    return this.moveSites.get(key) as boolean;
  }

  private playTurn(program: Program, turn: Opening, start: Start, setting: Setting, move?: string) {
    let { last } = turn;
    const pauses = new Map<Observation, string>();
    const extras = new Map<string, number>();
    const runOn = (from: Start, answer?: string): Observation => {
      const begunAt = 'position' in from ? from.position : 0;
      let depth = 'snapshot' in from ? (from.snapshot.context.frame?.depth ?? 0) : 0;
      let pause = '';
      const stopsAt = (state: ProgramState, { snapshot: { context } }: Observation) => {
        const deeper = (context.frame?.depth ?? 0) - depth;
        const routine = deeper === 0 ? '' : (deeper > 0 ? state : last)?.scope.routine?.name.key;
        [depth, last] = [depth + deeper, state];
        pause = `${deeper > 0 ? 'start' : 'end'} ${routine}`;
        return setting.pausesAround.includes(routine ?? '');
      };
      const steps = Math.min(STEPS_IN_A_TURN, Math.max(this.stepsLeft, 0));
      const limits = { steps, stopsAt, provesEndless: true };
      const seen = play(program, worldOf(turn, answer, setting), limits, from);
      this.stepsLeft -= seen.ending === 'givenUp' ? steps : seen.position - begunAt;
      if (seen.ending === 'stopped') pauses.set(seen, pause);
      return seen;
    };

    /** The first answer that leads on or, failing that, to a second game or a breakdown. */
    const passOver = (waiting: Observation, met: string[]): Observation | undefined => {
      const [site, choices] = [questionSite(waiting), choicesAt(waiting)];
      extras.set(site, choices.length);
      const chosen = choices[setting.choices.at(site, choices.length)];
      let fallback: Observation | undefined;
      for (const answer of new Set([setting.extraAnswer ?? chosen, ...choices, ...LAST_RESORTS])) {
        const seen = runOn(waiting, answer);
        if (seen.need?.kind === 'input' && met.includes(questionSite(seen))) continue;
        if (!isBroken(seen) && (!seen.need || seen.need.kind === 'input')) return seen;
        if (!fallback || (isBroken(fallback) && !isBroken(seen))) fallback = seen;
      }
      return fallback;
    };

    let seen = runOn(start, move);
    const parts = [seen];
    while (seen.need?.kind === 'input' && !this.isMove(seen, setting)) {
      const past = parts.length <= MOST_EXTRAS && passOver(seen, parts.map(questionSite));
      // A question that nothing gets past must be a move after all.
      if (!past) break;
      parts.push((seen = past));
    }

    const calls = parts.flatMap((part) => part.calls);
    const played: Turn = {
      ...turn,
      seen,
      last,
      pause: pauses.get(seen),
      after: new Map(),
      printed: parts.flatMap(printedIn),
      called: new Set(calls.map(({ scope }) => scope.routine.name.key)),
      left: new Map([
        ...turn.left,
        ...calls.flatMap(({ scope, left }) => (left ? [[scope, left] as const] : [])),
      ]),
    };
    this.extrasMet.set(played, extras);
    return played;
  }
}

function printedIn(seen: Observation): Turn['printed'] {
  const printed = seen.screen.flatMap(({ kind, text, state, frame }) =>
    kind === 'output' ? { text, site: pathAt(frame) + state.span.line } : [],
  );
  const prompt = seen.need?.kind === 'input' && seen.need.prompt;
  return prompt
    ? [...printed, { text: prompt, site: questionSite(seen), isPrompt: true }]
    : printed;
}

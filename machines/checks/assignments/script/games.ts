/** The games played on one student's program. A turn is played once, however many checks use it. */
import type { ProgramState } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import { compile } from '../../../compile/compile';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { SILENT } from '../../../run/worlds';
import { exampleOf, makeRunnable } from '../../runnable';
import { calledName, lineToCallAt, withCalledLines } from '../calledLines';
import { TurnPlayer, type Setting } from './playTurn';
import type { Drawing, Turn } from './turn';

const SUBJECTS = ['Animals', 'Food', 'Sport'];

function once(known: Map<string, Turn>, what: unknown, setting: Setting, find: () => Turn): Turn {
  const key = JSON.stringify([what, { ...setting, choices: setting.choices.key }]);
  const turn = known.get(key) ?? find();
  known.set(key, turn);
  // A turn that is used again has met its extra questions again.
  for (const [site, count] of turn.extras) setting.choices.at(site, count);
  return turn;
}

export class Games {
  private readonly player = new TurnPlayer();
  private readonly firstTurns = new Map<string, Turn>();
  private readonly programs = new Map<string, Program>();

  constructor(readonly program: Program) {}

  begin(drawing: Drawing, setting: Setting, saves?: Observation['saves']): Turn {
    const fresh = { moves: [], callsAt: [], left: new Map(), openingDraws: new Set<string>() };
    const opening = { ...fresh, drawing, last: undefined };
    return once(this.firstTurns, [drawing, [...(saves ?? [])]], setting, () =>
      this.player.play(this.program, opening, { subjects: SUBJECTS, saves }, setting),
    );
  }

  /** With no move, it goes on from a pause. */
  carryOn(turn: Turn, setting: Setting, move?: string): Turn {
    const { seen } = turn;
    const moves = move === undefined ? turn.moves : [...turn.moves, move];
    const opening = { ...turn, before: turn, start: seen, moves };
    return once(turn.after, [move, turn.drawing], setting, () =>
      this.player.play(seen.program, opening, seen, setting, move),
    );
  }

  /** Plays the same run again, as far as the same place, and then these lines. */
  callLines(turn: Turn, setting: Setting, lines: string): Turn {
    return once(turn.after, ['lines', lines, turn.drawing], setting, () => {
      const { program: old, state, snapshot, run, position } = turn.seen;
      const { last } = turn;
      const isStop = last?.work.kind === 'do' && last.work.statement.kind === 'stop';
      const place = state ?? (isStop ? last : undefined);
      const line = place ? lineToCallAt(old, place, snapshot.context.frame, lines) : 0;
      const callsAt = [...turn.callsAt, line];
      const source = withCalledLines(old.source, lines, callsAt.length);
      const key = source + callsAt;
      const { keepsNames } = exampleOf(turn.seen);
      const program =
        this.programs.get(key) ?? makeRunnable(compile(source), { callsAt, keepsNames });
      this.programs.set(key, program);

      const name = calledName(callsAt.length);
      const stopsAt = ({ scope }: ProgramState) => scope.routine?.name.text === name;
      const start = play(program, SILENT, { steps: position + 10, stopsAt }, run);
      const { used } = start.snapshot.context;
      start.run.inputs.length = used.inputs;
      start.run.draws.length = used.draws;
      const opening = { ...turn, before: turn, start, callsAt, left: new Map() };
      return this.player.play(program, opening, start, setting);
    });
  }
}

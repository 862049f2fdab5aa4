/** One go at a check's procedure: where the game stands, and what has been found. */
import { fault } from '../../../compile/faults';
import type { Note, StageResult } from '../../report';
import { isBroken } from '../breakdown';
import type { Choices } from './extraQuestions';
import type { Games } from './games';
import type { Setting } from './playTurn';
import type { Turn } from './turn';

export interface ScriptResult extends StageResult {
  /** Every turn at which the program broke down. */
  broken?: Turn[];
  /** The one of those that the check could not get past. */
  stoppedAt?: Turn;
  /** What the check made of that turn, for a breakdown that is no fault. */
  otherwise?: StageResult;
  /** One that counts against this stage, unless it is in another's lines. */
  claims?: { turn: Turn; advice: string };
  /** Problems that it found in other stages' lines. */
  others?: [stageId: string, problem: Note][];
}

export class Session {
  readonly setting: Setting;
  readonly tried = new Set<string>();
  readonly questions: Note[] = [];
  readonly others = new Map<string, Note>();
  /** Every turn so far. A place in this list is what `Here` gives. */
  readonly turns: Turn[] = [];
  place = -1;
  /** Whether other stages have passed. One that is not known yet is `wanted`. */
  readonly passed = new Map<string, boolean>();
  wanted = '';
  /** A turn that broke down, and whose output was read all the same. */
  misread: Turn | undefined;
  result: ScriptResult | undefined;

  constructor(
    readonly games: Games,
    choices: Choices,
  ) {
    this.setting = { moves: { pairs: [], into: [] }, choices, pausesAround: [] };
  }

  get turn(): Turn {
    const turn = this.turns[this.place];
    if (!turn) throw fault`The check must call Play first.`;
    return turn;
  }

  set turn(turn: Turn) {
    this.place = this.turns.push(turn) - 1;
  }

  /** Ends the procedure. What is seen after a breakdown is no evidence, so the breakdown is the result. */
  end(result: ScriptResult, claims?: ScriptResult['claims']): never {
    const turn = (result.status === 'problems' && this.misread) || this.turns[this.place];
    const isStopped = turn && isBroken(turn.seen);
    this.result = isStopped
      ? { status: 'todo', stoppedAt: turn, claims, otherwise: result }
      : result;
    throw fault`The check has ended.`;
  }
}

/** Tells a move from an extra question, such as a name or "Press Enter", and answers the extras. */
import { rootOf } from '../../../analysis/places';
import { expressionsIn, type ProgramState } from '../../../analysis/states';
import { printValue } from '../../../compile/values/print';
import type { Observation } from '../../../run/observation';
import { testedValues } from '../../../run/otherValues';
import { play } from '../../../run/play';
import { scripted } from '../../../run/worlds';
import { variablesIn } from '../../../trace/structure';
import { siteAt } from '../../sites';
import { has } from '../names';
import { variableAt } from './turn';

/** A question is a move if the two answers of a pair lead down different lines, or reach `into`. */
export interface Moves {
  pairs: string[][];
  into: string[];
}

const STEPS_COMPARED = 300;

export const questionSite = ({ state, snapshot }: Observation): string =>
  state ? siteAt(state, snapshot.context.frame) : '';

/** `held` is all that the `watched` variables hold on the way, as one may be set afresh before the next question. */
function tryAnswer(waiting: Observation, answer: string, watched: string[] = []) {
  const path: ProgramState[] = [];
  const held = new Set<string>();
  const watch = (turn: Parameters<typeof variableAt>[0]) =>
    held.add(watched.map((name) => printValue(variableAt(turn, name))).join());
  function stopsAt(state: ProgramState, seen: Observation): boolean {
    path.push(state);
    watch({ seen, left: new Map() });
    return false;
  }
  const limits = { steps: STEPS_COMPARED, stopsAt };
  const seen = play(waiting.program, scripted({ inputs: [answer] }), limits, waiting);
  const left = new Map(seen.calls.flatMap(({ scope, left }) => (left ? [[scope, left]] : [])));
  watch({ seen, left });
  return { path, route: [...path.map(({ id }) => id), seen.ending, ...held].join() };
}

export function isMove(waiting: Observation, { pairs, into }: Moves): boolean {
  const exists = (name: string) => has(waiting.program, name);
  if (pairs.length === 0 || (into.length > 0 && !into.some(exists))) return true;
  return pairs.some((pair) => {
    const [one, other] = pair.map((answer) => tryAnswer(waiting, answer, into).route);
    return one !== other;
  });
}

/** C++ takes a word for a number in silence, and then skips every read. */
export const hasFailedToRead = ({ snapshot }: Observation): boolean =>
  snapshot.context.streams?.hasFailed === true;

const isWord = (value: string) => Number.isNaN(Number(value));

/** The answers that may each take the program another way. Yes comes first. */
export function choicesAt(waiting: Observation): string[] {
  const { program, state } = waiting;
  const target = state?.work.kind === 'ask' && state.work.target;
  const variable = target && rootOf(target, state.scope);
  const readers = program.states.filter((other) => {
    const { work } = other;
    const parts = work.kind === 'match' ? [work.statement.subject] : expressionsIn(work);
    const isUse = work.kind !== 'ask' && !(work.kind === 'do' && work.statement.kind === 'output');
    return isUse && variable && variablesIn(other, parts).includes(variable);
  });
  if (target !== false && readers.length === 0) return ['Sam'];
  let tested = testedValues(readers);
  // An answer that is returned or copied is tested under another name, straight afterwards.
  if (tested.length === 0)
    tested = testedValues(tryAnswer(waiting, 'Sam').path.slice(0, 6)).filter(isWord);
  const words = tested.filter(isWord);
  if (words.length === 0) return tested.length > 0 ? ['1', '2'] : ['Sam', '1'];
  const isYes = (word: string) => /^y/i.test(word);
  const [yes = 'y'] = words.filter(isYes);
  const others = words.filter((word) => !isYes(word)).slice(0, 2);
  return [yes, ...(others.length > 0 ? others : ['n'])];
}

/** Which choice each extra question gets. Counting through them tries every way to answer. */
export class Choices {
  private readonly met = new Map<string, { count: number; chosen: number }>();

  at(site: string, count: number): number {
    if (!this.met.has(site)) this.met.set(site, { count, chosen: 0 });
    return this.met.get(site)?.chosen ?? 0;
  }

  get key(): string {
    return [...this.met].flatMap(([site, { chosen }]) => (chosen ? site + chosen : [])).join();
  }

  /** Moves on to the next way. After the last, it is back at the first and gives false. */
  next(): boolean {
    for (const choice of this.met.values()) {
      choice.chosen = (choice.chosen + 1) % choice.count;
      if (choice.chosen > 0) return true;
    }
    return false;
  }
}

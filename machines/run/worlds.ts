/** The outside worlds that a program can be played in. Any other responder is a `World` too. */
import { printExpression } from '../language/print/printExpression';
import { targetsOf } from '../language/tree/walk';
import { seededDraw } from '../trace/draws';
import type { Run } from '../trace/run';
import type { Chance } from './chance';
import type { Asking, World } from './observation';
import { otherInput, WORDS, type Landmarks } from './otherValues';

/** Gives nothing, so that a run goes only as far as what it holds already. */
export const SILENT: World = {
  input: () => undefined,
  number: () => undefined,
  word: () => undefined,
};

/** Gives these in order. A draw that is missing, or out of its range, comes from the seed. */
export function scripted({ inputs = [], draws = [], seed = 0 }: Partial<Run>): World {
  let [given, drawn] = [0, 0];
  return {
    input: () => inputs[given++],
    number(low, high) {
      const fixed = Number(draws[drawn++]);
      const fits = Number.isInteger(fixed) && fixed >= low && fixed <= high;
      return fits ? fixed : seededDraw(seed, drawn - 1, low, high);
    },
    word: () => String(draws[drawn++] ?? WORDS[0]),
  };
}

/** What was taken from outside, by the variable that took it. A number's key includes its range. */
export type Taken = Map<string, (string | number)[]>;

function drawnInto({ state: { work } }: Asking): string {
  const [target] = 'statement' in work ? targetsOf(work.statement) : [];
  return target ? printExpression(target).toLowerCase() : '';
}

const KEYS = {
  input: ({ target = '' }: Asking) => `input ${target.toLowerCase()}`,
  number: (low: number, high: number, asking: Asking) => `${low} ${high} ${drawnInto(asking)}`,
  word: (asking: Asking) => `word ${drawnInto(asking)}`,
};

export function recording(world: World, taken: Taken): World {
  function note<T extends string | number | undefined>(key: string, value: T): T {
    if (value === undefined) return value;
    if (!taken.has(key)) taken.set(key, []);
    taken.get(key)?.push(value);
    return value;
  }
  return {
    input: (asking) => note(KEYS.input(asking), world.input(asking)),
    number: (...draw) => note(KEYS.number(...draw), world.number(...draw)),
    word: (subject, asking) => note(KEYS.word(asking), world.word(subject, asking)),
  };
}

/** Answers by variable, so two INPUT lines that change places each still get their own answer. */
export function byVariable(taken: Taken): World {
  const used = new Map<string, number>();
  let strays = 0;
  function next(key: string) {
    const at = used.get(key) ?? 0;
    used.set(key, at + 1);
    return taken.get(key)?.[at];
  }
  return {
    input: (asking) => next(KEYS.input(asking))?.toString(),
    number: (low, high, asking) =>
      Number(next(KEYS.number(low, high, asking)) ?? seededDraw(0, strays++, low, high)),
    word: (_, asking) => String(next(KEYS.word(asking)) ?? WORDS[0]),
  };
}

export interface Original {
  taken: Taken;
  inputs: string[];
  landmarks: Landmarks;
  /** Nothing is varied until about this many inputs have been given. */
  leadIn?: number;
  /** No input is given after this step. */
  lastStep: number;
}

const MORE_INPUTS = 12;

/** Like a recorded run, with some or all of its inputs and draws changed. */
export function varying(original: Original, chance: Chance): World {
  const { taken, inputs, landmarks, leadIn, lastStep } = original;
  const own = byVariable(taken);
  const kept = leadIn === undefined ? 0 : Math.max(leadIn - chance.between(0, 2), 1);
  const share = chance.pick([35, 70, 100]) ?? 0;
  const seen: string[] = [];
  let given = 0;
  const varies = () => given >= kept && chance.percent(share);
  function see<T extends string | number | undefined>(value: T): T {
    seen.push(String(value));
    return value;
  }
  return {
    input(asking) {
      if (given > inputs.length + MORE_INPUTS || asking.position > lastStep) return undefined;
      const next = own.input(asking);
      const example = next ?? String(chance.pick(taken.get(KEYS.input(asking)) ?? inputs) ?? 1);
      const isVaried = varies() || (next === undefined && chance.percent(70));
      given++;
      return see(isVaried ? otherInput(example, seen, landmarks, chance) : example);
    },
    number(low, high, asking) {
      const next = own.number(low, high, asking);
      return see(varies() ? chance.between(low, high) : next);
    },
    word(subject, asking) {
      const next = own.word(subject, asking);
      return see((varies() && chance.pick(WORDS)) || next);
    },
  };
}

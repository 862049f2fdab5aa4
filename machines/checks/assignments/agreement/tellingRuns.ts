/** Which inputs are fair to suggest, and runs that show slips which no change to the model can make. */
import { expressionsIn } from '../../../analysis/states';
import type { Program } from '../../../compile/assemble';
import { allExpressions } from '../../../language/tree/walk';
import type { Observation } from '../../../run/observation';
import { landmarksOf } from '../../../run/otherValues';
import { play } from '../../../run/play';
import { scripted } from '../../../run/worlds';
import { originsIn } from './origins';
import { playRun, STEPS_IN_A_RUN } from './playRun';
import type { KeptRun } from './schema';

export const SMALL = 11;

const isEndMark = (text: string | undefined, runs: KeptRun[]) =>
  runs.every(({ inputs }) => inputs.at(-1) === text);

/** A brief seldom says what to do with a number past those that the teacher used, and a zero hides mistakes. */
export function oddInputs(program: Program, runs: KeptRun[]): (seen: Observation) => string[] {
  const typed = runs.flatMap(({ inputs }) => inputs);
  // The 999 of an end mark of -999 is no edge.
  const edges = landmarksOf(program).numbers.filter((it) => !typed.includes(`${-it}`));
  const most = Math.max(SMALL, ...edges, ...typed.map((it) => +it || 0));
  return ({ run }) => run.inputs.filter((it) => (+it <= 0 || +it > most) && !typed.includes(it));
}

/** The brief allows for negative numbers, or the teacher has typed one that is no mere end mark. */
export const allowsNegatives = (runs: KeptRun[], brief: string): boolean =>
  brief
    .split(/[.;]/)
    .some((it) => /negative|below (zero|0)/i.test(it) && !/\b(no|not|never)\b|n['’]t/i.test(it)) ||
  runs.some(({ inputs }) => inputs.some((it) => +it < 0 && !isEndMark(it, runs)));

export function looksOutForNegatives(program: Program): boolean {
  const { originOf } = originsIn(program);
  return program.states.some(({ work, scope }) =>
    expressionsIn(work)
      .flatMap(allExpressions)
      .some(
        (part) =>
          part.kind === 'binary' &&
          /^[<>]=?$/.test(part.operator) &&
          [part.left, part.right].some((it) => it.kind === 'literal' && Number(it.value) <= 1) &&
          [part.left, part.right].some((it) => originOf(it, scope) === 'typed'),
      ),
  );
}

/** A y with the same letter at each end, every vowel, and palindromes of odd and even length. */
const TELLING_WORDS = ['yesterday', 'Education', 'Level', 'noon'];

/** For a model that works on the letters of any word. */
function withWords(program: Program, run: KeptRun, runs: KeptRun[], brief: string): string[][] {
  const { takers, idle } = playRun(program, run);
  const { texts } = landmarksOf(program);
  const typedAt = (at: number) => runs.flatMap(({ inputs }) => inputs[at] ?? []);
  const place = takers.findIndex(
    (taker, at) =>
      !idle.has(taker) &&
      typedAt(at).some((it) => /^\p{L}{3}/u.test(it)) &&
      typedAt(at).every((it) => !texts.includes(it.toLowerCase()) && !texts.includes(it)),
  );
  const hasCapitals =
    /capital|(upper|lower|either|any|ignore|ignoring)[- ]?case/i.test(brief) ||
    typedAt(place).some((it) => it !== it.toLowerCase());
  return TELLING_WORDS.map((word) => (hasCapitals ? word : word.toLowerCase()))
    .filter((word) => place >= 0 && !typedAt(place).includes(word))
    .map((word) => run.inputs.with(place, word));
}

/** A list that is all below zero, and one that has a zero and adds up to nothing. */
function withSigns(program: Program, run: KeptRun, runs: KeptRun[]): string[][] {
  const { takers } = playRun(program, run);
  const places = [...takers.keys()].filter(
    (at) =>
      takers.filter((it) => it === takers[at]).length > 1 &&
      /^-?\d/.test(run.inputs[at] ?? '') &&
      !(at === takers.length - 1 && isEndMark(run.inputs[at], runs) && +(run.inputs[at] ?? 0) <= 0),
  );
  const sizes = places.map((at) => Math.abs(Number(run.inputs[at])) + 1);
  const [first = 0] = sizes;
  return [sizes.map((it) => -it), [first, -first]]
    .filter(() => places.length > 1)
    .map((list) =>
      run.inputs.map((it, at) => (places.includes(at) ? `${list[places.indexOf(at)] ?? 0}` : it)),
    );
}

/** Each end of a range that the brief gives, such as "0 to 100", in place of the first input within it. */
function withLimits(run: KeptRun, runs: KeptRun[], brief: string): string[][] {
  const ranges = [...brief.matchAll(/(?<![\d.])(-?\d+) *(?:to|and|-|–) *(\d+)(?!\.?\d)/g)];
  return ranges.flatMap(([, low = '', high = '']) => {
    const place = run.inputs.findIndex((it) => /\d/.test(it) && +it >= +low && +it <= +high);
    return [low, high]
      .filter((end) => place >= 0 && runs.every(({ inputs }) => inputs[place] !== end))
      .map((end) => run.inputs.with(place, end));
  });
}

/** Each is made from the first run, and left out once it has been kept. */
export function tellingRuns(program: Program, runs: KeptRun[], brief: string): Observation[] {
  const [run] = runs;
  if (!run) return [];
  const listed = runs.find(({ inputs }) => inputs.length > 2) ?? run;
  const signed = allowsNegatives(runs, brief) ? withSigns(program, listed, runs) : [];
  return [...withWords(program, run, runs, brief), ...signed, ...withLimits(listed, runs, brief)]
    .map((inputs) => scripted({ ...run, inputs }))
    .map((world) => play(program, world, { steps: STEPS_IN_A_RUN, keepsSteps: true }))
    .filter(({ ending }) => ending === 'finished')
    .filter((seen) => runs.every(({ inputs }) => inputs.join() !== seen.run.inputs.join()));
}

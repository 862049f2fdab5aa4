/** Other runs of a teacher's model, and what each would put to the test. */
import type { Program } from '../../../compile/assemble';
import { expressionsIn } from '../../../analysis/states';
import { cellAt, placeOf } from '../../../compile/places';
import { asExact } from '../../../compile/values/typed';
import { plain } from '../../../compile/values/values';
import type { Expression } from '../../../language/tree/syntax';
import { allExpressions } from '../../../language/tree/walk';
import { Chance } from '../../../run/chance';
import type { Observation } from '../../../run/observation';
import { landmarksOf } from '../../../run/otherValues';
import { play } from '../../../run/play';
import { recording, scripted, varying, type Taken } from '../../../run/worlds';
import type { Step } from '../../../trace/replay';
import { STEPS_IN_A_RUN } from './playRun';
import type { KeptRun } from './schema';
import { allowsNegatives, looksOutForNegatives, oddInputs, SMALL } from './tellingRuns';

export const STEPS_IN_ANOTHER_RUN = 500;
const MOST_TRIED = 2_000;
const STEPS_IN_ALL = 25_000;
const MOST_KEPT = 120;
const LONGEST_LIST = 5;

export const runOf = ({ run: { inputs, draws } }: Observation): KeptRun => ({ inputs, draws });

/** How each comparison in a test stood, even one that was skipped: on its edge, just across it, or to which side. */
function outcomesIn({ state: { work, scope }, readings, before }: Step): unknown[] {
  function valueOf(side: Expression) {
    if (side.kind === 'literal') return side.value;
    const variable = side.kind === 'variable' && scope.find(side.name);
    const held = variable ? cellAt(before, placeOf(before, variable)) : undefined;
    return asExact(plain(readings.get(side) ?? held));
  }
  return (work.kind === 'test' ? allExpressions(work.condition) : []).map((part) => {
    if (part.kind !== 'binary' || !/[<=>]/.test(part.operator)) return '';
    const [a, b] = [part.left, part.right].map(valueOf);
    const isOrdered = /^[<>]=?$/.test(part.operator);
    if (!isOrdered || typeof a !== 'number' || typeof b !== 'number') return a === b;
    const isJustOver = a - b === (/^(<|>=)$/.test(part.operator) ? -1 : 1);
    return isJustOver && part.right.kind === 'literal' ? 'edge' : Math.sign(a - b);
  });
}

/** What trips up a program that keeps a count, a highest or a lowest. */
export function shapesOf(inputs: string[]): string[] {
  const typed = inputs.filter((it) => +it > 0);
  const [a = NaN, b = NaN, c = NaN] = typed.slice(-3).map(Number);
  return [
    `${Math.min(inputs.length, LONGEST_LIST)} inputs`,
    a > c && c > b && 'high, low, middle',
    a < c && c < b && 'low, high, middle',
    Number(typed.toSorted().at(-1)) < Math.max(...typed.map(Number)) && 'another order as text',
  ].filter((shape) => shape !== false);
}

/** Each way that a test came out, alone and with each other IF, and each pair of lines that printed in one order. */
export function casesIn({ steps, run }: Observation): Set<string> {
  const cases = new Set(shapesOf(run.inputs));
  const choices = new Set<string>();
  const printers = new Set<string>();
  for (const step of steps) {
    const { state, exit, after } = step;
    if (exit === 'yes' || exit === 'no') cases.add(`${state.id} ${exit} ${outcomesIn(step)}`);
    if (state.work.kind === 'test' && state.work.statement.kind === 'if')
      choices.add(`${state.id} ${exit}`);
    if (!after.said?.some(({ kind }) => kind === 'output')) continue;
    for (const earlier of printers) cases.add(`${earlier} then ${state.id}`);
    printers.add(state.id);
  }
  for (const one of choices) for (const other of choices) cases.add(`${one} with ${other}`);
  return cases;
}

/** Those that come to an end. Those that meet new cases go first, then those that print something new. */
export function otherRuns(program: Program, runs: KeptRun[], brief = ''): Observation[] {
  const { numbers, texts } = landmarksOf(program);
  const listed = program.states
    .flatMap(({ work }) => expressionsIn(work).flatMap(allExpressions))
    .flatMap((part) => (part.kind === 'list' ? part.items : []))
    .flatMap((item) => (item.kind === 'literal' ? item.value : []));
  const landmarks = {
    numbers: [...numbers, ...listed.filter((it) => typeof it === 'number')],
    texts: [...texts, ...listed.filter((it) => typeof it === 'string')],
  };
  const originals = runs.map((run) => {
    const taken: Taken = new Map();
    play(program, recording(scripted(run), taken), { steps: STEPS_IN_A_RUN });
    return { taken, landmarks, inputs: run.inputs, lastStep: STEPS_IN_ANOTHER_RUN };
  });

  const [found, chance] = [new Map<string, Observation>(), new Chance(1)];
  const limits = { steps: STEPS_IN_ANOTHER_RUN, keepsSteps: true };
  for (let [at, steps] = [0, 0]; at < MOST_TRIED && steps < STEPS_IN_ALL; at++) {
    const original = originals[at % originals.length];
    if (!original) break;
    const seen = play(program, varying(original, chance), limits);
    steps += seen.position;
    if (seen.ending === 'finished') found.set(JSON.stringify(runOf(seen)), seen);
  }
  // These are seldom hit by chance: the edge of a sum of two inputs, and a list that ends at once.
  const pair = runs.find(({ inputs }) => /^\d+,\d+$/.test(inputs.join()));
  const pairs = Array.from({ length: pair ? SMALL ** 2 : 0 }, (_, at) => ({
    ...pair,
    inputs: [at % SMALL, Math.floor(at / SMALL)].map(String),
  }));
  const shortened = runs.flatMap(({ inputs, draws }) =>
    inputs.slice(1, LONGEST_LIST).map((_, at) => ({ draws, inputs: inputs.slice(-1 - at) })),
  );
  for (const run of [...pairs, ...shortened]) {
    const seen = play(program, scripted(run), limits);
    if (seen.ending === 'finished') found.set(JSON.stringify(runOf(seen)), seen);
  }
  const isSigned = allowsNegatives(runs, brief) || looksOutForNegatives(program);
  const oddsIn = oddInputs(program, runs);
  const shortestFirst = [...found.values()]
    .filter((seen) => isSigned || oddsIn(seen).every((it) => +it >= 0))
    .sort((a, b) => oddsIn(a).length - oddsIn(b).length || a.position - b.position);
  const met = new Set<string>();
  const telling = shortestFirst.filter((seen) => {
    const before = met.size;
    for (const each of casesIn(seen)) met.add(each);
    return met.size > before;
  });
  const printedBy = ({ screen }: Observation) =>
    screen.flatMap(({ kind, text }) => (kind === 'output' ? text : [])).join();
  const firstToPrint = new Map(shortestFirst.toReversed().map((seen) => [printedBy(seen), seen]));
  const varied = new Set(firstToPrint.values());
  const others = shortestFirst.filter((seen) => varied.has(seen));
  return [...new Set([...telling, ...others, ...shortestFirst])].slice(0, MOST_KEPT);
}

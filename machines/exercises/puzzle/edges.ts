/** Runs that take a program to both sides of the numbers in an answer, where usual runs never go. */
import type { Program } from '../../compile/compile';
import type { Expression } from '../../language/tree/syntax';
import type { Given } from '../../run/candidates';
import { expressionsInProgram, NUMBER } from '../../run/otherValues';
import { hasFewValues, isInOrder } from './otherData';

/** All that can differ between runs. `data` has the cells of each array, or one value alone. */
export interface Values {
  inputs: string[];
  draws: Given[];
  data: Given[][];
}

const MOST = { places: 12, length: 300 };

const SUMS: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
};

/** What `57` or `5 * 20` comes to. Anything else is NaN. */
function fixedValueOf(part: Expression): number {
  if (part.kind === 'literal') return typeof part.value === 'number' ? part.value : NaN;
  if (part.kind === 'unary') return -fixedValueOf(part.operand);
  if (part.kind !== 'binary') return NaN;
  return SUMS[part.operator]?.(fixedValueOf(part.left), fixedValueOf(part.right)) ?? NaN;
}

/** The numbers on one line, or in the whole program, without their signs. */
export function numbersIn(program: Program, line?: number): number[] {
  const parts = expressionsInProgram(program).filter(
    ({ span }) => span.line === (line ?? span.line),
  );
  return [...new Set(parts.map(fixedValueOf).filter(Number.isFinite).map(Math.abs))];
}

/**
 * Each number and its neighbours come first. Then come values that may bring another variable to
 * it: ten times as much, and whatever a sum with one of the `others` would turn into it.
 */
export function edgesOf(numbers: number[], others: number[], hasNegatives: boolean): number[] {
  const largestFirst = numbers.toSorted((a, b) => b - a);
  // The usual trials already take every variable past 0, 1 and 2.
  const large = largestFirst.filter((value) => value > 2);
  const around = (value: number) => [Math.floor(value) + 1, value, Math.ceil(value) - 1];
  const steps = others.filter((other) => other > 1).sort((a, b) => a - b);
  const edges = [
    ...largestFirst.flatMap((value) => [...around(value), ...around(-value)]),
    ...large.flatMap((value) => [2, 4, 10].map((times) => (value + 1) * times)),
    ...large.flatMap((value) =>
      steps.flatMap((step) =>
        [value / step, value + step, value - step, value * step, (value + 1) * step].flatMap(
          around,
        ),
      ),
    ),
  ];
  return [...new Set(edges)].filter((value) => value >= 0 || hasNegatives);
}

const isNumber = (value: Given) => NUMBER.test(String(value));

/** With as many decimal places as it had, so that `< 16` and `<= 15` agree on whole numbers. */
function inPlaceOf<T extends Given>(was: T, number: number): T {
  const text = number.toFixed(String(was).split('.')[1]?.length ?? 0);
  return (typeof was === 'number' ? Number(text) : text) as T;
}

/** A number becomes the edge. A word takes it as its length. */
function movedTo<T extends Given>(was: T, edge: number): T {
  if (isNumber(was)) return inPlaceOf(was, edge);
  if (typeof was !== 'string' || was.length < 3 || edge < 1 || edge > MOST.length) return was;
  return [...was.repeat(edge)].slice(0, edge).join('') as T;
}

/** Every number moves by the same amount, so that what was equal or in order still is. */
function shifted({ inputs, draws, data }: Values, by: number): Values[] {
  const numbers = [...inputs, ...draws, ...data.flat()].filter(isNumber).map(Number);
  if (numbers.some((number) => number >= 0 && number + by < 0)) return [];
  const shift = <T extends Given>(was: T) =>
    isNumber(was) ? inPlaceOf(was, Number(was) + by) : was;
  const moved = {
    inputs: inputs.map(shift),
    draws: draws.map(shift),
    data: data.map((cells) => (hasFewValues(cells) ? cells : cells.map(shift))),
  };
  // A guess that hit should also be seen to miss.
  const missed = moved.draws.map((draw) => (typeof draw === 'number' ? draw - 1 : draw));
  return [moved, { ...moved, draws: missed }];
}

/**
 * The run with one value at the edge, with all its numbers moved until one is, or with one input
 * given that many times. Inputs before `firstInput` lead up to the stretch, and are left alone.
 */
export function runsAt(edge: number, own: Values, firstInput: number): Values[] {
  const { inputs, draws, data } = own;
  const placesIn = <T>(items: T[], first = 0) =>
    [...items.entries()].slice(first, first + MOST.places);
  const varied = placesIn(inputs, firstInput);
  const cells = placesIn(data).flatMap(([at, datum]) =>
    (hasFewValues(datum) ? [] : placesIn(datum))
      .map(([place, was]) => datum.with(place, movedTo(was, edge)))
      .filter((changed) => isInOrder(changed) || !isInOrder(datum))
      .map((changed) => data.with(at, changed)),
  );
  const numbers = [...varied.map(([, was]) => was), ...draws, ...data.flat()].filter(isNumber);
  const repeats = edge > 1 && edge <= MOST.length ? varied : [];
  return [
    ...varied.map(([at, was]) => ({ ...own, inputs: inputs.with(at, movedTo(was, edge)) })),
    ...placesIn(draws).map(([at, was]) => ({ ...own, draws: draws.with(at, movedTo(was, edge)) })),
    ...cells.map((changed) => ({ ...own, data: changed })),
    ...numbers.slice(0, MOST.places).flatMap((was) => shifted(own, Math.round(edge - Number(was)))),
    ...repeats.map(([at, was]) => ({
      ...own,
      inputs: inputs.toSpliced(at, 1, ...Array<string>(Math.floor(edge)).fill(was)),
    })),
  ];
}

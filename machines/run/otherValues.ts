/** Inputs like a recorded run's own, and at the edges that its program tests for. */
import { expressionsIn, type ProgramState } from '../analysis/states';
import type { Program } from '../compile/compile';
import type { Expression } from '../language/tree/syntax';
import { allExpressions, allStatements, expressionsOf } from '../language/tree/walk';
import type { Chance } from './chance';

export const WORDS = ['ox', 'bee', 'sun', 'noon', 'kite', 'level', 'go on', 'papaya', 'Tiger'];

export const expressionsInProgram = ({ tree }: Program): Expression[] =>
  allStatements([tree, ...tree.routines].flatMap(({ body }) => body))
    .flatMap(expressionsOf)
    .flatMap(allExpressions);

const literalsIn = (parts: Expression[]) =>
  parts.flatMap((part) => (part.kind === 'literal' ? part.value : []));

/** The values that these states' conditions mention, as they would be typed. */
export function testedValues(states: ProgramState[]): string[] {
  const conditions = states.flatMap(({ work }) =>
    work.kind === 'test' || work.kind === 'match' ? expressionsIn(work) : [],
  );
  const values = literalsIn(conditions.flatMap(allExpressions));
  return [...new Set(values.filter((it) => it !== '' && typeof it !== 'boolean').map(String))];
}

export interface Landmarks {
  /** The program's numbers, and those on either side of the ones that it compares. */
  numbers: number[];
  /** Text that the program compares with. */
  texts: string[];
}

export function landmarksOf(program: Program): Landmarks {
  const parts = expressionsInProgram(program);
  const comparedBy = (operators: RegExp) =>
    literalsIn(
      parts.flatMap((part) =>
        part.kind === 'binary' && operators.test(part.operator) ? [part.left, part.right] : [],
      ),
    );
  const labels = literalsIn(
    program.states.flatMap(({ work }) =>
      work.kind === 'match' ? work.branch.matches.map(({ value }) => value) : [],
    ),
  );
  const compared = [...comparedBy(/[<=>]/), ...labels];
  const edges = compared
    .filter((value) => typeof value === 'number')
    .flatMap((value) => [value - 1, value, value + 1])
    .filter((value) => value >= 0);
  // A negative input is fair only if the program looks out for one.
  if (comparedBy(/^[<>]=?$/).includes(0) || comparedBy(/^(<|>=)$/).includes(1)) edges.push(-1);
  const others = literalsIn(parts).filter((value) => typeof value === 'number');
  return {
    numbers: [...edges, ...edges, ...new Set(others)],
    texts: compared.filter((value) => typeof value === 'string'),
  };
}

export const NUMBER = /^-?(0|[1-9]\d{0,5})(\.\d+)?$/;

/** With as many decimal places as the example, so that `< 16` and `<= 15` agree on whole numbers. */
export function otherNumber(example: string, near: number[], chance: Chance): string {
  const places = example.split('.')[1]?.length ?? 0;
  const [value, unit] = [Number(example), 10 ** -places];
  const reach = Math.ceil(Math.abs(value)) * 2 + 3;
  const chosen = chance.percent(65)
    ? (chance.pick([...near, value]) ?? value)
    : chance.between(value < 0 ? -reach : 0, reach);
  const nudged = chosen + unit * (chance.pick([0, 0, 0, 0, 1, -1]) ?? 0);
  return (nudged < 0 && chosen >= 0 ? chosen : nudged).toFixed(places);
}

const CLASSES = ['0123456789', 'abcdefghij', 'ABCDEFGHIJ', 'aeiouklmnpqrstvwxyz', 'AEIOUKLMNPRSTZ'];

/** The same shape: a digit for a digit, and a capital for a capital. */
export const otherCharacters = (example: string, chance: Chance): string =>
  Array.from(example, (character) => {
    const alike = CLASSES.find((each) => each.includes(character));
    return (alike && chance.percent(60) && chance.pick([...alike])) || character;
  }).join('');

/** `seen` holds what this run has drawn and been given so far, since a guess should sometimes hit. */
export function otherInput(example: string, seen: string[], marks: Landmarks, chance: Chance) {
  if (NUMBER.test(example)) {
    const recent = seen.filter((text) => NUMBER.test(text)).map(Number);
    const near = chance.percent(40) && recent.length > 0 ? recent.slice(-6) : marks.numbers;
    return otherNumber(example, near, chance);
  }
  const characters = [...example];
  const isDigits = /^\d+$/.test(example);
  const ways = [
    () => otherCharacters(example, chance),
    () => otherCharacters(example, chance),
    () => otherCharacters(characters.toReversed().join(''), chance),
    () => (characters.length > 1 ? characters.slice(1).join('') : example.toUpperCase()),
    () => otherCharacters(example + (characters.at(-1) ?? ''), chance),
    () => chance.pick(seen.slice(-6)),
    () => chance.pick(isDigits ? [] : marks.texts),
    () => (/^\p{L}{3,}$/u.test(example) ? chance.pick(WORDS) : undefined),
  ];
  const word = seen.findLast((text) => text.length > 1 && WORDS.includes(text)) ?? seen[0] ?? '';
  if (/^\p{L}$/u.test(example) && chance.percent(40)) return chance.pick([...word]) ?? example;
  return chance.pick(ways)?.() ?? otherCharacters(example, chance);
}

/** What each input is for, going by where its value ends up and never by its name. */
import { expressionsIn, type ProgramState } from '../../analysis/states';
import type { Program } from '../../compile/compile';
import type { Expression, ExpressionOf } from '../../language/tree/syntax';
import { allExpressions } from '../../language/tree/walk';
import { DRAWN, type Flows } from './flow';

export type Role = 'lower' | 'upper' | 'guess' | 'other';

export interface Roles {
  bySite: Map<string, Role>;
  lines: Record<Role, Set<number>>;
  /** For a site that is none of the three: the values that its answer is compared with. */
  choices: Map<string, string[]>;
  /** For each path, the reads of the hidden number that a guess is compared with. */
  secrets: Map<string, Set<Expression>>;
  /** The draws that can give the hidden number: those from the bounds or, failing that, all. */
  draws: Map<number, ExpressionOf<'call'>>;
  /** The lines that compare one bound with the other. */
  boundTests: Set<number>;
  /** For each bound, the lines that compare a guess with it. */
  rangeTests: Record<'lower' | 'upper', Set<number>>;
  /** The sites that fill the guess's variable to no purpose, in words of their own. */
  unused: Map<string, string>;
  /** A line whose input limits the guess, yet has nothing to do with the draw. */
  strayLimit?: number;
}

const only = <T>(items: T[]): T | undefined => (new Set(items).size === 1 ? items[0] : undefined);

function findBounds(
  { sites, ends, firstHolders, subtracted }: Flows,
  bySite: Map<string, Role>,
): void {
  const either: string[] = [];
  const homeOf = (site: string) => firstHolders.get(site);
  const [inFirst, inLast] = ends.map(({ origins }) => new Set([...origins].map(homeOf)).size);
  // As in low + RANDOM(0, high - low).
  const isWidth = inFirst === 0 && inLast === 2;
  for (const site of sites.keys()) {
    const [isLower, isUpper] = ends.map(({ origins }) => origins.has(site));
    if (isUpper && isWidth) bySite.set(site, subtracted.has(site) ? 'lower' : 'upper');
    else if (isUpper && isLower) either.push(site);
    else if (isLower || isUpper) bySite.set(site, isLower ? 'lower' : 'upper');
  }
  // Bounds that may be swapped reach both ends. The first asked for then stands as the lower.
  const pair = [...new Set(either.map(homeOf))];
  either.forEach((site, at) => {
    const turn = pair.length === 2 ? pair.indexOf(homeOf(site)) : at;
    bySite.set(site, turn % 2 === 0 ? 'lower' : 'upper');
  });
  // A bound that is asked for again after the draw never reaches it, but has the same variable.
  const first = [...bySite];
  for (const site of sites.keys()) {
    const twins = first.filter(([other]) => homeOf(other) === homeOf(site));
    const role = only(twins.map(([, it]) => it));
    if (role && homeOf(site) && !bySite.has(site)) bySite.set(site, role);
  }
}

/** An input whose value goes nowhere takes the role of the variables that it passes through. */
function roleByVariable(site: string, { held, ends }: Flows, known: Map<string, Role>) {
  const roles = [...held].flatMap(([holder, origins]) => {
    if (!origins.has(site)) return [];
    const drawnFrom = (['lower', 'upper'] as const).filter((_, at) =>
      ends[at]?.holders.has(holder),
    );
    return only(drawnFrom) ?? only([...origins].flatMap((it) => known.get(it) ?? [])) ?? [];
  });
  return only(roles);
}

/** The fixed words with which a line asks: its prompt, or else the OUTPUT just above it. */
function wordsAt(line: number | undefined, { states }: Program): string {
  const at = states.findIndex(({ span }) => span.line === line);
  const textIn = (state: ProgramState | undefined) =>
    (state ? expressionsIn(state.work).flatMap(allExpressions) : [])
      .flatMap((it) => (it.kind === 'literal' && typeof it.value === 'string' ? it.value : []))
      .join(' ');
  const above = states.findLast(({ span }) => span.line + 1 === line);
  const prints = above?.work.kind === 'do' && above.work.statement.kind === 'output';
  return textIn(states[at]) || (prints ? textIn(above) : '');
}

export function findRoles(flows: Flows, program: Program): Roles {
  const { sites, comparisons, drawnReads } = flows;
  const bySite = new Map<string, Role>();
  const choices = new Map<string, string[]>();
  const secrets = new Map<string, Set<Expression>>();
  const facings = comparisons.flatMap(({ path, sides, origins }) =>
    [0, 1].map((at) => ({
      path,
      own: [...(origins[at] ?? [])],
      facing: [...(origins[1 - at] ?? [])],
      parts: sides.slice(1 - at, 2 - at).flatMap(allExpressions),
    })),
  );
  findBounds(flows, bySite);

  const wordy = new Set<string>();
  for (const { path, own, facing, parts } of facings) {
    for (const site of own.filter((origin) => origin !== DRAWN)) {
      const values = parts.flatMap((part) => (part.kind === 'literal' ? [part.value] : []));
      choices.set(site, [...new Set([...(choices.get(site) ?? []), ...values.map(String)])]);
      if (values.some((value) => typeof value === 'string')) wordy.add(site);
      if (!facing.includes(DRAWN) || facing.includes(site) || own.includes(DRAWN)) continue;
      if ((bySite.get(site) ?? 'guess') !== 'guess') continue;
      bySite.set(site, 'guess');
      const reads = parts.filter((part) => drawnReads.get(path)?.has(part));
      secrets.set(path, new Set([...(secrets.get(path) ?? []), ...reads]));
    }
  }

  if (secrets.size === 0) {
    // With nothing compared with the hidden number, the guess is what the bounds are applied to.
    const limited = facings.filter(({ facing }) => facing.some((site) => bySite.has(site)));
    const guesses = limited.flatMap(({ own }) =>
      own.filter((it) => it !== DRAWN && !bySite.has(it)),
    );
    for (const site of guesses) bySite.set(site, 'guess');
  }

  // A draw such as RANDOM(1, high) ignores one bound, which is then known by limiting the guess.
  const [missing, ...more] = (['lower', 'upper'] as const).filter((role) =>
    [...bySite.values()].every((it) => it !== role),
  );
  if (missing && more.length === 0 && flows.ends.some(({ origins }) => origins.size === 0)) {
    const limits = facings
      .filter(({ own }) => own.some((site) => bySite.get(site) === 'guess'))
      .flatMap(({ facing }) => facing.filter((site) => site !== DRAWN && !bySite.has(site)));
    for (const site of limits) bySite.set(site, missing);
  }

  const known = new Map(bySite);
  const lines: Roles['lines'] = {
    lower: new Set(),
    upper: new Set(),
    guess: new Set(),
    other: new Set(),
  };
  const guessWords = [...known].flatMap(([site, role]) =>
    role === 'guess' ? wordsAt(sites.get(site), program) : [],
  );
  const unused = new Map<string, string>();
  for (const [site, line] of sites) {
    let byVariable = wordy.has(site) ? undefined : roleByVariable(site, flows, known);
    const words = wordsAt(line, program);
    // As in INPUT "Press Enter", guess.
    if (byVariable === 'guess' && !known.has(site) && words && !guessWords.includes(words)) {
      unused.set(site, words);
      byVariable = undefined;
    }
    const role = known.get(site) ?? byVariable ?? 'other';
    bySite.set(site, role);
    lines[role].add(line);
  }

  const has = (origins: string[], role: Role) => origins.find((it) => bySite.get(it) === role);
  const boundTests = facings
    .filter(({ own, facing }) => has(own, 'lower') && has(facing, 'upper'))
    .flatMap(({ parts }) => parts.map(({ span }) => span.line));
  const testsOf = (bound: Role) =>
    new Set(
      facings
        .filter(({ own, facing }) => has(own, 'guess') && has(facing, bound))
        .filter(({ own, facing }) => ![...own, ...facing].includes(DRAWN))
        .flatMap(({ parts }) => parts.map(({ span }) => span.line)),
    );
  const rangeTests = { lower: testsOf('lower'), upper: testsOf('upper') };
  const stray = facings.flatMap(
    ({ own, facing }) => (has(own, 'guess') && has(facing, 'other')) ?? [],
  );
  const strayLimit = stray[0] === undefined ? undefined : sites.get(stray[0]);
  const calls = [...flows.draws.keys()];
  const fromBounds = calls.filter((call) => flows.draws.get(call));
  const draws = new Map(
    (fromBounds.length > 0 ? fromBounds : calls).map((it) => [it.span.line, it]),
  );
  return {
    bySite,
    lines,
    draws,
    choices,
    secrets,
    boundTests: new Set(boundTests),
    rangeTests,
    unused,
    strayLimit,
  };
}

/** Our draws always vary, but a compiled program's do so only once it has been seeded. */
import type { Statement, SyntaxTree } from '../../language/tree/syntax';
import { allExpressions, allStatements, expressionsOf } from '../../language/tree/walk';
import type { Range } from '../shared/Source';
import type { Reading } from './Reading';

export const warnOfSeed = (r: Reading, at: Range, mend: string): void =>
  r.source.warn(
    at,
    'unseeded',
    `Compiled, this gives the same numbers on every run, though Playtrace draws new ones. ${mend}`,
  );

/** A seed varies if it comes from the time, or is typed in. */
export const seedVaries = (r: Reading, at: Range): boolean =>
  r.tokens.some(
    ({ from, text }) =>
      from > at.from &&
      from < at.to &&
      (r.timeTokens.has(from) ||
        r.tokens.some((it, place) => it.text === text && r.tokens[place - 1]?.text === '>>')),
  );

/** Goes through the lines as they would first run, to see whether `rand` comes before `srand`. */
export function checkSeedOrder(r: Reading, { body, routines }: SyntaxTree): void {
  const entered = new Set<string>();
  function linesRunBy(block: Statement[]): number[] {
    return allStatements(block)
      .flatMap((statement) => expressionsOf(statement).flatMap(allExpressions))
      .flatMap((part) => {
        const key = part.kind === 'call' ? part.name.key : '';
        const routine = !entered.has(key) && routines.find(({ name }) => name.key === key);
        if (routine) entered.add(key);
        return [...(routine ? linesRunBy(routine.body) : []), part.span.line];
      });
  }
  const firstOnEach = new Map(
    r.randUses.toReversed().map((it) => [r.source.lineAt(it.at.from), it]),
  );
  const [first] = linesRunBy(body).flatMap((line) => firstOnEach.get(line) ?? []);
  if (first && !first.isSeed)
    warnOfSeed(r, first.at, 'Call srand(time(0)) once, before this line runs.');
}

/** Reads comprehensions and generators. */
import type { Token } from '../shared/Cursor';
import { type Range, across } from '../shared/Source';
import { readOr, readExpression } from './expressions';
import { type Clause, comprehension } from './loops';
import type { Reading, Part } from './Reading';

/** The names after a `for`. */

export function readLoopNames(r: Reading): { tokens: Token[]; isUnpacked: boolean } {
  const hasBrackets = r.take('(');
  const tokens = [r.newName()];
  while (r.take(',')) tokens.push(r.newName());
  if (hasBrackets) r.expect(')');
  r.expect('in');
  return { tokens, isUnpacked: tokens.length > 1 };
}
/** Where the `for` is, if a comprehension starts here. */
export function findFor(r: Reading): number | undefined {
  for (let ahead = 0, depth = 0; depth >= 0; ahead++) {
    const { text, kind } = r.peek(ahead);
    if (kind === 'end' || (depth === 0 && text === ',')) return undefined;
    if (depth === 0 && text === 'for') return r.at + ahead;
    if (kind === 'sign') depth += Number('([{'.includes(text)) - Number(')]}'.includes(text));
  }
  return undefined;
}
/** Its clauses are read first, since they name what its item uses. */
export function readComprehension(
  r: Reading,
  first: Range,
  forAt: number,
  closer: string,
  stopsAt?: boolean,
): Part {
  const [itemAt, names, clauses] = [r.at, new Map<string, { value: unknown }>(), [] as Clause[]];
  const { pauses } = r;
  r.temporaries.push(names);
  for (r.at = forAt; r.take('for', 'if');) {
    if (r.last.text === 'if') {
      clauses.push({ condition: readOr(r).node });
      continue;
    }
    const { tokens, isUnpacked } = readLoopNames(r);
    const whole = readOr(r);
    r.unconsumed.delete(whole);
    const boxes = tokens.map(
      ({ text }) =>
        names.set(text, names.get(text) ?? { value: undefined }).get(text) as { value: unknown },
    );
    clauses.push({ boxes, isUnpacked, whole: whole.node });
  }
  const endAt = r.at;
  r.at = itemAt;
  const item = readExpression(r).node;
  r.expect('for');
  r.at = endAt;
  r.temporaries.pop();
  if (!r.sees(closer)) r.source.puzzled(r.peek(), closer);
  const at = closer === ']' ? across(first, r.peek()) : r.since(first);
  if (r.pauses > pauses)
    r.source.refuse(
      at,
      'a comprehension that asks for input, changes a list or calls a function of your own. Use a for loop',
    );
  const parts = [item, ...clauses.map((it) => ('whole' in it ? it.whole : it.condition))];
  const part = { ...at, node: r.build.special(at, parts, comprehension(item, clauses, stopsAt)) };
  if (closer === ')') r.unconsumed.add(part);
  return part;
}

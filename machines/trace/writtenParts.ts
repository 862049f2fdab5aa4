/**
 * Which parts of a syntax tree stand in their line as the tree has them. Some were made up by the
 * parser: `1 < x < 9` has a second x, and `s.substring(i, 2)` has an `i + 1`.
 */
import type { Expression } from '../language/tree/syntax';
import { subExpressions } from '../language/tree/walk';

export type Range = [from: number, to: number];

export const overlap = (a: Range, b: Range): boolean => a[0] < b[1] && b[0] < a[1];

/** A span may leave out a bracket at either end, which this takes in. */
function rangeOf({ span }: Expression, line: string): Range {
  let [from, to] = [span.column - 1, span.endColumn - 1];
  let [depth, least] = [0, 0];
  for (const character of line.slice(from, to).replace(/"(\\.|[^"])*"|'[^']*'/g, '')) {
    depth += Number(character === '(') - Number(character === ')');
    least = Math.min(least, depth);
  }
  for (let count = least; count < 0; count++) from = line.lastIndexOf('(', from - 1);
  for (let count = least; count < depth; count++) to = line.indexOf(')', to) + 1;
  return [from, to];
}

const squashed = (text: string) => text.replace(/[\s_]/g, '').toLowerCase();

export function writtenParts(
  wholes: Expression[],
  number: number,
  line: string,
): Map<Expression, Range> {
  const written = new Map<Expression, Range>();
  const isSame = (a: Range | undefined, b: Range) => String(a) === String(b);

  /** `taken` is the range of the nearest written part that this one is inside. */
  function visit(part: Expression, siblings: Expression[], taken?: Range): void {
    const range = rangeOf(part, line);
    const inner = subExpressions(part);
    const isOnLine =
      part.span.line === number && range[0] >= 0 && range[0] < range[1] && range[1] <= line.length;
    const isAdjusted =
      taken &&
      part.kind === 'binary' &&
      /^[+-]$/.test(part.operator) &&
      inner.some((each) => isSame(rangeOf(each, line), range));
    const standsAlone =
      part.kind === 'variable'
        ? squashed(line.slice(...range)) === squashed(part.name.text)
        : !isSame(taken, range) &&
          !siblings.some((each) => each !== part && overlap(rangeOf(each, line), range));
    const isWritten = isOnLine && standsAlone && !isAdjusted;
    if (isWritten) written.set(part, range);
    for (const each of inner) visit(each, isAdjusted ? [] : inner, isWritten ? range : taken);
  }

  for (const whole of wholes) visit(whole, []);
  return written;
}

/** Lines as things to move about. Two with the same text are interchangeable. */
import { depthsWhileTyping } from '../../language/editing/typing';
import { atDepth, depthOf } from '../puzzle/listing';
import { Chance } from '../../run/chance';

/** The same every time, with as few lines as may be in their own place or after their neighbour. */
export function shuffled(lines: string[]): string[] {
  const giveaways = (mixed: string[]) =>
    mixed.filter(
      (line, at) => line === lines[at] || line === lines[lines.indexOf(mixed[at - 1] ?? '') + 1],
    ).length;
  const mixes = Array.from({ length: 8 }, (_, seed) =>
    new Chance(lines.join('').length + seed).shuffle(lines),
  );
  return [...mixes, lines.toReversed()].reduce((best, mix) =>
    giveaways(mix) < giveaways(best) ? mix : best,
  );
}

/** The lines that are left once one has been taken for each of `taken`. Margins do not count. */
export function without(lines: string[], taken: string[]): string[] {
  const left = taken.map((line) => line.trim());
  return lines.filter((line) => {
    const at = left.indexOf(line.trim());
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/** Indented as the editor would indent them. */
export function indented(lines: string[]): string[] {
  const depths = depthsWhileTyping(lines);
  return lines.map((line, at) => atDepth(line, depths[at] ?? 0));
}

const DEEPEST = 8;

export const shifted = (lines: string[], at: number, by: number): string[] =>
  lines.map((line, place) =>
    place === at ? atDepth(line, Math.min(depthOf(line) + by, DEEPEST)) : line,
  );

/**
 * Adds a line, moves one, or with a `to` of -1 takes one out. Indentation follows the order until
 * the student sets some. From then on, only the line that moves is indented, by the one above it.
 */
export function rearranged(
  lines: string[],
  move: { text: string; from?: number; to: number },
): string[] {
  const { text, from, to } = move;
  const rest = lines.filter((_, at) => at !== from);
  const next = to < 0 ? rest : rest.toSpliced(to, 0, text.trim());
  if (indented(lines).every((line, at) => line === lines[at])) return indented(next);
  const depths = depthsWhileTyping(next);
  return shifted(next, to, depthOf(next[to - 1] ?? '') + (depths[to] ?? 0) - (depths[to - 1] ?? 0));
}

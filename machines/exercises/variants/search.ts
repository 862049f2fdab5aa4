import type { Candidates, Given, Swaps } from '../../run/candidates';
import { give, type Point, type SegmentedRun } from './segments';

interface Fork {
  point: Point;
  swaps: Swaps;
  untried: Given[];
}

/**
 * One attempt to repeat the whole run with new inputs and draws, segment by segment. Whatever a `pinned`
 * state asks for is left as it was. It stops once `stepsTried` reaches `stepLimit`.
 * `cells` are the starting values that have been changed already.
 */
export function search(
  segmented: SegmentedRun,
  candidates: Candidates,
  pinned: ReadonlySet<string>,
  stepLimit: number,
  cells: Swaps,
): Point | undefined {
  const { segments } = segmented;
  const forks: Fork[] = [];
  let point = segments[0] && segmented.follow(segments[0], segmented.start);
  let swaps = cells;

  while (segmented.stepsTried < stepLimit) {
    if (point) {
      const opening = segments[forks.length + 1]?.opening;
      if (!opening || !point.need) return point;
      const untried = pinned.has(opening.state)
        ? [opening.given]
        : candidates.for(point.need, opening.given, swaps);
      forks.push({ point, swaps, untried });
    }
    while (forks.at(-1)?.untried.length === 0) forks.pop();
    const [fork, segment] = [forks.at(-1), segments[forks.length]];
    const now = fork?.untried.shift();
    if (!fork?.point.need || !segment?.opening || now === undefined) return undefined;

    const need = fork.point.need.kind;
    point = segmented.follow(segment, give(fork.point, now));
    swaps = [...fork.swaps, { was: segment.opening.given, now, need }];
    // One wrong letter is as good as another, so only draws are worth coming back to.
    if (point && need === 'input') fork.untried = [];
  }
  return undefined;
}

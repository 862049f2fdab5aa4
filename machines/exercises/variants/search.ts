import type { Candidates, Swaps } from './candidates';
import { give, type Given, type Point, type Route } from './legs';

interface Fork {
  point: Point;
  swaps: Swaps;
  untried: Given[];
}

/**
 * One attempt to run the whole route on new inputs and draws, leg by leg. Whatever a `pinned`
 * state asks for is left as it was. It stops once the route's effort passes `deadline`.
 */
export function search(
  route: Route,
  candidates: Candidates,
  pinned: ReadonlySet<string>,
  deadline: number,
): Point | undefined {
  const { legs } = route;
  const forks: Fork[] = [];
  let point = legs[0] && route.follow(legs[0], route.start);
  let swaps: Swaps = [];

  while (route.effort < deadline) {
    if (point) {
      const opening = legs[forks.length + 1]?.opening;
      if (!opening || !point.need) return point;
      const untried = pinned.has(opening.state)
        ? [opening.given]
        : candidates.for(point.need, opening.given, swaps);
      forks.push({ point, swaps, untried });
    }
    while (forks.at(-1)?.untried.length === 0) forks.pop();
    const [fork, leg] = [forks.at(-1), legs[forks.length]];
    const now = fork?.untried.shift();
    if (!fork?.point.need || !leg?.opening || now === undefined) return undefined;

    const need = fork.point.need.kind;
    point = route.follow(leg, give(fork.point, now));
    swaps = [...fork.swaps, { was: leg.opening.given, now, need }];
    // One wrong letter is as good as another, so only draws are worth coming back to.
    if (point && need === 'input') fork.untried = [];
  }
  return undefined;
}

import { Untranslatable } from './Untranslatable';

const MOST_SWEEPS = 60;

/** Visits every item until `progress` stops growing. Going both ways settles a long chain quickly. */
export function settle<T>(items: T[], visit: (item: T) => void, progress: () => number): void {
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const before = progress();
    for (const item of sweep % 2 === 0 ? items : items.toReversed()) visit(item);
    if (progress() === before) return;
  }
  throw new Untranslatable(
    { line: 1, column: 1, endColumn: 1 },
    'Values pass back and forth too many times for the translation to follow. Split this into smaller programs.',
  );
}

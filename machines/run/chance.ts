import { seededDraw } from '../trace/draws';

/** Seeded, so that every browser tries the same values. Released exercises depend on its order. */
export class Chance {
  private count = 0;
  constructor(private readonly seed: number) {}

  between = (low: number, high: number): number => seededDraw(this.seed, this.count++, low, high);
  percent = (share: number): boolean => this.between(1, 100) <= share;
  pick = <T>(items: readonly T[]): T | undefined =>
    items[this.between(0, Math.max(items.length - 1, 0))];

  shuffle = <T>(items: readonly T[], places = 1e9): T[] =>
    items
      .map((item) => ({ item, place: this.between(0, places) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
}

/** Whatever a file holds is first made into a table, so that it is understood in one way. */

export interface Row {
  line: number;
  /** Tidied, and at least one is not empty. */
  cells: string[];
  afterGap: boolean;
}

export interface Assumption {
  message: string;
  line?: number;
}

export interface Table {
  rows: Row[];
  assumptions: Assumption[];
}

export interface Sheet extends Table {
  name: string;
}

/** Makes a cell's text regular. Words and people's names need different rules. */
export type Tidy = (text: string) => string;

export const MOST_COLUMNS = 200;

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

export const widthOf = (rows: Row[]): number =>
  rows.reduce((width, { cells }) => Math.max(width, cells.findLastIndex(Boolean) + 1), 0);

/** The part of the items, from 0 to 1, that pass a test. */
export const share = <T>(items: T[], passes: (item: T) => unknown): number =>
  items.length === 0 ? 0 : items.filter(passes).length / items.length;

/** How often a global pattern matches, counting no further than one past `most`. */
export function countMatches(text: string, pattern: RegExp, most: number): number {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  return count;
}

export const wordCount = (text: string): number => text.split(' ').length;

/** Collects rows, leaving out empty ones and noting where they were. */
export class RowCollector {
  readonly rows: Row[] = [];
  private afterGap = false;

  add(line: number, cells: string[]): void {
    const isEmpty = !cells.some(Boolean);
    if (!isEmpty) this.rows.push({ line, cells, afterGap: this.afterGap });
    this.afterGap = isEmpty;
  }
}

import type { Page } from '@playwright/test';

/** One row of the table. */
export interface Figure {
  what: string;
  /** With its unit, such as "12 ms". */
  figure: string;
  /** Left out, with `met`, for a figure that is only for comparison. */
  aim?: string;
  met?: boolean;
  method: string;
}

export interface Bench {
  /** A blank 1366×650 page in a new Chromium profile, whose base URL is the built site. */
  newPage: () => Promise<Page>;
}

/** The default export of every *.bench.ts file. Each has a process to itself, with `gc()`. */
export type Benchmark = (bench: Bench) => Figure[] | Promise<Figure[]>;

/** The sample that this share (0 to 1) of the samples do not exceed. */
export function percentile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)];
}

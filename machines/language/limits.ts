/** The limits on programs and runs. docs/formats.md lists them for users. */
export const LIMITS = {
  programLines: 5_000,
  programBytes: 500_000,
  nesting: 100,
  steps: 1_000_000,
  work: 200_000_000,
  printed: 30_000_000,
  callDepth: 1_000,
  valueSize: 1_000_000,
  files: 100,
  fileLines: 10_000,
  fileSize: 100_000,
  historyBytes: 64_000_000,
} as const;

/** This much of `context.work` takes about as long as one ordinary step. */
export const WORK_PER_STEP = 200;

export const withCommas: (count: number) => string = new Intl.NumberFormat('en-US').format;

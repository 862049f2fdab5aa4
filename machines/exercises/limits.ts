/** The limits on an exercise that asks questions. Watching has none beyond a run's own. */
export const LIMITS = {
  steps: 5_000,
  columns: 24,
  rows: 150,
  answerLength: 500,
} as const;

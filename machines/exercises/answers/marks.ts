/**
 * What a student wrote. A trace table has an array for each row. Predict and Find the bug have an
 * array for each question, holding its tries in order; the first try is the one that is marked.
 */
export type Answers = string[][];

/**
 * `followed` is wrong in itself but follows from the student's own earlier value, and scores.
 * `misplaced` is a right value in the wrong row.
 * `excused` comes from a slip that has already cost its mark, and scores.
 */
export type Verdict = 'right' | 'followed' | 'wrong' | 'missing' | 'misplaced' | 'excused';

/** One mark. An exercise has the same items, in the same order, whatever the answers. */
export interface MarkedItem {
  /** Names it without its answer: "Line 12: Location". */
  label: string;
  /** The step of the trace that decides it. */
  step: number;
  line: number;
  /** Trace tables only. */
  column?: number;
  expected: string;
  given: string;
  verdict: Verdict;
}

/** How one cell of the student's table was read. An `extra` is a change that never happens. */
export interface MarkedCell {
  row: number;
  column: number;
  verdict: Verdict | 'extra';
  step: number;
}

export interface Marks {
  score: number;
  total: number;
  /** With a mark for each item, where the teacher chose to count them in another way. */
  byItem?: { score: number; total: number };
  items: MarkedItem[];
  /** Trace tables only. */
  cells: MarkedCell[];
  /** Answers given where none was wanted, such as a value where nothing changes. */
  extras: { label: string; given: string }[];
  /** Trace tables only: the one misreading that gives the whole table, as a sentence for the student. */
  misreading?: string;
  /** The first step at which the student went wrong. */
  firstSlip?: number;
}

export const scores = (verdict: MarkedCell['verdict']): boolean =>
  verdict === 'right' || verdict === 'followed' || verdict === 'excused';

export function addUp(items: MarkedItem[], cells: MarkedCell[] = []): Marks {
  const earned = items.filter(({ verdict }) => scores(verdict)).length;
  const slips = [...items, ...cells].flatMap(({ verdict, step }) => (scores(verdict) ? [] : step));
  return {
    score: earned,
    total: items.length,
    items,
    cells,
    extras: [],
    firstSlip: slips.length > 0 ? Math.min(...slips) : undefined,
  };
}

/** The four parts of Higher/Lower's brief, and how an assignment's stage reads their results. */
import type { ProblemCode, Report, StageResult, StageStatus } from '../report';

export type Part = keyof NonNullable<Report['higherLower']>;

export const CODES: Record<Part, ProblemCode[]> = {
  bounds: [
    'generated-before-validation',
    'bad-bounds-accepted',
    'bad-bounds-end-game',
    'good-bounds-refused',
    'bound-misplaced',
    'wrong-draw',
    'number-given-away',
  ],
  range: ['out-of-range-accepted', 'good-guess-refused'],
  outcomes: ['missing-outcome', 'answer-ignored', 'wrong-guess-praised', 'hints-swapped'],
  loop: [
    'wrong-guess-ends-game',
    'correct-guess-continues',
    'starts-equal-to-secret',
    'number-drawn-again',
  ],
};

export const PARTS = Object.keys(CODES) as Part[];

export const partsWith = (codes: ProblemCode[]): Part[] =>
  PARTS.filter((part) => CODES[part].some((code) => codes.includes(code)));

export const cannotRun = (line: number | undefined): StageResult => ({
  status: 'undecided',
  note: { line, message: 'I cannot check this until every line can run.' },
});

const WORST_FIRST: StageStatus[] = ['problems', 'todo', 'undecided'];

/** A stage stands for each part that one of its codes belongs to, with that part's crashes too. */
export function higherLowerStage(codes: ProblemCode[], report: Report): StageResult {
  const { higherLower, isEmpty, errors } = report;
  if (isEmpty) return { status: 'todo', note: { message: 'Nothing is written for this yet.' } };
  if (!higherLower) return cannotRun(errors[0]?.span.line);
  const results = partsWith(codes).map((part) => higherLower[part]);
  const [worst] = WORST_FIRST.flatMap((status) => results.filter((it) => it.status === status));
  const tried = results.flatMap((it) => it.tried ?? []);
  if (worst?.status !== 'undecided') return { status: 'pass', ...worst, tried };
  const unread = results.find(({ note }) => note);
  return {
    ...(unread ?? { ...worst, questions: results.flatMap((it) => it.questions ?? []) }),
    tried,
  };
}

/** The result of checking a program. All of it is plain data, so it can leave a worker. */
import type { Diagnostic } from '../language/tree/syntax';

export const PROBLEM_TITLES = {
  'used-before-set': 'A value is used before it is set',
  'generated-before-validation': 'The number is picked too early',
  'bad-bounds-accepted': 'Bad bounds are accepted',
  'loop-without-input': 'A loop cannot end',
  'out-of-range-accepted': 'An out-of-range guess is accepted',
  'missing-outcome': 'An outcome is missing',
  'wrong-guess-ends-game': 'A wrong guess ends the game',
  'correct-guess-continues': 'A correct guess does not end the game',
  'wrong-draw': 'The number is picked from the wrong range',
  'good-bounds-refused': 'Good bounds are refused',
  'good-guess-refused': 'A guess on a bound is refused',
  'answer-ignored': 'An answer is asked for and never used',
  'wrong-guess-praised': 'A wrong guess is told that it is correct',
  'starts-equal-to-secret': 'The game can end before any guess',
  'hints-swapped': 'A hint is the wrong way round',
  'number-given-away': 'The number is shown before it is found',
  'bad-bounds-end-game': 'Bad bounds end the program',
  'bound-misplaced': 'A bound goes into the wrong variable',
  'number-drawn-again': 'The number changes during the game',
  'run-fails': 'The program crashes',
  'stage-fails': 'A stage does not work yet',
  'misleading-indentation': 'The indentation misleads',
} as const;

export type ProblemCode = keyof typeof PROBLEM_TITLES;

export const PROBLEM_CODES = Object.keys(PROBLEM_TITLES) as ProblemCode[];

/**
 * A variable that the loop on `line` tests before it has a value. The checks set it to 0 there, so
 * that the rest can run. Links to examples store these under the name `primers`.
 */
export interface Primer {
  name: string;
  line: number;
}

/** A run that shows something happening, at `step`. `traceOfExample` replays it. */
export interface Example {
  inputs: string[];
  draws: (number | string)[];
  step: number;
  primers: Primer[];
  loads?: (string | null)[];
  subjects?: string[];
  /** Given where lines of ours were added to the program, with the line that each ran before. */
  program?: string;
  callsAt?: number[];
  /** A name that nothing sets stops the run, and is not taken for text as it is in a design. */
  keepsNames?: boolean;
}

/** Something that could not be judged, and why. It does not count as a problem. */
export interface Note {
  line?: number;
  /** In place of `line`, where it is about a flowchart that was drawn beside the program. */
  drawnLine?: number;
  message: string;
  example?: Example;
  /** What the program printed, for a person to read beside the message. */
  output?: string;
  /** `output` is no quotation, but sets several runs beside what was expected. */
  isComparison?: boolean;
  /** It casts no doubt on the verdict. */
  isRemark?: boolean;
}

/** "Look for yourself". Its message ends in one plain question, to which yes means right. */
export interface Question extends Note {
  /** Follows from the message and output, so an answer lapses when they change. */
  id: string;
  /** What the student said. */
  answer?: boolean;
}

export interface Finding extends Note {
  code: ProblemCode;
  /** The id of the stage that it is about. */
  stage?: string;
}

export type StageStatus = 'pass' | 'problems' | 'todo' | 'undecided';

/** What one check of a stage found. */
export interface StageResult {
  status: StageStatus;
  /** The problem, why it is still to do, or why it cannot be checked. */
  note?: Note;
  /** It is held up by a problem somewhere else, or by the stage with the id `waitsFor`. */
  isWaiting?: boolean;
  waitsFor?: string;
  /** For `undecided`: if a person says yes to all of these, the stage is done. */
  questions?: Note[];
  /** What was tried, in a student's words. */
  tried?: string[];
}

export interface StageReport extends StageResult {
  id: string;
  title: string;
  isOptional?: boolean;
  questions?: Question[];
  /** The help that the file says was used, in words. */
  help: string;
}

export type Verdict = 'pass' | 'problems' | 'unreadable' | 'undecided';

export interface Report {
  verdict: Verdict;
  problems: Finding[];
  /** The lines that cannot run. */
  errors: Diagnostic[];
  /** The lines that run, but perhaps not as their author meant. */
  warnings?: Diagnostic[];
  /** Its only errors are lines of English, which the Write page can trace by hand. */
  isTraceable?: boolean;
  notes: Note[];
  /** Of the problems that any program can have, those looked for in full and not found. */
  cleared: ProblemCode[];
  /** What was found of each part of Higher/Lower's brief. `higherLowerStage` reads it. */
  higherLower?: Record<'bounds' | 'range' | 'outcomes' | 'loop', StageResult>;
  stages?: StageReport[];
  /** How much of a built-in program it shares, if that is nearly all. */
  nearCopy?: string;
  /** There is nothing but comments and an outline. */
  isEmpty?: boolean;
}

/** What a compiled machine keeps between steps, and the one event that moves it. */
import type { Expression } from '../language/tree/syntax';
import type { Fault } from './faults';
import type { RoutineScope, Variable } from '../analysis/scopes';
import type { ExitKind, Handler, HandStep } from '../analysis/states';
import type { Key } from './values/parts';
import type { Cell, Value } from './values/values';

/** A variable, or a part of one. `depth` is 0 in the main program and counts calls from there. */
export interface Place {
  variable: Variable;
  depth: number;
  path: readonly Key[];
}

/** What a BYREF parameter holds. */
export interface Reference {
  kind: 'reference';
  place: Place;
}

/** How far a FOR loop has got. FOR EACH counts through its `items`. */
export interface Count {
  kind: 'count';
  next: number;
  last: number;
  by: number;
  isSecret: boolean;
  items?: Value;
}

export type Slot = Cell | Reference | Count;

/** The value of each expression on one line, as far as it has been worked out. */
export type PartValues = ReadonlyMap<Expression, Value>;

export interface Frame {
  scope: RoutineScope;
  slots: readonly Slot[];
  depth: number;
  caller?: Frame;
  /** The line that made the call, and the state to carry on from. */
  callLine: number;
  returnTo: string;
  /** For a call inside an expression: the call, and what its line had already worked out. */
  waiting?: { call: Expression; readings: PartValues };
  /** Those of the line that made the call. */
  handlers?: Handler[];
}

export interface ConsoleLine {
  /** A notice is Playtrace's own reason for asking again; it is not the program's output. */
  kind: 'output' | 'input' | 'notice';
  text: string;
  prompt?: string;
  /** For an input: the variable that took it. */
  target?: string;
  /** Real code has not ended the line, so what it prints or asks next goes on from here. */
  isOpen?: boolean;
}

export interface Write {
  place: Place;
  before: Cell;
  after: Cell;
}

export interface InputRequest {
  prompt?: string;
  /** The variable that will take the answer, as the line writes it. */
  target?: string;
  byHand?: HandStep;
  /** What real code has put on the screen in this same step, as in `input(print(…))`. */
  earlier?: ConsoleLine[];
}

/** All that a step did. It is only gathered when the event asks for it. */
export interface Detail {
  exit: ExitKind;
  readings: PartValues;
  writes: Write[];
  /** The characters, cells and fields that were read or written. */
  touched: { place: Place; use: 'read' | 'write' }[];
  request?: InputRequest;
  /** What a reader of real code says of the step: in place of the usual sentence, and after it. */
  sentence?: string;
  remark?: string;
  /** How real code wrote each part of an output that this step printed. */
  printedParts?: Map<Expression, string>;
}

/** Real code's screen and keyboard. */
export interface Streams {
  /** What has been printed since the last line ended. */
  unfinished: string;
  /** The last line whose `getline` got only the Enter that `cin >>` had left. */
  skippedLine?: number;
  /** What was typed, and `cin` has not taken yet. */
  unread: string;
  hasFailed?: boolean;
  /** As set by `setw`, `fixed` and the like. */
  format?: Readonly<Record<string, number | string | boolean>>;
}

/** How much of each kind has been taken from, or sent to, the outside. */
export interface Used {
  inputs: number;
  draws: number;
  loads: number;
  saves: number;
}

/** A text file, as far as one run knows it. */
export interface TextFile {
  name: string;
  /** Nothing, if there is no such file. */
  lines: readonly Value[] | undefined;
  size: number;
  /** Set while it is open. */
  mode?: 'READ' | 'WRITE' | 'APPEND' | 'BOTH';
  linesRead: number;
  isUnsaved?: boolean;
}

export interface Context {
  globals: readonly Slot[];
  /** The innermost call. */
  frame: Frame | undefined;
  /** What the next line had worked out before it called the function that has just returned. */
  resumed: PartValues | undefined;
  used: Used;
  /** Roughly the characters and cells that all steps so far have gone through. See work.ts. */
  work: number;
  /** The lengths of the long texts that were split lately or, if negative, only counted. */
  measured: readonly number[];
  /** How many characters have gone to the console. */
  printed: number;
  /** The files that the run has looked at so far, by name. */
  files?: ReadonlyMap<string, TextFile>;
  streams?: Streams;
  /** The last word whose case was changed was Turkish, so a lone I or i is too. */
  isTurkish?: boolean;
  /** Variables that the student made up while tracing by hand. */
  noted?: readonly Variable[];
  /** From a line marked `// reveal` until the next one marked `// secret`. */
  revealed: boolean;
  fault: Fault | undefined;
  /** What the last step put on the console. */
  said: readonly ConsoleLine[] | undefined;
  detail: Detail | undefined;
}

/**
 * Everything that a program can reach beyond its own variables. Asking twice with the same index
 * gives the same answer and has no second effect, which is what makes a step safe to replay.
 */
export interface Outside {
  /** Nothing, when the player has not answered yet: the machine then stays where it is. */
  input(index: number, request: InputRequest): string | undefined;
  drawNumber(index: number, low: number, high: number): number;
  drawWord(index: number, subject?: string): string;
  /** Today, as `14/03/2021`. It is recorded as a draw, so that a replay has the same date. */
  drawDate(index: number): string;
  subjects(): readonly string[];
  load(index: number, name: string): readonly Value[] | undefined;
  /** Leaving out `values` deletes the save. */
  save(index: number, name: string, values?: readonly Value[]): void;
}

export interface StepEvent {
  type: 'step';
  outside: Outside;
  /** Fills in `context.detail`, at some cost in speed. */
  detailed?: boolean;
}

export const isReference = (slot: Slot): slot is Reference =>
  typeof slot === 'object' && slot.kind === 'reference';

export const isCount = (slot: Slot): slot is Count =>
  typeof slot === 'object' && slot.kind === 'count';

/** Begins the name of the save that holds a text file. */
export const FILE_SAVE = 'file:';

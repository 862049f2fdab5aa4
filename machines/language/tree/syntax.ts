/** The syntax tree. Every spelling that the parser accepts becomes one of these nodes. */
import type { RealLanguage } from '../realLanguages';
import type { Notation } from '../notations';
import type { Exam } from '../print/exams';

/** A stretch of one line. Lines and columns count from 1; `endColumn` is one past the end. */
export interface Span {
  line: number;
  column: number;
  endColumn: number;
}

/** `text` is the name as written. Two names are the same when their `key`s are equal. */
export interface Name {
  text: string;
  key: string;
  span: Span;
  /** It holds a C++ `char`, which is shown in single quotes. */
  isChar?: boolean;
}

export type ComparisonOperator = '=' | '<>' | '<' | '<=' | '>' | '>=';
export type ArithmeticOperator = '+' | '-' | '*' | '/' | 'MOD' | 'DIV' | '^';
export type BinaryOperator = ComparisonOperator | ArithmeticOperator | '&' | 'AND' | 'OR' | 'XOR';

/** A reader's own way to run a part of real code. `compile/ownMeaning.ts` has its full type. */
export type OwnMeaning = (expressions: never, usual: never) => unknown;

interface Part {
  span: Span;
  /** The board or language whose spelling it is printed in. */
  exam?: Exam | RealLanguage;
  own?: OwnMeaning;
  isChar?: boolean;
}

export type Expression = Part &
  /** An `unreadable` one stands in for a part of a block's line that could not be read. */
  (
    | { kind: 'literal'; value: number | string | boolean; unreadable?: true }
    | { kind: 'variable'; name: Name }
    /** `Grid[r, c]` and `Grid[r][c]` mean the same. */
    | { kind: 'index'; target: Expression; indexes: Expression[] }
    | { kind: 'field'; target: Expression; field: Name }
    | { kind: 'unary'; operator: '-' | 'NOT'; operand: Expression }
    | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
    /**
     * The program's own function or, failing that, a built-in one. Real code's may store into some
     * of its arguments, as `i++` does, or change a list that has other names too.
     */
    | { kind: 'call'; name: Name; args: Expression[]; stores?: Expression[]; isShared?: boolean }
    /** `[1, 2, 3]`, indexed from the notation's `firstListIndex`. */
    | { kind: 'list'; items: Expression[] }
    /** `(Row, Column)`. */
    | { kind: 'tuple'; items: Expression[] }
    /** `USERINPUT` or `input("...")` inside a larger expression; alone, it is an input statement. */
    | { kind: 'input'; prompt?: Expression }
  );

export type ExpressionOf<Kind> = Extract<Expression, { kind: Kind }>;

/** Somewhere to store a value: a variable, followed by any indexes and fields. */
export type Target = ExpressionOf<'variable' | 'index' | 'field'>;

export type ScalarType = 'INTEGER' | 'REAL' | 'STRING' | 'CHAR' | 'BOOLEAN' | 'DATE';

export type TypeName = { span: Span } & (
  | { kind: 'scalar'; name: ScalarType }
  /** `ARRAY[1:8, 1:8] OF Square`. A parameter may leave out the bounds. */
  | { kind: 'array'; bounds: { low: Expression; high: Expression }[]; element?: TypeName }
  /** A record or an enumeration. */
  | { kind: 'named'; name: Name }
);

/** The line that closes a block. It is absent where indentation alone closes the block. */
interface Closed {
  end?: Span;
}

/** IF or ELSE IF, with its lines. */
export interface Branch {
  span: Span;
  condition: Expression;
  body: Statement[];
  /** Python's `try`: a fault in this many of its statements goes to the later branches. */
  protects?: number;
  /** Python's `except`: the errors that it takes, and the part of its condition that is given one. */
  catches?: { names: string[]; caught: Expression };
}

/** One label of a CASE: `1, 2 :`, `3 TO 9 :` or `> 9 :`. */
export interface CaseBranch {
  span: Span;
  matches: { value: Expression; upTo?: Expression; operator?: ComparisonOperator }[];
  body: Statement[];
}

/** ELSE or OTHERWISE, with its lines. */
export interface Fallback {
  span: Span;
  body: Statement[];
}

/** A block statement's own span covers only its opening line. */
export type Statement = { span: Span; own?: OwnMeaning } & (
  | {
      /** `SET x = 1`. Several targets unpack a tuple: `SET (Row, Column) = GetPosition()`. */
      kind: 'assign';
      targets: Target[];
      value: Expression;
      /** It changes a list that may have other names too. */
      isShared?: boolean;
    }
  /** `DECLARE a, b : INTEGER`, with an optional `= 0`. */
  | { kind: 'declare'; names: Name[]; type?: TypeName; value?: Expression }
  | { kind: 'constant'; name: Name; value: Expression }
  /** `GLOBAL x`, inside a routine: `x` is the main program's. It is not a step. */
  | { kind: 'global'; names: Name[] }
  /** `INPUT x`, `INPUT a, b` or `INPUT "Your guess:", x`. With no targets, it only waits. */
  | { kind: 'input'; targets: Target[]; prompt?: Expression }
  /**
   * `isQuestion`: its board asks in this way, and the next line takes the answer.
   * `isPrompt`: it was rewritten from an INPUT's question, so no exercise asks about it.
   */
  | { kind: 'output'; parts: Expression[]; isQuestion?: true; isPrompt?: true }
  | ({ kind: 'if'; branches: Branch[]; otherwise?: Fallback } & Closed)
  | ({ kind: 'case'; subject: Expression; branches: CaseBranch[]; otherwise?: Fallback } & Closed)
  /** With `stepCount` it is C++'s `for`, whose last statements run even after a CONTINUE. */
  | ({ kind: 'while'; condition: Expression; body: Statement[]; stepCount?: number } & Closed)
  /** REPEAT...UNTIL stops when its test holds; DO...WHILE stops when its test fails. */
  | { kind: 'repeat'; body: Statement[]; test: 'until' | 'while'; condition: Expression; end: Span }
  | ({
      kind: 'for';
      counter: Name;
      from: Expression;
      to: Expression;
      by?: Expression;
      body: Statement[];
    } & Closed)
  /** `FOR EACH c IN Word`, over text or an array. */
  | ({
      kind: 'forEach';
      item: Name;
      /** Where each item is unpacked, the names after the first. */
      others?: Name[];
      collection: Expression;
      body: Statement[];
    } & Closed)
  /** `skips` is the condition of the loop's own `else`, which is the statement after the loop. */
  | { kind: 'break'; skips?: Expression }
  | { kind: 'continue' }
  /** `STOP`: ends the whole program. */
  | { kind: 'stop' }
  /** `CALL Fire(Human, Computer)`; the CALL is optional. */
  | { kind: 'call'; call: ExpressionOf<'call'> }
  | { kind: 'return'; value?: Expression }
  /** `SAVE Wins, Losses AS "score"`. */
  | { kind: 'save'; values: Expression[]; name: Expression }
  /** `LOAD Wins, Losses FROM "score"`. */
  | { kind: 'load'; targets: Target[]; name: Expression }
  /** `DELETE SAVE "score"`. */
  | { kind: 'deleteSave'; name: Expression }
  /** A line that could not be read. It always has an error among the diagnostics. */
  | { kind: 'unreadable'; text: string }
);

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

export interface Parameter {
  name: Name;
  byReference: boolean;
  /** BYVAL is written out. */
  saysByValue?: true;
  type?: TypeName;
}

/** `PROCEDURE Fire(BYREF Shooter : Player)` or `FUNCTION Half(n : REAL) RETURNS REAL`. */
export interface Routine extends Closed {
  kind: 'procedure' | 'function';
  span: Span;
  name: Name;
  parameters: Parameter[];
  /** More than one for a tuple: `RETURNS (INTEGER, INTEGER)`. */
  returns: TypeName[];
  /** The keys of variables that are its own, though the main program has the same names. */
  workingVariables?: string[];
  /** Real code: all of its own variables. Any other name is the main program's. */
  locals?: Name[];
  /** Real code: what a line that waits for a value gets when the routine ends without one. */
  noResult?: Expression;
  body: Statement[];
}

export type TypeDefinition = { span: Span; name: Name } & (
  | {
      /** `TYPE Square = (Water, Ship)`. */
      kind: 'enumeration';
      members: Name[];
    }
  /** `TYPE Player`, a DECLARE line for each field, then `ENDTYPE`. */
  | ({ kind: 'record'; fields: { name: Name; type?: TypeName }[] } & Closed)
);

export interface Comment {
  span: Span;
  /** Without its `//` or `#`, and trimmed. */
  text: string;
  /** Whether code stands before it on the same line. */
  trailing: boolean;
}

/** Opened by `// Step 5: Keep playing` (or `// Task 5`); it lasts until the next one opens. */
export interface HandoutStep {
  line: number;
  word: 'Step' | 'Task';
  number: string;
  title: string;
}

export interface SyntaxTree {
  /** The START and END lines, where they are written. */
  start?: Span;
  end?: Span;
  body: Statement[];
  routines: Routine[];
  types: TypeDefinition[];
  comments: Comment[];
  handoutSteps: HandoutStep[];
  notation: Notation;
  /** The `// given value:` comments, each of which is a statement in `body`. */
  givenLines?: number[];
  /** Types that comments give. `routine` and `keys` are the keys of names. */
  typeNotes?: { routine?: string; keys: string[]; type: TypeName }[];
}

export interface Diagnostic {
  /** Only an error stops the program from running. */
  severity: 'error' | 'warning';
  code: string;
  span: Span;
  message: string;
  /** New text for a span, offered as a one-click fix. */
  fix?: { title: string; span: Span; text: string };
}

/** The standard spelling of a line that was read loosely. */
export interface StandardSpelling {
  line: number;
  text: string;
}

export interface Parsed {
  tree: SyntaxTree;
  diagnostics: Diagnostic[];
  readings: StandardSpelling[];
}

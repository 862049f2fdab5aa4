import type {
  CaseBranch,
  Expression,
  Name,
  Routine,
  Span,
  Statement,
  StatementOf,
  TypeDefinition,
} from '../tree/syntax';
import type { Bracketed } from './bracketed';

/** A line, or one part of a line, as it reads before the blocks are put together. */

export type Family = 'if' | 'case' | 'while' | 'repeat' | 'for' | 'routine' | 'record';

/** A block with nothing in it yet. A `repeat` has its test from the line that closes it, or from `LOOP UNTIL x`. */
export type Opened =
  | StatementOf<'if' | 'case' | 'while' | 'for' | 'forEach'>
  | Routine
  | Extract<TypeDefinition, { kind: 'record' }>
  | { kind: 'repeat'; span: Span; until?: Expression };

export type Meaning =
  | { role: 'statement'; statement: Statement }
  | { role: 'enumeration'; type: Extract<TypeDefinition, { kind: 'enumeration' }> }
  | { role: 'open'; block: Opened }
  | { role: 'elseIf'; condition: Expression }
  | { role: 'else' }
  | { role: 'label'; matches: CaseBranch['matches'] }
  | { role: 'until'; test: 'until' | 'while'; condition: Expression }
  /** `END LOOP` closes a loop of any family, and `}` any block. */
  | { role: 'close'; family: Family | 'loop' | 'any'; counter?: Name }
  | { role: 'start'; title: string }
  /** A bare END, which may close the program or a block, or stop the run. */
  | { role: 'end'; title: string }
  /** THEN on a line of its own, and the like. */
  | { role: 'filler' };

export type Clause = Meaning & {
  span: Span;
  /** The width of the line's indentation; a little more for a part that follows THEN. */
  indent: number;
  /** The indentation itself. */
  margin: string;
  /** The key of its first token. */
  word: string;
  /** Whether another clause stands before it on the line. */
  inline: boolean;
  /** Set on a block's line that could be read no further than its keyword. */
  unread?: StatementOf<'unreadable'>;
  bracketed?: Bracketed;
};

export type ClauseOf<Role> = Extract<Clause, { role: Role }>;

export function familyOf({ kind }: Opened): Family {
  if (kind === 'procedure' || kind === 'function') return 'routine';
  return kind === 'forEach' ? 'for' : kind;
}

export function openingWord({ kind }: Opened): string {
  return kind === 'forEach' ? 'FOR' : kind === 'record' ? 'TYPE' : kind.toUpperCase();
}

export const closingWord = (block: Opened): string => `END${openingWord(block)}`;

/** Replaces a clause's meaning, where the lines around it show that it means something else. */
export function reread(clause: Clause, meaning: Meaning): void {
  Object.assign(clause, meaning);
}

export const isUnreadable = (clause: Clause): boolean =>
  clause.role === 'statement' && clause.statement.kind === 'unreadable';

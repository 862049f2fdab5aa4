/** A program's text, read as the parts that its flowchart shows. Each part knows its own lines. */
import { compileByHand } from '../../compile/byHand/compileByHand';
import type { Program } from '../../compile/compile';
import { readSource } from '../../language/lines/sourceLines';
import { splitLines } from '../../language/lines/splitLines';
import type { Token } from '../../language/lines/tokens';
import type { Routine, Span, Statement } from '../../language/tree/syntax';

/**
 * A `step` is any one statement, and a `note` a comment. The parts of an `if` or a `case` are each
 * a `branch`, and last an `otherwise`. The parts of the `program` are `main` and each `routine`.
 */
export type Role =
  | 'program'
  | 'main'
  | 'routine'
  | 'step'
  | 'note'
  | 'if'
  | 'case'
  | 'branch'
  | 'otherwise'
  | 'while'
  | 'for'
  | 'repeat';

/** Where a shape's words are. They may run on over several lines. */
export interface Words extends Span {
  endLine: number;
}

export interface Part {
  role: Role;
  /** An IF has none but its branches', and nor has an ELSE that is not written. */
  words?: Words;
  first: number;
  last: number;
  /** The line after which the first of its parts would go. */
  opensTo: number;
  /** Absent where indentation alone closes it. */
  closer?: Span;
  parts: Part[];
  of?: Statement | Routine;
}

/** The index of a part within each part that holds it, from the program down. */
export type Path = number[];

export interface Sketch {
  source: string;
  lines: string[];
  program: Program;
  root: Part;
}

/** Comments that are settings, and no part of what a student wrote. */
const SETTING = /^(notation\s*[:=]|playtrace |supplied: )/i;
const OPENS_BLOCK = /^(then|do|begin)$/;

const placeOf = ({ line, column }: Span) => `${line}:${column}`;

export const allParts = (part: Part): Part[] => [part, ...part.parts.flatMap(allParts)];

export const partAt = ({ root }: Sketch, path: Path): Part | undefined =>
  path.reduce((part: Part | undefined, at) => part?.parts[at], root);

export function wordsOf({ lines }: Sketch, { words }: Part): string {
  if (!words) return '';
  const own = lines.slice(words.line - 1, words.endLine);
  return own
    .map((text, at) =>
      text
        .slice(at ? 0 : words.column - 1, at === own.length - 1 ? words.endColumn - 1 : undefined)
        .trim(),
    )
    .join(' ');
}

class PartReader {
  /** The tokens of each line, with those of the lines that it runs on to. */
  private readonly tokens = new Map<number, Token[]>();
  /** The parser may make several things of one clause, which is still one shape. */
  private readonly claimed = new Set<string>();

  constructor(
    private readonly lines: string[],
    private readonly program: Program,
  ) {
    for (const { tokens } of readSource(lines, program.tree.notation.backslashEscapes).lines)
      for (const { line } of tokens) this.tokens.set(line, tokens);
  }

  private firstWordAt({ line, column }: Span): string | undefined {
    return this.tokens.get(line)?.find((it) => it.line === line && it.column === column)?.key;
  }

  private wordsAt(span: Span): Words {
    this.claimed.add(placeOf(span));
    const tokens = this.tokens.get(span.line) ?? [];
    const endsLine = !tokens.some((it) => it.line === span.line && it.column >= span.endColumn);
    const end = endsLine && tokens.at(-1);
    return end && end.line > span.line
      ? { ...span, endLine: end.line, endColumn: end.endColumn }
      : { ...span, endLine: span.line };
  }

  private leaf(role: Role, span: Span, of?: Statement): Part {
    const words = this.wordsAt(span);
    return { role, words, of, first: span.line, last: words.endLine, opensTo: 0, parts: [] };
  }

  private block(role: Role, span: Span, inner: () => Part[], closer?: Span, of?: Part['of']): Part {
    const words = this.wordsAt(span);
    let opensTo = words.endLine;
    const below = this.tokens.get(opensTo + 1);
    if (below?.length === 1 && OPENS_BLOCK.test(below[0]?.key ?? '')) opensTo++;
    else if (this.lines[opensTo]?.trim() === '{') opensTo++;
    const parts = inner();
    const last = closer?.line ?? Math.max(opensTo, ...parts.map((part) => part.last));
    return { role, words, of, first: span.line, last, opensTo, closer, parts };
  }

  private branching(statement: Extract<Statement, { branches: unknown }>): Part {
    const { kind, span, end, branches, otherwise } = statement;
    const inner = () => {
      const parts = branches.map((it) => this.block('branch', it.span, () => this.list(it.body)));
      const last = parts.at(-1)?.last ?? span.line;
      const unwritten: Part = {
        role: 'otherwise',
        first: last + 1,
        last,
        opensTo: last,
        parts: [],
      };
      // After a BREAK in a switch, the lines that are left are a No side that has no ELSE.
      if (!otherwise || otherwise.span === otherwise.body[0]?.span)
        return [...parts, { ...unwritten, parts: this.list(otherwise?.body ?? []) }];
      return [...parts, this.block('otherwise', otherwise.span, () => this.list(otherwise.body))];
    };
    const part = this.block(kind, span, inner, end, statement);
    return kind === 'if' ? { ...part, words: undefined } : part;
  }

  private single(statement: Statement): Part {
    const { span } = statement;
    if ('branches' in statement) return this.branching(statement);
    if (!('body' in statement)) return this.leaf('step', span, statement);
    // A FOR that is English runs as a WHILE.
    const role =
      statement.kind === 'forEach' || this.firstWordAt(span) === 'for' ? 'for' : statement.kind;
    const closer = statement.end === span ? undefined : statement.end;
    const part = this.block(role, span, () => this.list(statement.body), closer, statement);
    if (statement.kind !== 'repeat' || !closer || statement.condition.span.line < closer.line)
      return part;
    const words = this.wordsAt(closer);
    return { ...part, words, last: words.endLine };
  }

  list(statements: Statement[]): Part[] {
    const { givenLines = [] } = this.program.tree;
    // A block's line that cannot be read also stands beside the block. The block has its words.
    const heads = statements.flatMap((it) => [
      ...('branches' in it ? it.branches.map(({ span }) => span) : []),
      ...('body' in it || 'branches' in it ? [it.span] : []),
    ]);
    for (const span of heads) this.claimed.add(placeOf(span));
    return statements.flatMap((it) => {
      const isBlock = 'body' in it || 'branches' in it;
      const isUntil = it.kind === 'unreadable' && this.firstWordAt(it.span) === 'until';
      const isOwn = isBlock || (!this.claimed.has(placeOf(it.span)) && !isUntil);
      return isOwn && !givenLines.includes(it.span.line) ? [this.single(it)] : [];
    });
  }

  routine(routine: Routine): Part {
    return this.block('routine', routine.span, () => this.list(routine.body), routine.end, routine);
  }

  /** What the tree leaves out: comments, and lines such as an ENDIF that closes nothing. */
  leftOver(scopes: Part[]): Part[] {
    const { tree, diagnostics } = this.program;
    const parts = scopes.flatMap(allParts);
    const used = new Set(
      parts.flatMap(({ words, closer, first }) => [words?.line, closer?.line, words && first]),
    );
    const strays = diagnostics.flatMap(({ code, span }) =>
      /^(stray|after-else)/.test(code) && !used.has(span.line) ? this.leaf('step', span) : [],
    );
    const isMarked = (line: number) =>
      /^\s*(\/\/|#)/.test(this.lines[line - 1] ?? '') ||
      diagnostics.some((it) => it.code === 'heading' && it.span.line === line);
    const notes = tree.comments.flatMap(({ span, text, trailing }): Part | [] =>
      trailing || !text || SETTING.test(text) || !isMarked(span.line)
        ? []
        : {
            role: 'note',
            words: { ...span, endLine: span.line },
            first: span.line,
            last: span.line,
            opensTo: 0,
            parts: [],
          },
    );
    return [...strays, ...notes];
  }
}

/** Puts a part in the innermost list that its line lies in. `until` is where the holder's lines end. */
function settle(added: Part, holder: Part, until = holder.last): void {
  const { parts, role } = holder;
  const line = added.first;
  if (role === 'if' || role === 'case') {
    const branch = parts.findLast((it) => it.words && it.first < line);
    if (!branch) return;
    branch.last = Math.max(branch.last, added.last);
    const unwritten = parts.find(({ words }) => !words);
    if (unwritten && line > unwritten.last)
      Object.assign(unwritten, { first: line + 1, last: line, opensTo: line });
    return settle(added, branch, until);
  }
  const inner = parts.find((it) => it.first < line && line < it.last);
  if (inner?.opensTo) return settle(added, inner);
  if (!inner) parts.splice(parts.findLastIndex((it) => it.first < line) + 1, 0, added);
}

/** The lines of the routines and types. A comment right above one goes with it. */
export function definitionLines({ lines, program, root }: Sketch): [first: number, last: number][] {
  const types = program.tree.types.map((type) => ({
    first: type.span.line,
    last:
      type.kind === 'record'
        ? (type.end ?? type.fields.at(-1)?.name.span ?? type.span).line
        : type.span.line,
  }));
  return [...root.parts.slice(1), ...types].map(({ first, last }) => {
    let top = first;
    while (/^\s*(\/\/|#)/.test(lines[top - 2] ?? '')) top--;
    return [top, last];
  });
}

export function readSketch(text: string): Sketch {
  const lines = splitLines(text);
  const source = lines.join('\n');
  const program = compileByHand(source);
  const { tree } = program;
  const reader = new PartReader(lines, program);
  const routines = tree.routines.map((routine) => reader.routine(routine));
  const whole = { first: 1, last: lines.length, opensTo: tree.start?.line ?? 0 };
  const main: Part = { role: 'main', ...whole, parts: reader.list(tree.body) };
  const root: Part = { role: 'program', ...whole, parts: [main, ...routines] };
  const sketch = { source, lines, program, root };

  const definitions = definitionLines(sketch);
  const { start, end } = tree;
  for (const part of reader.leftOver(root.parts)) {
    const line = part.first;
    const routine = routines.find(({ first, last }) => first < line && line < last);
    const isOutside =
      definitions.some(([first, last]) => first <= line && line <= last) ||
      (part.role === 'note' && (line < (start?.line ?? 0) || line > (end?.line ?? Infinity)));
    if (routine ?? !isOutside) settle(part, routine ?? main);
  }
  return sketch;
}

/** The innermost part that has a line, or else the last one before it. */
export function pathToLine({ root }: Sketch, line: number): Path {
  const holds = ({ first, last }: Part) => first <= line && line <= last;
  const path = [Math.max(0, root.parts.findLastIndex(holds))];
  for (let part = root.parts[path[0] ?? 0]; part && part.words?.line !== line;) {
    const at = part.parts.findLastIndex((it) => it.first <= line && it.first <= it.last);
    if (at < 0 || (part.closer?.line === line && part.parts[at]?.last !== line)) break;
    path.push(at);
    part = part.parts[at];
    if (part && !holds(part)) break;
  }
  return path;
}

/** A program's text, the places in it, and the ways to stop reading it. */
import type { RealLanguage } from '../../language/realLanguages';
import { handoutStepOf } from '../../language/handoutSteps';
import { STANDARD_NOTATION } from '../../language/notations';
import type { Comment, Diagnostic, Parsed, Span, SyntaxTree } from '../../language/tree/syntax';

/** Offsets into the text. `to` is one past the end. */
export interface Range {
  from: number;
  to: number;
}

export const across = (first: Range, last: Range): Range => ({ from: first.from, to: last.to });

/** Ends the reading. Only the first error is told, as any after it may be its doing. */
class Stop {
  constructor(readonly diagnostic: Diagnostic) {}
}

/** The lines that Playtrace adds after a program. */
const ADDED_LINE = /^\/\/ (playtrace .*|notation: \w+)$/gm;

export class Source {
  readonly text: string;
  readonly comments: Comment[] = [];
  private readonly warnings: Diagnostic[] = [];
  private readonly lineStarts = [0];

  constructor(
    given: string,
    readonly language: RealLanguage,
  ) {
    this.text = given.replace(/\r\n?/g, '\n').replace(ADDED_LINE, '');
    for (const { index } of this.text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A span is on one line, so a longer range is cut at the end of its first. */
  spanOf({ from, to }: Range): Span {
    const line = this.lineAt(from);
    const start = this.lineStarts[line - 1] ?? 0;
    const end = Math.min(to, (this.lineStarts[line] ?? Infinity) - 1);
    return { line, column: from - start + 1, endColumn: Math.max(end, from) - start + 1 };
  }

  quote = ({ from, to }: Range): string => this.text.slice(from, to).replace(/\s*\n\s*/g, ' ');

  addComment(range: Range, text: string): void {
    const span = this.spanOf(range);
    const before = this.text.slice(range.from - span.column + 1, range.from);
    this.comments.push({ span, text: text.trim(), trailing: /\S/.test(before) });
  }

  /** Something that the real compiler or interpreter rejects too. */
  mistake(at: Range, message: string, fix?: { title: string; at: Range; text: string }): never {
    const change = fix && { title: fix.title, span: this.spanOf(fix.at), text: fix.text };
    const span = this.spanOf(at);
    throw new Stop({ severity: 'error', code: 'code-mistake', span, message, fix: change });
  }

  /** Something that is not in the subset. `what` is plural or a name, as in "classes". */
  refuse(at: Range, what: string): never {
    const message = `Playtrace does not read ${what}. Your ${this.language} may well be right: run it with ${this.language === 'C++' ? 'a compiler' : 'Python itself'}.`;
    throw new Stop({ severity: 'error', code: 'unsupported', span: this.spanOf(at), message });
  }

  /** Something that the real tool takes, but that is nearly always a slip. */
  doubt(at: Range, message: string): never {
    const whole = `${message} ${this.language} allows this, but Playtrace does not read it.`;
    throw new Stop({
      severity: 'error',
      code: 'unsupported',
      span: this.spanOf(at),
      message: whole,
    });
  }

  /** Either a mistake or something outside the subset, and there is no telling which. */
  puzzled(at: Range, expected: string): never {
    const found = at.from < at.to && this.quote(at).trim();
    const message = `I expected ${expected} here, but ${found ? `found ${found.slice(0, 30)}` : 'there is nothing'}. This is a slip, or else ${this.language} that Playtrace does not read.`;
    throw new Stop({ severity: 'error', code: 'unreadable', span: this.spanOf(at), message });
  }

  warn(at: Range, code: string, message: string): void {
    if (this.warnings.every((it) => it.message !== message))
      this.warnings.push({ severity: 'warning', code, span: this.spanOf(at), message });
  }

  /** A program with an error has no statements, so none of it can be run in the wrong way. */
  read(build: (tree: SyntaxTree) => void): Parsed {
    const { comments, language } = this;
    const notation = { ...STANDARD_NOTATION, language };
    const empty = () => ({
      body: [],
      routines: [],
      types: [],
      handoutSteps: [],
      comments,
      notation,
    });
    let tree: SyntaxTree = empty();
    let diagnostics = this.warnings;
    try {
      build(tree);
    } catch (thrown) {
      if (!(thrown instanceof Stop)) throw thrown;
      [tree, diagnostics] = [empty(), [thrown.diagnostic]];
    }
    tree.handoutSteps = comments.flatMap(handoutStepOf);
    return { tree, diagnostics, readings: [] };
  }
}

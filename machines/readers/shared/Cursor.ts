import { LIMITS } from '../../language/limits';
import type { Range, Source } from './Source';

export interface Token extends Range {
  /** Python alone has `newline`, `indent` and `dedent`, and C++ alone has `char` and `directive`. */
  kind:
    | 'name'
    | 'number'
    | 'text'
    | 'char'
    | 'sign'
    | 'directive'
    | 'newline'
    | 'indent'
    | 'dedent'
    | 'end';
  text: string;
}

/** A chain such as `a + b + c` nests its tree as deeply as brackets do. */
const LONGEST_STATEMENT = 2_000;

/** A place in a list of tokens, the last of which is the `end`. */
export class Cursor {
  at = 0;
  private depth = 0;

  constructor(
    readonly source: Source,
    public tokens: Token[],
  ) {}

  peek(ahead = 0): Token {
    return this.tokens[Math.max(Math.min(this.at + ahead, this.tokens.length - 1), 0)] as Token;
  }

  get last(): Token {
    return this.peek(-1);
  }

  /** From the start of this to the end of the last token taken. */
  since = ({ from }: Range): Range => ({ from, to: this.last.to });

  next(): Token {
    return (this.at++, this.last);
  }

  sees = (...texts: string[]): boolean => texts.includes(this.peek().text);

  take(...texts: string[]): Token | undefined {
    return this.sees(...texts) ? this.next() : undefined;
  }

  expect(text: string): Token {
    return this.take(text) ?? this.source.puzzled(this.peek(), text);
  }

  /** Reads something that is inside something else, as deep as the limit allows. */
  nested<T>(read: () => T): T {
    if (++this.depth > LIMITS.nesting)
      this.source.refuse(this.peek(), `code that is nested more than ${LIMITS.nesting} deep`);
    const result = read();
    this.depth--;
    return result;
  }

  /** `ends` says whether a token ends a statement. */
  refuseLongChains(ends: (token: Token) => boolean): void {
    let length = 0;
    for (const token of this.tokens) {
      length = ends(token) || token.text === ',' ? 0 : length + 1;
      if (length > LONGEST_STATEMENT) this.source.refuse(token, 'an expression as long as this');
    }
  }
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** Follows the brackets as tokens are made, and stops at one that does not match. */
export class Brackets {
  readonly open: Token[] = [];
  /** The first { whose } stands further out than its own line. If one is missing, it is most likely that one's. */
  private outOfLine: Token | undefined;

  constructor(private readonly source: Source) {}

  add(token: Token): void {
    if (token.kind === 'end' && this.open[0])
      this.unclosed(this.outOfLine ?? (this.open.at(-1) as Token));
    if (token.kind !== 'sign') return;
    if (token.text in CLOSERS) this.open.push(token);
    if (!')]}'.includes(token.text)) return;
    const opener = this.open.pop();
    if (opener && opener.text !== '{' && CLOSERS[opener.text] !== token.text) this.unclosed(opener);
    if (opener?.text === '{' && this.marginAt(token) < this.marginAt(opener))
      this.outOfLine ??= opener;
    if (!opener || CLOSERS[opener.text] !== token.text)
      this.source.mistake(
        token,
        `This ${token.text} has nothing to close. Remove it, or add the bracket that opens it.`,
      );
  }

  private marginAt({ from }: Token): number {
    const { column } = this.source.spanOf({ from, to: from });
    const start = from - column + 1;
    return this.source.text
      .slice(start, Math.min(from + 1, start + 200))
      .replaceAll('\t', '    ')
      .search(/\S/);
  }

  private unclosed(opener: Token): never {
    const { text } = opener;
    this.source.mistake(
      opener,
      `This ${text} is never closed. Add a ${CLOSERS[text]} where it should end.`,
    );
  }
}

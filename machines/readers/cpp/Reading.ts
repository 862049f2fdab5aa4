/** Where the reading of one C++ program stands. C++ declares before use, so one pass is enough. */
import { closestName } from '../../compile/didYouMean';
import type { Name, Routine } from '../../language/tree/syntax';
import { Builder } from '../shared/Builder';
import { Cursor, type Token } from '../shared/Cursor';
import type { Range, Source } from '../shared/Source';
import { HEADERS_OF, IN_THE_LIBRARY, isFromC, KEYWORDS, notRead } from './headers';
import { tokenise } from './tokens';
import type { Type, Typed } from './types';

export interface Declared {
  type: Type;
  isConst?: boolean;
  isReference?: boolean;
  /** A parameter's default. */
  usual?: Typed;
}

export interface FunctionEntry {
  kind: 'function';
  key: string;
  returns: Type;
  parameters: Declared[];
  routine?: Routine;
  firstCall?: Range;
}

export type Entry =
  /** `use` makes the expression for one mention of a variable or a named value. */
  | { kind: 'value'; use: (at: Range) => Typed; name?: Name }
  | { kind: 'type'; type: Type }
  | FunctionEntry;

/** The variables of one function, or of the main program. */
export class Variables {
  readonly names: Name[] = [];
  readonly types = new Map<Name, Type>();

  constructor(readonly keys = new Set<string>()) {}
}

export class Reading extends Cursor {
  readonly build: Builder;
  readonly scopes = [new Map<string, Entry>()];
  /** Every function so far, wherever it was declared. */
  readonly prototypes = new Map<string, FunctionEntry>();
  readonly headers = new Set<string>();
  /** The library's names that are in use, with `*` for them all. Each block has its own. */
  usings: string[] = [];
  readonly globals = new Variables();
  variables = this.globals;
  /** Of the function being read. */
  returns: Type | undefined;
  /** What is round the statement being read, outermost first. */
  around: ('loop' | 'switch')[] = [];
  /** Each use of `rand`, and each `srand` whose seed varies, in the order of the text. */
  readonly randUses: { at: Range; isSeed?: boolean }[] = [];
  /** Where each token that stands for the time begins. */
  readonly timeTokens = new Set<number>();
  /** How many statements the switches have copied. */
  copied = 0;
  /** Set while the seed is read, which is the one place where the time may be used. */
  takesTime = false;

  constructor(source: Source) {
    super(source, tokenise(source));
    this.build = new Builder(source);
    this.refuseLongChains(({ text }) => /^[;{}]$/.test(text));
  }

  find = (name: string): Entry | undefined => this.scopes.findLast((it) => it.has(name))?.get(name);

  inBlock<T>(read: () => T): T {
    const { usings } = this;
    this.scopes.push(new Map());
    const result = this.nested(read);
    this.scopes.pop();
    this.usings = usings;
    return result;
  }

  /** A name that is about to be declared. */
  newName(): Token {
    const token = this.peek();
    if (this.sees('*')) this.source.refuse(token, 'pointers');
    if (token.kind !== 'name' || KEYWORDS.has(token.text)) this.source.puzzled(token, 'a name');
    return this.next();
  }

  add(token: Token, entry: Entry): void {
    const { text } = token;
    const scope = this.scopes.at(-1);
    if (scope?.has(text))
      this.source.mistake(
        token,
        `${text} has been declared already. To change it, leave out the type.`,
      );
    const isAmbiguous =
      entry.kind === 'function' ? isFromC(text) || /^(random|clock)$/.test(text) : true;
    if (this.scopes.length === 1 && isAmbiguous && IN_THE_LIBRARY.has(text))
      this.source.refuse(
        token,
        `a second ${text} beside the library's own. Give yours another name`,
      );
    scope?.set(text, entry);
  }

  /** A variable takes the place of one like it whose block has ended, so two loops can share an `i`. */
  nameFor(token: Token, type: Type): Name {
    const { names, types, keys } = this.variables;
    const isLive = (name: Name) =>
      this.scopes.some((scope) =>
        [...scope.values()].some((it) => it.kind === 'value' && it.name === name),
      );
    const twins = names.filter(({ text }) => text.split(' ')[0] === token.text);
    const ended = twins.find((name) => !isLive(name) && types.get(name)?.name === type.name);
    if (ended) return ended;
    const text =
      twins.length > 0 ? `${token.text} (line ${this.source.lineAt(token.from)})` : token.text;
    const name = this.build.name(token, text, this.build.freshKey(token.text, keys));
    if (type.kind === 'char') name.isChar = true;
    names.push(name);
    types.set(name, type);
    return name;
  }

  /** The library's name that comes next, with or without `std::`, unless the program has its own. */
  peekLibrary(): string | undefined {
    if (this.sees('std') && this.peek(1).text === '::') return this.peek(2).text;
    const { text } = this.peek(this.sees('::') ? 1 : 0);
    return HEADERS_OF.has(text) && !this.find(text) ? text : undefined;
  }

  takeLibrary(): Token {
    const first = this.peek();
    const isQualified = !!this.take('std');
    this.take('::');
    const { text } = this.next();
    const at = this.since(first);
    const headers = HEADERS_OF.get(text) ?? this.source.refuse(at, notRead(text) ?? `std::${text}`);
    if (!headers.some((it) => this.headers.has(it)) && !this.headers.has('bits/stdc++.h')) {
      const line = `#include <${headers[0]}>`;
      const fix = { title: `Add ${line}`, at: { from: 0, to: 0 }, text: `${line}\n` };
      this.source.mistake(at, `${text} needs ${line} at the top of the program.`, fix);
    }
    const isInUse = first.text !== '::' && this.usings.some((it) => it === '*' || it === text);
    if (!isQualified && !isInUse && !isFromC(text))
      this.source.mistake(
        at,
        `Write std::${text}, or put using namespace std; under the #include lines.`,
      );
    if (isQualified && /^[A-Z]/.test(text))
      this.source.mistake(at, `${text} is written without std::.`);
    return { ...at, kind: 'name', text };
  }

  /** Stops at a name that means nothing here. */
  unknown(token: Token): never {
    const { text } = token;
    const what = notRead(text);
    if (what) this.source.refuse(token, what);
    if (KEYWORDS.has(text)) this.source.puzzled(token, 'a value');
    const known = [
      ...this.scopes.flatMap((scope) => [...scope.keys()]),
      ...HEADERS_OF.keys(),
      ...KEYWORDS,
    ];
    const after = this.tokens[this.tokens.indexOf(token) + 1]?.text;
    const isBelow = this.tokens.some(
      (it, at) =>
        it.from > token.from &&
        it.text === text &&
        this.tokens[at - 1]?.kind === 'name' &&
        this.tokens[at - 1]?.text !== 'return',
    );
    const near =
      known.find((it) => it.toLowerCase() === text.toLowerCase()) ?? closestName(text, known);
    let advice =
      'Declare it above this line, with its type. One that is declared inside { } ends at the }.';
    if (after === '(')
      advice = 'If it is a library function, it is one that Playtrace does not read.';
    if (near) advice = `Did you mean ${near}?`;
    if (isBelow && after === '(')
      advice = 'Move the function above this line, or put its prototype there.';
    const fix =
      advice.startsWith('Did') && near
        ? { title: `Change to ${near}`, at: token, text: near }
        : undefined;
    this.source.mistake(token, `${text} has not been declared here. ${advice}`, fix);
  }

  semicolon(): void {
    if (this.take(';')) return;
    const [last, next] = [this.last, this.peek()];
    const isLineEnd =
      this.source.lineAt(next.from) > this.source.lineAt(last.to) || next.text === '}';
    if (!isLineEnd) this.source.puzzled(next, 'a semicolon');
    const fix = { title: 'Add ;', at: { from: last.to, to: last.to }, text: ';' };
    this.source.mistake(last, 'A semicolon is missing at the end of this statement.', fix);
  }
}

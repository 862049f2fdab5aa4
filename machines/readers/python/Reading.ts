/** Where the reading of one Python program stands. It is read twice: first to learn what each name is. */
import { closestName } from '../../compile/didYouMean';
import type { Meaning } from '../../compile/ownMeaning';
import { cellAt, placeOf } from '../../compile/places';
import type { Expression, ExpressionOf, Name, Routine } from '../../language/tree/syntax';
import { Builder } from '../shared/Builder';
import { Cursor, type Token } from '../shared/Cursor';
import { cannotFollow } from '../shared/running';
import type { Range, Source } from '../shared/Source';
import { raised } from './errors';
import { FUNCTIONS } from './functions';
import { MODULES } from './modules';

export const KEYWORDS = new Set(
  'False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield'.split(
    ' ',
  ),
);

/** An expression that has been read. */
export interface Part extends Range {
  node: Expression;
  /** The parts of a tuple, a list or an index, or the arguments of the built-in function `calls`. */
  parts?: Part[];
  calls?: string;
  /** Set for a lone name. */
  token?: Token;
}

export interface Def {
  key: string;
  line: number;
  parameters: { name: string; usual?: Expression; isRest: boolean }[];
}

export interface Import {
  module: string;
  member?: string;
  /** The lines over which it has certainly run, if it is inside a block. */
  line: number;
  lastLine?: number;
}

/** The names of the whole program, or of one function. */
export class Namespace {
  readonly variables = new Map<string, Name>();
  readonly imports = new Map<string, Import[]>();
  readonly globals = new Set<string>();
  /** So far in this reading. A `global` must come before them. */
  mentioned = new Set<string>();
}

export class Names {
  readonly top = new Namespace();
  readonly defs = new Map<string, Def>();
  readonly inDef = new Map<string, Namespace>();
  /** The modules of `import *`, which may give any name that the program does not. */
  readonly starred = new Set<string>();
  /** By spelling, so that names that differ only in case stay apart. */
  readonly keys = new Map<string, string>();
}

export class Reading extends Cursor {
  readonly build: Builder;
  readonly routines: Routine[] = [];
  space: Namespace;
  /** The variables of the comprehensions being read, each with a box for its value. */
  readonly temporaries: Map<string, { value: unknown }>[] = [];
  /** Such as `enumerate(word)`, until something is found that goes through it. */
  readonly unconsumed = new Set<Part>();
  /** Counts calls that take steps or input, which not every expression may hold. */
  pauses = 0;
  /** The loops round the statement being read. A `break` passes over the `else` of the last. */
  loops: { breaks: { skips?: Expression }[] }[] = [];
  blockDepth = 0;
  /** The variable that the statement being read stores into, which a board needs to know of an input. */
  target: string | undefined;

  constructor(
    source: Source,
    tokens: Token[],
    readonly names: Names,
    readonly isLearning: boolean,
  ) {
    super(source, tokens);
    this.build = new Builder(source);
    this.space = names.top;
  }

  syntaxError = (at: Range, message: string): never =>
    this.source.mistake(at, `SyntaxError: ${message}`);

  newName(): Token {
    const token = this.peek();
    if (token.kind !== 'name' || KEYWORDS.has(token.text)) this.source.puzzled(token, 'a name');
    return this.next();
  }

  nameOf(token: Token): Name {
    const { keys } = this.names;
    const key = keys.get(token.text) ?? this.build.freshKey(token.text, new Set(keys.values()));
    keys.set(token.text, key);
    return this.build.name(token, token.text, key);
  }

  /** Notes that a name is given a value. */
  bind(token: Token): Name {
    const { text } = token;
    const name = this.nameOf(token);
    const { top, defs } = this.names;
    const space = this.space.globals.has(text) ? top : this.space;
    if (!space.variables.has(text)) space.variables.set(text, name);
    if (space.imports.has(text) || (space === top && defs.has(text)))
      this.source.refuse(
        token,
        `a variable with the same name as a ${defs.has(text) ? 'function' : 'module'}. Give ${text} another name`,
      );
    return name;
  }

  isLocal = (text: string): boolean =>
    this.space !== this.names.top && this.space.variables.has(text);

  isVariable = (text: string): boolean =>
    this.temporaries.some((it) => it.has(text)) ||
    this.isLocal(text) ||
    (this.names.top.variables.has(text) && !this.space.imports.has(text));

  variable(token: Token): ExpressionOf<'variable' | 'call'> {
    const { text } = token;
    const box = this.temporaries.findLast((it) => it.has(text))?.get(text);
    if (box) return this.build.call(token, [], () => box.value as never);
    const [name, isLocal] = [this.nameOf(token), this.isLocal(text)];
    this.space.mentioned.add(text);
    const advice = this.isLearning ? '' : this.adviceOn(text);
    const [starred] = this.names.starred;
    if (!this.isLearning && !this.isVariable(text) && starred && !advice.includes('Did you mean'))
      this.source.refuse(token, `${text}, if it comes from ${starred}`);
    if (!this.isLearning && !this.isVariable(text))
      this.source.warn(token, 'never-set', `Nothing ever gives ${text} a value.${advice}`);
    const own: Meaning = (expressions, usual) => {
      const [variable, read] = [expressions.variable(name), usual()];
      return (workspace) => {
        if (cellAt(workspace, placeOf(workspace, variable)) !== undefined) return read(workspace);
        if (!isLocal && Object.hasOwn(FUNCTIONS, text))
          throw cannotFollow(`the function ${text} as a value`);
        throw raised(
          isLocal ? 'UnboundLocalError' : 'NameError',
        )`${text} has no value yet.${advice}`;
      };
    };
    return this.build.written(token, { kind: 'variable', name, own });
  }

  private adviceOn(text: string): string {
    const { top, defs, inDef } = this.names;
    if (this.isLocal(text) && top.variables.has(text))
      return ` This function stores into ${text}, so it has one of its own. To use the outer one, add global ${text}.`;
    if (this.isVariable(text)) return ' Give it one before this line.';
    const home = Object.keys(MODULES).find(
      (it) => it === text || Object.hasOwn(MODULES[it] ?? {}, text),
    );
    if (home)
      return home === text
        ? ` Add import ${text} at the top.`
        : ` Add from ${home} import ${text} at the top.`;
    const [owner] = [...inDef].find(([, space]) => space.variables.has(text)) ?? [];
    if (owner) return ` The one in ${owner} belongs to that function alone.`;
    const all = [
      ...this.space.variables.keys(),
      ...top.variables.keys(),
      ...defs.keys(),
      ...Object.keys(FUNCTIONS),
      'input',
      'True',
      'False',
      'None',
    ];
    const near =
      all.find((it) => it.toLowerCase() === text.toLowerCase()) ??
      closestName(text, all.slice(0, -3));
    return near ? ` Did you mean ${near}?` : ' If it is text, put it in quote marks.';
  }
}

/** Makes the nodes of our tree for real code, each with its place in the source and its meaning. */
import type { Meaning } from '../../compile/ownMeaning';
import {
  checkedText,
  conceal,
  isSecret,
  sizeOf,
  type Plain,
  type Value,
} from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { WRITTEN } from '../../language/print/printExpression';
import type { BinaryOperator, Expression, ExpressionOf, Name } from '../../language/tree/syntax';
import type { Range, Source } from './Source';

export type Operate = (args: Plain[], workspace: Workspace) => Value;

/** Our own built-in functions, where analysis should take a call for one. Any other is `code`. */
export type LikeOurs = 'code' | 'length' | 'find' | 'random' | 'append' | 'int' | 'str';

const RESERVED = /^(code|length|find|random|append|int|str|none|null|not_found)$/;

/** The values of these parts, from left to right. A later one may have changed an earlier list. */
export function allValues(parts: Expression[]): Meaning<Value[]> {
  return (expressions) => {
    const evaluators = parts.map((part) => expressions.value(part));
    return (workspace) => {
      for (const evaluate of evaluators) evaluate(workspace);
      return evaluators.map((evaluate) => evaluate(workspace));
    };
  };
}

/** Works on its arguments' values. What comes of a secret is secret, apart from a truth. */
export function operation(args: Expression[], operate: Operate, like: LikeOurs = 'code'): Meaning {
  return (expressions) => {
    const values = allValues(args)(expressions, undefined as never);
    return (workspace) => {
      const given = values(workspace);
      const opened = given.map((value) => workspace.open(value));
      const result = operate(opened, workspace);
      if (like !== 'length' && like !== 'append')
        workspace.spend(opened.reduce((sum: number, it) => sum + sizeOf(it), sizeOf(result)) / 8);
      if (typeof result === 'string') checkedText(result);
      const isPublic = typeof result === 'boolean' || like === 'length' || like === 'find';
      const drawsSecret = like === 'random' && workspace.secrecy === 'secret';
      return !isPublic && (drawsSecret || given.some(isSecret)) ? conceal(result) : result;
    };
  };
}

export const COMPARISONS: Record<string, [BinaryOperator, (order: number) => boolean]> = {
  '==': ['=', (order) => order === 0],
  '!=': ['<>', (order) => order !== 0],
  '<': ['<', (order) => order < 0],
  '<=': ['<=', (order) => order <= 0],
  '>': ['>', (order) => order > 0],
  '>=': ['>=', (order) => order >= 0],
};

export const orderOf = <T>(a: T, b: T): number => (a < b ? -1 : Number(a > b));

/** A table's entry. A student's name, such as `constructor`, must not find anything of JavaScript's. */
export const lookUp = <T>(table: Record<string, T>, name: string): T | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

type Shape = Expression extends infer Each
  ? Each extends Expression
    ? Omit<Each, 'span'>
    : never
  : never;

export class Builder {
  private readonly keys = new Set<string>();

  constructor(readonly source: Source) {}

  /** A part that is not in the source, such as the 1 of `i++`. */
  madeUp<Given extends Shape>(at: Range, shape: Given) {
    const node = { ...shape, span: this.source.spanOf(at), exam: this.source.language };
    return node as unknown as ExpressionOf<Given['kind']>;
  }

  written<Given extends Shape>(at: Range, shape: Given) {
    const node = this.madeUp(at, shape);
    WRITTEN.set(node, { source: this.source.text, from: at.from, to: at.to });
    return node;
  }

  name = (at: Range, text: string, key: string): Name => ({
    text,
    key,
    span: this.source.spanOf(at),
  });

  /** Our keys ignore case, so names that differ only in that, or that hide others, get a number. */
  freshKey(text: string, taken = this.keys): string {
    const base = text.toLowerCase();
    let key = base;
    for (let count = 2; taken.has(key) || RESERVED.test(key); count++) key = `${base} ${count}`;
    taken.add(key);
    return key;
  }

  /** Something that our tree has no shape for. Its `args` are all that it may read. */
  special(at: Range, args: Expression[], own: Meaning, more: Partial<ExpressionOf<'call'>> = {}) {
    return this.written(at, { kind: 'call', name: this.name(at, '', 'code'), args, own, ...more });
  }

  call(at: Range, args: Expression[], operate: Operate, like: LikeOurs = 'code') {
    return this.special(at, args, operation(args, operate, like), {
      name: this.name(at, like, like),
    });
  }

  binary(
    at: Range,
    operator: BinaryOperator,
    left: Expression,
    right: Expression,
    operate: Operate,
  ) {
    return this.written(at, {
      kind: 'binary',
      operator,
      left,
      right,
      own: operation([left, right], operate),
    });
  }

  /** A value of any kind that needs no working out. */
  fixed(at: Range, value: Plain, shown: number | string | boolean = this.source.quote(at)) {
    const isOurs = typeof value !== 'object';
    return this.written(at, {
      kind: 'literal',
      value: isOurs ? value : shown,
      own: () => () => value,
    });
  }

  /** The last of `count` whole numbers from 0, which is how our own loops and draws name an end. */
  oneLess(at: Range, count: Expression, operate: Operate): Expression {
    const right = this.madeUp(at, { kind: 'literal', value: 1 });
    return this.madeUp(at, {
      kind: 'binary',
      operator: '-',
      left: count,
      right,
      own: operation([count], operate),
    });
  }
}

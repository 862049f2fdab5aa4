/** The everyday members of `string` and `vector`. A string is worked on as its bytes. */
import { fault } from '../../compile/faults';
import {
  arrayOf,
  cellsOf,
  isArray,
  withCellsAdded,
  type ArrayValue,
  type Cell,
  type Plain,
} from '../../compile/values/values';
import { lookUp, type LikeOurs, type Operate } from '../shared/Builder';
import type { Token } from '../shared/Cursor';
import type { Range } from '../shared/Source';
import { assignment, convert, readingOf, typed } from './conversions';
import { outOfRange, lengthOf, itemTypeOf, item } from './parts';
import type { Reading } from './Reading';
import {
  asUndefined,
  aType,
  BOOL,
  bytesOf,
  fromBytes,
  QUOTED,
  CHAR,
  held,
  INT,
  LONG,
  NO_POSITION,
  numberOf,
  SIZE,
  STRING,
  VOID,
  type Type,
  type Typed,
} from './types';

/** One way to call a member. `takes` has a letter for each argument: see `argumentsFor`. */
interface Member {
  takes: string[];
  /** Without this, its result is the new value of the string or vector itself. */
  gives?: Type;
  like?: LikeOurs;
  run: (whole: never, ...args: never[]) => Plain;
}

const position = (index: number) => (index < 0 ? held(NO_POSITION) : index);

function within(name: string, text: string, start: Plain): number {
  if (numberOf(start) > text.length) throw outOfRange(name, start);
  return numberOf(start);
}

const replaced =
  (name: string) =>
  (text: string, start: Plain, count: Plain = Infinity, added = '') =>
    text.slice(0, within(name, text, start)) +
    added +
    text.slice(numberOf(start) + numberOf(count));

export function repeated(count: Plain, letter: string): string {
  if (numberOf(count) > 2 ** 31)
    throw fault`length_error: a string cannot be that long. Was the count negative?`;
  return letter.repeat(Math.min(numberOf(count), 2_000_000));
}

const search = (test: (text: string, wanted: string, at: number) => boolean): Member => ({
  ...{ takes: ['t', 'tn'], gives: SIZE, like: 'find' },
  run: (text: string, wanted: string, start: Plain = 0) =>
    position([...text, ''].findIndex((_, at) => at >= numberOf(start) && test(text, wanted, at))),
});

function notEmpty<T extends Plain>(whole: T): T {
  if (lengthOf(whole) === 0)
    throw asUndefined(fault`It is empty, so there is no last item to take away.`);
  return whole;
}

const countIn = (whole: ArrayValue | string) => (isArray(whole) ? whole.cells : whole).length;
const size: Member = { takes: [''], gives: SIZE, like: 'length', run: countIn };
const empty: Member = { ...size, gives: BOOL, run: (whole: string) => countIn(whole) === 0 };

const OF_STRING: Record<string, Member> = {
  ...{ size, length: size, empty },
  find: search((text, wanted, at) => text.startsWith(wanted, at)),
  find_first_of: search((text, wanted, at) => at < text.length && wanted.includes(text.charAt(at))),
  find_first_not_of: search(
    (text, wanted, at) => at < text.length && !wanted.includes(text.charAt(at)),
  ),
  find_last_not_of: {
    ...{ takes: ['t'], gives: SIZE, like: 'find' },
    run: (text: string, wanted: string) =>
      position([...text].findLastIndex((it) => !wanted.includes(it))),
  },
  c_str: { takes: [''], gives: QUOTED, run: (text: string) => text },
  rfind: {
    takes: ['t'],
    gives: SIZE,
    like: 'find',
    run: (text: string, wanted: string) => position(text.lastIndexOf(wanted)),
  },
  substr: {
    takes: ['n', 'nn'],
    gives: STRING,
    run: (text: string, start: Plain, count: Plain = Infinity) =>
      text.slice(within('substr', text, start), numberOf(start) + numberOf(count)),
  },
  compare: {
    takes: ['s'],
    gives: INT,
    run(text: string, other: string) {
      const at = [...text].findIndex((letter, at) => at < other.length && letter !== other[at]);
      return at < 0 ? text.length - other.length : text.charCodeAt(at) - other.charCodeAt(at);
    },
  },
  append: {
    takes: ['s', 'nc'],
    run: (text: string, added: string, letter?: string) =>
      text + (letter ? repeated(added, letter) : added),
  },
  assign: {
    takes: ['s', 'nc'],
    run: (_: string, added: string, letter?: string) => (letter ? repeated(added, letter) : added),
  },
  push_back: { takes: ['c'], run: (text: string, letter: string) => text + letter },
  pop_back: { takes: [''], run: (text: string) => notEmpty(text).slice(0, -1) },
  clear: { takes: [''], run: () => '' },
  erase: { takes: ['n', 'nn'], run: replaced('erase') },
  replace: {
    takes: ['nns', 'nnnc'],
    run: (text: string, start: Plain, count: Plain, added: string, letter?: string) =>
      replaced('replace')(text, start, count, letter ? repeated(added, letter) : added),
  },
  insert: {
    takes: ['ns', 'nnc'],
    run: (text: string, start: Plain, added: string, letter?: string) =>
      replaced('insert')(text, start, 0, letter ? repeated(added, letter) : added),
  },
};

function spliced(list: ArrayValue, at: number, count: number, ...added: Cell[]): ArrayValue {
  if (at < 0 || at + count > lengthOf(list))
    throw asUndefined(fault`The vector has no place ${{ value: at }}.`);
  return arrayOf(cellsOf(list).toSpliced(at, count, ...added));
}

const OF_VECTOR: Record<string, Member> = {
  ...{ size, empty },
  push_back: {
    takes: ['v'],
    like: 'append',
    run: (list: ArrayValue, added: Plain) => withCellsAdded(list, [added]),
  },
  pop_back: {
    takes: [''],
    run: (list: ArrayValue) => spliced(list, lengthOf(notEmpty(list)) - 1, 1),
  },
  clear: { takes: [''], run: () => arrayOf([]) },
  erase: { takes: ['i'], run: (list: ArrayValue, at: number) => spliced(list, at, 1) },
  insert: {
    takes: ['iv'],
    run: (list: ArrayValue, at: number, added: Plain) => spliced(list, at, 0, added),
  },
};

export const isIteratorOf = (r: Reading, { type }: Typed, whole: Typed): boolean =>
  type.kind === 'iterator' && r.source.quote(type.over) === r.source.quote(whole);

/** n is a number, c a char, s a string, t either of those, v one of the vector's items, and i a place in it. */
function argumentsFor(
  r: Reading,
  at: Range,
  whole: Typed,
  name: string,
  { takes }: Member,
  args: Typed[],
): Typed[] {
  const form = takes.find(({ length }) => length === args.length);
  const strays = args.some((it, place) =>
    form?.[place] === 'i' ? !isIteratorOf(r, it, whole) : it.type.kind === 'iterator',
  );
  if (form === undefined || strays) r.source.refuse(at, `${name} with these arguments`);
  return args.map((argument, place) => {
    const letter =
      form[place] === 't' && argument.type.kind !== 'string' && argument.type.kind !== 'quoted'
        ? 'c'
        : form[place];
    return letter === 'i'
      ? argument
      : convert(
          r,
          argument,
          { n: SIZE, c: CHAR, v: itemTypeOf(whole.type) }[letter ?? ''] ?? STRING,
        );
  });
}

/** Gives a string or vector a new value, worked out from its old one. */
export function change(
  r: Reading,
  at: Range,
  whole: Typed,
  args: Typed[],
  operate: Operate,
  like?: LikeOurs,
): Typed {
  const value = r.build.call(
    at,
    [readingOf(r, whole), ...args].map(({ node }) => node),
    operate,
    like,
  );
  return assignment(r, at, whole, typed(at, value, whole.type));
}

export function member(r: Reading, at: Range, whole: Typed, token: Token, args: Typed[]): Typed {
  const { kind, name: typeName } = whole.type;
  const { text: name } = token;
  const [first] = args;
  if (kind !== 'string' && kind !== 'vector')
    r.source.mistake(
      token,
      `${r.source.quote(whole)} is ${aType(whole.type)}, which has no .${name}().${kind === 'array' ? ' Keep its size in a variable, or use a vector.' : ''}`,
    );
  if (name === 'at' && first && args.length === 1) return item(r, at, whole, first, true);
  if (/^(front|back|begin|end)$/.test(name) && !first) {
    const place = (last: number) =>
      r.build.call(
        token,
        [readingOf(r, whole).node],
        ([value]) => (/front|begin/.test(name) ? 0 : lengthOf(value) - last),
        'length',
      );
    if (/front|back/.test(name)) return item(r, at, whole, typed(token, place(1), LONG));
    return typed(at, place(0), {
      kind: 'iterator',
      name: `place in ${r.source.quote(whole)}`,
      over: whole,
    });
  }
  if (kind === 'vector' && name === 'length')
    r.source.mistake(token, 'A vector has no length(). Use size().');
  const found =
    lookUp(kind === 'string' ? OF_STRING : OF_VECTOR, name) ??
    r.source.refuse(token, `.${name}() on a ${typeName}`);
  const given = argumentsFor(r, at, whole, name, found, args);
  const operate: Operate = (values) => {
    if (kind === 'vector') return found.run(...(values as [never]));
    const result = found.run(
      ...(values.map((it) => (typeof it === 'string' ? bytesOf(it) : it)) as [never]),
    );
    return typeof result === 'string' ? fromBytes(result) : result;
  };
  const gives = kind === 'string' && !/_back|clear/.test(name) ? STRING : VOID;
  if (!found.gives) return { ...change(r, at, whole, given, operate, found.like), type: gives };
  return typed(
    at,
    r.build.call(
      at,
      [whole, ...given].map(({ node }) => node),
      operate,
      found.like,
    ),
    found.gives,
  );
}

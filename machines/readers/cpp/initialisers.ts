/** The first value of a variable: none, zeros, a list in braces, or what a constructor makes. */
import { fault } from '../../compile/faults';
import { arrayOf, filledArray, recordOf, type Cell, type Plain } from '../../compile/values/values';
import type { Range } from '../shared/Source';
import { isCharArray, withText } from './charArrays';
import { convert, typed } from './conversions';
import { distribution, ENGINE } from './engines';
import { readExpression } from './expressions';
import { repeated } from './members';
import type { Reading } from './Reading';
import {
  asUndefined,
  aType,
  CHAR,
  converted,
  INT,
  isIntegral,
  isText,
  LONG,
  numberOf,
  SIZE,
  wrapped,
  type Type,
  type Typed,
} from './types';

export function sizeOf(type: Type): bigint | undefined {
  if (type.kind === 'whole') return BigInt(type.bits / 8);
  if (type.kind !== 'array')
    return ({ char: 1n, bool: 1n, float: 4n, double: 8n, string: 32n } as Record<string, bigint>)[
      type.kind === 'struct' ? '' : type.name
    ];
  const [each, count] = [sizeOf(type.of), type.length?.constant];
  return each && count && each * count;
}

/** Some parts of an array or struct may have no value, so they are given as gaps among the others. */
function gathered(
  r: Reading,
  at: Range,
  type: Type,
  parts: (Typed | undefined)[],
  make: (cells: Cell[]) => Plain,
): Typed {
  const given = parts.filter((part) => !!part);
  const node = r.build.call(
    at,
    given.map((part) => part.node),
    (values) => {
      let taken = 0;
      return make(parts.map((part) => part && values[taken++]));
    },
  );
  return typed(at, r.build.madeUp(at, node), type);
}

function filled(r: Reading, at: Range, type: Type, count: Typed, each: Typed | undefined): Typed {
  return gathered(r, at, type, [convert(r, count, LONG), each], ([length = 0, cell]) => {
    if (numberOf(length as Plain) < 0)
      throw asUndefined(fault`${aType(type)} cannot have ${{ value: length }} items.`);
    return filledArray(0, numberOf(length as Plain), cell);
  });
}

/** A number or char inside a function has no value until it is given one, unless it `isZeroed`. */
export function blank(r: Reading, at: Range, type: Type, isZeroed: boolean): Typed | undefined {
  const fixed = (value: Plain) => typed(at, r.build.madeUp(at, r.build.fixed(at, value)), type);
  if (type.kind === 'string') return fixed('');
  if (type.kind === 'vector')
    return typed(at, r.build.madeUp(at, { kind: 'list', items: [] }), type);
  if (type.kind === 'struct') return structOf(r, at, type, [], isZeroed);
  if (type.kind === 'array')
    return filled(
      r,
      at,
      type,
      type.length ?? r.source.mistake(at, 'An array needs a size, or a list of its items.'),
      blank(r, at, type.of, isZeroed),
    );
  if (type.kind === 'distribution') return distribution(r, at, type, []);
  if (!isZeroed) return undefined;
  if (type.kind === 'enum' && ![...type.members.values()].includes(0))
    r.source.refuse(at, `a ${type.name} that starts as 0`);
  return fixed(converted(0, INT, type));
}

function structOf(
  r: Reading,
  at: Range,
  type: Type & { kind: 'struct' },
  given: Typed[],
  isZeroed: boolean,
): Typed {
  const names = type.fields.map(({ name }) => name);
  const parts = type.fields.map(
    (field, place) => given[place] ?? field.initial ?? blank(r, at, field.type, isZeroed),
  );
  return gathered(r, at, type, parts, (cells) => recordOf(type.name, names, cells));
}

/** `string(5, '.')` or `vector<int>(3, 0)`. */
export function constructed(r: Reading, at: Range, type: Type, args: Typed[]): Typed {
  const [first, second, more] = args;
  if (type.kind === 'distribution') return distribution(r, at, type, args);
  if (type === ENGINE && !first) return typed(at, r.build.fixed(at, 0), type);
  if (!first)
    return (type.kind !== 'void' && blank(r, at, type, true)) || r.source.puzzled(at, 'a value');
  if (!second && (first.type.name === type.name || type.kind !== 'vector'))
    return { ...convert(r, first, type), isPlace: false };
  if (more || !isIntegral(first.type)) r.source.refuse(at, `this way to make ${aType(type)}`);
  if (type.kind === 'vector')
    return filled(
      r,
      at,
      type,
      first,
      second ? convert(r, second, type.of) : blank(r, at, type.of, true),
    );
  if (type.kind !== 'string' || !second) r.source.refuse(at, `this way to make ${aType(type)}`);
  const given = [convert(r, first, SIZE).node, convert(r, second, CHAR).node];
  return typed(
    at,
    r.build.call(at, given, ([count = 0, letter]) => repeated(count, letter as string)),
    type,
  );
}

/** `char word[10] = "cat"`. */
export function charactersOf(r: Reading, text: Typed, type: Type): Typed {
  const letters = text.node.kind === 'literal' ? `${text.node.value}` : undefined;
  const given = type.kind === 'array' ? type.length : undefined;
  const count = Number(given ? given.constant : (letters?.length ?? 0) + 1);
  if (letters === undefined || !(count < 100_000))
    r.source.refuse(text, 'this text in an array of char');
  if (letters.length >= count)
    r.source.mistake(text, `This text needs an array of at least ${letters.length + 1} chars.`);
  const node = r.build.call(text, [], () => withText(Array<Cell>(count).fill('\0'), letters));
  return typed(text, node, { ...type, length: sized(r, text, count) } as Type);
}

const sized = (r: Reading, at: Range, count: number) =>
  typed(at, r.build.madeUp(at, { kind: 'literal', value: count }), INT, {
    constant: BigInt(count),
  });

/** In braces, a compiler rejects a value that would lose something on the way. */
function isNarrowed({ type: from, constant }: Typed, to: Type): boolean {
  if (!isIntegral(to) || to.kind === 'enum') return false;
  if (constant === undefined) return from.kind === 'real' || (to.kind === 'bool' && isText(from));
  if (to.kind === 'whole') return wrapped(constant, to) !== constant;
  return constant < 0n || constant > (to.kind === 'bool' ? 1n : 127n);
}

function readItem(r: Reading, type: Type): Typed {
  if (r.sees('{')) return readBraces(r, type);
  if (isCharArray(type) && r.peek().kind === 'text')
    return charactersOf(r, readExpression(r), type);
  if (type.kind === 'array') return readItems(r, r.peek(), type, false);
  const value = readExpression(r);
  if (type.kind === 'struct' && value.type.name !== type.name)
    r.source.refuse(value, 'a list that leaves out its inner { }');
  if (isNarrowed(value, type))
    r.source.refuse(value, `${aType(value.type)} in { } where ${aType(type)} is needed`);
  return convert(r, value, type);
}

function roomIn(r: Reading, type: Type): number | undefined {
  if (type.kind === 'struct') return type.fields.length;
  if (type.kind !== 'array')
    return { vector: undefined, distribution: 2, other: 1 }['of' in type ? type.kind : 'other'];
  return (
    type.length &&
    Number(
      type.length.constant ??
        r.source.refuse(r.last, 'a list for an array whose size is not const'),
    )
  );
}

export const readBraces = (r: Reading, type: Type): Typed =>
  readItems(r, r.expect('{'), type, true);

/** A row of a grid may leave out its braces, and then takes as many items as it has room for. */
function readItems(r: Reading, first: Range, type: Type, hasBraces: boolean): Typed {
  const items: Typed[] = [];
  const most = roomIn(r, type);
  while (!r.sees('}') && (hasBraces || items.length !== most)) {
    if (items.length > 0 && !r.take(',')) r.source.puzzled(r.peek(), 'a comma or }');
    if (r.sees('}')) break;
    if (items.length === most)
      r.source.mistake(
        r.peek(),
        `There are too many values here for ${aType(type)}, which has room for ${most}.`,
      );
    const inner =
      'of' in type ? type.of : type.kind === 'struct' ? type.fields[items.length]?.type : type;
    items.push(r.nested(() => readItem(r, inner ?? type)));
  }
  if (hasBraces) r.next();
  const at = r.since(first);
  if (type.kind === 'struct') return structOf(r, at, type, items, true);
  if (type.kind === 'distribution') return distribution(r, at, type, items);
  if (!('of' in type)) return items[0] ?? constructed(r, at, type, []);
  const count = Number(most ?? items.length);
  const whole = type.kind === 'array' ? { ...type, length: sized(r, at, count) } : type;
  if (count === items.length)
    return typed(
      at,
      r.build.written(at, { kind: 'list', items: items.map(({ node }) => node) }),
      whole,
    );
  const rest = blank(r, at, type.of, true);
  if (count > 100_000) r.source.refuse(at, 'a list for an array as long as this');
  return gathered(r, at, whole, [rest, ...items], ([zero, ...cells]) =>
    arrayOf([...cells, ...Array<Cell>(count - cells.length).fill(zero)]),
  );
}

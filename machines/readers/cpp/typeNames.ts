/** Reads a type, such as `const vector<string> &`. */
import { lookUp } from '../shared/Builder';
import { ENGINE } from './engines';
import { notRead } from './headers';
import type { Declared, Reading } from './Reading';
import { BASIC, INT, SIZE, STRING, LONG, type Type } from './types';

const BASIC_WORDS = [
  'int',
  'long',
  'short',
  'signed',
  'unsigned',
  'double',
  'float',
  'char',
  'bool',
  'void',
];

/** Stands in until the variable's first value has been read. */
export const AUTO: Type = { kind: 'void', name: 'auto' };

export function seesType(r: Reading): boolean {
  const library = r.peekLibrary();
  const after = r.sees('std') ? 3 : 1;
  if (r.peek(after).text === '::') return r.peek(after + 1).text === 'size_type';
  return (
    r.sees('const', 'constexpr', 'auto', ...BASIC_WORDS) ||
    r.find(r.peek().text)?.kind === 'type' ||
    /^(string|vector|size_t|time_t|streamsize|\w+_(device|engine|distribution)|mt19937\w*)$/.test(
      library ?? '',
    )
  );
}

function readBasic(r: Reading): Type {
  const first = r.peek();
  const words: string[] = [];
  while (r.sees(...BASIC_WORDS)) words.push(r.next().text);
  const type = lookUp(
    BASIC,
    words
      .filter((it) => !/^(int|signed)$/.test(it))
      .sort()
      .join(' '),
  );
  const isRepeated = words.filter((it) => it === 'int').length > 1;
  const isSound = type && !isRepeated && (type.kind === 'whole' || words.length === 1);
  return isSound ? type : r.source.refuse(r.since(first), `the type ${words.join(' ')}`);
}

/** `>>` closes two lists of types at once. */
export function closeAngle(r: Reading): void {
  const token = r.peek();
  if (token.text === '>>') r.tokens[r.at] = { ...token, text: '>', from: token.from + 1 };
  else r.expect('>');
}

export function readBareType(r: Reading): Type {
  if (r.sees(...BASIC_WORDS)) return readBasic(r);
  if (r.take('auto')) return AUTO;
  const own = r.find(r.peek().text);
  if (own?.kind === 'type') return (r.next(), own.type);
  const token = r.peek();
  if (!r.peekLibrary()) {
    if (token.kind === 'name' && (!own || notRead(token.text))) r.unknown(token);
    r.source.puzzled(token, 'a type');
  }
  const name = r.takeLibrary();
  if (name.text === 'size_t') return SIZE;
  if (/streamsize|time_t/.test(name.text)) return LONG;
  if (/_device|_engine|mt19937/.test(name.text)) return ENGINE;
  if (name.text === 'uniform_int_distribution') {
    const of = r.take('<') && !r.sees('>') ? r.nested(() => readBareType(r)) : INT;
    if (r.last.to > name.to) closeAngle(r);
    return of.kind === 'whole'
      ? { kind: 'distribution', of, name: name.text }
      : r.source.puzzled(r.last, 'a type of whole number');
  }
  let type = STRING;
  if (name.text === 'vector') {
    r.expect('<');
    const of = r.nested(() => readBareType(r));
    if (r.sees('*')) r.source.refuse(r.peek(), 'pointers');
    if (/void|engine|distribution/.test(of.kind) || of.name === 'unsigned char')
      r.source.refuse(r.last, `a vector of ${of.name}`);
    closeAngle(r);
    type = { kind: 'vector', of, name: `vector<${of.name}>` };
  } else if (name.text !== 'string') r.source.puzzled(name, 'a type');
  if (!r.take('::')) return type;
  return r.take('size_type')
    ? SIZE
    : r.source.refuse(r.peek(), 'iterators that are kept in variables');
}

export function readType(r: Reading): Declared {
  const isConstBefore = !!r.take('const', 'constexpr');
  const type = readBareType(r);
  const isConst = !!r.take('const') || isConstBefore;
  if (r.sees('*')) r.source.refuse(r.peek(), 'pointers');
  return { type, isConst, isReference: !!r.take('&') };
}

/** `(int)`. If that is not what comes next, nothing is taken. */
export function readTypeInBrackets(r: Reading): Type | undefined {
  const start = r.at;
  const type = r.take('(') && seesType(r) ? readType(r).type : undefined;
  if (type && r.take(')')) return type;
  r.at = start;
  return undefined;
}

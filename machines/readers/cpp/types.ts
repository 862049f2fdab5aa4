/** C++'s types, with g++'s sizes on 64-bit Linux, and how a value of each is held in a run. */
import { fault, type FaultSignal } from '../../compile/faults';
import { isMember, type Plain } from '../../compile/values/values';
import type { Expression, Statement } from '../../language/tree/syntax';
import { cannotFollow } from '../shared/running';
import type { Range } from '../shared/Source';

export interface Whole {
  kind: 'whole';
  name: string;
  bits: number;
  isSigned: boolean;
}

export interface Field {
  name: string;
  type: Type;
  initial?: Typed;
}

/** `name` is the type as a message writes it. Two types are the same when their names are. */
export type Type =
  | Whole
  | ({ name: string } & (
      | { kind: 'bool' | 'char' | 'real' | 'string' | 'void' | 'cin' | 'cout' | 'engine' }
      | { kind: 'distribution'; of: Type }
      /** Text in double quotes, which is no `string` until it is put in one. */
      | { kind: 'quoted' }
      /** Such as `endl` or `setw(3)`. Its value is text to print, or the setting's new value. */
      | { kind: 'manipulator'; sets?: string }
      | { kind: 'array'; of: Type; length?: Typed }
      | { kind: 'vector'; of: Type }
      | { kind: 'struct'; fields: Field[] }
      | { kind: 'enum'; members: Map<string, number>; isScoped: boolean }
      /** Such as `words.begin() + 1`. Its value is an index. */
      | { kind: 'iterator'; over: Typed }
    ));

/** An expression that has been read. */
export interface Typed extends Range {
  node: Expression;
  type: Type;
  /** It is somewhere to store a value, unless it is also `isConst`. */
  isPlace?: boolean;
  isConst?: boolean;
  /** Its value, if it is a whole number that a compiler knows. */
  constant?: bigint;
  /** What it is in our tree where it is a whole statement, as `i++` is an assignment. */
  statements?: Statement[];
}

const whole = (name: string, bits: number): Whole => ({
  kind: 'whole',
  name,
  bits,
  isSigned: !/unsigned|size_t/.test(name),
});

export const INT = whole('int', 32);
export const LONG = whole('long', 64);
export const UNSIGNED = whole('unsigned int', 32);
export const SIZE = whole('size_t', 64);
export const DOUBLE: Type = { kind: 'real', name: 'double' };
export const FLOAT: Type = { kind: 'real', name: 'float' };
export const BOOL: Type = { kind: 'bool', name: 'bool' };
export const CHAR: Type = { kind: 'char', name: 'char' };
export const STRING: Type = { kind: 'string', name: 'string' };
export const VOID: Type = { kind: 'void', name: 'void' };
export const QUOTED: Type = { kind: 'quoted', name: 'text in double quotes' };

/** By their keywords, sorted, without any `int` or `signed`. */
export const BASIC: Record<string, Type> = {
  ...{ '': INT, long: LONG, unsigned: UNSIGNED, 'long unsigned': SIZE },
  ...{ double: DOUBLE, float: FLOAT, bool: BOOL, char: CHAR, void: VOID },
  short: whole('short', 16),
  // It is printed and read as a character, so only a cast may name it.
  'char unsigned': whole('unsigned char', 8),
  'short unsigned': whole('unsigned short', 16),
  'long long': whole('long long', 64),
  'long long unsigned': whole('unsigned long long', 64),
};

export const isIntegral = (type: Type): boolean =>
  /whole|bool|char/.test(type.kind) || (type.kind === 'enum' && !type.isScoped);
export const isNumeric = (type: Type): boolean => isIntegral(type) || type.kind === 'real';
export const isText = ({ kind }: Type): boolean => kind === 'string' || kind === 'quoted';

/** "an int", "a string". */
export function aType({ kind, name }: Type): string {
  if (kind === 'void') return 'something that gives no value';
  return /quoted|cin|cout|manipulator/.test(kind)
    ? name
    : `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
}

export const promoted = (type: Type): Type =>
  type.kind === 'real' || (type.kind === 'whole' && type.bits >= 32) ? type : INT;

/** The type in which two numbers are added or compared. */
export function commonType(left: Type, right: Type): Type {
  const rank = (type: Type) =>
    type.kind === 'whole' ? type.bits + Number(!type.isSigned) : type === DOUBLE ? 200 : 100;
  const [a, b] = [promoted(left), promoted(right)];
  return rank(a) >= rank(b) ? a : b;
}

export const UNDEFINED =
  ' C++ does not say what happens then: a compiled program may crash, or carry on with a wrong value.';

export const asUndefined = (signal: FaultSignal): FaultSignal => (
  signal.parts.push(UNDEFINED),
  signal
);

export const NO_POSITION = 2n ** 64n - 1n;

export function bigOf(value: Plain): bigint {
  if (typeof value === 'string') return BigInt(value.charCodeAt(0) || 0);
  // Marking follows a student's own values, which may have decimals where an int should be.
  if (!isMember(value)) return BigInt(Math.trunc(Number(value)) || 0);
  if (value.type !== LARGE) return BigInt(value.index);
  return value.name === 'npos' ? NO_POSITION : BigInt(value.name);
}

export const numberOf = (value: Plain): number =>
  typeof value === 'number' ? value : Number(bigOf(value));

const LARGE = 'large number';

/** A number that is too large for ours to hold exactly is held by its digits. */
export function held(big: bigint): Plain {
  if (Number.isSafeInteger(Number(big))) return Number(big);
  return {
    kind: 'member',
    type: LARGE,
    name: big === NO_POSITION ? 'npos' : String(big),
    index: 1,
  };
}

export const wrapped = (big: bigint, { bits, isSigned }: Whole): bigint =>
  isSigned ? BigInt.asIntN(bits, big) : BigInt.asUintN(bits, big);

export function real(number: number, type: Type): number {
  const rounded = type === FLOAT ? Math.fround(number) : number;
  if (Number.isFinite(rounded)) return rounded;
  throw cannotFollow('a calculation whose answer is inf or nan');
}

/** C++ counts bytes, and an accented letter takes more than one. */
export function ascii(text: Plain): string {
  if (/^[\0-\x7f]*$/.test(text as string)) return text as string;
  throw cannotFollow('the separate bytes of a character that is not ASCII, such as é');
}

/** A string's bytes, each as one character. */
export const bytesOf = (text: string): string =>
  /^[\0-\x7f]*$/.test(text)
    ? text
    : Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');

export function fromBytes(bytes: string): string {
  const text = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return bytesOf(text) === bytes ? text : ascii(text);
}

/** A number, character, truth or member, as a value of another of those types. */
export function converted(value: Plain, from: Type, to: Type): Plain {
  if (to.kind === 'bool') return from.kind === 'quoted' || numberOf(value) !== 0;
  if (to.kind === 'real') return real(numberOf(value), to);
  const big = from.kind === 'real' ? BigInt(Math.trunc(value as number)) : bigOf(value);
  if (to.kind === 'enum') {
    const [name] = [...to.members].find(([, index]) => index === Number(big)) ?? [];
    if (!name) throw cannotFollow(`a ${to.name} that is none of its named values`);
    return { kind: 'member', type: to.name, name, index: Number(big) };
  }
  const result = to.kind === 'whole' ? wrapped(big, to) : BigInt.asIntN(8, big);
  if (from.kind === 'real' && result !== big)
    throw asUndefined(fault`${{ value }} does not fit in ${aType(to)}.`);
  return to.kind === 'whole' ? held(result) : ascii(String.fromCharCode(Number(result) & 255));
}

/** Numbers, characters, text and named values, as they are written. */
import type { Range } from '../shared/Source';
import { typed } from './conversions';
import type { Reading } from './Reading';
import { textOf } from './tokens';
import {
  type Type,
  type Typed,
  held,
  UNSIGNED,
  SIZE,
  INT,
  LONG,
  wrapped,
  BASIC,
  FLOAT,
  DOUBLE,
  real,
  CHAR,
  QUOTED,
} from './types';

export const wholeNumber = (r: Reading, at: Range, constant: bigint, type: Type): Typed =>
  typed(at, r.build.fixed(at, held(constant)), type, { constant });
export function readNumber(r: Reading): Typed {
  const token = r.next();
  const [, digits, ending = ''] = /^(0[0-7]*|[1-9]\d*)(u?l{0,2})$/i.exec(token.text) ?? [];
  if (digits) {
    const value = BigInt(digits[0] === '0' ? `0o${digits}` : digits);
    const types = /u/i.test(ending) ? [UNSIGNED, SIZE] : [INT, LONG];
    const type = types.slice(Number(/l/i.test(ending))).find((it) => wrapped(value, it) === value);
    if (type)
      return wholeNumber(
        r,
        token,
        value,
        /^ll$/i.test(ending) ? (BASIC['long long'] as Type) : type,
      );
  }
  const type = /f$/i.test(token.text) ? FLOAT : DOUBLE;
  const value = Number(token.text.replace(/f$/i, ''));
  if (digits || !/[.e]/i.test(token.text) || /x/i.test(token.text) || !(Math.abs(value) < 1e38))
    r.source.puzzled(token, 'a plain number');
  return typed(token, r.build.fixed(token, real(value, type)), type);
}
export function readText(r: Reading): Typed {
  const first = r.peek();
  if (first.kind === 'char') {
    const letter = textOf(r.next(), r.source);
    if (!letter) r.source.mistake(first, "A char cannot be empty. For a space, write ' '.");
    if (!/^[\0-\x7f]$/.test(letter))
      r.source.refuse(
        first,
        `${first.text} as a char. Single quotes hold one plain character, and text goes in double quotes`,
      );
    return typed(first, r.build.fixed(first, letter), CHAR, {
      constant: BigInt(letter.charCodeAt(0)),
    });
  }
  let text = '';
  while (r.peek().kind === 'text') text += textOf(r.next(), r.source);
  return typed(r.since(first), r.build.fixed(r.since(first), text), QUOTED);
}
export function memberOf(r: Reading, at: Range, type: Type, name: string): Typed {
  const index = (type.kind === 'enum' && type.members.get(name)) || 0;
  return typed(at, r.build.fixed(at, { kind: 'member', type: type.name, name, index }), type, {
    constant: BigInt(index),
  });
}

/** The items of a string, array or vector, and the fields of a struct. */
import { fault } from '../../compile/faults';
import { meant, type Meaning } from '../../compile/ownMeaning';
import { type Plain, isArray } from '../../compile/values/values';
import type { Token } from '../shared/Cursor';
import type { Range } from '../shared/Source';
import { convert, orUndefined, typed } from './conversions';
import type { Reading } from './Reading';
import {
  bytesOf,
  type Type,
  CHAR,
  type Typed,
  aType,
  isIntegral,
  LONG,
  numberOf,
  ascii,
  asUndefined,
} from './types';

export const lengthOf = (whole: Plain | undefined): number =>
  isArray(whole) ? whole.cells.length : bytesOf(whole as string).length;

export const itemTypeOf = (type: Type): Type | undefined =>
  type.kind === 'array' || type.kind === 'vector'
    ? type.of
    : type.kind === 'string' || type.kind === 'quoted'
      ? CHAR
      : undefined;
export const outOfRange = (what: string, index: Plain) =>
  fault`out_of_range: ${what} was given the position ${{ value: index }}, which is past the end. That ends the program.`;
/** `whole[index]` or, with `isChecked`, `whole.at(index)`. */

export function item(r: Reading, at: Range, whole: Typed, given: Typed, isChecked = false): Typed {
  const name = r.source.quote(whole);
  const type =
    itemTypeOf(whole.type) ??
    r.source.mistake(whole, `${name} is ${aType(whole.type)}, so it has no [ ] items.`);
  if (!isIntegral(given.type) && (whole.type.kind === 'array' || given.type.kind !== 'real'))
    r.source.mistake(given, `An index must be a whole number, but this is ${aType(given.type)}.`);
  const { node: index } = given.type.kind === 'whole' ? given : convert(r, given, LONG);
  const earlier = index.own;
  // The check belongs to the index, so that it is made whether the item is read or stored.
  index.own = ((expressions, usual) => {
    const [evaluate, container] = [
      meant(earlier, expressions, usual),
      expressions.value(whole.node),
    ];
    return (workspace) => {
      const [value, holder] = [evaluate(workspace), workspace.open(container(workspace))];
      const [place, length] = [
        numberOf(workspace.open(value)),
        lengthOf(isArray(holder) ? holder : ascii(holder)),
      ];
      if (place >= 0 && place < length + Number(!isChecked && !isArray(holder))) return value;
      if (isChecked) throw outOfRange(`${name}.at`, workspace.open(value));
      const ends =
        length === 0
          ? fault`It is empty.`
          : fault`Its indexes go from 0 to ${{ value: length - 1 }}.`;
      const signal = fault`${name} has no index ${{ value }}. `;
      signal.parts.push(...ends.parts);
      throw asUndefined(signal);
    };
  }) satisfies Meaning;
  const own: Meaning = (expressions, usual) => {
    const [read, container, place] = [
      orUndefined(expressions, usual),
      expressions.value(whole.node),
      expressions.value(index),
    ];
    return (workspace) => {
      const text = workspace.open(container(workspace));
      return typeof text === 'string' && workspace.open(place(workspace)) === text.length
        ? '\0'
        : read(workspace);
    };
  };
  const node = r.build.written(at, { kind: 'index', target: whole.node, indexes: [index], own });
  return typed(at, node, type, { isPlace: whole.isPlace, isConst: whole.isConst });
}

export function field(r: Reading, at: Range, whole: Typed, token: Token): Typed {
  const { type } = whole;
  const found = type.kind === 'struct' && type.fields.find(({ name }) => name === token.text);
  if (!found) {
    const advice =
      type.kind === 'string' || type.kind === 'vector'
        ? ` A member such as size needs brackets: ${token.text}().`
        : '';
    r.source.mistake(
      token,
      `${r.source.quote(whole)} is ${aType(type)}, which has no field called ${token.text}.${advice}`,
    );
  }
  const name = r.build.name(token, token.text, token.text.toLowerCase());
  const node = r.build.written(at, {
    kind: 'field',
    target: whole.node,
    field: name,
    own: orUndefined,
  });
  return typed(at, node, found.type, { isPlace: whole.isPlace, isConst: whole.isConst });
}

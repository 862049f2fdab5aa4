/** Turning a value into another type, and storing it. */
import { FaultSignal } from '../../compile/faults';
import type { Meaning } from '../../compile/ownMeaning';
import { compileStore } from '../../compile/statements';
import type { Statement, Target } from '../../language/tree/syntax';
import { remark } from '../shared/running';
import type { Range } from '../shared/Source';
import { isCharArray, textIn } from './charArrays';
import type { Reading } from './Reading';
import {
  asUndefined,
  aType,
  bigOf,
  BOOL,
  converted,
  DOUBLE,
  isIntegral,
  isNumeric,
  isText,
  NO_POSITION,
  wrapped,
  type Type,
  type Typed,
} from './types';

/** Our own faults, for an unset value or a bad index, are all things that C++ leaves undefined. */
export function orUndefined<Result>(...[, usual]: Parameters<Meaning<Result>>) {
  const evaluate = usual();
  return (workspace: Parameters<typeof evaluate>[0]): Result => {
    try {
      return evaluate(workspace);
    } catch (signal) {
      // A fault from a part inside has its span already.
      throw signal instanceof FaultSignal && !signal.span && !signal.isLimit
        ? asUndefined(signal)
        : signal;
    }
  };
}

export const typed = (at: Range, node: Typed['node'], type: Type, more?: Partial<Typed>): Typed => {
  if (type.kind === 'char') node.isChar = true;
  return { from: at.from, to: at.to, node, type, ...more };
};

function isHeldAlike({ type: from, constant }: Typed, to: Type): boolean {
  if (from.kind === 'quoted') return to.kind === 'string';
  if (from.kind !== 'whole') return from.kind === 'real' && to === DOUBLE;
  if (to.kind !== 'whole') return to === DOUBLE && from.bits < 64;
  if (constant !== undefined) return wrapped(constant, to) === constant;
  return from.isSigned === to.isSigned ? from.bits <= to.bits : to.isSigned && from.bits < to.bits;
}

function adviceOn(from: Type, to: Type): string {
  if (from.kind === 'quoted' && to.kind === 'char')
    return " A char goes in single quotes, as in 'a'.";
  if (from.kind === 'char' && to.kind === 'string')
    return ' Use double quotes, or string(1, letter).';
  if (from.kind === 'string' && to.kind === 'char') return ' For its first character, add [0].';
  if (from.kind === 'string' && to.kind === 'whole') return ' stoi reads a number from a string.';
  return isNumeric(from) && to.kind === 'string' ? ' to_string makes a string of a number.' : '';
}

/** `isCast` allows what only a cast may do, such as making a number into an enum's value. */
export function convert(r: Reading, value: Typed, to: Type, isCast = false): Typed {
  const from = value.type;
  if (from.name === to.name && to.kind !== 'void' && to.kind !== 'array') return value;
  if (isCharArray(from) && isText(to))
    return typed(
      value,
      r.build.call(value, [value.node], ([array = '']) => textIn(array)),
      to,
    );
  const isNumber = (type: Type) => isNumeric(type) || (isCast && type.kind === 'enum');
  const plain = { ...value, type: to, isPlace: false, statements: undefined };
  // Only a variable of the very type can be lent to a reference, so this is no longer a place.
  if (isHeldAlike(value, to))
    return { ...plain, constant: isIntegral(to) ? value.constant : undefined };
  if (from.kind === 'cin' && to === BOOL) return plain;
  const canConvert =
    (isNumber(from) || (from.kind === 'quoted' && to === BOOL)) &&
    isNumber(to) &&
    (isCast || to.kind !== 'enum');
  if (
    from.kind === 'array' ||
    from.kind === 'iterator' ||
    (isCast && from.kind === 'quoted' && !canConvert)
  )
    r.source.refuse(value, `${aType(from)} that is used as ${aType(to)}`);
  if (!canConvert)
    r.source.mistake(
      value,
      `${r.source.quote(value)} is ${aType(from)}, but ${aType(to)} is needed here.${adviceOn(from, to)}`,
    );
  const node = r.build.call(value, [value.node], ([given = 0], workspace) => {
    const result = converted(given, from, to);
    if (from.kind === 'whole' && result === -1 && bigOf(given) === NO_POSITION)
      remark(
        workspace,
        `npos is the largest size_t, and means "not found". In ${aType(to)} it becomes -1.`,
      );
    if (from.kind === 'real' && to.kind === 'whole' && !isCast && result !== given)
      remark(workspace, `The decimals are dropped, because ${aType(to)} holds only whole numbers.`);
    return result;
  });
  const constant =
    to.kind === 'whole' && value.constant !== undefined ? wrapped(value.constant, to) : undefined;
  return typed(value, node, to, { constant });
}

/** Our machine takes 0 as false, so a whole number needs no converting. */
export const asCondition = (r: Reading, value: Typed): Typed['node'] =>
  value.type.kind === 'whole' ? value.node : convert(r, value, BOOL).node;

export function targetOf(r: Reading, place: Typed, takesText = false): Target {
  const written = r.source.quote(place);
  if (place.isConst) r.source.mistake(place, `${written} is const, so it cannot be changed.`);
  if (place.statements) r.source.refuse(place, 'a change to the result of another change');
  if (!place.isPlace && place.type.kind === 'string')
    r.source.refuse(place, 'a change to a string that is in no variable');
  if (!place.isPlace)
    r.source.mistake(
      place,
      `${written} is not a variable, so nothing can be stored in it. To compare, use ==.`,
    );
  if (place.type.kind === 'array' && !takesText)
    r.source.mistake(place, 'A whole array cannot be stored at once. Set its items one at a time.');
  return place.node as Target;
}

/** A second mention of a place, for its old value. */
export const readingOf = (r: Reading, place: Typed): Typed => ({
  ...place,
  node: r.build.written(place, { ...place.node }),
});

/** Stores a value that has the place's type. Inside a larger expression it gives that value, or else `gives`. */
export function assignment(
  r: Reading,
  at: Range,
  place: Typed,
  given: Typed,
  gives = given.node,
): Typed {
  const value = given.node;
  const target = targetOf(
    r,
    place,
    given.type === place.type && isCharArray(given.type) && !given.isPlace,
  );
  const meaning: Meaning = (expressions) => {
    const [evaluate, result] = [expressions.value(value), expressions.value(gives)];
    const store = compileStore(target, expressions);
    return (workspace) => (store(workspace, evaluate(workspace)), result(workspace));
  };
  const own: Meaning = (expressions, usual) =>
    orUndefined(expressions, () => meaning(expressions, usual));
  const node = r.build.special(at, [target, value], own, { stores: [target] });
  const statement: Statement = {
    kind: 'assign',
    span: node.span,
    targets: [target],
    value,
    own: orUndefined,
  };
  return typed(at, node, place.type, { statements: [statement] });
}

/** The little of `<algorithm>` that beginners use. */
import { fault } from '../../compile/faults';
import { compileStore } from '../../compile/statements';
import { same } from '../../compile/values/operators';
import { type Plain, isArray, cellsOf, plain, arrayOf } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { lookUp, orderOf } from '../shared/Builder';
import { shuffled } from '../shared/running';
import type { Range } from '../shared/Source';
import { readingOf, typed, targetOf } from './conversions';
import { isIteratorOf, change } from './members';
import { itemTypeOf, lengthOf } from './parts';
import type { Reading } from './Reading';
import {
  ascii,
  type Typed,
  type Type,
  isNumeric,
  STRING,
  asUndefined,
  INT,
  CHAR,
  numberOf,
  VOID,
} from './types';

export const CASES = {
  toupper: (text: string) => text.toUpperCase(),
  tolower: (text: string) => text.toLowerCase(),
};
const itemsIn = (whole: Plain) =>
  isArray(whole) ? cellsOf(whole).map((it) => plain(it) as Plain) : [...ascii(whole)];
/** Those of `<algorithm>` that go from one place in a string or vector to another. */
export function overRange(r: Reading, at: Range, name: string, args: Typed[]): Typed | undefined {
  const [first, last, third, fourth] = args;
  if (first?.type.kind !== 'iterator' || !last || !isIteratorOf(r, last, first.type.over))
    return undefined;
  const { over } = first.type;
  const of = itemTypeOf(over.type) as Type;
  const isSimple = isNumeric(of) || of === STRING;
  const stretch = ([whole = '', from, to]: Plain[]) => {
    const [start, end] = [from, to] as number[] as [number, number];
    if (start < 0 || start > end || end > lengthOf(whole))
      throw asUndefined(fault`${name} is given places that are past the end.`);
    return { all: itemsIn(whole), items: itemsIn(whole).slice(start, end), start };
  };
  const rearranges = (arrange: (items: Plain[], workspace: Workspace) => Plain[]) =>
    change(
      r,
      at,
      over,
      [first, last],
      (values, workspace) => {
        const { all, items, start } = stretch(values);
        const whole = all.toSpliced(start, items.length, ...arrange(items, workspace));
        return over.type === STRING ? whole.join('') : arrayOf(whole);
      },
      name === 'random_shuffle' ? 'random' : 'code',
    );
  if (
    /^(find|count)$/.test(name) &&
    third &&
    !fourth &&
    isSimple &&
    (third.type.name === of.name || (of === STRING && third.type.kind === 'quoted'))
  ) {
    const node = r.build.call(
      at,
      [readingOf(r, over), first, last, third].map((it) => it.node),
      (values) => {
        const { items, start } = stretch(values);
        const matches = items.map((it) =>
          typeof it === 'object' ? same(it, values[3]) : it === values[3],
        );
        return name === 'count'
          ? matches.filter(Boolean).length
          : start + [...matches, true].indexOf(true);
      },
    );
    return typed(at, node, name === 'count' ? INT : first.type);
  }
  const recase = fourth?.type.kind === 'manipulator' && lookUp(CASES, fourth.type.name);
  if (
    name === 'transform' &&
    recase &&
    of === CHAR &&
    third &&
    r.source.quote(third) === r.source.quote(first)
  )
    return rearranges((items) => items.map((it) => recase(it as string)));
  if (third) return undefined;
  if (name === 'reverse') return rearranges((items) => items.toReversed());
  if (name === 'random_shuffle') {
    r.randUses.push({ at });
    return rearranges((items, workspace) => shuffled(workspace, items));
  }
  const keyOf = (value: Plain) => (of === STRING ? ascii(value) : numberOf(value));
  return name === 'sort' && isSimple
    ? rearranges((items) => items.toSorted((a, b) => orderOf(keyOf(a), keyOf(b))))
    : undefined;
}
export function swapping(r: Reading, at: Range, places: Typed[]): Typed {
  const targets = places.map((place) => targetOf(r, place));
  const olds = places.map((place) => readingOf(r, place).node);
  const node = r.build.special(
    at,
    olds,
    (expressions) => {
      const [stores, reads] = [
        targets.map((it) => compileStore(it, expressions)),
        olds.map((it) => expressions.value(it)),
      ];
      return (workspace) => {
        reads
          .map((read) => read(workspace))
          .forEach((value, place) => stores[1 - place]?.(workspace, value));
        return true;
      };
    },
    { stores: olds },
  );
  return typed(at, node, VOID);
}

/** Going through a collection: `for`, comprehensions, and `enumerate`, `zip` and `reversed`. */
import { isCount } from '../../compile/context';
import { notepad } from '../../compile/decisions';
import type { Meaning, StatementMeaning } from '../../compile/ownMeaning';
import { compileStore } from '../../compile/statements';
import { isTrue } from '../../compile/values/operators';
import {
  conceal,
  isArray,
  isSecret,
  plain,
  tupleOf,
  type Plain,
  type Value,
} from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { variable } from '../../language/tree/nodes';
import type { Expression, Name } from '../../language/tree/syntax';
import { allExpressions } from '../../language/tree/walk';
import { allValues, lookUp } from '../shared/Builder';
import { raised } from './errors';
import { itemOf, lengthOf } from './parts';
import type { Part } from './Reading';
import { itemsOf, listOf, wholeFor, withinSize } from './values';

/** The item for a lap, from the arguments as they are by then. `last` is the first one's last index at the start. */
type Walk = (args: Plain[], lap: number, last: number) => Plain | undefined;

const tupleIfWhole = (items: (Plain | undefined)[]) =>
  items.includes(undefined) ? undefined : tupleOf(items);

export const WALKS: Record<string, Walk> = {
  enumerate: ([whole = '', start = 0], lap) =>
    tupleIfWhole([wholeFor('enumerate', start) + lap, itemOf(whole, lap)]),
  zip: (wholes, lap) =>
    tupleIfWhole(wholes.map((whole) => (lengthOf('zip', whole), itemOf(whole, lap)))),
  reversed: ([whole = ''], lap, last) => itemOf(whole, last - lap),
};

export function allItems(name: string, args: Plain[]): Plain {
  const items: Plain[] = [];
  const last = lengthOf(name, args[0] ?? '') - 1;
  for (let item; (item = WALKS[name]?.(args, items.length, last)) !== undefined;) items.push(item);
  return listOf(items);
}

export function unpacked(value: Plain, count: number): Plain[] {
  const items = itemsOf('Unpacking', value);
  if (items.length === count) return items;
  throw raised(
    'ValueError',
  )`There are ${String(count)} names to fill, but ${{ value }} has ${String(items.length)} items.`;
}

/** A list that changes while a loop goes through it is seen as it then is. */
export function walking(
  names: Name[],
  isUnpacked: boolean,
  { node, calls = '', parts = [] }: Part,
): StatementMeaning {
  const special = lookUp(WALKS, calls);
  const walk: Walk = special ?? (([whole = ''], lap) => itemOf(whole, lap));
  return (expressions) => {
    const pad = notepad(node, expressions);
    const values = allValues(special ? parts.map((it) => it.node) : [node])(
      expressions,
      undefined as never,
    );
    const stores = names.map((name) => compileStore(variable(name), expressions));
    function start(workspace: Workspace) {
      const given = values(workspace);
      const [first = ''] = given.map((it) => workspace.open(it));
      const last =
        (isArray(first) ? first.cells : itemsOf(special ? calls : 'for', first)).length - 1;
      return {
        kind: 'count',
        next: 0,
        last,
        by: 1,
        isSecret: given.some(isSecret),
        items: tupleOf(given),
      } as const;
    }
    return (workspace) => {
      const kept = pad.read(workspace);
      const count = isCount(kept) ? kept : start(workspace);
      const item = walk(itemsOf('', plain(count.items ?? '')), count.next, count.last);
      pad.write(workspace, item === undefined ? undefined : { ...count, next: count.next + 1 });
      if (item === undefined) return 'no';
      const shown = (value: Plain, at: number): Value =>
        count.isSecret && (at > 0 || calls !== 'enumerate') ? conceal(value) : value;
      (isUnpacked ? unpacked(item, names.length) : [item]).forEach((value, at) =>
        stores[at]?.(workspace, shown(value, at)),
      );
      return 'yes';
    };
  };
}

export type Clause =
  | { condition: Expression }
  | { boxes: { value: unknown }[]; isUnpacked: boolean; whole: Expression };

/** It is one step. `stopsAt` is the truth at which `any` or `all` would look no further. */
export function comprehension(item: Expression, clauses: Clause[], stopsAt?: boolean): Meaning {
  const parts = [item, ...clauses.map((it) => ('whole' in it ? it.whole : it.condition))];
  return (expressions) => {
    const evaluators = new Map(
      parts.map((part) => [part, [expressions.value(part), allExpressions(part)] as const]),
    );
    return (workspace) => {
      const items: Plain[] = [];
      let sawSecret = false;
      function afresh(part: Expression): Plain {
        const [evaluate, inner = []] = evaluators.get(part) ?? [];
        const value = evaluate?.(workspace) as Value;
        for (const each of inner) workspace.readings?.delete(each);
        workspace.spend(40 * inner.length);
        sawSecret ||= isSecret(value) && part === item;
        return workspace.open(value);
      }
      const goesOn = (at: number): boolean => {
        const clause = clauses[at];
        if (!clause)
          return (withinSize(items.push(afresh(item))), isTrue(items.at(-1) as Plain) !== stopsAt);
        if ('condition' in clause) return !isTrue(afresh(clause.condition)) || goesOn(at + 1);
        return itemsOf('for', afresh(clause.whole)).every((each) => {
          const values = clause.isUnpacked ? unpacked(each, clause.boxes.length) : [each];
          clause.boxes.forEach((box, place) => (box.value = values[place]));
          return goesOn(at + 1);
        });
      };
      goesOn(0);
      return sawSecret ? conceal(listOf(items)) : listOf(items);
    };
  };
}

/**
 * Our values never change in place, but a Python list may have many names. So each copy of a list
 * carries its identity, and a change is written to every place that holds one.
 */
import type { Scope } from '../../analysis/scopes';
import { isCount, type Frame, type PartValues, type Slot } from '../../compile/context';
import type { Expressions } from '../../compile/expressions';
import { withPart } from '../../compile/values/parts';
import {
  cellsOf,
  conceal,
  isArray,
  isSecret,
  plain,
  type ArrayValue,
  type Cell,
  type Plain,
  type Value,
} from '../../compile/values/values';
import { itemAt } from '../../compile/values/vector';
import type { Workspace } from '../../compile/workspace';
import { cannotFollow, remark } from '../shared/running';

/** Replaces a list. With `at`, only the item at that index differs. */
export type ChangeList = (list: ArrayValue, changed: ArrayValue, at?: number) => void;

export function listChanger({ names }: Expressions, workspace: Workspace): ChangeList {
  return ({ identity }, given, at) => {
    const changed = { ...given, identity };
    function pathsIn(cell: Cell): number[][] {
      const value = plain(cell);
      if (!isArray(value) || (value.identity !== identity && value.depth < 2)) return [];
      if (value.identity === identity) return [[]];
      workspace.spend(value.cells.length);
      return cellsOf(value).flatMap((item, index) => pathsIn(item).map((path) => [index, ...path]));
    }
    if (changed.depth > 1 && cellsOf(changed).some((item) => pathsIn(item)[0]))
      throw cannotFollow('a list that is put inside itself');

    const put = (whole: Value, [index, ...rest]: number[]): Value => {
      if (index === undefined) return isSecret(whole) ? conceal(changed) : changed;
      return withPart(
        whole,
        { index },
        put(itemAt((plain(whole) as ArrayValue).cells, index) as Value, rest),
        () => '',
      );
    };
    const updated = (value: Value) => pathsIn(value).reduce(put, value);
    const inReadings = (readings: PartValues) =>
      new Map([...readings].map(([part, value]) => [part, updated(value)]));
    const inCounts = (slots: readonly Slot[]) =>
      slots.map((slot) =>
        isCount(slot) && slot.items !== undefined ? { ...slot, items: updated(slot.items) } : slot,
      );
    const inFrames = (frame: Frame | undefined): Frame | undefined =>
      frame && {
        ...frame,
        slots: inCounts(frame.slots),
        caller: inFrames(frame.caller),
        waiting: frame.waiting && {
          ...frame.waiting,
          readings: inReadings(frame.waiting.readings),
        },
      };
    for (const [part, value] of workspace.readings ?? [])
      workspace.readings?.set(part, updated(value));
    workspace.globals = inCounts(workspace.globals);
    workspace.frame = inFrames(workspace.frame);

    const levels: [Scope, readonly Slot[], number][] = [];
    for (let { frame } = workspace; frame; frame = frame.caller)
      levels.push([frame.scope, frame.slots, frame.depth]);
    let count = 0;
    for (const [scope, slots, depth] of [
      ...levels,
      [names.globals, workspace.globals, 0] as const,
    ]) {
      workspace.spend(4 * slots.length);
      for (const variable of scope.variables.values()) {
        const held = slots[variable.slot] as Cell;
        for (const indexes of pathsIn(held)) {
          const path = [...indexes, ...(at === undefined ? [] : [at])].map((index) => ({ index }));
          const value: Plain = at === undefined ? changed : (itemAt(changed.cells, at) as Plain);
          workspace.store(
            { variable, depth, path },
            isSecret(held) && !path[0] ? conceal(value) : value,
          );
          count++;
        }
      }
    }
    if (count > 1)
      remark(workspace, 'It is one list, so the change shows under each of its names.');
  };
}

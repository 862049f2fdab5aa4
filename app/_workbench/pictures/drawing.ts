import { createContext } from 'react';
import { STANDARD_NOTATION } from '@/machines/language/notations';
import type { PointerView } from '@/machines/trace/pictures/pointers';
import { isWithin, type Spot, type TouchView, type ValueView } from '@/machines/trace/view';

/** A value, or a part of one, with all that is drawn on it. */
export interface Part<Kind = ValueView['kind']> {
  /** As a program would name it: `Human.Fleet`. */
  name: string;
  spot: Spot;
  value: ValueView & { kind: Kind };
  before: ValueView;
  touches: TouchView[];
  pointers: PointerView[];
  isTiled?: boolean;
}

/** What is the same for every picture of a run. */
export const DrawingContext = createContext({
  notation: STANDARD_NOTATION,
  shortNames: new Map<string, string>(),
  /** Absent while an exercise keeps the run where it is. */
  onPress: undefined as ((name: string, spot: Spot) => void) | undefined,
});

/** How a flight finds the element that stands for a spot. */
export const keyOf = ({ variable, depth, path }: Spot): string =>
  [depth, variable.slot, ...path].join('/');

export const inside = (spot: Spot, ...keys: Spot['path']): Spot => ({
  ...spot,
  path: [...spot.path, ...keys],
});

/** A write outranks a read. */
export const usageOf = (touches: TouchView[]): TouchView['use'] | undefined =>
  touches.find(({ use }) => use === 'write')?.use ?? touches[0]?.use;

/** One field or item of a part. */
export function partWithin(
  whole: Part,
  key: string | number,
  pick: (value: ValueView) => ValueView,
): Part {
  const spot = inside(whole.spot, typeof key === 'string' ? key.toLowerCase() : key);
  return {
    name: typeof key === 'string' ? `${whole.name}.${key}` : `${whole.name}[${key}]`,
    spot,
    value: pick(whole.value),
    before: pick(whole.before),
    touches: whole.touches.filter((touch) => isWithin(touch, spot)),
    pointers: whole.pointers.filter(({ holder }) => isWithin(holder, spot)),
  };
}

const isSameValue = (a: ValueView, b: ValueView) =>
  a === b ||
  (a.kind === b.kind &&
    a.kind !== 'array' &&
    a.kind !== 'record' &&
    a.text === b.text &&
    (a.kind !== 'text' || (b.kind === 'text' && a.value === b.value && a.mayGoOn === b.mayGoOn)));

export const hasChanged = ({ value, before }: Pick<Part, 'value' | 'before'>): boolean =>
  value.kind !== 'unset' && !isSameValue(value, before);

const marksOn = ({ name, spot, isTiled, touches, pointers }: Part) =>
  JSON.stringify([
    name,
    isTiled,
    keyOf(spot),
    touches.map(({ path, use }) => [path, use]),
    pointers.map(({ holder, ...rest }) => [holder.path, rest]),
  ]);

/** Most steps change one variable, or none. */
export const looksSame = (a: Part, b: Part): boolean =>
  a.spot.variable === b.spot.variable &&
  isSameValue(a.value, b.value) &&
  isSameValue(a.before, b.before) &&
  marksOn(a) === marksOn(b);

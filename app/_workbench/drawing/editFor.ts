/** The change that an event makes to a chart, and where the focus goes after it. */
import {
  copy,
  insert,
  move,
  placeWithout,
  remove,
  unwrap,
} from '@/machines/translate/sketch/edits';
import { addBranch, addRoutine, addShape } from '@/machines/translate/sketch/newShapes';
import type { Sketch } from '@/machines/translate/sketch/sketch';
import type { Spot } from '@/machines/translate/sketch/sketchChart';
import type { DrawContext, DrawEvent } from './drawMachine';
import { isBranch, spotOf } from './places';

interface Edit {
  result: Sketch | undefined;
  spot: (result: Sketch) => Spot;
  said: string;
  /** Its shape is typed in next. */
  isNew?: boolean;
}

export function editFor(
  { sketch, range, carried }: DrawContext,
  event: DrawEvent,
): Edit | undefined {
  const { path } = range;
  const here = (result: Sketch) => spotOf(result, path);
  switch (event.type) {
    case 'choose':
      return {
        result: addShape(sketch, range, event.name),
        spot: here,
        said: 'Added.',
        isNew: event.name !== 'stop',
      };
    case 'addBranch':
      return {
        result: addBranch(sketch, event.path),
        spot: (result) => spotOf(result, event.path),
        said: 'Added.',
        isNew: true,
      };
    case 'addRoutine':
      return {
        result: addRoutine(sketch, event.kind, event.name, event.parameters),
        spot: ({ root }) => ({ kind: 'part', path: [root.parts.length - 1] }),
        said: 'Added.',
        isNew: !event.name,
      };
    case 'delete': {
      const spot = (result: Sketch): Spot =>
        path.length === 1
          ? spotOf(result, [0])
          : isBranch(sketch, path)
            ? spotOf(result, path.slice(0, -1))
            : { kind: 'gap', path };
      return { result: remove(sketch, range), spot, said: 'Deleted. Undo brings it back.' };
    }
    case 'unwrap':
      return {
        result: unwrap(sketch, path),
        spot: () => ({ kind: 'gap', path }),
        said: 'Unwrapped.',
      };
    case 'press': {
      if (!carried) return undefined;
      const to = event.spot.path;
      const snippet = carried.isCopy && copy(sketch, carried.range);
      const place = carried.isCopy ? to : (placeWithout(carried.range, to) ?? to);
      const result = carried.isCopy
        ? snippet && insert(sketch, to, snippet)
        : move(sketch, carried.range, to);
      return {
        result: result || undefined,
        spot: (after) => spotOf(after, place),
        said: carried.isCopy ? 'Copied.' : 'Moved.',
      };
    }
  }
}

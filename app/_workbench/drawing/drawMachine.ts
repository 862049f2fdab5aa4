/** Drawing a flowchart: what is selected, and whether a shape is being chosen, typed in or carried. */
import { assign, enqueueActions, raise, setup } from 'xstate';
import { changeBetween } from '@/machines/language/editing/History';
import { placeWithout, type Range } from '@/machines/translate/sketch/edits';
import type { ShapeName } from '@/machines/translate/sketch/newShapes';
import { partAt, readSketch, type Path, type Sketch } from '@/machines/translate/sketch/sketch';
import type { Spot } from '@/machines/translate/sketch/sketchChart';
import { fieldOf, isBlank, retype } from '@/machines/translate/sketch/typing';
import { editFor } from './editFor';
import {
  gapAfterLine,
  isBranch,
  rangeAt,
  rangeBetween,
  spotAfterTyping,
  spotAtLine,
  spotOf,
} from './places';

export interface DrawContext {
  /** The chart that shows. It keeps still while a shape is typed in. */
  sketch: Sketch;
  /** The program, with all that has been typed. */
  latest: Sketch;
  spot: Spot;
  /** What is selected, which begins at `anchor`. Its count is 0 at an arrow. */
  range: Range;
  anchor: Path;
  carried?: { range: Range; isCopy: boolean };
  /** The program before a shape that has no words yet was added. */
  beforeAdding?: Sketch;
  /** Adding a shape and typing in it are one step of Undo. */
  group: object;
  /** Counts the times that the focus should go to the spot. */
  visits: number;
  isRefused: boolean;
  /** What has just happened, for a screen reader. */
  said: string;
}

export type DrawEvent =
  | { type: 'read'; source: string }
  | { type: 'point'; spot: Spot; takesFocus?: boolean }
  | { type: 'press' | 'extend'; spot: Spot }
  | { type: 'choose'; name: ShapeName }
  | { type: 'key'; text: string; isEnglish?: boolean }
  | { type: 'carry'; isCopy: boolean }
  | { type: 'addRoutine'; kind: 'procedure' | 'function'; name?: string; parameters?: string[] }
  | { type: 'addBranch'; path: Path }
  | {
      type:
        | 'type'
        | 'done'
        | 'leave'
        | 'cancel'
        | 'wrap'
        | 'unwrap'
        | 'delete'
        | 'selectMore'
        | 'refocus'
        | 'edited';
    };

const at = (sketch: Sketch, spot: Spot) => {
  const range = rangeAt(sketch, spot);
  return { spot, range, anchor: range.path };
};

const isAt =
  (kind: Spot['kind']) =>
  ({ event }: { event: DrawEvent }) =>
    'spot' in event && event.spot.kind === kind;

export const drawMachine = setup({
  types: {
    input: {} as { source: string; line?: number },
    context: {} as DrawContext,
    events: {} as DrawEvent,
    emitted: {} as { type: 'write'; source: string; group: object },
  },
  guards: {
    isNews: ({ context, event }) =>
      event.type === 'read' && event.source.replace(/\r\n?/g, '\n') !== context.latest.source,
    isAtGap: isAt('gap'),
    isAtPart: isAt('part'),
    hasSelection: ({ context }) => context.range.count > 0,
    hasShapes: ({ context: { sketch, range } }) =>
      range.count > 0 && range.path.length > 1 && !isBranch(sketch, range.path),
    canTake: ({ context: { carried }, event }) =>
      event.type === 'press' &&
      event.spot.kind === 'gap' &&
      !!carried &&
      (carried.isCopy || !!placeWithout(carried.range, event.spot.path)),
    isNew: ({ context }) => context.beforeAdding !== undefined,
    isAccepted: ({ context }) => !context.isRefused,
  },
  actions: {
    point: assign(({ context, event }) =>
      'spot' in event
        ? {
            ...at(context.sketch, event.spot),
            isRefused: false,
            visits: context.visits + Number('takesFocus' in event),
          }
        : {},
    ),
    extend: assign(({ context: { sketch, anchor, range, visits }, event }) => {
      if (!('spot' in event)) return {};
      const isAlone =
        range.count === 0 ||
        anchor.length < 2 ||
        event.spot.path.length < 2 ||
        anchor[0] !== event.spot.path[0];
      if (isAlone) return at(sketch, event.spot);
      const wider = rangeBetween(sketch, anchor, event.spot.path);
      return {
        spot: event.spot,
        range: wider,
        visits: visits + 1,
        said: `${wider.count} selected.`,
      };
    }),
    /** Exit actions come first, so a transition that needs what was typed raises this after it. */
    finish: raise({ type: 'edited' }),
    refocus: assign({ visits: ({ context }) => context.visits + 1 }),
    edit: enqueueActions(({ context, event, enqueue }) => {
      const { result, spot, said, isNew } = editFor(context, event) ?? {};
      const visits = context.visits + 1;
      if (!result || !spot) return enqueue.assign({ isRefused: true, visits });
      const group = {};
      const beforeAdding = isNew ? context.sketch : undefined;
      enqueue.assign({
        ...at(result, spot(result)),
        sketch: result,
        latest: result,
        beforeAdding,
        group,
        visits,
        said,
        isRefused: false,
      });
      enqueue.emit({ type: 'write', source: result.source, group });
      enqueue.raise({ type: 'edited' });
    }),
    key: enqueueActions(({ context: { sketch, spot, group }, event, enqueue }) => {
      const typed =
        event.type === 'key' ? retype(sketch, spot.path, event.text, event.isEnglish) : undefined;
      enqueue.assign({ isRefused: !typed, ...(typed && { latest: typed }) });
      if (typed) enqueue.emit({ type: 'write', source: typed.source, group });
    }),
    moveOn: assign(({ context: { sketch, latest, spot, beforeAdding } }) => {
      const part = partAt(sketch, spot.path);
      const isFirstWords = beforeAdding ?? (part && isBlank(fieldOf(sketch, part)));
      return isFirstWords ? at(latest, spotAfterTyping(latest, spot.path)) : {};
    }),
    takeBack: enqueueActions(({ context, enqueue }) => {
      const { sketch, latest, beforeAdding, range, spot, group } = context;
      const { source } = beforeAdding ?? sketch;
      // Words that are thrown away are a step of their own, so Undo brings them back.
      enqueue.emit({ type: 'write', source, group: latest === sketch ? group : {} });
      if (!beforeAdding) return enqueue.assign({ latest: sketch, isRefused: false });
      const line = partAt(sketch, spot.path)?.first ?? 1;
      const isGap = spot.path.length > 1 && !isBranch(sketch, range.path);
      const place: Spot = isGap
        ? { kind: 'gap', path: range.path }
        : spotAtLine(beforeAdding, line - 1);
      enqueue.assign({ latest: beforeAdding, isRefused: false, ...at(beforeAdding, place) });
    }),
    read: assign(({ context, event }) => {
      const sketch = readSketch(event.type === 'read' ? event.source : '');
      const { start } = changeBetween(context.latest.source, sketch.source);
      const spot = spotAtLine(sketch, sketch.source.slice(0, start).split('\n').length);
      return { sketch, latest: sketch, ...at(sketch, spot), isRefused: false, said: '' };
    }),
  },
}).createMachine({
  id: 'draw',
  context({ input }) {
    const sketch = readSketch(input.source);
    return {
      sketch,
      latest: sketch,
      ...at(
        sketch,
        input.line && input.line > 1 ? gapAfterLine(sketch, input.line) : spotOf(sketch, [0]),
      ),
      group: {},
      visits: 0,
      isRefused: false,
      said: '',
    };
  },
  on: {
    read: { guard: 'isNews', target: '.looking', actions: 'read' },
    point: { actions: 'point' },
    refocus: { actions: 'refocus' },
    cancel: { target: '.looking', actions: 'refocus' },
    addRoutine: { target: '.looking', actions: 'edit' },
    addBranch: { target: '.looking', actions: 'edit' },
    edited: { guard: 'isNew', target: '.typing' },
    press: [
      { guard: 'isAtGap', target: '.choosing', actions: 'point' },
      { target: '.looking', actions: 'point' },
    ],
  },
  initial: 'looking',
  states: {
    looking: {
      initial: 'one',
      states: {
        one: {},
        /** For a finger, which has no Shift. */
        extending: {
          on: { point: {}, press: { guard: 'isAtPart', target: 'one', actions: 'extend' } },
        },
      },
      on: {
        extend: { guard: 'isAtPart', actions: 'extend' },
        selectMore: { guard: 'hasShapes', target: '.extending' },
        type: { guard: 'hasSelection', target: 'typing', actions: assign({ group: () => ({}) }) },
        wrap: { guard: 'hasShapes', target: 'choosing' },
        unwrap: { guard: 'hasShapes', actions: 'edit' },
        delete: { guard: 'hasSelection', actions: 'edit' },
        carry: {
          guard: 'hasShapes',
          target: 'carrying',
          actions: [
            'refocus',
            assign({
              carried: ({ context, event }) => ({ range: context.range, isCopy: event.isCopy }),
            }),
          ],
        },
      },
    },
    choosing: {
      on: { choose: { target: 'looking', actions: 'edit' }, leave: 'looking' },
    },
    typing: {
      exit: assign({ sketch: ({ context }) => context.latest, beforeAdding: undefined }),
      on: {
        key: { actions: 'key' },
        done: { guard: 'isAccepted', actions: ['moveOn', 'finish'] },
        cancel: { actions: ['takeBack', 'finish'] },
        leave: 'looking',
        edited: { target: 'looking', actions: 'refocus' },
      },
    },
    carrying: {
      exit: assign({ carried: undefined }),
      on: {
        press: [{ guard: 'canTake', actions: 'edit' }, { actions: 'point' }],
        edited: 'looking',
      },
    },
  },
});

/** Turns keys and presses on a chart's shapes into events. */
import type { KeyboardEvent, MouseEvent, PointerEvent } from 'react';
import { partAt } from '@/machines/translate/sketch/sketch';
import { idOf, type SketchChart, type Spot } from '@/machines/translate/sketch/sketchChart';
import type { DrawContext, DrawEvent } from './drawMachine';
import { gapAfter, isBranch, rangeAt, spotOf } from './places';

const DRAG_DISTANCE = 8;

export function inputFor(
  { spots }: SketchChart,
  context: DrawContext,
  send: (event: DrawEvent) => void,
) {
  const { sketch, range, carried } = context;
  const byId = new Map([...spots.values()].map((spot) => [idOf(spot), spot]));
  const spotIn = (target: EventTarget | null) =>
    byId.get(
      (target instanceof Element && target.closest<HTMLElement>('[data-shape]')?.dataset.shape) ||
        '',
    );
  const isCurrent = (spot: Spot) => idOf(spot) === idOf(context.spot);

  function press(spot: Spot, opensShape: boolean): void {
    if (spot.kind === 'branch' && !carried) return send({ type: 'addBranch', path: spot.path });
    send({ type: 'press', spot });
    if (spot.kind !== 'part') return;
    // A shape that was clicked has lost the focus by the time that Space reaches it.
    send(opensShape ? { type: 'type' } : { type: 'refocus' });
  }

  /** The part that holds a spot. A branch is not counted, but its IF or CASE is. */
  function blockRound(spot: Spot) {
    const path = rangeAt(sketch, spot).path.slice(0, -1);
    return isBranch(sketch, path) ? path.slice(0, -1) : path;
  }

  function spotFor(
    { key, shiftKey, currentTarget }: KeyboardEvent<HTMLElement>,
    spot: Spot,
  ): Spot | undefined {
    const all = [...currentTarget.querySelectorAll('[data-shape]')].flatMap(
      (it) => spotIn(it) ?? [],
    );
    const by = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const own = rangeAt(sketch, spot).path;
    if (by && shiftKey && spot.kind === 'part') {
      const next = own.with(-1, (own.at(-1) ?? 0) + by);
      return partAt(sketch, next) && spotOf(sketch, next);
    }
    if (by) return all[all.indexOf(spot) + by];
    if (key === 'Home' || key === 'End')
      return all.filter(({ kind }) => kind === 'gap').at(key === 'Home' ? 0 : -1);
    const isBlock =
      spot.kind === 'part' &&
      !isBranch(sketch, own) &&
      !/step|note/.test(partAt(sketch, own)?.role ?? '');
    if (key === 'ArrowLeft') return spotOf(sketch, blockRound(spot));
    return key === 'ArrowRight' ? gapAfter(isBlock ? own : blockRound(spot)) : undefined;
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (key === 'Escape') return send({ type: 'cancel' });
    const spot = spotIn(event.target);
    if (!spot || altKey) return;
    const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (letter === 'c' || letter === 'x') send({ type: 'carry', isCopy: letter === 'c' });
    else if (letter === 'v' && carried)
      press(spot.kind === 'part' ? gapAfter(rangeAt(sketch, spot).path) : spot, false);
    else if (letter) return;
    else if (key === 'Enter' || key === ' ') press(spot, key === 'Enter');
    else if ((key === 'Delete' || key === 'Backspace') && !event.repeat) send({ type: 'delete' });
    else if (/^(Arrow|Home|End)/.test(key)) {
      const next = spotFor(event, spot);
      const isThere = next && byId.has(idOf(next));
      if (isThere)
        send(
          shiftKey
            ? { type: 'extend', spot: next }
            : { type: 'point', spot: next, takesFocus: true },
        );
    } else return;
    event.preventDefault();
  }

  function onClick({ target, shiftKey }: MouseEvent): void {
    const spot = spotIn(target);
    if (spot && shiftKey) send({ type: 'extend', spot });
    else if (spot) press(spot, isCurrent(spot) && range.count === 1);
  }

  /** A shape that is dragged with a mouse is carried, and dropped at the arrow that it is let go on. */
  function onPointerDown(down: PointerEvent): void {
    const spot = spotIn(down.target);
    if (spot?.kind !== 'part' || down.pointerType !== 'mouse' || down.button !== 0 || carried)
      return;
    const isSelected = (down.target as Element).closest('[aria-pressed=true]');
    const ended = new AbortController();
    const { signal } = ended;
    let isDragged = false;
    addEventListener(
      'pointermove',
      ({ clientX, clientY }) => {
        if (isDragged || Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_DISTANCE)
          return;
        isDragged = true;
        if (!isSelected || range.count < 2) send({ type: 'press', spot });
        send({ type: 'carry', isCopy: false });
      },
      { signal },
    );
    addEventListener(
      'pointerup',
      ({ target }) => {
        ended.abort();
        const end = spotIn(target);
        if (isDragged)
          send(end?.kind === 'gap' ? { type: 'press', spot: end } : { type: 'cancel' });
      },
      { signal },
    );
  }

  function onDoubleClick({ target }: MouseEvent): void {
    const spot = spotIn(target);
    if (spot?.kind === 'part' && isCurrent(spot)) send({ type: 'type' });
  }

  return { onKeyDown, onClick, onPointerDown, onDoubleClick };
}

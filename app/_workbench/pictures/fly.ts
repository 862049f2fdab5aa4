/** Shows a step's values travelling to where they are stored. Only transforms and opacity move. */
import { shorten } from '@/machines/compile/values/print';
import type { Flight } from '@/machines/trace/pictures/flights';
import type { Spot } from '@/machines/trace/view';
import { keyOf } from './drawing';
import styles from './Pictures.module.css';

/** The share of the time that the journey takes. In the rest, the old value leaves. */
const JOURNEY = 0.68;
/** How many pixels a journey rises in the middle. */
const ARC = 26;
const LONGEST_VALUE = 16;

/** The element for a spot or, where that is not drawn, for what it is part of. */
function find(box: HTMLElement, spot: Spot): HTMLElement | undefined {
  const found = box.querySelector<HTMLElement>(`[data-spot="${CSS.escape(keyOf(spot))}"]`);
  if (found || spot.path.length === 0) return found ?? undefined;
  return find(box, { ...spot, path: spot.path.slice(0, -1) });
}

/** The middle of an element, or the nearest point to it inside `bounds`. */
function middleOf(element: Element, bounds: DOMRect): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [
    Math.min(Math.max(x + width / 2, bounds.left), bounds.right),
    Math.min(Math.max(y + height / 2, bounds.top), bounds.bottom),
  ];
}

const at = ([x, y]: [number, number], scale = 1) =>
  `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;

/** Gives a way to stop. */
export function fly(box: HTMLElement, flights: Flight[], duration: number): () => void {
  const [own, room = own] = [box, box.closest('[data-room]')].map((each) =>
    each?.getBoundingClientRect(),
  );
  if (!own || !room) return () => {};
  const top = Math.max(own.top, room.top + ARC);
  const bounds = new DOMRect(own.x, top, own.width, Math.min(own.bottom, room.bottom) - top);
  const isInSight = bounds.height > 0;
  if (!isInSight || matchMedia('(prefers-reduced-motion: reduce)').matches) return () => {};
  const line = document.querySelector('[data-line][data-ran] code');
  const listing = line?.closest('[role=group]')?.getBoundingClientRect();
  const isBeside = line && listing && listing.right <= bounds.left;
  const { fontSize } = getComputedStyle(box);
  const journeys = flights.flatMap(({ text, from, to }) => {
    const [source, target] = [from && find(box, from), find(box, to)];
    const { top: above = 0, bottom: below = 0 } = target?.getBoundingClientRect() ?? {};
    if (!target || below < bounds.top || above > bounds.bottom) return [];
    const end = middleOf(target, bounds);
    let start: [number, number] = isBeside ? middleOf(line, listing) : [end[0], end[1] - 40];
    if (source) start = middleOf(source, bounds);
    return { text, start, end, target };
  });

  const animations: Animation[] = [];
  function ghost(text: string, look: string | undefined, frames: Keyframe[]): void {
    const element = Object.assign(document.createElement('span'), {
      className: look,
    });
    element.textContent = shorten(text, LONGEST_VALUE);
    element.style.fontSize = fontSize;
    document.querySelector('[data-flights]')?.append(element);
    const animation = element.animate(frames, duration);
    animation.onfinish = animation.oncancel = () => element.remove();
    animations.push(animation);
  }

  for (const [target, end] of new Map(journeys.map(({ target, end }) => [target, end]))) {
    if (!target.matches('[role=gridcell], button, span')) continue;
    const arriving = [
      { opacity: 0 },
      { opacity: 0, offset: JOURNEY },
      { opacity: 1, offset: JOURNEY + 0.1 },
    ];
    for (const content of target.children) animations.push(content.animate(arriving, duration));
    if (!target.dataset.old) continue;
    ghost(target.dataset.old, styles.leaving, [
      { transform: at(end) },
      { transform: at(end), opacity: 1, offset: JOURNEY - 0.1, easing: 'ease-in' },
      { transform: at([end[0], end[1] + 30], 0.8), opacity: 0 },
    ]);
  }
  for (const { text, start, end } of journeys) {
    const peak: [number, number] = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - ARC];
    ghost(text, styles.flying, [
      { transform: at(start), easing: 'ease-in' },
      { transform: at(peak, 1.2), offset: JOURNEY / 2, easing: 'ease-out' },
      { transform: at(end), opacity: 1, offset: JOURNEY },
      { transform: at(end), opacity: 0, offset: JOURNEY + 0.12 },
      { transform: at(end), opacity: 0 },
    ]);
  }
  return () => animations.forEach((animation) => animation.cancel());
}

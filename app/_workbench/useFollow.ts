import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';

const TAKES_OVER = ['wheel', 'touchmove', 'pointerdown', 'keydown'];
const MARGIN = 56;

/** Scrolls this box alone, never the page, and leaves the focus where it is. */
export function keepInSight(box: HTMLElement, top: number, height: number, room = MARGIN): void {
  const { scrollTop, clientHeight } = box;
  const margin = Math.min(room, clientHeight / 4);
  const isAbove = top < scrollTop + margin;
  const isBelow = top + height > scrollTop + clientHeight - margin;
  if (!isAbove && !isBelow) return;
  // With the usual room it jumps well on, so that the next few steps need no scrolling.
  if (room === MARGIN) box.scrollTop = Math.round(top - clientHeight * (isAbove ? 0.25 : 0.6));
  else box.scrollTop = isAbove ? top - margin : top + height + margin - clientHeight;
}

const topIn = (box: HTMLElement, part: Element) =>
  part.getBoundingClientRect().top - box.getBoundingClientRect().top + box.scrollTop;

/** The same for an element in the box, or for the first `most` pixels of it. */
export function showPart(
  box: HTMLElement,
  part: Element | null,
  most = Infinity,
  room = MARGIN,
): void {
  if (part)
    keepInSight(box, topIn(box, part), Math.min(part.getBoundingClientRect().height, most), room);
}

const rowOf = (box: HTMLElement, line: number | undefined) =>
  box.querySelector(`[data-line="${line}"]`);

export const showLine = (box: HTMLElement, line: number | undefined): void =>
  showPart(box, rowOf(box, line));

/** Shows the line that a step came to and, if both fit, the one that it came from. */
export function showStep(box: HTMLElement, from: number | undefined, to: number | undefined): void {
  showLine(box, to);
  const [start, end] = [rowOf(box, from), rowOf(box, to)];
  const bothFit =
    start && end && Math.abs(topIn(box, start) - topIn(box, end)) < box.clientHeight - MARGIN;
  if (bothFit) showPart(box, start, Infinity, 4);
}

/** Brings a line to near the top. */
export function raiseLine(box: HTMLElement, line: number | undefined): void {
  const row = rowOf(box, line);
  if (row) box.scrollTop = topIn(box, row) - Math.min(MARGIN + 8, box.clientHeight / 3);
}

/**
 * Calls `follow` on a scrolling box whenever the run moves or the box changes size. Once the user
 * has scrolled, the box is theirs until the animation under way has ended.
 */
export function useFollow(
  position: unknown,
  isRunning: boolean,
  follow: (box: HTMLElement, hasJustStopped: boolean) => void,
) {
  const box = useRef<HTMLDivElement>(null);
  const state = useRef({ isTaken: false, wasRunning: false });

  useEffect(() => {
    const element = box.current;
    const take = () => void (state.current.isTaken = true);
    for (const type of TAKES_OVER) element?.addEventListener(type, take, { passive: true });
    return () => TAKES_OVER.forEach((type) => element?.removeEventListener(type, take));
  }, []);

  const onResize = useEffectEvent(() => {
    if (box.current && !state.current.isTaken) follow(box.current, false);
  });
  useEffect(() => {
    // The first report is only of the size that the box began with.
    let reports = 0;
    const observer = new ResizeObserver(() => reports++ > 0 && onResize());
    if (box.current) observer.observe(box.current, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const { wasRunning } = state.current;
    const isTaken = state.current.isTaken && wasRunning;
    state.current = { isTaken, wasRunning: isRunning };
    if (!isTaken && box.current) follow(box.current, wasRunning && !isRunning);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a move of the run may scroll.
  }, [position, isRunning]);

  return box;
}

import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, type RefObject } from 'react';
import type { Axis } from './shapes';

/** An axis of up to this many cells is drawn whole. */
const FEW = 32;

/** The indexes to draw along one axis of a scrolling box, which keeps `inUse` in sight. */
export function useInSight(
  box: RefObject<HTMLElement | null>,
  { low, length }: Axis,
  ems: number,
  horizontal: boolean,
  inUse: number | undefined,
): number[] {
  const pixels = () =>
    ems * (box.current ? parseFloat(getComputedStyle(box.current).fontSize) : 13);
  let size: number | undefined;
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it gives is memoised.
  const virtualizer = useVirtualizer({
    enabled: length > FEW,
    count: length,
    horizontal,
    overscan: 4,
    getScrollElement: () => box.current,
    estimateSize: () => (size ??= pixels()),
  });
  useEffect(() => void (length > FEW && virtualizer.measure()), [virtualizer, ems, length]);

  useEffect(() => {
    const element = box.current;
    if (!element || inUse === undefined) return;
    const [side, room] = horizontal
      ? (['scrollLeft', element.clientWidth] as const)
      : (['scrollTop', element.clientHeight] as const);
    const cell =
      horizontal && length <= FEW
        ? (element.querySelector('[role=grid]')?.clientWidth ?? 0) / length
        : pixels();
    const place = (Math.min(Math.max(inUse - low, 0), length) + 0.5) * cell;
    if (place - cell < element[side] || place + 3 * cell > element[side] + room)
      element[side] = place - room / 2;
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a move to another cell scrolls.
  }, [inUse]);

  if (length <= FEW) return Array.from({ length }, (_, at) => low + at);
  return virtualizer.getVirtualItems().map(({ index }) => low + index);
}

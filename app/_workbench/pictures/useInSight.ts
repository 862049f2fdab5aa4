import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, type RefObject } from 'react';
import { allOf, FEW, type Axis } from './shapes';

/** The indexes to draw along one axis of a scrolling box, whose cells are so many ems long. */
export function useInSight(
  box: RefObject<HTMLElement | null>,
  axis: Axis,
  ems: number,
  horizontal: boolean,
): number[] {
  const { low, length } = axis;
  let size: number | undefined;
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing that it gives is memoised.
  const virtualizer = useVirtualizer({
    enabled: length > FEW,
    count: length,
    horizontal,
    overscan: 4,
    getScrollElement: () => box.current,
    estimateSize: () =>
      (size ??= ems * parseFloat(getComputedStyle(box.current ?? document.body).fontSize)),
  });
  useEffect(() => void (length > FEW && virtualizer.measure()), [virtualizer, ems, length]);
  return length > FEW ? virtualizer.getVirtualItems().map(({ index }) => low + index) : allOf(axis);
}

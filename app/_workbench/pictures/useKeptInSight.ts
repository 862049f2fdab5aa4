import { useEffect, type RefObject } from 'react';
import type { Axis } from './shapes';

/** Scrolls a box along one axis whenever another of its cells comes into use. */
export function useKeptInSight(
  box: RefObject<HTMLElement | null>,
  { low, length }: Axis,
  horizontal: boolean,
  inUse: number | undefined,
): void {
  useEffect(() => {
    const element = box.current;
    const cells = element?.querySelector('[role=grid], ul');
    if (!element || !cells || inUse === undefined) return;
    const [side, size] = horizontal
      ? (['scrollLeft', 'clientWidth'] as const)
      : (['scrollTop', 'clientHeight'] as const);
    const [cell, room] = [cells[size] / length, element[size]];
    const place = (Math.min(Math.max(inUse - low, 0), length) + 0.5) * cell;
    if (place - cell < element[side] || place + 3 * cell > element[side] + room)
      element.scrollTo({ [horizontal ? 'left' : 'top']: place - room / 2 });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a move to another cell scrolls.
  }, [inUse]);
}

import { useEffect, useState } from 'react';
import { keepInSight, useFollow } from './useFollow';

const SPARE_ROWS = 3;

/** For a scrolling box of equal rows under one heading row: which to draw, following `current`. */
export function useRowsInSight(current: number, rowHeight: number, isRunning: boolean) {
  const [scrollTop, setScrollTop] = useState(0);
  const [height, setHeight] = useState(0);

  const box = useFollow(`${current} ${height}`, isRunning, (element) => {
    keepInSight(element, (current + 1) * rowHeight, rowHeight);
    setScrollTop(element.scrollTop);
  });

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setHeight(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [box]);

  return {
    box,
    onScroll: () => setScrollTop(box.current?.scrollTop ?? 0),
    first: Math.max(Math.floor(scrollTop / rowHeight) - SPARE_ROWS, 0),
    end: Math.ceil((scrollTop + height) / rowHeight) + SPARE_ROWS,
  };
}

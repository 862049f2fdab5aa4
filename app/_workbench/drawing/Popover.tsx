import { useLayoutEffect, useRef, type ComponentProps } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { elementOf } from '../views/chart/ChartWindow';
import styles from './Drawing.module.css';

const MARGIN = 6;

interface Props extends ComponentProps<'div'> {
  /** The id of the shape that it lies over. */
  over: string;
  /** The focus has gone to something else on the page. */
  onLeave: () => void;
}

/** Lies over a shape, at its usual size whatever the zoom, and stays inside the chart's window. */
export function Popover({ over, onLeave, className, ...rest }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [own, frame] = [box.current, box.current?.parentElement];
    if (!own || !frame) return;
    function place(): void {
      const shape = elementOf(frame ?? null, over)?.getBoundingClientRect();
      if (!own || !frame || !shape) return;
      const { x, y, width, height } = frame.getBoundingClientRect();
      const within = (wanted: number, room: number) =>
        `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
      own.style.left = within(
        shape.x - x + (shape.width - own.offsetWidth) / 2,
        width - own.offsetWidth,
      );
      own.style.top = within(shape.y - y - MARGIN, height - own.offsetHeight);
    }
    place();
    const observer = new ResizeObserver(place);
    for (const each of [own, frame]) observer.observe(each);
    frame.addEventListener('scroll', place, true);
    return () => {
      observer.disconnect();
      frame.removeEventListener('scroll', place, true);
    };
  }, [over]);

  return (
    <div
      ref={box}
      role="group"
      tabIndex={-1}
      className={classes(styles.popover, className)}
      // Going to another window is not leaving.
      onBlur={({ currentTarget, relatedTarget }) =>
        !currentTarget.contains(relatedTarget) && document.hasFocus() && onLeave()
      }
      {...rest}
    />
  );
}

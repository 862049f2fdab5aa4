import { Minus, Plus, Scan } from 'lucide-react';
import { useId, type FocusEvent, type KeyboardEvent, type ReactNode, type RefObject } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { keepInSight } from '../../useFollow';
import styles from './ChartView.module.css';
import type { PanZoom } from './usePanZoom';

const ZOOM_STEP = 1.25;
const PAN_STEP = 48;
const SIDE_MARGIN = 16;

const PANS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

export const elementOf = (box: Element | null, id: string | undefined) =>
  box?.querySelector<HTMLElement>(`[data-shape="${CSS.escape(id ?? '')}"]`);

/** `room` is the space to leave above and below it. */
export function showShape(
  box: HTMLElement,
  shape: { id: string } | undefined,
  room?: number,
): void {
  const drawn = elementOf(box, shape?.id);
  if (!drawn) return;
  const [frame, { x, y, width, height }] = [box, drawn].map((each) =>
    each.getBoundingClientRect(),
  ) as [DOMRect, DOMRect];
  keepInSight(box, y - frame.y + box.scrollTop, height, room);
  const left = x - frame.x;
  if (left < SIDE_MARGIN || left + width > box.clientWidth - SIDE_MARGIN) {
    box.scrollLeft += left + width / 2 - box.clientWidth / 2;
  }
}

interface Props {
  box: RefObject<HTMLDivElement | null>;
  view: PanZoom;
  name: string;
  /** Tells a screen reader's user how to work the shapes. */
  hint: string;
  onFocus?: (event: FocusEvent<HTMLElement>) => void;
  /** Stays in place while the chart moves. */
  over?: ReactNode;
  children: ReactNode;
}

/** The scrolling, zooming window on to a chart. */
export function ChartWindow({ box, view, name, hint, onFocus, over, children }: Props) {
  const { zoom, zoomBy, isFitted, toggleFit } = view;
  const hintId = useId();

  function obey(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [across = 0, down = 0] =
      (event.target === event.currentTarget && PANS.get(event.key)) || [];
    if (across || down) event.currentTarget.scrollBy(across * PAN_STEP, down * PAN_STEP);
    else if (event.key === '+' || event.key === '=') zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') toggleFit();
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.canvas}>
      <div
        ref={box}
        role="group"
        aria-label={`Flowchart: ${name}`}
        aria-describedby={hintId}
        tabIndex={0}
        data-zoom={zoom}
        className={styles.window}
        onKeyDown={obey}
        onFocus={onFocus}
      >
        {children}
      </div>
      <p id={hintId} hidden>
        Arrow keys pan, plus and minus zoom, and 0 fits the chart. {hint}
      </p>
      {over}
      <div data-repeats className={styles.zoom}>
        <Button aria-label="Zoom in" title="Zoom in (+)" onClick={() => zoomBy(ZOOM_STEP)}>
          <Plus aria-hidden />
        </Button>
        <Button aria-label="Zoom out" title="Zoom out (−)" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          <Minus aria-hidden />
        </Button>
        <Button
          aria-label="Fit the chart"
          title="Fit the chart (0)"
          aria-pressed={isFitted}
          onClick={toggleFit}
        >
          <Scan aria-hidden />
        </Button>
      </div>
    </div>
  );
}

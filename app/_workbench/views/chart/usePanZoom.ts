import { select } from 'd3-selection';
import { zoom as d3Zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

interface Size {
  width: number;
  height: number;
}

const SMALLEST = 0.1;
const LARGEST = 3;
/** Until the user zooms, a chart shrinks to fit only while it can still be read. */
const READABLE = 0.85;
/** An overview is worth seeing whole, even in small type. */
const RECOGNISABLE = 0.5;
const DRAG_THRESHOLD = 4;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** A plain wheel and one finger are left to the browser, which scrolls. */
function isGesture(event: MouseEvent | TouchEvent, box: HTMLElement): boolean {
  if ('touches' in event) return event.touches.length > 1;
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
  const isScrollBar =
    event.target === box && (event.offsetX > box.clientWidth || event.offsetY > box.clientHeight);
  return event.button === 0 && !isScrollBar && !(event.target as Element).closest('[data-drags]');
}

function placeOfPicture(box: HTMLElement) {
  const [frame, picture] = [box, box.firstElementChild ?? box].map((it) =>
    it.getBoundingClientRect(),
  ) as [DOMRect, DOMRect];
  return { x: picture.x - frame.x, y: picture.y - frame.y };
}

/** The browser scrolls the box too, so d3 is told where the picture is before each gesture. */
function selected(box: HTMLElement) {
  const { x, y } = placeOfPicture(box);
  return select(box).property(
    '__zoom',
    zoomIdentity.translate(x, y).scale(Number(box.dataset.zoom)),
  );
}

export type PanZoom = ReturnType<typeof usePanZoom>;

/** Pans and zooms the picture in a scrolling box, which must have the zoom as its `data-zoom`. */
export function usePanZoom(box: RefObject<HTMLElement | null>, picture: Size, isOverview: boolean) {
  const [room, setRoom] = useState<Size>();
  const [choice, setChoice] = useState<number | 'fit'>();
  const across = room ? room.width / picture.width : 1;
  const fitted = Math.min(across, room ? room.height / picture.height : 1);
  const usual =
    isOverview && fitted >= RECOGNISABLE ? Math.min(fitted, 1) : clamp(across, READABLE, 1);
  const wanted = choice === 'fit' ? fitted : (choice ?? usual);
  const zoom = clamp(wanted, SMALLEST, LARGEST);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () =>
      setRoom({ width: element.clientWidth - 1, height: element.clientHeight - 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, [box]);

  const [behaviour] = useState(() =>
    d3Zoom<HTMLElement, unknown>()
      .scaleExtent([SMALLEST, LARGEST])
      .clickDistance(DRAG_THRESHOLD)
      .wheelDelta(({ deltaY }: WheelEvent) => -clamp(deltaY, -20, 20) / 70)
      .filter(function (event: MouseEvent | TouchEvent) {
        return isGesture(event, this) && !selected(this).empty();
      })
      .on('zoom', function ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) {
        if (k !== Number(this.dataset.zoom)) flushSync(() => setChoice(k));
        const now = placeOfPicture(this);
        this.scrollBy(now.x - x, now.y - y);
      }),
  );
  useEffect(() => {
    if (!box.current) return;
    const listening = select(box.current).call(behaviour).on('dblclick.zoom', null);
    return () => void listening.on('.zoom', null);
  }, [box, behaviour]);

  const zoomBy = (factor: number) =>
    void (box.current && behaviour.scaleBy(selected(box.current), factor));
  const isFitted = choice === 'fit';
  return { zoom, room, zoomBy, isFitted, toggleFit: () => setChoice(isFitted ? undefined : 'fit') };
}

import { useEffect, useEffectEvent, useMemo, type FocusEvent } from 'react';
import type { Drawing } from '@/machines/translate/chart/layout';
import { progressIn } from '@/machines/translate/chart/progress';
import { useFollow } from '../../useFollow';
import type { ViewProps } from '../view';
import { ChartWindow, showShape } from './ChartWindow';
import { LiveChart } from './LiveChart';
import { usePanZoom } from './usePanZoom';

export interface CanvasProps extends Pick<
  ViewProps,
  'trace' | 'moment' | 'isRunning' | 'selectedLine' | 'onSelectLine'
> {
  /** No path is dimmed, since the chart is there to be read. */
  isPlain?: boolean;
}

/** A chart that follows the run. */
export function ChartCanvas(props: CanvasProps & { drawing: Drawing }) {
  const { drawing, trace, moment, selectedLine } = props;
  const { chart } = drawing;
  const progress = useMemo(() => progressIn(chart, trace, moment.position), [chart, trace, moment]);
  const selected = chart.shapes.find(
    ({ line, states }) =>
      selectedLine &&
      (line === selectedLine || states.some(({ span }) => span.line === selectedLine)),
  );

  const box = useFollow(moment, props.isRunning, (element) => showShape(element, progress.active));
  const view = usePanZoom(box, drawing, chart.flows.length > 1);
  const { zoom, room, isFitted } = view;

  const showOnOpening = useEffectEvent(() => {
    if (box.current) showShape(box.current, progress.active ?? selected ?? chart.shapes[0]);
  });
  useEffect(() => showOnOpening(), [drawing, room, isFitted]);
  const showSelected = useEffectEvent(() => {
    if (box.current && !box.current.matches(':focus-within')) showShape(box.current, selected);
  });
  useEffect(() => showSelected(), [selectedLine]);

  /** Firefox would scroll to the top of the whole picture, not to the shape. */
  function showFocused({ target, currentTarget }: FocusEvent<HTMLElement>): void {
    const shape = chart.shapes.find(({ id }) => id === target.dataset.shape);
    if (target.matches(':focus-visible'))
      requestAnimationFrame(() => showShape(currentTarget, shape));
  }

  return (
    <ChartWindow
      {...{ box, view }}
      name={chart.name}
      hint="Tab goes to the shapes."
      onFocus={showFocused}
    >
      <LiveChart
        {...{ drawing, progress, selected, zoom }}
        isPlain={props.isPlain}
        hasFault={moment.problem !== undefined}
        onSelectLine={props.onSelectLine}
      />
    </ChartWindow>
  );
}

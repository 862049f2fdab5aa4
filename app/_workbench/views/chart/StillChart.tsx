import type { Drawing } from '@/machines/translate/chart/layout';
import type { ShapeKind } from '@/machines/translate/chart/shapes';
import { EdgeFigure, FrameFigure, ShapeFigure } from './ChartParts';
import { describeShapes } from './describe';

interface Props {
  drawing: Drawing;
  /** Left out, the chart is black and white. */
  fills?: Partial<Record<ShapeKind, string>>;
  /** The part to show. Left out, it is all shown. */
  view?: { x: number; y: number; width: number; height: number };
  scale?: number;
}

/** A chart that needs nothing from the page, and shows nothing of any run. */
export function StillChart({
  drawing,
  fills,
  view = { x: 0, y: 0, ...drawing },
  scale = 1,
}: Props) {
  const { chart, width, height, shapes, routes, frames } = drawing;
  return (
    <svg
      role="img"
      aria-label={`Flowchart: ${chart.name}`}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      width={view.width * scale}
      height={view.height * scale}
    >
      <desc>{[...describeShapes(chart).values()].join('\n')}</desc>
      <rect width={width} height={height} fill="#fff" />
      {frames.map((frame, at) => (
        <FrameFigure key={at} frame={frame} />
      ))}
      {routes.map((route) => (
        <EdgeFigure key={route.edge.id} route={route} />
      ))}
      {shapes.map((placed) => (
        <ShapeFigure
          key={placed.shape.id}
          placed={placed}
          isNumbered={chart.isNumbered}
          fill={fills?.[placed.shape.kind]}
        />
      ))}
    </svg>
  );
}

import { memo, useMemo, type KeyboardEvent } from 'react';
import type { PlacedShape, Route } from '@/machines/translate/chart/fragment';
import type { Drawing } from '@/machines/translate/chart/layout';
import type { Progress } from '@/machines/translate/chart/progress';
import type { Shape } from '@/machines/translate/chart/shapes';
import { classes } from '@/app/_shared/ui/classes';
import { EdgeFigure, FrameFigure, ShapeFigure } from './ChartParts';
import { describeShapes } from './describe';
import styles from './LiveChart.module.css';

/** `lit` is the shape that runs next, or the edge just taken. */
type Look = 'lit' | 'visited' | 'dim' | 'fault';

const LOOK_WORDS = {
  lit: 'The run is here.',
  visited: '',
  dim: 'Not reached.',
  fault: 'The run stopped here.',
};

const LiveEdge = memo(function LiveEdge({ route, look }: { route: Route; look: Look }) {
  return (
    <g className={styles.edge} data-edge={route.edge.id} data-look={look}>
      <EdgeFigure route={route} />
    </g>
  );
});

interface ShapeProps {
  placed: PlacedShape;
  look: Look;
  description: string | undefined;
  isSelected: boolean;
  isTabStop: boolean;
  isNumbered?: boolean;
  onSelectLine: (line: number) => void;
}

/** The chart's shapes are one tab stop. Up and Down move among them. */
function obey(event: KeyboardEvent<SVGElement>, select: () => void): void {
  const { key, currentTarget: shape } = event;
  const neighbours = { ArrowDown: shape.nextElementSibling, ArrowUp: shape.previousElementSibling };
  if (key === 'Enter' || key === ' ') select();
  else if (key === 'ArrowDown' || key === 'ArrowUp')
    (neighbours[key] as SVGElement | null)?.focus({ preventScroll: true });
  else return;
  event.preventDefault();
}

const LiveShape = memo(function LiveShape(props: ShapeProps) {
  const { placed, look, isSelected } = props;
  const { shape, x, y, width, height } = placed;
  const select = () => void (shape.line && props.onSelectLine(shape.line));
  return (
    <g
      role="button"
      aria-label={`${props.description}. ${LOOK_WORDS[look]}`.trim()}
      aria-pressed={isSelected}
      tabIndex={props.isTabStop ? 0 : -1}
      className={classes(styles.shape, styles[shape.kind])}
      data-shape={shape.id}
      data-look={look}
      onClick={select}
      onKeyDown={(event) => obey(event, select)}
    >
      <rect
        x={x - width / 2 - 4}
        y={y - height / 2 - 4}
        width={width + 8}
        height={height + 8}
        rx={6}
      />
      <ShapeFigure placed={placed} isNumbered={props.isNumbered} />
    </g>
  );
});

interface Props {
  drawing: Drawing;
  progress: Progress;
  hasFault: boolean;
  isPlain?: boolean;
  selected: Shape | undefined;
  zoom: number;
  onSelectLine: (line: number) => void;
}

export function LiveChart({
  drawing,
  progress,
  hasFault,
  isPlain,
  selected,
  zoom,
  onSelectLine,
}: Props) {
  const { chart, width, height, shapes, routes, frames } = drawing;
  const { active, justTaken, visited } = progress;
  const descriptions = useMemo(() => describeShapes(chart), [chart]);
  const tabStop = selected ?? active ?? chart.shapes[0];
  const shapeLook = (shape: Shape): Look => {
    if (shape === active) return hasFault ? 'fault' : 'lit';
    return isPlain || visited.has(shape) ? 'visited' : 'dim';
  };
  const edgeLook = ({ edge }: Route): Look =>
    edge === justTaken ? 'lit' : isPlain || visited.has(edge) ? 'visited' : 'dim';

  return (
    <svg
      className={styles.chart}
      viewBox={`0 0 ${width} ${height}`}
      width={width * zoom}
      height={height * zoom}
    >
      <g className={styles.frames}>
        {frames.map((frame, at) => (
          <FrameFigure key={at} frame={frame} />
        ))}
      </g>
      <g aria-hidden>
        {/* Edges share their last stretch, so the brighter are drawn over the dimmer. */}
        {(['dim', 'visited', 'lit'] as const).flatMap((look) =>
          routes
            .filter((route) => edgeLook(route) === look)
            .map((route) => <LiveEdge key={route.edge.id} route={route} look={look} />),
        )}
      </g>
      <g>
        {shapes.map((placed) => (
          <LiveShape
            key={placed.shape.id}
            placed={placed}
            look={shapeLook(placed.shape)}
            description={descriptions.get(placed.shape)}
            isSelected={placed.shape === selected}
            isNumbered={chart.isNumbered}
            isTabStop={placed.shape === tabStop}
            onSelectLine={onSelectLine}
          />
        ))}
      </g>
    </svg>
  );
}

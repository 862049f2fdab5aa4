import { CircleAlert, TriangleAlert } from 'lucide-react';
import { Fragment, useMemo, type ReactNode } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import type { PlacedShape } from '@/machines/translate/chart/fragment';
import type { Drawing } from '@/machines/translate/chart/layout';
import type { OutlineNode } from '@/machines/translate/chart/outline';
import type { Shape } from '@/machines/translate/chart/shapes';
import { placeWithout } from '@/machines/translate/sketch/edits';
import type { SketchChart } from '@/machines/translate/sketch/sketchChart';
import { EdgeFigure, ShapeFigure } from '../views/chart/ChartParts';
import looks from '../views/chart/LiveChart.module.css';
import { describeSpots } from './describeSpot';
import styles from './Drawing.module.css';
import type { DrawContext } from './drawMachine';
import { holds } from './places';

/** What is wrong with a line. */
export interface Mark {
  severity: 'error' | 'warning';
  message: string;
}

interface Props extends Pick<DrawContext, 'sketch' | 'range' | 'carried'> {
  chart: SketchChart;
  drawing: Drawing;
  zoom: number;
  /** The id of the shape that Tab comes to. */
  current: string;
  marks: Map<Shape, Mark>;
}

/** The chart as nested lists of buttons, each put where the layout says, over a picture of its arrows. */
export function ShapeList({ sketch, chart, drawing, zoom, current, range, carried, marks }: Props) {
  const { width, height, routes, shapes } = drawing;
  const placed = useMemo(() => new Map(shapes.map((it) => [it.shape, it])), [shapes]);
  const names = useMemo(() => describeSpots(sketch, chart), [sketch, chart]);

  function button(shape: Shape): ReactNode {
    const { kind, path = [] } = chart.spots.get(shape) ?? {};
    const box = placed.get(shape) as PlacedShape;
    const mark = marks.get(shape);
    const Icon = mark?.severity === 'error' ? CircleAlert : TriangleAlert;
    const takes =
      kind === 'gap' && carried && (carried.isCopy || !!placeWithout(carried.range, path));
    const name =
      kind === 'gap' ? `${takes ? 'Put it' : 'Add a shape'} ${names.get(shape)}` : names.get(shape);
    const isSelected =
      kind === 'part' &&
      holds(carried?.range ?? range, path) &&
      (range.path.length > 1 || path.length === 1 || !!carried);
    return (
      <button
        type="button"
        aria-label={mark ? `${name}. Problem: ${mark.message}` : name}
        aria-pressed={kind === 'part' ? isSelected : undefined}
        aria-disabled={kind === 'end' || (kind === 'gap' && carried && !takes) || undefined}
        title={mark?.message}
        tabIndex={shape.id === current ? 0 : -1}
        data-shape={shape.id}
        data-drags={kind === 'part' || undefined}
        data-takes={takes || undefined}
        data-severity={mark?.severity}
        className={classes(
          styles.spot,
          shape.kind === 'gap' ? styles.gap : looks.shape,
          looks[shape.kind],
        )}
        style={{
          left: box.x - box.width / 2,
          top: box.y - box.height / 2,
          width: box.width,
          height: box.height,
        }}
      >
        {shape.kind === 'gap' ? (
          `${takes ? '↓' : '+'} ${shape.text}`.trim()
        ) : (
          <svg
            aria-hidden
            viewBox={`${-box.width / 2} ${-box.height / 2} ${box.width} ${box.height}`}
          >
            <ShapeFigure placed={{ ...box, x: 0, y: 0 }} isNumbered />
          </svg>
        )}
        {mark && <Icon aria-hidden className={styles.mark} />}
      </button>
    );
  }

  function item(node: OutlineNode): ReactNode {
    if (node.kind === 'step') return undefined;
    if (node.kind === 'choice') {
      return (
        <Fragment key={`${node.branches[0]?.shape.id} block`}>
          {node.branches.map(({ shape, body }, at) => (
            <li key={shape.id}>
              {button(shape)}
              {list(body, 'Yes')}
              {at === node.branches.length - 1 && list(node.otherwise, 'No')}
            </li>
          ))}
          {node.branches.length === 0 && node.otherwise.map(item)}
        </Fragment>
      );
    }
    return (
      <li key={node.shape.id}>
        {node.kind === 'repeat' && list(node.body, 'Repeat')}
        {button(node.shape)}
        {node.kind === 'while' && list(node.body, 'Inside the loop')}
      </li>
    );
  }

  const list = (nodes: OutlineNode[], name: string) =>
    nodes.length > 0 && <ol aria-label={name}>{nodes.map(item)}</ol>;

  return (
    <div className={styles.sheet} style={{ width: width * zoom, height: height * zoom }}>
      <div className={looks.chart} style={{ width, height, scale: zoom }}>
        <svg aria-hidden className={looks.edge} {...{ width, height }}>
          {routes.map((route) => (
            <EdgeFigure key={route.edge.id} route={route} />
          ))}
        </svg>
        {list(chart.flows.flat(), chart.name)}
      </div>
    </div>
  );
}

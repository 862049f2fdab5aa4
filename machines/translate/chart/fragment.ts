/** A piece of a drawing under construction. Its main line is x = 0 and its top is y = 0. */
import type { Edge } from './chart';
import { INSET, LINE_HEIGHT, measure, textWidth, type Size } from './measure';
import type { Shape } from './shapes';

export interface Point {
  x: number;
  y: number;
  /** The line joins another here, and shows its direction with an arrowhead. */
  joins?: boolean;
}

/** Like every box here, it is placed by its middle. */
export interface PlacedShape extends Point, Size {
  shape: Shape;
}

export interface PlacedLabel extends Point {
  text: string;
  width: number;
  height: number;
}

/** The box round a handout step, by its top left corner. Its title is `titleX` in from there. */
export interface Frame extends Point {
  title: string;
  titleX: number;
  width: number;
  height: number;
}

export interface Route {
  edge: Edge;
  points: Point[];
  label?: PlacedLabel;
}

export type Side = 'bottom' | 'left' | 'right';

const LABEL_MARGIN = 5;

/** The middle of a side. */
export function portOf({ shape, x, y, width, height }: PlacedShape, side: Side): Point {
  if (side === 'bottom') return { x, y: y + height / 2 };
  const reach = width / 2 - (shape.kind === 'inputOutput' ? INSET / 2 : 0);
  return { x: side === 'left' ? x - reach : x + reach, y };
}

/** Carries routes on in a straight line. A coordinate that is left out stays as it is. */
export function extend(routes: Route[], to: Partial<Point>): void {
  for (const { points } of routes) {
    const last = points.at(-1);
    if (!last) continue;
    const { x = last.x, y = last.y, joins } = to;
    if (x === last.x && y === last.y) continue;
    const before = points.at(-2);
    if (!last.joins && (before?.x === x || before?.y === y)) points.pop();
    points.push({ x, y, joins });
  }
}

export class Fragment {
  readonly shapes: PlacedShape[] = [];
  readonly routes: Route[] = [];
  readonly frames: Frame[] = [];
  /** The routes that carry on down the main line, to whatever comes next. */
  ends: Route[] = [];
  /** BREAK and CONTINUE routes, for their loop to finish. No shape lies to the right of their ends. */
  breaks: Route[] = [];
  continues: Route[] = [];
  /** Where the main line meets the first shape. */
  entry = 0;
  left = 0;
  right = 0;
  bottom = 0;

  /** Puts a shape on the main line. */
  place(shape: Shape, top: number): PlacedShape {
    const size = measure(shape);
    const placed = { ...size, shape, x: 0, y: top + size.height / 2 };
    this.shapes.push(placed);
    this.cover(placed);
    return placed;
  }

  /** Starts an edge's route, with its label beside it. A shape with no such edge gives none. */
  leave(from: PlacedShape, side: Side, edge: Edge | undefined): Route[] {
    if (!edge) return [];
    const port = portOf(from, side);
    const route: Route = { edge, points: [port] };
    this.routes.push(route);
    if (edge.label) {
      const [width, height] = [Math.ceil(textWidth(edge.label, 'label')), LINE_HEIGHT - 2];
      const aside = width / 2 + LABEL_MARGIN + (side === 'bottom' ? 2 : INSET / 2);
      route.label = {
        text: edge.label,
        width,
        height,
        x: port.x + (side === 'left' ? -aside : aside),
        y: port.y + (side === 'bottom' ? 1 : -1) * (height / 2 + 2),
      };
      this.cover(route.label);
    }
    return [route];
  }

  /** Takes in another fragment, moved so that its main line and top are at x and y. */
  add(other: Fragment, x: number, y: number): void {
    const move = (point: Point) => {
      point.x += x;
      point.y += y;
    };
    for (const shape of other.shapes) {
      move(shape);
      this.shapes.push(shape);
    }
    for (const route of other.routes) {
      route.points.forEach(move);
      if (route.label) move(route.label);
      this.routes.push(route);
    }
    other.frames.forEach(move);
    this.frames.push(...other.frames);
    this.breaks.push(...other.breaks);
    this.continues.push(...other.continues);
    this.left = Math.min(this.left, other.left + x);
    this.right = Math.max(this.right, other.right + x);
    this.bottom = Math.max(this.bottom, other.bottom + y);
  }

  private cover({ x, y, width, height }: PlacedShape | PlacedLabel): void {
    this.left = Math.min(this.left, x - width / 2);
    this.right = Math.max(this.right, x + width / 2);
    this.bottom = Math.max(this.bottom, y + height / 2);
  }
}

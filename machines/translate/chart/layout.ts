/**
 * Lays a chart out from its block structure: one straight main line, branches to the right, loops
 * returning on the left. Each block keeps to its own rectangle, so no line can cross a shape.
 */
import type { Chart, Edge, EdgeKind } from './chart';
import {
  extend,
  Fragment,
  portOf,
  type Frame,
  type PlacedShape,
  type Route,
  type Side,
} from './fragment';
import { measure, printable, textWidth } from './measure';
import type { OutlineNode } from './outline';
import type { Shape } from './shapes';

export interface Drawing {
  chart: Chart;
  width: number;
  height: number;
  shapes: PlacedShape[];
  routes: Route[];
  frames: Frame[];
}

/** Room for an arrow, and the distance between parallel lines. */
const GAP = 18;
const LANE = 14;
const MARGIN = 14;
const TITLE_HEIGHT = 26;

type NodeOf<Kind> = Extract<OutlineNode, { kind: Kind }>;

const isSimple = ({ kind }: OutlineNode) =>
  kind === 'shape' || kind === 'break' || kind === 'continue';

/** The title stands to the right of the main line. */
function framed(inner: Fragment, written: string): Fragment {
  const title = printable(written);
  const whole = new Fragment();
  whole.add(inner, 0, TITLE_HEIGHT);
  whole.entry = inner.entry + TITLE_HEIGHT;
  whole.ends = inner.ends;
  whole.left -= LANE;
  whole.right = Math.max(whole.right, LANE + Math.ceil(textWidth(title, 'label'))) + LANE;
  whole.bottom += LANE;
  const { left, right, bottom } = whole;
  whole.frames.unshift({
    title,
    titleX: LANE - left,
    x: left,
    y: 0,
    width: right - left,
    height: bottom,
  });
  return whole;
}

class ChartLayout {
  private readonly edges: Map<string, Edge>;

  constructor(chart: Chart) {
    this.edges = new Map(chart.edges.map((edge) => [edge.id, edge]));
  }

  block(parts: OutlineNode[]): Fragment {
    const whole = new Fragment();
    for (const part of parts) this.append(whole, this.part(part));
    return whole;
  }

  private leave(whole: Fragment, from: PlacedShape, side: Side, kind: EdgeKind): Route[] {
    return whole.leave(from, side, this.edges.get(`${from.shape.id}:${kind}`));
  }

  /** Continues the main line with another fragment, no higher than `clear`. */
  private append(whole: Fragment, next: Fragment, clear = whole.bottom): void {
    if (next.shapes.length === 0) return;
    const isFirst = whole.shapes.length === 0;
    // No arrowhead needs room in front of a gap.
    const room =
      next.shapes[0]?.shape.kind === 'gap' && next.entry === 0
        ? 6
        : this.gapAfter(whole.ends, clear);
    const top = isFirst ? 0 : clear + room;
    if (isFirst) whole.entry = next.entry;
    extend(whole.ends, { y: top + next.entry });
    whole.add(next, 0, top);
    whole.ends = next.ends;
  }

  /** A label has already made most of the room that its arrow needs. */
  private gapAfter(ends: Route[], clear: number): number {
    return ends.some(({ label }) => label && label.y + label.height / 2 === clear) ? GAP / 2 : GAP;
  }

  private part(part: OutlineNode): Fragment {
    switch (part.kind) {
      case 'choice':
        return this.choice(part);
      case 'while':
        return this.testFirst(part);
      case 'repeat':
        return this.testLast(part);
      case 'step':
        return framed(this.block(part.body), part.title);
      default:
        return this.single(part, 'bottom');
    }
  }

  private single({ kind, shape }: NodeOf<'shape' | 'break' | 'continue'>, exit: Side): Fragment {
    const whole = new Fragment();
    const onward = this.leave(
      whole,
      whole.place(shape, 0),
      kind === 'shape' ? exit : 'right',
      'next',
    );
    whole[kind === 'shape' ? 'ends' : kind === 'break' ? 'breaks' : 'continues'] = onward;
    return whole;
  }

  /** A diamond with one answer carrying on down, and the other leaving by a side. */
  private decision(shape: Shape, aside: 'yes' | 'no', side: Side) {
    const whole = new Fragment();
    const diamond = whole.place(shape, 0);
    const branch = this.leave(whole, diamond, side, aside);
    whole.ends = this.leave(whole, diamond, 'bottom', aside === 'yes' ? 'no' : 'yes');
    return { whole, diamond, branch };
  }

  /** Brings routes that are heading down back to the main line, below everything so far. */
  private rejoin(whole: Fragment, routes: Route[]): void {
    if (routes.length === 0) return;
    whole.bottom += LANE;
    extend(routes, { y: whole.bottom });
    extend(routes, { x: 0, joins: whole.ends.length > 0 });
    whole.ends = [...whole.ends, ...routes];
  }

  /** Takes routes round the right of everything so far. */
  private bypass(whole: Fragment, routes: Route[]): void {
    if (routes.length === 0) return;
    whole.right += LANE;
    extend(routes, { x: whole.right });
    this.rejoin(whole, routes);
  }

  private testFirst({ shape, body }: NodeOf<'while'>): Fragment {
    const { whole, diamond, branch } = this.decision(shape, 'no', 'right');
    this.append(whole, this.block(body));
    this.bypass(whole, whole.continues.splice(0));
    const again = whole.ends.splice(0);
    if (again.length > 0) {
      // Lines that are already running along the bottom carry straight on.
      if (!again.every(({ points }) => points.at(-2)?.y === whole.bottom)) whole.bottom += LANE;
      extend(again, { y: whole.bottom });
      extend(again, { x: (whole.left -= GAP) });
      extend(again, { y: diamond.y });
      extend(again, portOf(diamond, 'left'));
    }
    this.bypass(whole, [...branch, ...whole.breaks.splice(0)]);
    return whole;
  }

  private testLast({ shape, body, again, title }: NodeOf<'repeat'>): Fragment {
    const loop = this.block(body);
    this.bypass(loop, loop.continues.splice(0));
    const { whole: foot, branch } = this.decision(shape, again, 'left');
    this.append(loop, title ? framed(foot, title) : foot);

    // The way back joins the main line a little above the first shape.
    const whole = new Fragment();
    whole.add(loop, 0, LANE);
    whole.entry = loop.entry + LANE;
    whole.ends = loop.ends;
    extend(branch, { x: (whole.left -= GAP) });
    extend(branch, { y: -2 });
    extend(branch, { x: 0, joins: true });
    extend(branch, { y: whole.entry });
    this.bypass(whole, whole.breaks.splice(0));
    return whole;
  }

  private choice({ branches, otherwise }: NodeOf<'choice'>): Fragment {
    const [only, ...others] = branches;
    const isGuard = only && others.length === 0 && otherwise.length === 0;
    if (!isGuard || only.body.every(isSimple)) return this.ladder(branches, otherwise);
    // Keeping a large body on the main line stops nested IFs from spreading ever wider.
    const { whole, branch } = this.decision(only.shape, 'no', 'right');
    this.append(whole, this.block(only.body));
    this.bypass(whole, branch);
    return whole;
  }

  /** The tests run down the main line, each with its Yes branch in a column to the right. */
  private ladder(branches: NodeOf<'choice'>['branches'], otherwise: OutlineNode[]): Fragment {
    const fallback = this.block(otherwise);
    if (branches.length === 0) return fallback;
    const rungs = branches.map(({ shape, body }) => {
      const [first] = body;
      const simple = first && isSimple(first) && 'shape' in first ? first : undefined;
      const leavesBySide = branches.length > 1 && body.length === 1 && simple?.kind === 'shape';
      const side = leavesBySide ? this.single(simple, 'right') : this.block(body);
      return { ...this.decision(shape, 'yes', 'right'), side, simple, leavesBySide };
    });
    const mainRight = Math.max(fallback.right, ...rungs.map(({ whole }) => whole.right));
    const column = mainRight + GAP - Math.min(...rungs.map(({ side }) => side.left));

    const whole = new Fragment();
    const returning: Route[] = [];
    let mainBottom = 0;
    for (const { whole: test, diamond, branch, side, simple, leavesBySide } of rungs) {
      // A first shape that is no decision sits level with the diamond, and is entered from the left.
      const rise = simple ? measure(simple.shape).height / 2 : -GAP;
      const overhang = Math.max(0, rise - diamond.height / 2);
      const isFirst = whole.shapes.length === 0;
      const top = overhang + (isFirst ? 0 : whole.bottom + this.gapAfter(whole.ends, whole.bottom));
      if (isFirst) whole.entry = top;
      extend(whole.ends, { y: top });
      whole.add(test, 0, top);
      whole.ends = test.ends;
      mainBottom = top + test.bottom;

      const [first] = side.shapes;
      if (!first) {
        extend(branch, { x: column });
        whole.right = Math.max(whole.right, column);
        returning.push(...branch);
        continue;
      }
      whole.add(side, column, diamond.y - rise);
      extend(branch, { x: simple ? portOf(first, 'left').x : column });
      if (!simple) extend(branch, { y: diamond.y - rise + side.entry });
      if (rungs.length > 1 && !leavesBySide && side.ends.length > 0) {
        extend(side.ends, {
          y: (whole.bottom = Math.max(whole.bottom, diamond.y - rise + side.bottom + LANE)),
        });
      }
      returning.push(...side.ends);
    }

    // A BREAK or CONTINUE heads right, so it must not be level with the column of branches.
    const jumps = fallback.breaks.length + fallback.continues.length > 0;
    this.append(whole, fallback, jumps ? whole.bottom : mainBottom);
    if (rungs.length > 1) this.bypass(whole, returning);
    else this.rejoin(whole, returning);
    return whole;
  }
}

/** Flows stand side by side. Short ones share a column. */
function inColumns(flows: Fragment[]): Fragment[] {
  const tallest = Math.max(...flows.map(({ bottom }) => bottom));
  const columns: Fragment[] = [];
  for (const flow of flows) {
    const last = columns.at(-1);
    const fits = last && last.bottom + 2 * GAP + flow.bottom <= tallest * 1.1;
    if (fits) last.add(flow, 0, last.bottom + 2 * GAP);
    else columns.push(flow);
  }
  return columns;
}

export function layOutChart(chart: Chart): Drawing {
  const layout = new ChartLayout(chart);
  const page = new Fragment();
  for (const column of inColumns(chart.flows.map((flow) => layout.block(flow)))) {
    const left = page.right > 0 ? page.right + 2 * GAP : MARGIN;
    page.add(column, Math.ceil(left - column.left), MARGIN);
  }
  const { shapes, routes, frames, right, bottom } = page;
  return {
    chart,
    shapes,
    routes,
    frames,
    width: Math.ceil(right + MARGIN),
    height: bottom + MARGIN,
  };
}

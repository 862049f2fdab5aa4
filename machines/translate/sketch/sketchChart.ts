/** The flowchart of a sketch. It shows the text as it is written, even where that cannot run. */
import type { Chart, Edge, EdgeKind } from '../chart/chart';
import type { OutlineNode } from '../chart/outline';
import { kindOfEnglish, Shapes, type Shape, type ShapeKind } from '../chart/shapes';
import { wordsOf, type Part, type Path, type Sketch } from './sketch';
import { fieldOf, isBlank } from './typing';

/** What a shape stands for: a part, a `gap` where one can go, room for one more `branch`, or an `end`. */
export interface Spot {
  kind: 'part' | 'gap' | 'branch' | 'end';
  path: Path;
}

export interface SketchChart extends Chart {
  spots: Map<Shape, Spot>;
}

export const idOf = ({ kind, path }: Spot): string => `${kind} ${path.join('.')}`;

/** Arrows that have left a shape, and lead to whichever comes next. */
type Loose = { from: Shape; kind: EdgeKind }[];

const LABELS = { yes: 'Yes', no: 'No', next: undefined };

export const scopeName = ({ of }: Part): string =>
  of && 'parameters' in of ? of.name.text : 'Main program';

class SketchDrawer {
  readonly shapes: Shape[] = [];
  readonly edges: Edge[] = [];
  readonly spots = new Map<Shape, Spot>();
  private readonly looks: Shapes;
  private readonly loops: { break: Loose; continue: Loose }[] = [];
  private loose: Loose = [];

  constructor(
    private readonly sketch: Sketch,
    private readonly hasGaps: boolean,
  ) {
    this.looks = new Shapes(sketch.program);
  }

  private join(loose: Loose, to: Shape): void {
    for (const { from, kind } of loose)
      this.edges.push({ id: `${from.id}:${kind}`, from, to, kind, label: LABELS[kind], hops: [] });
  }

  add(spot: Spot, kind: ShapeKind, text: string, more: Partial<Shape> = {}): Shape {
    const shape: Shape = {
      id: idOf(spot),
      kind,
      text,
      states: [],
      line: undefined,
      calls: [],
      ...more,
    };
    this.shapes.push(shape);
    this.spots.set(shape, spot);
    this.join(this.loose, shape);
    this.loose = [{ from: shape, kind: 'next' }];
    return shape;
  }

  get isReached(): boolean {
    return this.loose.length > 0;
  }

  private kindOf({ role, of }: Part, text: string, running: Shape | undefined): ShapeKind {
    if (role === 'note') return 'note';
    if (role === 'routine') return 'terminator';
    if (role === 'case') return 'process';
    if (role !== 'step') return 'decision';
    if (!running || of?.kind === 'unreadable') return kindOfEnglish(text);
    return of?.kind === 'call' ? 'subroutine' : running.kind;
  }

  shapeOf(part: Part, path: Path, owner = part.of, index = 0): Shape {
    const { role, words } = part;
    const field = fieldOf(this.sketch, part);
    const state = owner && role !== 'routine' ? this.looks.statesOf(owner)[index] : undefined;
    const running = state && this.looks.ofState(state);
    const isProse = role === 'note' || field.isEnglish || !!state?.byHand;
    const isUnread = this.sketch.program.errors.some(
      ({ span, code }) => span.line === words?.line && code === 'unreadable',
    );
    const kind = this.kindOf(part, field.text, running);
    let text = field.text.replace(/^SET (?=.*=)/, '');
    if (role === 'case') text = `${field.before}${field.text}`;
    if (kind === 'decision') text = `${text || wordsOf(this.sketch, part)}?`;
    // A count or a label is no question as it is written.
    if (running && !isProse && !isUnread && (role === 'for' || owner?.kind === 'case'))
      text = running.text;
    const isByHand = isProse && role !== 'note' && !isBlank(field);
    return this.add({ kind: 'part', path }, kind, text, {
      isProse,
      line: words?.line,
      caption:
        [isByHand && this.hasGaps && 'By hand', field.comment.trim()].filter(Boolean).join(' ') ||
        undefined,
      calls: running?.calls ?? [],
    });
  }

  list({ parts }: Part, path: Path): OutlineNode[] {
    const gap = (at: number): OutlineNode[] =>
      this.hasGaps && this.isReached
        ? [{ kind: 'shape', shape: this.add({ kind: 'gap', path: [...path, at] }, 'gap', '') }]
        : [];
    return [
      ...parts.flatMap((part, at) => [...gap(at), ...this.part(part, [...path, at])]),
      ...gap(parts.length),
    ];
  }

  private branching(part: Part, path: Path): OutlineNode[] {
    const isCase = part.role === 'case';
    const opening: OutlineNode[] = isCase
      ? [{ kind: 'shape', shape: this.shapeOf(part, path) }]
      : [];
    const ends: Loose = [];
    const last = part.parts.length - 1;
    const branches = part.parts.slice(0, last).map((branch, at) => {
      const from = this.shapeOf(branch, [...path, at], part.of, at + opening.length);
      this.loose = [{ from, kind: 'yes' }];
      const body = this.list(branch, [...path, at]);
      ends.push(...this.loose);
      this.loose = [{ from, kind: 'no' }];
      return { shape: from, body };
    });
    const otherwise: OutlineNode[] = [];
    if (this.hasGaps && (isCase || last > 1))
      otherwise.push({
        kind: 'shape',
        shape: this.add({ kind: 'branch', path: [...path, last] }, 'gap', 'Another choice'),
      });
    const fallback = part.parts[last];
    if (fallback) otherwise.push(...this.list(fallback, [...path, last]));
    this.loose.push(...ends);
    return [...opening, { kind: 'choice', branches, otherwise }];
  }

  private loop(part: Part, path: Path): OutlineNode {
    const jumps = { break: [] as Loose, continue: [] as Loose };
    const top = this.shapes.length;
    const head = part.role === 'repeat' ? undefined : this.shapeOf(part, path);
    if (head) this.loose = [{ from: head, kind: 'yes' }];
    this.loops.push(jumps);
    const body = this.list(part, path);
    this.loops.pop();
    this.loose.push(...jumps.continue);
    if (head) {
      this.join(this.loose, head);
      this.loose = [{ from: head, kind: 'no' }, ...jumps.break];
      return { kind: 'while', shape: head, body };
    }
    const from = this.shapeOf(part, path);
    const again = part.of?.kind === 'repeat' && part.of.test === 'while' ? 'yes' : 'no';
    this.join([{ from, kind: again }], this.shapes[top] ?? from);
    this.loose = [{ from, kind: again === 'no' ? 'yes' : 'no' }, ...jumps.break];
    return { kind: 'repeat', shape: from, body, again };
  }

  private part(part: Part, path: Path): OutlineNode[] {
    if (part.role === 'if' || part.role === 'case') return this.branching(part, path);
    if (part.role !== 'step' && part.role !== 'note') return [this.loop(part, path)];
    const shape = this.shapeOf(part, path);
    const [kind, jumps] = [part.of?.kind, this.loops.at(-1)];
    if (kind === 'return' || kind === 'stop') this.loose = [];
    if (!jumps || (kind !== 'break' && kind !== 'continue')) return [{ kind: 'shape', shape }];
    jumps[kind].push(...this.loose.splice(0));
    return [{ kind, shape }];
  }
}

/** `scope` is 0 for the main program, and then counts the routines. Gaps are for a chart that is being drawn. */
export function chartOfSketch(sketch: Sketch, scope: number, hasGaps = false): SketchChart {
  const part = sketch.root.parts[scope] ?? sketch.root;
  const path = [scope];
  const drawer = new SketchDrawer(sketch, hasGaps);
  const alone = (shape: Shape): OutlineNode => ({ kind: 'shape', shape });
  const start = scope
    ? drawer.shapeOf(part, path)
    : drawer.add({ kind: 'end', path }, 'terminator', 'Start', { isProse: true });
  const flow = [alone(start), ...drawer.list(part, path)];
  if (drawer.isReached)
    flow.push(
      alone(
        drawer.add(
          { kind: 'end', path: [scope, part.parts.length] },
          'terminator',
          scope ? 'Return' : 'End',
          { isProse: true },
        ),
      ),
    );
  const { shapes, edges, spots } = drawer;
  return { name: scopeName(part), shapes, edges, spots, flows: [flow], isNumbered: hasGaps };
}

/** A flowchart of the main program or of one routine, before it is laid out. */
import type { Program } from '../../compile/compile';
import { GUARDS } from '../../compile/machine';
import type { Scope } from '../../compile/scopes';
import { FINISHED, type ProgramState } from '../../compile/states';
import { Outline, stepsIn, type Part } from './outline';
import type { Shape } from './shapes';

/** `statechart` is every statement, with the names of the machine's states and guards. */
export type Level = 'steps' | 'statements' | 'statechart';

/** Stands for the top of a chart wherever a state's id is expected. */
export const START = 'start';

export type EdgeKind = 'next' | 'yes' | 'no';

export interface Edge {
  id: string;
  from: Shape;
  to: Shape;
  kind: EdgeKind;
  label?: string;
  /** The moves from state to state that it stands for. */
  hops: { from: string; to: string }[];
}

export interface Chart {
  name: string;
  scope: Scope;
  shapes: Shape[];
  edges: Edge[];
  parts: Part[];
}

export const scopesOf = ({ names }: Program): Scope[] => [
  names.globals,
  ...names.routines.values(),
];

export const chartName = ({ routine }: Scope): string => routine?.name.text ?? 'Main program';

/** Whether the scope's lines are divided into handout steps. */
export const hasSteps = (program: Program, scope: Scope): boolean =>
  new Set(stepsIn(program, scope).values()).size > 1;

/** The ways on within the same chart. After a CALL, that is where the routine returns to. */
function waysOn({ exits, resumesAt }: ProgramState) {
  const ways = exits.flatMap(({ kind, to }) =>
    kind === 'next' || kind === 'yes' || kind === 'no' ? [{ kind, to, guard: GUARDS[kind] }] : [],
  );
  return resumesAt ? [{ kind: 'next' as const, to: resumesAt, guard: GUARDS.return }] : ways;
}

const ANSWERS = { yes: 'Yes', no: 'No', next: undefined };

function connect(shapes: Shape[], start: Shape, entry: string, level: Level): Edge[] {
  const shapeOf = new Map(shapes.map((shape) => [shape.id, shape]));
  for (const shape of shapes) for (const { id } of shape.states) shapeOf.set(id, shape);
  const edges = new Map<string, Edge>();

  function add(from: Shape, kind: EdgeKind, hop: Edge['hops'][number], guard?: string): void {
    const to = shapeOf.get(hop.to);
    if (!to || (to === from && from.kind !== 'decision')) return;
    const id = `${from.id}:${kind}`;
    const words = [ANSWERS[kind], level === 'statechart' && guard && `[${guard}]`];
    const label = words.filter(Boolean).join(' ') || undefined;
    edges.set(id, { id, from, to, kind, label, hops: [...(edges.get(id)?.hops ?? []), hop] });
  }

  add(start, 'next', { from: START, to: entry });
  for (const shape of shapes.filter(({ kind }) => kind !== 'terminator')) {
    for (const state of shape.states) {
      for (const { kind, to, guard } of waysOn(state)) {
        add(shape, shape.kind === 'decision' ? kind : 'next', { from: state.id, to }, guard);
      }
    }
  }
  return [...edges.values()];
}

const terminator = (id: string, text: string, line: number | undefined): Shape => ({
  id,
  kind: 'terminator',
  text,
  isProse: true,
  states: [],
  line,
  calls: [],
});

export function buildChart(program: Program, scope: Scope, level: Level): Chart {
  const { routine } = scope;
  const { tree, states, entries, initial } = program;
  const inSteps = level === 'steps' && hasSteps(program, scope);
  const outline = new Outline(program, inSteps ? stepsIn(program, scope) : undefined);
  const body = outline.block(routine?.body ?? tree.body);

  const parameters = routine?.parameters.map(({ name }) => name.text).join(', ');
  const start = routine
    ? { ...terminator(START, `${routine.name.text}(${parameters})`, routine.span.line), isProse: false }
    : terminator(START, 'Start', tree.start?.line);
  const inner = [...outline.shapes];
  const closing = states.find((state) => state.scope === scope && state.work.kind === 'leave');
  const end = closing ? outline.shapeOf(closing) : terminator(FINISHED, 'End', tree.end?.line);

  const entry = (routine && entries.get(routine.name.key)) || initial;
  const edges = connect([...inner, end], start, entry, level);
  // A function that always RETURNs never reaches its closing line.
  const ending = edges.some(({ to }) => to === end) ? [end] : [];
  const shapes = [start, ...inner, ...ending];
  if (level === 'statechart') for (const shape of shapes.slice(1)) shape.caption = shape.id;

  const alone = (shape: Shape): Part => ({ kind: 'shape', shape });
  const parts = [alone(start), ...body, ...ending.map(alone)];
  return { name: chartName(scope), scope, shapes, edges, parts };
}

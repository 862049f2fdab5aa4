/** A flowchart of the main program or of one routine, before it is laid out. */
import type { Program } from '../../compile/compile';
import type { Scope } from '../../analysis/scopes';
import { FINISHED, type ProgramState } from '../../analysis/states';
import { examOf } from '../../language/print/exams';
import { printForm } from '../../language/print/lineForms';
import { HandoutSteps, stepTitle } from './handoutSteps';
import { printable } from './measure';
import { guardOf } from './names';
import { Outline, type OutlineNode } from './outline';
import { Shapes, type Shape } from './shapes';

/** `statechart` is every statement, nested by handout step, with the names of the guards. */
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
  shapes: Shape[];
  edges: Edge[];
  /** Each runs from a start to an end. Only an overview has more than one. */
  flows: OutlineNode[][];
  /** Each shape has its line's number beside it. */
  isNumbered?: boolean;
}

export const scopesOf = ({ names }: Program): Scope[] => [
  names.globals,
  ...names.routines.values(),
];

export const chartName = ({ routine }: Scope): string => routine?.name.text ?? 'Main program';

/** The ways on within the same chart. After a CALL, that is where the routine returns to. */
function waysOn({ exits, resumesAt }: ProgramState) {
  const ways = exits.flatMap(({ kind, to }) =>
    kind === 'next' || kind === 'yes' || kind === 'no' ? [{ kind, to }] : [],
  );
  return resumesAt ? [{ kind: 'next' as const, to: resumesAt }] : ways;
}

const LONGEST_GUARD = 48;
const ANSWERS = { yes: 'Yes', no: 'No', next: undefined };

function connect(shapes: Shape[], start: Shape, entry: string, guarded?: Program): Edge[] {
  const shapeOf = new Map(shapes.map((shape) => [shape.id, shape]));
  for (const shape of shapes) for (const { id } of shape.states) shapeOf.set(id, shape);
  const edges = new Map<string, Edge>();

  function add(from: Shape, kind: EdgeKind, hop: Edge['hops'][number], guard?: string): void {
    const to = shapeOf.get(hop.to);
    if (!to || (to === from && from.kind !== 'decision')) return;
    const id = `${from.id}:${kind}`;
    const label = guard
      ? `[${guard.length > LONGEST_GUARD ? `${guard.slice(0, LONGEST_GUARD - 1)}…` : guard}]`
      : ANSWERS[kind];
    edges.set(id, { id, from, to, kind, label, hops: [...(edges.get(id)?.hops ?? []), hop] });
  }

  add(start, 'next', { from: START, to: entry });
  for (const shape of shapes.filter(({ kind }) => kind !== 'terminator')) {
    for (const state of shape.states) {
      for (const { kind, to } of waysOn(state)) {
        const guard =
          guarded && kind !== 'next'
            ? kind === 'no'
              ? 'else'
              : printable(guardOf(guarded, state))
            : undefined;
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

export const buildChart = (program: Program, scope: Scope, level: Level): Chart =>
  chartFrom(
    program,
    scope,
    level,
    new Shapes(program),
    level === 'steps' ? new HandoutSteps(program) : undefined,
  );

function chartFrom(
  program: Program,
  scope: Scope,
  level: Level,
  looks: Shapes,
  steps?: HandoutSteps,
): Chart {
  const { routine } = scope;
  const { tree, entries, initial } = program;
  const outline = new Outline(
    looks,
    steps,
    level === 'statechart' ? new HandoutSteps(program) : undefined,
  );
  const body = outline.block(routine?.body ?? tree.body);

  const parameters = routine?.parameters
    .map(({ name, byReference }) =>
      byReference ? printForm('byRef', examOf(tree), name.text) : name.text,
    )
    .join(', ');
  const start = routine
    ? {
        ...terminator(
          `${START}-${routine.name.key}`,
          `${routine.name.text}(${parameters})`,
          routine.span.line,
        ),
        isProse: false,
      }
    : terminator(START, 'Start', tree.start?.line);
  const heading = steps?.heading(scope);
  if (heading) start.caption = stepTitle(heading);
  // A GLOBAL line is no step, but it changes what the others mean.
  const shared = routine?.body.flatMap((it) => (it.kind === 'global' ? it.names : [])) ?? [];
  if (shared.length > 0)
    start.caption ??= printForm('global', examOf(tree), shared.map(({ text }) => text).join(', '));
  const inner = [...outline.shapes];
  const [closing] = routine ? looks.statesOf(routine) : [];
  const end = closing ? outline.shapeOf(closing) : terminator(FINISHED, 'End', tree.end?.line);

  const entry = (routine && entries.get(routine.name.key)) || initial;
  const edges = connect(
    [...inner, end],
    start,
    entry,
    level === 'statechart' ? program : undefined,
  );
  // A function that always RETURNs never reaches its closing line.
  const ending = edges.some(({ to }) => to === end) ? [end] : [];
  const shapes = [start, ...inner, ...ending];

  const alone = (shape: Shape): OutlineNode => ({ kind: 'shape', shape });
  const flows = [[alone(start), ...body, ...ending.map(alone)]];
  return { name: chartName(scope), shapes, edges, flows, isNumbered: level !== 'steps' };
}

/** The charts that show a program's handout steps. A program without steps has none. */
export function stepCharts(program: Program): Chart[] {
  const [looks, steps] = [new Shapes(program), new HandoutSteps(program)];
  const ordering = steps.inOverview();
  return scopesOf(program)
    .filter((scope) => ordering.size > 0 && (!scope.routine || ordering.has(scope)))
    .map((scope) => chartFrom(program, scope, 'steps', looks, steps));
}

/** All the step charts, on one sheet. */
export function buildOverview(program: Program): Chart | undefined {
  const charts = stepCharts(program);
  if (charts.length === 0) return undefined;
  return {
    name: 'Handout steps',
    shapes: charts.flatMap(({ shapes }) => shapes),
    edges: charts.flatMap(({ edges }) => edges),
    flows: charts.flatMap(({ flows }) => flows),
  };
}

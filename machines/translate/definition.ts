/** The running machine as JSON for `createMachine`, nested by handout step and named from its lines. */
import { FAULTED, FINISHED, type ProgramState } from '../analysis/states';
import type { Program } from '../compile/compile';
import { buildChart, scopesOf } from './chart/chart';
import { stepTitle } from './chart/handoutSteps';
import { guardOf, stateName, writtenAt } from './chart/names';
import type { OutlineNode } from './chart/outline';

/** A state of the running machine, or a group of them. */
interface Node {
  name: string;
  id: string;
  state?: ProgramState;
  inner: Node[];
}

const withoutStops = (name: string) => name.replaceAll('.', '');

function nodesOf(program: Program): Node[] {
  const taken = new Set<string>();
  function unique(words: string): string {
    let name = withoutStops(words);
    for (let count = 2; taken.has(name); count++) name = `${withoutStops(words)} (${count})`;
    taken.add(name);
    return name;
  }
  function group(title: string, inner: Node[]): Node {
    const name = unique(title);
    return { name, id: title.includes(':') ? unique(title.replace(/:.*/, '')) : name, inner };
  }
  const flat = (nodes: OutlineNode[]): Node[] =>
    nodes.flatMap((node): Node[] => {
      if (node.kind === 'step') return [group(node.title, flat(node.body))];
      if (node.kind === 'choice')
        return flat([
          ...node.branches.flatMap(({ shape, body }): OutlineNode[] => [
            { kind: 'shape', shape },
            ...body,
          ]),
          ...node.otherwise,
        ]);
      const own = node.shape.states.map((state) => ({
        name: stateName(program, state),
        id: state.id,
        state,
        inner: [],
      }));
      if (node.kind === 'repeat')
        return [...flat(node.body), ...(node.title ? [group(node.title, own)] : own)];
      return node.kind === 'while' ? [...own, ...flat(node.body)] : own;
    });

  const top: Node[] = [];
  const headings = new Map<unknown, Node>();
  for (const scope of scopesOf(program)) {
    const inner = flat(buildChart(program, scope, 'statechart').flows.flat());
    const { routine } = scope;
    if (!routine) top.push(...inner);
    else {
      const step = program.tree.handoutSteps.findLast(({ line }) => line < routine.span.line);
      // A step of the main program's is no heading for the routines that follow it.
      const isHeading =
        step &&
        !program.states.some(
          (it) => it.handoutStep === step && it.span.line < routine.span.line && !it.scope.routine,
        );
      if (isHeading && !headings.has(step)) headings.set(step, group(stepTitle(step), []));
      const holder = isHeading ? headings.get(step) : undefined;
      if (holder?.inner.length === 0) top.push(holder);
      (holder?.inner ?? top).push(group(`${routine.name.text}()`, inner));
    }
  }
  return top;
}

const entryOf = (node: Node): string => (node.inner[0] ? entryOf(node.inner[0]) : node.id);
const everyNode = (nodes: Node[]): Node[] =>
  nodes.flatMap((node) => [node, ...everyNode(node.inner)]);

export function machineDefinition(program: Program): string {
  const { machine, states, names, entries } = program;
  const top = nodesOf(program);
  const outermost = new Map(
    everyNode(top)
      .toReversed()
      .map((node) => [entryOf(node), node]),
  );
  const lineOf = new Map(states.map(({ id, span }) => [id, span.line]));

  /** A neighbour by its name, and anything else by its id. Entering a step at its top names the step. */
  function targetOf(to: string, from: string, neighbours: Node[]): string {
    const neighbour = neighbours.find((node) => entryOf(node) === to);
    const whole = outermost.get(to);
    const isInside = whole && everyNode([whole]).some(({ id }) => id === from);
    return neighbour?.name ?? `#${whole && !isInside ? whole.id : to}`;
  }

  function transitionsOf(state: ProgramState, neighbours: Node[]) {
    const written = state.byHand?.text ?? writtenAt(program, state);
    const routineAt = (to: string) =>
      [...names.routines].find(([key]) => entries.get(key) === to)?.[1].routine.name.text;
    const all = (machine.root.states[state.id]?.transitions.get('step') ?? []).flatMap(
      (transition, at) => {
        const [kind, to] = [state.exits[at]?.kind, transition.target?.[0]?.key ?? ''];
        const target = targetOf(to, state.id, neighbours);
        const isReturn = state.work.kind === 'do' ? { actions: written } : {};
        const ways = {
          next: { actions: written, target },
          yes: { guard: guardOf(program, state), target },
          no: { target },
          call:
            state.resumesAt && state.exits.filter((it) => it.kind === 'call').length === 1
              ? { actions: written, target }
              : { guard: `line ${state.span.line} calls ${routineAt(to)}`, target },
          return: {
            guard: `goes back to ${lineOf.has(to) ? `line ${to.slice('line'.length)}` : 'the end'}`,
            ...isReturn,
            target,
          },
          again: { guard: `line ${state.span.line} must ask again` },
          caught: { guard: `line ${to.slice('line'.length)} catches an error`, target },
        };
        return kind && kind !== 'fault' ? [ways[kind]] : [];
      },
    );
    // XState takes the first that holds, so the one with no guard goes last.
    return all.sort((a, b) => Number('guard' in b) - Number('guard' in a));
  }

  const describe = (nodes: Node[]): object =>
    Object.fromEntries(
      nodes.map(({ name, id, state, inner }) => [
        name,
        state
          ? { id, on: { step: transitionsOf(state, nodes) } }
          : { id, initial: inner[0]?.name, states: describe(inner) },
      ]),
    );

  const definition = {
    id: machine.id,
    initial: top.find((node) => entryOf(node) === program.initial)?.name ?? FINISHED,
    on: { fault: `.${FAULTED}` },
    states: {
      ...describe(top),
      ...Object.fromEntries([FINISHED, FAULTED].map((id) => [id, { id, type: 'final' }])),
    },
  };
  return `${layOut(definition)}\n`;
}

/** As `JSON.stringify` indents, but with each transition on one line. */
function layOut(value: unknown, margin = ''): string {
  const deeper = `${margin}  `;
  const inline = (each: unknown) => JSON.stringify(each, undefined, 1).replace(/\n */g, ' ');
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value);
  if (Array.isArray(value))
    return value.length < 2
      ? `[${value.map(inline).join()}]`
      : `[\n${value.map((it) => deeper + inline(it)).join(',\n')}\n${margin}]`;
  if (
    entries.length === 1 &&
    !('states' in Object(entries[0]?.[1])) &&
    !('on' in Object(entries[0]?.[1]))
  )
    return `{ ${entries.map(([key, each]) => `${JSON.stringify(key)}: ${layOut(each, margin)}`).join()} }`;
  return `{\n${entries.map(([key, each]) => `${deeper}${JSON.stringify(key)}: ${layOut(each, deeper)}`).join(',\n')}\n${margin}}`;
}

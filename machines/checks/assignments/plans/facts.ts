/** What can be known of a plan from its outline, whatever its English means. */
import { compile } from '../../../compile/compile';
import { Trace } from '../../../trace/trace';
import type { Choice, Loop, Node } from './outline';

export const loopsIn = (nodes: Node[]): Loop[] => nodes.filter((node) => node.kind === 'loop');

export const everyNode = (nodes: Node[]): Node[] =>
  nodes.flatMap((node) => [
    node,
    ...everyNode(
      node.kind === 'loop'
        ? node.body
        : node.kind === 'decision'
          ? [...node.branches, node.otherwise].flatMap(({ body }) => body)
          : [],
    ),
  ]);

/** The ways through some decisions, whether they are one CASE, a chain, or one inside another. */
export function choicesIn(nodes: Node[]): Choice[] {
  const inner = ({ body }: Choice) => (loopsIn(body).length > 0 ? [] : choicesIn(body));
  return nodes.flatMap((node) => {
    if (node.kind !== 'decision') return [];
    const { branches, otherwise } = node;
    const [only, another] = branches;
    const held = only && !another && inner(only).length > 2 ? inner(only) : branches;
    // The No side may hold the next question of a chain, or be a choice itself.
    const rest =
      otherwise.body[0]?.kind === 'decision' ? choicesIn(otherwise.body) : inner(otherwise);
    return [...held, ...(rest.length > 0 || otherwise.body.length === 0 ? rest : [otherwise])];
  });
}

/** Whether every way through these nodes gets out of the loop that they are in. */
export function leave(nodes: Node[], loop: Loop): boolean {
  return nodes.some((node) =>
    node.kind === 'decision'
      ? [...node.branches, node.otherwise].every(({ body }) => leave(body, loop))
      : node.kind === 'jump' && node.leaves.includes(loop),
  );
}

/** Whether any way does. */
export const mayLeave = (nodes: Node[], loop: Loop) =>
  everyNode(nodes).some((node) => node.kind === 'jump' && node.leaves.includes(loop));

/** Whether these nodes may change any of some variables. With none given, they may. */
export function mayChange(nodes: Node[], keys: string[] | undefined): boolean {
  if (!keys) return true;
  return everyNode(nodes).some(
    (node) => node.kind === 'step' && keys.some((key) => node.stores?.has(key) ?? true),
  );
}

export const canEnd = (loop: Loop): boolean =>
  (loop.hasTest && mayChange(loop.body, loop.test?.keys)) || mayLeave(loop.body, loop);

/** Runs a loop's test on the value that a choice is taken for. Nothing, where that cannot be known. */
export function goesRoundAfter({ when, body }: Choice, loop: Loop): boolean | undefined {
  const { test } = loop;
  if (!when || !test?.keys.every((key) => key === when.key)) return undefined;
  // English within a choice is taken to leave the menu's variable alone, but English after it may ask again.
  const later = loop.body
    .slice(loop.body.findIndex(({ kind }) => kind === 'decision'))
    .filter(({ kind }) => kind !== 'decision');
  const isStored = everyNode(body).some(
    (node) => node.kind === 'step' && node.stores?.has(when.key),
  );
  if (isStored || mayChange(later, test.keys)) return undefined;
  const trace = new Trace(compile(`${when.line}\nIF ${test.again} THEN\nENDIF`), {
    inputs: [],
  }).record();
  return trace.status === 'finished' && trace.length === 2
    ? trace.step(2).exit === 'yes'
    : undefined;
}

/** A loop inside another counts if the outer one has no decisions of its own. */
export const outerLoops = (nodes: Node[]): Loop[] =>
  loopsIn(nodes).flatMap((loop) => [
    loop,
    ...(choicesIn(loop.body).length > 0 ? [] : outerLoops(loop.body)),
  ]);

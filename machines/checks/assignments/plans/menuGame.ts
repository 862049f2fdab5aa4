/** The facts of a drawn plan for a game with a menu. What its words mean is for a person to say. */
import { compileByHand } from '../../../compile/byHand/compileByHand';
import type { Note, StageResult } from '../../report';
import type { CheckOf } from '../assignment';
import { outlineOf, type Choice, type Loop, type Node } from './outline';

const MOST_LISTED = 8;

const loopsIn = (nodes: Node[]): Loop[] => nodes.filter((node) => node.kind === 'loop');

const everyNode = (nodes: Node[]): Node[] =>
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
function choicesIn(nodes: Node[]): Choice[] {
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
function leave(nodes: Node[], loop: Loop): boolean {
  return nodes.some((node) =>
    node.kind === 'decision'
      ? [...node.branches, node.otherwise].every(({ body }) => leave(body, loop))
      : node.kind === 'jump' && node.leaves.includes(loop),
  );
}

/** Whether any way does. */
const mayLeave = (nodes: Node[], loop: Loop) =>
  everyNode(nodes).some((node) => node.kind === 'jump' && node.leaves.includes(loop));

const canEnd = (loop: Loop) => loop.hasTest || mayLeave(loop.body, loop);

/** Words are never a reason to accuse a plan, but these are a reason not to. */
const MAY_BE_QUIT = /quit|exit|leave|stop|end|4|^Anything else$/i;

/** A loop inside another counts if the outer one has no decisions of its own. */
const outerLoops = (nodes: Node[]): Loop[] =>
  loopsIn(nodes).flatMap((loop) => [
    loop,
    ...(choicesIn(loop.body).length > 0 ? [] : outerLoops(loop.body)),
  ]);

const listed = (lines: string[]) => lines.slice(0, MOST_LISTED).join('\n');

function describeLoop({ words, body }: Loop): string {
  const steps = everyNode(body).flatMap((node) =>
    node.kind === 'step'
      ? node.words
      : node.kind === 'decision'
        ? node.branches.map((it) => `${it.words}?`)
        : [],
  );
  return `${words}: ${steps.slice(0, MOST_LISTED).join('; ')}`;
}

const said = (status: 'todo' | 'problems', message: string, drawnLine?: number): StageResult => ({
  status,
  note: { message, drawnLine },
});

export function checkMenuGame(check: CheckOf<'menu-game'>, source: string): StageResult {
  const program = compileByHand(source);
  const { nodes, isSure } = outlineOf(program);
  if (nodes.length === 0) return { status: 'todo' };
  const blank = program.states.find(
    ({ byHand }) =>
      /(^|[ (])\.{3}($|[ ()])/.test(byHand?.text ?? '') &&
      (byHand?.text.split(' ').length ?? 0) <= 4,
  );
  if (blank) return said('todo', `Shape ${blank.span.line} has no words yet.`, blank.span.line);
  const [error] = program.errors;
  if (error)
    return said(
      'problems',
      `Shape ${error.span.line} cannot run yet. Mend it, or make it plain English.`,
      error.span.line,
    );
  if (!isSure) {
    const message = `A routine calls itself, so I cannot follow your flowchart. Run it yourself.`;
    const questions = [check.ofMenu, check.ofTurns].map((question): Note => ({
      message: `${message} ${question}`,
      output: source.trim(),
    }));
    return { status: 'undecided', questions };
  }

  const [menu] = outerLoops(nodes).toSorted(
    (a, b) => choicesIn(b.body).length - choicesIn(a.body).length,
  );
  const [choices, outside] = [choicesIn(menu?.body ?? []), choicesIn(nodes)];
  if (outside.length > choices.length && outside.length > 1)
    return said(
      'problems',
      'After a choice, nothing goes back to the menu. Wrap the menu and its choices in a loop.',
      outside[0]?.line,
    );
  if (!menu || choices.length === 0)
    return said('todo', 'The menu needs a loop, with a Choice or some Decisions inside it.');

  const [quits, another] = choices.filter(({ body }) => mayLeave(body, menu));
  if (quits && another)
    return said(
      'problems',
      `Both “${quits.words}” and “${another.words}” can leave the menu for good. Only Quit should.`,
      another.line,
    );
  if (leave(menu.body, menu))
    return said(
      'problems',
      'Every way through the menu’s loop leaves it, so it never goes round again.',
      menu.line,
    );
  const [empty, alsoEmpty] = choices.filter(({ body }) => body.length === 0);
  // A choice with a loop in it is a game.
  if (quits && loopsIn(everyNode(quits.body)).length > 0 && !MAY_BE_QUIT.test(quits.words))
    return said(
      'problems',
      `“${quits.words}” can end the program without going back to the menu. Only Quit should.`,
      quits.line,
    );
  const stopping = loopsIn(menu.body).find(({ body }) => mayLeave(body, menu) && body.length > 2);
  if (stopping)
    return said(
      'problems',
      'This loop can end the program without going back to the menu.',
      stopping.line,
    );
  // The loop's own test is one more way on, unless a choice already stands for it.
  const isStoodFor = quits ?? empty ?? (!menu.testsFirst && choices.some(({ isRest }) => isRest));
  const ways = choices.length + Number(menu.hasTest && !isStoodFor);
  if (ways < check.choices)
    return said(
      'todo',
      `The outside loop should be the menu. It has ${ways} of its ${check.choices} choices so far.`,
    );
  if (!canEnd(menu))
    return said(
      'problems',
      'Nothing leaves the menu’s loop, so the player cannot quit.',
      menu.line,
    );
  const idle = quits && !menu.hasTest ? empty : alsoEmpty;
  if (idle)
    return said(
      'todo',
      `Nothing happens yet after “${(empty ?? idle).words}”.`,
      (empty ?? idle).line,
    );
  const asksAgain = (body: Node[]) => body.some(({ kind }) => kind === 'step' || kind === 'loop');
  const nested = everyNode(menu.body).filter((node) => node.kind === 'decision');
  const hasStep =
    asksAgain(menu.body) ||
    nested.some(
      ({ otherwise }) => asksAgain(otherwise.body) && choicesIn(otherwise.body).length > 0,
    ) ||
    choices.every(({ body }) => body.length > 1 || leave(body, menu) || body.length === 0);
  if (!hasStep)
    return said(
      'problems',
      'The loop goes back to the choices without showing the menu or asking again. Put a shape for that inside it.',
      menu.line,
    );

  const loops = loopsIn(everyNode(menu.body));
  const endless = loops.find((loop) => !canEnd(loop));
  if (endless)
    return said(
      'problems',
      'This loop never ends, so the player cannot get back to the menu.',
      endless.line,
    );
  const turns = loops.filter(
    (loop) => !leave(loop.body, loop) && everyNode(loop.body).some(({ kind }) => kind === 'step'),
  );
  if (turns.length === 0)
    return said(
      'todo',
      'The game needs two loops, one inside the other. Inside the menu’s loop, add a loop with the turns in it.',
    );

  const wayOut = menu.hasTest ? [`The menu’s loop: ${menu.words}`] : [];
  return {
    status: 'undecided',
    tried: [
      `The menu has at least ${check.choices} ways on.`,
      'No more than one of them leaves the menu’s loop.',
      'There is a loop inside it that can end.',
    ],
    questions: [
      {
        message: `The menu goes round, with these ways on. ${check.ofMenu}`,
        output: [
          listed(choices.map((it) => it.words + (it === quits ? ' (leaves the menu)' : ''))),
          ...wayOut,
        ].join('\n'),
      },
      {
        message: `Inside it, this repeats. ${check.ofTurns}`,
        output: listed([...new Set(turns.map(describeLoop))]),
      },
    ],
  };
}

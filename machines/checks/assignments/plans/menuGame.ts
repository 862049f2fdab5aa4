/** Checks a drawn plan for a game with a menu. What its words mean is for a person to say. */
import { isUnsaid } from '../../../compile/byHand/english';
import { compileByHand } from '../../../compile/byHand/compileByHand';
import type { StageResult } from '../../report';
import type { CheckOf } from '../assignment';
import {
  canEnd,
  choicesIn,
  everyNode,
  goesRoundAfter,
  leave,
  loopsIn,
  mayChange,
  mayLeave,
  outerLoops,
} from './facts';
import { outlineOf, type Choice, type Loop, type Node } from './outline';

const MOST_LISTED = 8;
/** Words are never a reason to accuse a plan, but these are a reason not to. */
const MAY_BE_QUIT = /quit|exit|leave|stop|end|[04q]\W*$|^Anything else$/i;

const toDo = (message: string, drawnLine?: number): StageResult => ({
  status: 'todo',
  note: { message, drawnLine },
});
const problem = (message: string, drawnLine?: number): StageResult => ({
  status: 'problems',
  note: { message, drawnLine },
});

function describe({ words, body }: Choice, most: number): string {
  const inside = everyNode(body).flatMap((node) =>
    node.kind === 'step'
      ? node.words
      : node.kind === 'decision'
        ? node.branches.map((it) => `${it.words}?`)
        : [],
  );
  const listed = inside.slice(0, most).join('; ') + (inside.length > most ? '; …' : '');
  return listed ? `${words}: ${listed}` : words;
}

const ends = (choice: Choice, menu: Loop) =>
  mayLeave(choice.body, menu) || goesRoundAfter(choice, menu) === false;

function judgeLeaving(menu: Loop, choices: Choice[]): StageResult | undefined {
  const [quits, another] = choices.filter((choice) => ends(choice, menu));
  if (quits && another)
    return problem(
      `Both “${quits.words}” and “${another.words}” can leave the menu for good. Only Quit should.`,
      another.line,
    );
  if (leave(menu.body, menu))
    return problem(
      'Every way through the menu’s loop leaves it, so it never goes round again.',
      menu.line,
    );
  // A choice with a loop in it is a game.
  if (quits && loopsIn(everyNode(quits.body)).length > 0 && !MAY_BE_QUIT.test(quits.words))
    return problem(
      `“${quits.words}” can end the program without going back to the menu. Only Quit should.`,
      quits.line,
    );
  const stopping = turnLoops(menu).find(
    (loop) => menu.body.includes(loop) && mayLeave(loop.body, menu),
  );
  return (
    stopping &&
    problem('This loop can end the program without going back to the menu.', stopping.line)
  );
}

/** Choices may share their shapes, as New Game and Resume share the turns, so whatever could be one counts. */
function mostWays(menu: Loop): number {
  const inTurns = new Set(turnLoops(menu).flatMap((loop) => everyNode([loop])));
  const waysOf = (node: Node): number => {
    if (node.kind !== 'decision') return Number(node.kind === 'loop');
    const { branches, otherwise } = node;
    const hasRest =
      otherwise.body.length > 0 && !otherwise.body.some(({ kind }) => kind === 'decision');
    return branches.flatMap(({ words }) => words.split(/,| or | to |\//i)).length + Number(hasRest);
  };
  return everyNode(menu.body).reduce(
    (sum, node) => sum + (inTurns.has(node) ? 0 : waysOf(node)),
    0,
  );
}

function judgeCount(menu: Loop, choices: Choice[], wanted: number): StageResult | undefined {
  const quits = choices.find((choice) => ends(choice, menu));
  const [empty, alsoEmpty] = choices.filter((it) => it.body.length === 0 && it !== quits);
  // The loop's own test is one more way on, unless a choice already stands for it.
  const quitsByTest = quits && !goesRoundAfter(quits, menu) ? quits : undefined;
  const isStoodFor =
    quitsByTest ?? empty ?? (!menu.testsFirst && choices.some(({ isRest }) => isRest));
  const ways = mostWays(menu) + Number(menu.hasTest && !isStoodFor);
  if (ways < wanted) {
    const found = choices
      .map(({ words }) => `“${words}”`)
      .concat(menu.hasTest && !isStoodFor ? 'the way out of the loop' : [])
      .join(', ');
    return toDo(
      `The outside loop should be the menu. It has ${ways} of its ${wanted} choices so far. I found ${found}.`,
    );
  }
  // An empty choice may be Quit, unless another is.
  const isIdle = alsoEmpty ?? (quits && (!menu.hasTest || quits.when));
  return empty && isIdle
    ? toDo(`Nothing happens yet after “${empty.words}”.`, empty.line)
    : undefined;
}

function judgeAsking(menu: Loop, choices: Choice[]): StageResult | undefined {
  const own = new Set(choices.flatMap(({ body }) => everyNode(body)));
  const shared = everyNode(menu.body).filter((node) => !own.has(node) && node.kind === 'step');
  const chosen = choices.flatMap(({ when }) => when?.key ?? []);
  const asks = (nodes: Node[]) =>
    nodes.length > 0 && mayChange(nodes, chosen.length > 0 ? chosen : undefined);
  // Each choice may show the menu again for itself, after what it does.
  const asksItself = (it: Choice) =>
    ends(it, menu) || it.body.length === 0 || (it.body.length > 1 && asks(it.body.slice(-1)));
  if (!menu.hasTest && !canEnd(menu))
    return problem('Nothing leaves the menu’s loop, so the player cannot quit.', menu.line);
  if (asks(shared) || choices.every(asksItself)) return undefined;
  return problem(
    'The loop goes back to the choices without asking for a new one. Put a shape for that inside it.',
    menu.line,
  );
}

/** A loop that comes before the choices can only be asking for one. */
function turnLoops({ body }: Loop): Loop[] {
  return loopsIn(everyNode(body.slice(body.findIndex(({ kind }) => kind === 'decision')))).filter(
    (loop) => !leave(loop.body, loop) && everyNode(loop.body).some(({ kind }) => kind === 'step'),
  );
}

function judgeTurns(menu: Loop): StageResult | undefined {
  const endless = loopsIn(everyNode(menu.body)).find(
    (loop) => loop.body.length > 0 && !canEnd(loop),
  );
  if (endless)
    return problem(
      'Nothing in this loop can end it, so the player cannot get back to the menu.',
      endless.line,
    );
  if (turnLoops(menu).length > 0) return undefined;
  const empty = loopsIn(everyNode(menu.body)).find(({ body }) => body.length === 0);
  if (empty) return toDo(`The loop at shape ${empty.line} has no turns in it yet.`, empty.line);
  return toDo(
    'The game needs two loops, one inside the other. Inside the menu’s loop, add a loop with the turns in it.',
  );
}

export function checkMenuGame(check: CheckOf<'menu-game'>, source: string): StageResult {
  const program = compileByHand(source);
  const { nodes, isSure } = outlineOf(program);
  if (nodes.length === 0) return { status: 'todo' };
  const blank = program.states.find(({ byHand }) => byHand && isUnsaid(byHand.text))?.span.line;
  if (blank) return toDo(`Shape ${blank} has no words yet.`, blank);
  // A plan may call a routine that is still to be drawn.
  const error = program.errors.find(({ code }) => code !== 'unknown-routine')?.span.line;
  if (error)
    return problem(`Shape ${error} cannot run yet. Mend it, or make it plain English.`, error);
  if (!isSure) {
    const unsure = 'A routine calls itself, so I cannot follow your flowchart. Run it yourself.';
    const questions = [check.ofMenu, check.ofTurns].map((question) => ({
      message: `${unsure} ${question}`,
      output: source.trim(),
    }));
    return { status: 'undecided', questions };
  }

  const [menu] = outerLoops(nodes).toSorted(
    (a, b) => choicesIn(b.body).length - choicesIn(a.body).length,
  );
  const [choices, outside] = [choicesIn(menu?.body ?? []), choicesIn(nodes)];
  if (outside.length > choices.length && outside.length > 1)
    return problem(
      'After a choice, nothing goes back to the menu. Wrap the menu and its choices in a loop.',
      outside[0]?.line,
    );
  if (!menu || choices.length === 0)
    return toDo('The menu needs a loop, with a Choice or some Decisions inside it.');
  const found =
    judgeLeaving(menu, choices) ??
    judgeCount(menu, choices, check.choices) ??
    judgeAsking(menu, choices) ??
    judgeTurns(menu);
  if (found) return found;

  const ways = choices
    .slice(0, MOST_LISTED)
    .map(
      (it) =>
        describe(it, choices.length < check.choices - 1 ? MOST_LISTED : 3) +
        (ends(it, menu) ? ' (leaves the menu)' : ''),
    );
  const doubted = choices.filter((it) => ends(it, menu) && !MAY_BE_QUIT.test(it.words));
  const turns = new Set(turnLoops(menu).map((loop) => describe(loop, MOST_LISTED)));
  return {
    status: 'undecided',
    tried: [
      `The menu has room for ${check.choices} choices.`,
      'No more than one of them leaves the menu’s loop.',
      'There is a loop inside it that can end.',
    ],
    questions: [
      ...doubted.map(({ words }) => ({
        message: `“${words}” can end the program. Is that the Quit choice?`,
      })),
      {
        message: `The menu is in a loop, with these ways on. ${check.ofMenu}`,
        output: [...ways, ...(menu.hasTest ? [`The menu’s loop: ${menu.words}`] : [])].join('\n'),
      },
      {
        message: `Inside it, this repeats. ${check.ofTurns}`,
        output: [...turns].slice(0, MOST_LISTED).join('\n'),
      },
    ],
  };
}

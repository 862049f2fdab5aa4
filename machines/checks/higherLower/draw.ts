/** The hidden number: where it is drawn from, and whether it stays hidden. */
import { expressionsIn } from '../../analysis/states';
import { standardName } from '../../compile/builtIns/builtIns';
import type { Program } from '../../compile/compile';
import { asExact } from '../../compile/values/typed';
import { plain } from '../../compile/values/values';
import type { Expression, ExpressionOf } from '../../language/tree/syntax';
import { allExpressions } from '../../language/tree/walk';
import type { Step } from '../../trace/replay';
import type { Findings } from './findings';
import { messagesIn, type Message } from './reply';
import { isBound, isGuess, type GameTester, type Pair, type PlayedGame } from './tester';

const numberWrittenBy = (step: Step | undefined) => {
  const value = asExact(plain(step?.writes[0]?.after));
  return typeof value === 'number' ? value : undefined;
};

/** Whether we can choose what this draw gives: `RANDOM(low, high)`, or `INT(RAND(x) + ...)`. */
export function canChoose(draw: ExpressionOf<'call'>, { states }: Program): boolean {
  // C++'s bare `rand()` is cut down to size somewhere else.
  if (draw.exam === 'C++' && draw.args[1]?.kind === 'literal') return false;
  if (draw.args.length === 2) return standardName(draw.name.key) !== 'RANDOM_REAL';
  const holds = (part: Expression): boolean =>
    part === draw ||
    (part.kind === 'binary' && part.operator === '+' && [part.left, part.right].some(holds));
  const roundsDown = (part: Expression) =>
    part.kind === 'call' &&
    /^(INT|FLOOR)$/.test(standardName(part.name.key) ?? '') &&
    part.args.some(holds);
  const parts = states.flatMap(({ work }) => expressionsIn(work).flatMap(allExpressions));
  return draw.args.length === 1 && parts.some(roundsDown);
}

/**
 * How far the hidden number lies above the draw, as in `low + RANDOM(0, width)`. The hidden number
 * is what a guess is compared with or, before that is written, the last value to follow the draw.
 */
export function shiftOf(tester: GameTester, [low, high]: Pair): number {
  const guesses = [tester.settings.bounds[0] + 1];
  const drawn = Math.floor((low + high) / 2);
  const { steps } = tester.play({ guesses });
  const compared = steps.map((step) => tester.secretAt(step)).find((it) => it !== undefined);
  if (compared !== undefined) return compared - drawn;
  const other = tester.play({ secret: drawn + 1, guesses }).steps;
  const follower = steps
    .map(numberWrittenBy)
    .findLast((value, at) => value !== undefined && numberWrittenBy(other[at]) === value + 1);
  return (follower ?? drawn) - drawn;
}

/** RANDOM's ends are the wrong way round: the bounds that pass the check are the ones it cannot take. */
export function judgeReversedDraw(tester: GameTester, findings: Findings): boolean {
  const [lower, upper] = tester.settings.bounds;
  if (tester.play({ guesses: [] }).steps.some((step) => tester.endsOf(step))) return false;
  const game = tester.play({ badBounds: [[upper, lower]], guesses: [] });
  const last = game.steps.findLast((step) => tester.endsOf(step));
  const ends = last && tester.endsOf(last);
  if (!last || !ends) return false;
  // A draw of the right width shows that it is we who have mixed up the bounds.
  if (last.exit !== 'fault' && ends[1] - ends[0] === upper - lower) return false;
  // A test that is the wrong way round looks just the same, so the order of asking settles the code.
  if (game.moves.find(isBound)?.role !== 'upper') return false;
  findings.addProblem({
    code: 'wrong-draw',
    line: last.state.span.line,
    message:
      last.exit === 'fault'
        ? `With the bounds ${lower} and ${upper}, this line picks from ${ends[0]} to ${ends[1]}, which cannot be done. Check that RANDOM and the test on the bounds agree about which is lower.`
        : 'This line takes the first bound as the upper one, but the test on the bounds takes it as the lower. Pick as in RANDOM(Lower, Upper).',
    example: game.example(last.number),
  });
  return true;
}

/** Tries the lowest and the highest draw, and sees what the guess is then compared with. */
export function judgeDrawnRange(
  tester: GameTester,
  [least, most]: Pair,
  [lower, upper]: Pair,
  findings: Findings,
): boolean {
  const guesses = [Math.round((lower + upper) / 2)];
  findings.tried('bounds', `The lowest and highest numbers it can pick: ${least} and ${most}`);
  for (const [secret, bound] of [
    [most, upper],
    [least, lower],
  ] as const) {
    const game = tester.play({ secret, guesses });
    const draws = game.steps.filter((step) => tester.endsOf(step));
    const compared = game.steps.map((step) => tester.secretAt(step)).find((it) => it !== undefined);
    const [draw, another] = draws;
    if (secret === bound || !draw || another || (compared ?? secret) !== secret) continue;
    if (compared === undefined && tester.driver.isUncertain(game.steps)) continue;
    const message =
      secret < lower || secret > upper
        ? `With the bounds ${lower} and ${upper}, the number can be ${secret}. That is outside them, so the game cannot be won.`
        : `With the bounds ${lower} and ${upper}, the number can only be from ${least} to ${most}. Either bound should be able to come up.`;
    findings.addProblem({
      code: 'wrong-draw',
      line: draw.state.span.line,
      message,
      example: game.example(draw.number),
    });
    return true;
  }
  return false;
}

/** What a game printed while the player had a guess still to make. */
function shownInPlay(tester: GameTester, secret: number, guesses: number[]) {
  const game = tester.play({ secret, guesses });
  const draws = game.steps.filter((step) => tester.endsOf(step));
  const first = game.moves.find(isGuess)?.position ?? Infinity;
  const nextGame = draws.slice(1).find(({ number }) => number > first + 1)?.number ?? Infinity;
  const asked = game.moves.filter(({ position }) => position >= (draws[0]?.number ?? 0));
  // Before any guess is compared with anything, a question after the draw stands for one.
  const last = asked.findLast((it) => isGuess(it) && it.position < nextGame) ?? asked[0];
  const end = last?.position ?? game.steps.length;
  const messages = messagesIn(game.steps.slice(0, end));
  if (last?.prompt) messages.push({ text: last.prompt, state: last.state, step: end });
  return { game, messages };
}

/** Two games differ only in their number. A place in a message that shows each gives it away. */
export function judgeSecrecy(tester: GameTester, [lower, upper]: Pair, findings: Findings): void {
  const secret = Math.round((lower + upper) / 2);
  const misses = [lower + 1, upper - 1, lower + 2, upper - 2, lower, upper];
  const guesses = [...misses, upper + 1, lower - 5, ...misses];
  const [one, other] = [
    shownInPlay(tester, secret, guesses),
    shownInPlay(tester, secret + 1, guesses),
  ];
  findings.tried('bounds', `Games with ${secret} and ${secret + 1} drawn, to see if it is shown`);
  const numbersIn = ({ text }: Message) => (text.match(/\d+/g) ?? []).map(Number);
  const shown = one.messages.find((message, at) => {
    const twin = other.messages[at];
    const others = twin?.state === message.state ? numbersIn(twin) : [];
    return numbersIn(message).some((it, place) => it === secret && others[place] === secret + 1);
  });
  if (!shown || tester.driver.isUncertain(one.game.steps.slice(0, shown.step))) return;
  findings.addProblem({
    code: 'number-given-away',
    line: shown.state.span.line,
    message: `With ${secret} picked, this line shows it before it has been found. Keep the number hidden until the game is over.`,
    example: one.game.example(shown.step),
  });
}

/** The program has a guess to ask for, but ends first, with no question that we could have got wrong. */
export function judgeUnplayed(tester: GameTester, game: PlayedGame, findings: Findings): void {
  const { driver, roles } = tester;
  const test = game.steps.findLast(({ state }) => state.work.kind === 'test');
  if (!test || game.ending !== 'finished' || roles.lines.guess.size === 0) return;
  if (game.moves.some(({ role, isChoice }) => role === 'other' && isChoice)) return;
  if (driver.primers.length > 0 || driver.isUncertain(game.steps)) return;
  findings.addProblem({
    code: 'starts-equal-to-secret',
    line: test.state.span.line,
    message: 'The game ends before any guess is asked for. Work this test out by hand.',
    example: game.example(test.number),
  });
}

/** A starting value such as `guess = -1` skips the loop when that very number is drawn. */
export function judgeStartingValues(tester: GameTester, findings: Findings): void {
  const { driver, settings } = tester;
  const usual = tester.play({ guesses: [] });
  const asked = usual.moves.find(isGuess)?.position;
  const starts = usual.steps.slice(0, asked ?? 0).flatMap((step) => {
    // Real code compares false as 0.
    const truth = driver.program.tree.notation.language && plain(step.writes[0]?.after);
    const value = typeof truth === 'boolean' ? Number(truth) : numberWrittenBy(step);
    const isOwn =
      step.state.work.kind === 'do' &&
      !driver.primers.some(({ line }) => line === step.state.span.line);
    return isOwn && value !== undefined && Number.isInteger(value) && !tester.drawIn(step.state)
      ? { step, value }
      : [];
  });
  for (const { step, value } of starts.slice(0, 8)) {
    const isInside = value >= settings.bounds[0] && value <= settings.bounds[1];
    const bounds: Pair = isInside ? settings.bounds : [value, value + 9];
    const game = tester.with({ bounds }).play({
      secret: value,
      guesses: [],
    });
    const test = game.steps.findLast((each) => tester.secretAt(each) === value);
    const name = step.writes[0]?.place.variable;
    if (
      !test ||
      !name ||
      game.moves.some(isGuess) ||
      !driver.effectsOf(test.state).reads.has(name) ||
      driver.isUncertain(game.steps)
    )
      continue;
    return findings.addProblem({
      code: 'starts-equal-to-secret',
      line: step.state.span.line,
      message: `With the bounds ${bounds[0]} and ${bounds[1]}, ${value} can be picked. ${name.name} starts as ${value} too, so the game ends before any guess. Ask for a guess before testing it.`,
      example: game.example(test.number),
    });
  }
}

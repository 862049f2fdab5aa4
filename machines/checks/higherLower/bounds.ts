/** Whether bounds are asked for until they are good, and only then drawn from. */
import type { ProgramState } from '../../analysis/states';
import type { Step } from '../../trace/replay';
import { unsetReadIn } from '../unset';
import type { Findings } from './findings';
import { messagesIn, outputOf } from './reply';
import { judgeRetry } from './retry';
import { isBound, isGuess, type GameTester, type Move, type Pair, type PlayedGame } from './tester';

const MANY_TRIES = 8;

/** The bounds that had been typed by this step. */
function typedBy(game: PlayedGame, step: number): Pair | undefined {
  const [lower, upper] = ['lower', 'upper'].map(
    (role) => game.moves.findLast((move) => move.role === role && move.position < step)?.answer,
  );
  return lower && upper ? [Number(lower), Number(upper)] : undefined;
}

/** Whether the program goes on to check the bounds, before it takes a guess. */
function checkAfter(tester: GameTester, { state }: Step): ProgramState | undefined {
  const { driver, roles } = tester;
  // A routine that asks for bounds and guesses alike does not mark the start of the guessing.
  const asksGuess = (it: ProgramState) =>
    tester.asks(it, 'guess') && !tester.asks(it, 'lower', 'upper');
  const ahead = driver.reachable(driver.successors(state), asksGuess);
  return [...ahead].find(({ span }) => roles.boundTests.has(span.line));
}

function judgeEarlyDraw(tester: GameTester, game: PlayedGame, findings: Findings): boolean {
  const firstGuess = game.moves.find(isGuess)?.position ?? Infinity;
  const draw = game.steps.findLast(
    (step) => step.number <= firstGuess && tester.drawIn(step.state),
  );
  if (!draw || typedBy(game, draw.number + 1) || draw.exit === 'call') return false;
  const isAskedLater = draw.exit === 'fault' ? unsetReadIn(game) : game.moves.some(isBound);
  if (!isAskedLater || tester.driver.isUncertain(game.steps.slice(0, draw.number))) return false;
  const { line } = draw.state.span;
  const ahead = tester.driver.reachable([draw.state], () => false);
  if (![...ahead].some((state) => tester.asks(state, 'lower', 'upper'))) return false;
  findings.addProblem({
    code: 'generated-before-validation',
    line,
    message:
      'The number is picked here before both bounds have been asked for. Pick it once the bounds are known to be good.',
    example: game.example(draw.number),
  });
  return true;
}

const isAboutText = ({ readings }: Step) =>
  [...readings.values()].some((it) => typeof it === 'string');

/** The last bounds typed were good ones, yet a bound is asked for again. */
function judgeRefusal(tester: GameTester, game: PlayedGame, findings: Findings): boolean {
  const bounds = game.moves.filter(isBound);
  const typed = typedBy(game, game.steps.length);
  const asksAgain = game.ending === 'waiting' && game.moves.at(-1) === bounds.at(-1);
  if (!asksAgain || !typed || typed[0] >= typed[1] || bounds.length < 3) return false;
  const [lower, upper] = typed;
  const last = bounds.findLast(({ answer }) => answer !== undefined);
  const first =
    bounds.find((move) => String(typedBy(game, move.position + 1)) === String(typed)) ?? last;
  const again = bounds[bounds.indexOf(first as Move) + 1];
  const test = game.steps
    .slice(first?.position, again?.position)
    .findLast(({ state }) => state.work.kind === 'test');
  if (!test || tester.driver.isUncertain(game.steps)) return false;
  const when = bounds.indexOf(first as Move) > 1 ? ', given on a later try,' : '';
  findings.addProblem({
    code: 'good-bounds-refused',
    line: test.state.span.line,
    message: `The good bounds ${lower} and ${upper}${when} are refused by this test. Check the test, and ${isAboutText(test) ? 'that it compares numbers and not text' : 'which variable each INPUT fills'}.`,
    example: game.example(test.number),
  });
  return true;
}

function judgeTry(tester: GameTester, badBounds: Pair[], slack: number, findings: Findings): void {
  // Some programs draw the number only once they have a guess.
  const drawsFirst = tester.play({ guesses: [] }).steps.some((step) => tester.endsOf(step));
  const guesses = drawsFirst ? [] : [tester.settings.bounds[0] + 1];
  const game = tester.play({ badBounds, guesses });
  const start = game.moves.find(isBound)?.position ?? 0;
  const guess = game.moves.find(isGuess);
  const draws = game.steps.flatMap((step) => {
    const [ends, typed] = [tester.endsOf(step), typedBy(game, step.number + 1)];
    if (!ends || !typed) return [];
    const isEmpty = ends[1] - ends[0] - slack <= 0;
    return [{ step, typed, ends, isBad: isEmpty && typed[0] >= typed[1] }];
  });
  // An early draw from equal bounds does no harm if a later one takes its place.
  const draw = draws.at(-1);
  const end = guess?.position ?? game.steps.length;
  if (tester.driver.isUncertain(game.steps.slice(start, draw?.isBad ? draw.step.number : end))) {
    return findings.cannotTell(['bounds']);
  }
  if (!draw && !guess && judgeRefusal(tester, game, findings)) return;
  const final = typedBy(game, end);
  const which = badBounds.length > 1 ? ', given on a later try,' : '';
  const name = ([lower, upper]: Pair) =>
    `The ${lower === upper ? 'equal' : 'reversed'} bounds ${lower} and ${upper}${which}`;

  if (!draw?.isBad) {
    const [low = 0, high = 0] = draw?.typed ?? [];
    if (
      draw &&
      low < high &&
      draw.ends[1] - draw.ends[0] - slack !== high - low &&
      String(final) === String(draw.typed)
    ) {
      const message = `The bounds ${low} and ${high} are typed on a later try, but this line picks from ${draw.ends[0]} to ${draw.ends[1]}. Check which variable each INPUT fills.`;
      return findings.addProblem({
        code: 'wrong-draw',
        line: draw.step.state.span.line,
        message,
        example: game.example(draw.step.number),
      });
    }
    const asked = game.moves.filter(isBound).length;
    const output = outputOf(messagesIn(game.steps.slice(0, draw?.step.number)));
    if (draw && draw.step.exit !== 'fault') {
      if (low < high) return;
      const message = `${name(draw.typed)} are not asked for again, and the number is picked from ${draw.ends[0]} to ${draw.ends[1]}. Does your teacher allow that?`;
      const example = game.example(draw.step.number);
      const question = { line: draw.step.state.span.line, message, example, output };
      return findings.ask('bounds', 'repaired', question);
    }
    // Good bounds must get further, or it is not the bad ones that end it.
    const goodGoesOn = tester.play({ guesses }).steps.some((step) => tester.endsOf(step));
    if (game.ending !== 'finished' || !final || final[0] < final[1] || !goodGoesOn)
      return findings.cannotTell(['bounds']);
    const at = { line: game.steps.at(-1)?.state.span.line, example: game.example(game.position) };
    if (asked > 4) {
      const message =
        'The program ends after several tries at the bounds. Does your teacher allow a limit on tries?';
      return findings.ask('bounds', 'limit', { ...at, message, output });
    }
    const message = `${name(final)} end the program. Ask again until the lower bound is less than the upper bound.`;
    return findings.addProblem({ code: 'bad-bounds-end-game', ...at, message });
  }
  const { step, typed } = draw;
  const [{ line }, example] = [step.state.span, game.example(step.number)];
  const check = checkAfter(tester, step);
  const isAskedAgain = game.moves.some((move) => isBound(move) && move.position >= step.number);
  const isRejectedLater = !guess && (step.exit === 'fault' || game.ending !== 'waiting');
  if (check && (isAskedAgain || isRejectedLater)) {
    const message = `${name(typed)} reach this RANDOM before line ${check.span.line} has checked them. Pick the number after the check.`;
    findings.addProblem({ code: 'generated-before-validation', line, message, example });
  }
  const isPlayedOn = guess && final && final[0] >= final[1];
  if (isPlayedOn || !check) {
    const advice =
      badBounds.length > 1
        ? 'Check every try, with a loop.'
        : 'Ask again until the lower bound is less than the upper bound.';
    const message = `${name(typed)} are accepted, and reach this RANDOM. ${advice}`;
    findings.addProblem({ code: 'bad-bounds-accepted', line, message, example });
  }
}

export function judgeBounds(tester: GameTester, findings: Findings): void {
  const game = tester.play({ guesses: [] });
  const [lower, upper] = tester.settings.bounds;
  findings.tried('bounds', `The good bounds ${lower} and ${upper}`);
  if (judgeEarlyDraw(tester, game, findings) || judgeRefusal(tester, game, findings)) return;
  const english = tester.driver.englishTestIn(game.steps);
  if (english)
    return findings.askAboutEnglish(
      'bounds',
      english.state.span.line,
      tester.driver.program.source,
    );

  const [first, second, third] = game.moves.filter(isBound);
  const isPair = first && second && first.role !== second.role;
  if (
    isPair &&
    third &&
    third.position < (game.moves.find(isGuess)?.position ?? 0) &&
    !tester.driver.isUncertain(game.steps)
  ) {
    const message = `The bounds ${lower} and ${upper} are good, yet this line asks for one of them again.`;
    findings.addProblem({
      code: 'good-bounds-refused',
      line: third.state.span.line,
      message,
      example: game.example(third.position),
    });
  }
  // A design may want a roomy range, but one that refuses only the narrowest is out by one.
  const withGap = (gap: number) => tester.with({ bounds: [lower, lower + gap] });
  const [narrowest, next] = [withGap(1), withGap(2)];
  const draws = (it: GameTester) => it.play({ guesses: [] }).steps.some((step) => it.endsOf(step));
  if (!draws(narrowest) && draws(next))
    judgeRefusal(narrowest, narrowest.play({ guesses: [] }), findings);
  // Compared as text, 8 comes after 50.
  const shorter = tester.with({ bounds: [8, upper] });
  if (lower > 9 && draws(tester) && !draws(shorter))
    judgeRefusal(shorter, shorter.play({ guesses: [] }), findings);
  const ends = game.steps
    .flatMap((step) => [tester.endsOf(step) ?? []])
    .findLast((it) => it.length);
  // RANDOM(low, high + 1) is a little wider than what was typed.
  const slack = ends?.[0] === undefined ? 0 : (ends[1] ?? 0) - ends[0] - (upper - lower);
  if (Math.abs(slack) > 2) return findings.cannotTell(['bounds']);

  // Both lie inside the good bounds, so a program that asks again for just one gets a good pair.
  const middle = (lower + upper) / 2;
  const quarter = (upper - lower) / 4;
  const reversed: Pair = [middle + quarter, middle - quarter];
  const equal: Pair = [middle, middle];
  for (const tries of [
    [reversed],
    [equal],
    [reversed, reversed],
    [equal, equal],
    [reversed, equal],
    [equal, reversed],
    Array<Pair>(MANY_TRIES).fill(reversed),
  ]) {
    judgeTry(tester, tries, slack, findings);
  }
  findings.tried(
    'bounds',
    `Bounds ${reversed.join(' and ')}, for as long as it asks, up to ${MANY_TRIES} times`,
    `Bounds ${equal.join(' and ')}, once and then twice`,
  );
  if (!findings.hasProblem('bounds')) judgeRetry(tester, reversed, findings);
}

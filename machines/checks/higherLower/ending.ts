/** Whether the game carries on after a wrong guess, and stops after a correct one. */
import type { Step } from '../../trace/replay';
import type { Findings } from './findings';
import { isOutOfTries } from './limit';
import { describe, outputOf, pointAt, type Reply } from './reply';
import type { GameTester, Pair } from './tester';

const isLoopTest = ({ state: { work } }: Step) =>
  work.kind === 'count' || (work.kind === 'test' && work.statement.kind !== 'if');
const leaves = (step: Step) => {
  const { work } = step.state;
  return (
    isLoopTest(step) ||
    work.kind === 'jump' ||
    (work.kind === 'do' && work.statement.kind === 'stop')
  );
};

/** Whether any way leads from comparing one guess to asking for another. */
function isLoopBegun(tester: GameTester, { steps }: Reply): boolean {
  const compared = steps.findIndex((step) => tester.secretAt(step) !== undefined);
  const states = steps.slice(compared).map(({ state }) => state);
  const later = tester.driver.reachable(states, () => false);
  return compared < 0 || [...later].some((state) => tester.asks(state, 'guess'));
}

export function judgeEnding(
  tester: GameTester,
  reply: Reply,
  [lower, upper]: Pair,
  findings: Findings,
): void {
  const { guess, secret, then, earlier, redraw, restarts } = reply;
  const at = pointAt(reply, guess === secret ? isLoopTest : leaves);
  const ask = (kind: string, message: string) =>
    findings.ask('loop', kind, { ...at, message, output: outputOf(reply.messages) });

  if (then === 'open') {
    const wanted = guess === secret ? 'stop after a correct' : 'carry on after a wrong';
    ask(wanted, `${describe(reply)} led to another question. Does the game ${wanted} guess?`);
  } else if (guess === secret && restarts) {
    const message =
      'After a correct guess, a new game starts without asking the player. Does your teacher allow that?';
    ask('restart', message);
  } else if (guess === secret && then === 'continues' && !redraw) {
    const isOnBound = guess === lower || guess === upper;
    const isRetry = earlier.some((it) => it < lower || it > upper);
    let advice = 'A correct guess should end the loop.';
    if (isOnBound) advice = 'The bounds themselves can be picked, so they must count as in range.';
    if (isRetry) advice = 'It should take the place of the guess that was turned away.';
    const message = `${describe(reply)} is correct, yet the program asks for another. ${advice}`;
    // Guesses in the middle are played first, so one that fails only here has met the range test.
    const part = isOnBound || isRetry ? 'range' : 'loop';
    findings.addProblemTo(part, { code: 'correct-guess-continues', ...at, message });
  }
  if (guess === secret || (then !== 'ends' && !redraw)) return;
  if (isOutOfTries(tester, reply)) {
    const message = `The game ends after ${earlier.length + 1} wrong guesses. Does your teacher allow a limit on tries?`;
    ask('limit', message);
  } else if (then === 'continues') {
    const message = `${describe(reply)} is wrong, and then a new number is picked. Pick it once, before the loop.`;
    const draw = pointAt(reply, (step) => step === redraw);
    findings.addProblem({ code: 'number-drawn-again', ...draw, message });
  } else if (then === 'ends' && restarts) {
    const starts = reply.steps.flatMap((step) => {
      const { work } = step.state;
      return isLoopTest(step) && 'statement' in work ? work.statement.span.line : [];
    });
    const message = `${describe(reply)} is wrong, and then the bounds are asked for again. Start the loop after the number is picked.`;
    const line = Math.min(at.line, ...starts);
    findings.addProblem({ code: 'number-drawn-again', ...at, line, message });
  } else if (then === 'ends' && guess >= lower && guess <= upper) {
    const message = `${describe(reply)} is wrong, yet the game ends. Keep asking until the guess is correct.`;
    const isBegun = isLoopBegun(tester, reply);
    const finding = { code: 'wrong-guess-ends-game', ...at, message } as const;
    findings.addProblemTo(isBegun ? 'loop' : undefined, finding);
    if (!isBegun) findings.notYet(finding, 'loop');
  }
}

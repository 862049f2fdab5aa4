/** Whether a guess outside the range is turned away, and one inside it is let through. */
import type { Step } from '../../trace/replay';
import { testsRange } from './edges';
import type { Findings } from './findings';
import { isOutOfTries } from './limit';
import { describe, isJudged, isSameList, pointAt, readAlike, shapeOf, type Reply } from './reply';
import type { GameTester, Pair } from './tester';

const statesOf = ({ steps }: Reply) => steps.map(({ next }) => next);

/** `normal` answers a guess in range on the same side of the number, and `opposite` one beyond it. */
export function judgeOutside(
  tester: GameTester,
  [outside, normal, opposite]: [Reply, Reply, Reply],
  range: Pair,
  findings: Findings,
) {
  const compares = (step: Step) => tester.secretAt(step) !== undefined;
  const hints = normal.messages.filter(
    (message) => !opposite.messages.some((other) => shapeOf(other) === shapeOf(message)),
  );
  // On the last try there may be no hint to give, whatever the guess.
  const isLastTry = outside.then === 'ends' && isOutOfTries(tester, outside);
  if (isLastTry && hints.length === 0) return;
  const readsTheSame = readAlike(outside, normal);
  const given = hints.map((hint) =>
    outside.messages.find(
      (message) =>
        shapeOf(message) === shapeOf(hint) && (readsTheSame || message.state === hint.state),
    ),
  );
  const isAlike =
    hints.length > 0
      ? given.every(Boolean)
      : readsTheSame && isSameList(statesOf(outside), statesOf(normal));
  if (!isAlike && (outside.then === 'continues' || isLastTry)) return;
  if (normal.then !== opposite.then || outside.then === 'open')
    return findings.cannotTell(['range']);

  const isOutside = `${describe(outside)} is outside ${range[0]} to ${range[1]}`;
  if (!isAlike || !outside.steps.some(compares)) {
    const last = pointAt(outside, () => true);
    if (outside.then === normal.then) {
      const message = `${isOutside}. Your program does not yet turn it away and ask again.`;
      return findings.notYet({ ...last, message }, 'range');
    }
    const message = `${isOutside}, and the game ends. Ask for another guess instead.`;
    return findings.addProblemTo('range', { code: 'wrong-guess-ends-game', ...last, message });
  }
  const [hint] = given;
  const end = outside.guess < range[0] ? 'lower' : 'upper';
  const isTest = (step: Step) => testsRange(tester, end, step);
  const isReply = (step: Step) => (hint ? step.number === hint.step : compares(step));
  const test = outside.steps.findLast(isTest);
  const isWarned = outside.messages.some(({ state }) =>
    normal.messages.every((other) => other.state !== state),
  );
  const at = pointAt(outside, test && !isWarned ? isTest : isReply);
  const [skipped] = tester.roles.rangeTests[end];
  const which = outside.earlier.length > 0 ? 'every' : 'the';
  let advice = `Check ${which} guess against both bounds before comparing it with the number.`;
  if (test && isWarned) {
    advice = `The range test on line ${test.state.span.line} notices, but the guess is still compared with the number.`;
  } else if (test) {
    advice = `The range test on line ${at.line} lets it through. Work that test out by hand for ${outside.guess}.`;
  } else if (skipped) {
    advice = `It never meets the range test on line ${skipped}. ${advice}`;
  }
  const message = `${isOutside}, yet it is judged like any other. ${advice}`;
  findings.addProblem({ code: 'out-of-range-accepted', ...at, message });
}

/**
 * A range test that is inside out, or that no guess can pass. `inside` answers a wrong guess in
 * range, and `others` the correct one and those outside the range.
 */
export function refusesAll(
  tester: GameTester,
  inside: Reply[],
  others: Reply[],
  findings: Findings,
): boolean {
  const isTest = (step: Step) =>
    testsRange(tester, 'lower', step) || testsRange(tester, 'upper', step);
  const [first] = inside;
  const isPassedOver = (reply: Reply) =>
    reply.steps.some(isTest) && reply.then === 'continues' && !isJudged(tester, reply);
  if (
    !first ||
    !inside.every((it) => isPassedOver(it) && isSameList(statesOf(it), statesOf(first)))
  )
    return false;
  // Otherwise the hints may just be missing.
  const isNeverCompared = ({ steps }: Reply) =>
    steps.slice(steps.findLastIndex(isTest)).every((step) => tester.secretAt(step) === undefined);
  const showsIt = (it: Reply) =>
    it.guess === it.secret ? isPassedOver(it) && isNeverCompared(it) : isJudged(tester, it);
  if (!others.some(showsIt)) return false;
  const message = `${describe(first)} is in range, yet this test turns it away. Work the test out by hand for ${first.guess}.`;
  findings.addProblem({ code: 'good-guess-refused', ...pointAt(first, isTest), message });
  return true;
}

/** A wrong guess on a bound, which gets the reply meant for one outside it. */
export function judgeOnBound(
  tester: GameTester,
  [edge, outside, normal]: [Reply, Reply, Reply],
  findings: Findings,
): void {
  const isLike = (other: Reply) => readAlike(edge, other) && edge.then === other.then;
  if (!isLike(outside) || isLike(normal)) return;
  const end = outside.guess < edge.guess ? 'lower' : 'upper';
  const at = pointAt(edge, (step) => testsRange(tester, end, step));
  const message = `${describe(edge)} is turned away as out of range. The bounds themselves count as in range.`;
  findings.addProblem({ code: 'good-guess-refused', ...at, message });
}

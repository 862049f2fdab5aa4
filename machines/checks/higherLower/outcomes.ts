/** The three replies: told apart by comparing them with each other, and read only where plain. */
import type { ProgramState } from '../../analysis/states';
import { shorten } from '../../compile/values/print';
import type { Findings } from './findings';
import { afterEarlier, describe, outputOf, pointAt, shapeOf } from './reply';
import type { Message, Reply } from './reply';
import type { GameTester } from './tester';
import { outcomeIn } from './wording';

const LONGEST_QUOTE = 60;
const OUTCOMES = { tooLow: 'too low', tooHigh: 'too high', correct: 'correct' } as const;
type GuessOutcome = keyof typeof OUTCOMES;

/** Leaves out the hidden number: it differs between replies, but does not tell the outcome. */
const saying = ({ text }: Message, { secret }: Reply) =>
  text.replace(/-?\d+/g, (digits) => (Number(digits) === secret ? '#' : digits));
const says = (reply: Reply, message: Message, from: Reply) =>
  reply.messages.some(
    (it) => it.text === message.text || saying(it, reply) === saying(message, from),
  );
const ownMessages = (reply: Reply, rivals: Reply[]) =>
  reply.messages.filter((message) => !rivals.some((rival) => says(rival, message, reply)));

/** Gives whether a wrong guess is praised, which explains why the correct one is not told apart. */
function judgeWording(replies: Record<GuessOutcome, Reply>, findings: Findings): boolean {
  const isSaidToBoth = (text: string) =>
    [replies.tooLow, replies.tooHigh].every(({ messages }) =>
      messages.some((it) => it.text === text),
    );
  let isPraised = false;
  for (const outcome of ['tooLow', 'tooHigh'] as const) {
    const reply = replies[outcome];
    for (const { text, step, state } of reply.messages) {
      const at = { line: state.span.line, example: reply.game.example(step) };
      const said = outcomeIn(text) ?? outcome;
      const told = `${describe(reply)} is ${OUTCOMES[outcome]}, but it is told “${shorten(text, 40)}”.`;
      if (said === 'correct' && state.work.kind === 'do') {
        isPraised = true;
        findings.addProblem({
          code: 'wrong-guess-praised',
          ...at,
          message: `${told} Only a correct guess should reach this line.`,
        });
      } else if (said !== 'correct' && said !== outcome && !isSaidToBoth(text)) {
        findings.addProblem({
          code: 'hints-swapped',
          ...at,
          message: `${told} Check which way round the test and its message are.`,
        });
      }
    }
  }
  return isPraised;
}

const isPlainly = (outcome: GuessOutcome, messages: Message[]) =>
  messages.some(({ text }) => outcomeIn(text) === outcome);

/** `own` are the messages that tell this outcome from the others. */
function askUnlessPlain(outcome: GuessOutcome, reply: Reply, own: Message[], findings: Findings) {
  const [first, second] = own;
  if (!first || isPlainly(outcome, own)) return;
  const isShort = !second && first.text.length <= LONGEST_QUOTE;
  const told = isShort ? `was told “${first.text.trim()}”` : 'got this reply';
  findings.ask('outcomes', `${outcome} ${shapeOf(first)}`, {
    line: first.state.span.line,
    message: `${describe(reply)} ${told}. Does that tell the player that the guess was ${OUTCOMES[outcome]}?`,
    example: reply.game.example(own.at(-1)?.step ?? first.step),
    ...(!isShort && { output: outputOf(own) }),
  });
}

export function judgeOutcomes(
  tester: GameTester,
  replies: Record<GuessOutcome, Reply>,
  findings: Findings,
): void {
  const { tooLow, tooHigh, correct } = replies;
  const goesOn = [tooLow, tooHigh].filter(({ then }) => then !== 'ends');
  // A later guess that takes the wrong branch is one mistake, and has been reported as that.
  if (correct.earlier.length > 0 && (goesOn.length < 2 || correct.then === 'continues')) return;
  const isPraised = judgeWording(replies, findings);
  if (isPraised && isPlainly('correct', correct.messages)) return;
  const code = 'missing-outcome';
  const compares = (reply: Reply) => pointAt(reply, (step) => tester.secretAt(step) !== undefined);

  for (const [outcome, other] of [
    ['tooLow', 'tooHigh'],
    ['tooHigh', 'tooLow'],
  ] as const) {
    const reply = replies[outcome];
    const hints = ownMessages(reply, [replies[other]]);
    const word = OUTCOMES[outcome];
    if (hints.length === 0 && ownMessages(replies[other], [reply]).length === 0) {
      const message = `A guess of ${reply.guess} gets the same reply whether it is too low or too high${afterEarlier(reply)}. Give each a message of its own.`;
      findings.addProblem({ code, ...compares(reply), message }, 'tooLow', 'tooHigh');
      continue;
    }
    if (hints.length === 0) {
      const message = `${describe(reply)} is ${word}, but nothing is said that tells it apart from one that is ${OUTCOMES[other]}. Give “${word}” a message of its own.`;
      findings.addProblem({ code, ...compares(reply), message }, outcome);
      continue;
    }
    askUnlessPlain(outcome, reply, hints, findings);
    const [hint] = hints;
    if (!hint || !hints.every((it) => says(correct, it, reply))) continue;
    // One rule may cover both, as with ELSE after `guess < secret`.
    const given = correct.messages.find(
      ({ text }) => saying({ ...hint, text }, correct) === saying(hint, reply),
    );
    const at = pointAt(correct, ({ number }) => number === given?.step);
    if (reply.then === 'ends' && correct.then === 'ends' && replies[other].then !== 'ends') {
      const message = `${describe(reply)} is ${word}, but it gets the same reply as a correct one. Give “${word}” a message of its own.`;
      findings.addProblem({ code, ...compares(reply), message }, outcome);
    } else {
      const message = `${describe(correct)} is correct, but it is told “${shorten(hint.text, 40)}”, just like one that is ${word}. Keep the three outcomes apart.`;
      findings.addProblem({ code, ...at, message }, 'correct');
    }
  }
  const told = ownMessages(correct, goesOn);
  if (told.some(({ state }) => state.work.kind !== 'ask' || correct.then !== 'continues'))
    return askUnlessPlain('correct', correct, told, findings);
  const what = correct.messages.some(({ state }) => state.work.kind !== 'ask')
    ? 'it is told nothing that a wrong guess is not told too'
    : 'nothing is said to tell the player so';
  const message = `${describe(correct)} is correct, but ${what}. Give “correct” a message that this guess reaches.`;
  findings.addProblem({ code, ...compares(correct), message }, 'correct');
}

const printsWin = ({ work }: ProgramState) =>
  work.kind === 'do' &&
  work.statement.kind === 'output' &&
  work.statement.parts.some(
    (it) => it.kind === 'literal' && outcomeIn(`${it.value}`) === 'correct',
  );

/** A plain message for a correct guess, under a test that only wrong guesses meet. */
export function judgeUnreached(tester: GameTester, replies: Reply[], findings: Findings): void {
  const { driver } = tester;
  const wins = replies.filter(({ guess, secret }) => guess === secret);
  const [win] = wins;
  if (!win || wins.some((it) => it.then !== 'ends' || isPlainly('correct', it.messages))) return;
  const statesIn = (runs: Pick<Reply, 'steps'>[]) =>
    new Set(runs.flatMap(({ steps }) => steps.map(({ state }) => state)));
  const [reached, reachedByWins] = [statesIn(driver.drives), statesIn(wins)];
  const output = [...statesIn(replies)]
    .filter((state) => !reachedByWins.has(state))
    .flatMap((state) => driver.successors(state))
    .find((state) => !reached.has(state) && printsWin(state));
  if (!output) return;
  const { example, line } = pointAt(win, (step) => tester.secretAt(step) !== undefined);
  const message = `This message for a correct guess can never be reached: line ${line} sends a correct guess another way first.`;
  findings.addProblem(
    { code: 'missing-outcome', line: output.span.line, message, example },
    'correct',
  );
}

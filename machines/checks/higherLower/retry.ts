/** Whether bounds that are asked for again go where they went the first time. */
import { hasWords } from '../assignments/script/plainWords';
import type { Findings } from './findings';
import { messagesIn, outputOf } from './reply';
import { isBound, isGuess, type GameTester, type Move, type Pair } from './tester';

export function judgeRetry(tester: GameTester, bad: Pair, findings: Findings): void {
  const guesses = [tester.settings.bounds[0] + 1];
  const usual = tester.play({ guesses }).moves;
  const game = tester.play({ badBounds: [bad], guesses });
  const firstGuess = game.moves.findIndex(({ site }) => site === usual.find(isGuess)?.site);
  const moves = firstGuess < 0 ? game.moves : game.moves.slice(0, firstGuess);
  const [first, second, ...again] = moves.filter(isBound);
  if (!first || !second || tester.driver.isUncertain(game.steps)) return;

  /** Its prompt, or else the line printed just before it. */
  const wordsOf = ({ prompt, position }: Move) =>
    prompt ?? game.screen.find((it) => it.step === position && it.kind === 'output')?.text;
  const at = ({ state, position, answer }: Move) => ({
    line: state.span.line,
    example: game.example(answer === undefined ? position : position + 1),
  });
  const ask = (move: Move, message: string) => {
    const end = (again.at(-1) ?? move).position + 1;
    const output = outputOf(messagesIn(game.steps.slice(0, Math.max(end, move.position + 1))));
    findings.ask('bounds', 'retry', { ...at(move), message, output });
  };
  const crossed = moves.filter(isBound).find((move) => {
    const named = ['lower', 'upper'].filter((role) => hasWords(wordsOf(move) ?? '', role));
    return named.length === 1 && named[0] !== move.role;
  });
  if (crossed) {
    const message = `The answer to “${wordsOf(crossed)?.trim()}” is used as the ${crossed.role} bound. Is that the one which the player is asked for?`;
    ask(crossed, message);
  }
  const isOneMissing = new Set(again.map(({ role }) => role)).size < 2;

  for (const move of moves.filter(({ site }) => usual.every((it) => it.site !== site))) {
    const words = wordsOf(move);
    const twins = [first, second].filter((it) => words && wordsOf(it) === words);
    const isStray = isOneMissing && !isBound(move) && !move.isChoice;
    if (
      (twins.length > 0 && twins.every(({ role }) => role !== move.role)) ||
      (isStray && !words)
    ) {
      const what = words
        ? `“${words.trim()}” is asked again, but its`
        : 'this line asks again, but its';
      const message = `After the bad bounds ${bad.join(' and ')}, ${what} answer does not go to the same bound as before. Check which variable this INPUT fills.`;
      return findings.addProblem({ code: 'bound-misplaced', ...at(move), message });
    }
    if (isStray) {
      ask(
        move,
        `After bad bounds, the answer to “${words?.trim()}” is not used as a bound. Is that what you meant?`,
      );
    } else if (
      move === again[0] &&
      !isOneMissing &&
      move.role !== first.role &&
      again.every(wordsOf)
    ) {
      if (twins.length === 0)
        ask(
          move,
          `After bad bounds, the first answer is taken as the ${move.role} bound. Is that the one which the player is asked for?`,
        );
    }
  }
}

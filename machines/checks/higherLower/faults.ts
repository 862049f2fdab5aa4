/** Crashes in the games that were played, and which part of the brief a faulty line is for. */
import type { Variable } from '../../analysis/scopes';
import type { ProgramState } from '../../analysis/states';
import { wasCutShort } from '../driver';
import { unsetReadIn } from '../unset';
import type { Findings } from './findings';
import type { Part } from './stage';
import { isGuess, type GameTester, type PlayedGame } from './tester';

/** Goes by what the line compares, and by which games reach it. Nothing, where that does not tell. */
export function partAt(tester: GameTester, line: number | undefined): Part | undefined {
  const { roles, settings, played } = tester;
  if (line === undefined) return undefined;
  if (roles.draws.has(line) || roles.boundTests.has(line)) return 'bounds';
  if (roles.rangeTests.lower.has(line) || roles.rangeTests.upper.has(line)) return 'range';
  const visits = [...played.values()].flatMap(({ steps, moves }) => {
    const at = steps.findIndex(({ state }) => state.span.line === line);
    const work = steps[at]?.state.work;
    const guess = moves.findLast((move) => isGuess(move) && move.position <= at)?.answer;
    const isDrawn = steps.slice(0, at).some((step) => tester.endsOf(step));
    const judgedOn = steps.slice(0, at).findLast((step) => tester.secretAt(step) !== undefined)
      ?.state.span.line;
    return work
      ? [{ work, judgedOn, guess: guess === undefined ? guess : Number(guess), isDrawn }]
      : [];
  });
  const work = visits[0]?.work;
  if (!work) return undefined;
  if (visits.every(({ guess, isDrawn }) => guess === undefined && !isDrawn)) return 'bounds';
  const [lower, upper] = settings.bounds;
  if (visits.every(({ guess = lower }) => guess < lower || guess > upper)) return 'range';
  if (work.kind === 'test' && work.statement.kind !== 'if') return 'loop';
  // What comes after the loop of guesses is about how the game ends.
  const loops = [...tester.driver.loops.values()].map(({ states }) => [...states]);
  const isAfter = (states: ProgramState[]) =>
    states.some((it) => it.span.line === visits[0]?.judgedOn) &&
    states.every(({ span }) => span.line < line);
  if (loops.some(isAfter) && !loops.flat().some(({ span }) => span.line === line)) return 'loop';
  const replies = work.kind === 'test' || (work.kind === 'do' && work.statement.kind === 'output');
  return replies && visits.every(({ guess }) => guess !== undefined) ? 'outcomes' : undefined;
}

/** Whether its last step used our answer to an extra question, which may not have suited it. */
function usesExtraAnswer({ driver }: GameTester, { steps, moves }: PlayedGame): boolean {
  const extras = new Set(moves.filter(({ role }) => role === 'other').map((it) => it.position));
  const holders = new Set<Variable>();
  let uses = false;
  for (const [position, { state }] of steps.entries()) {
    const { reads, writes } = driver.effectsOf(state);
    uses = extras.has(position) || [...reads].some((variable) => holders.has(variable));
    if (uses) for (const variable of writes) holders.add(variable);
  }
  return uses;
}

export function judgeFaults(tester: GameTester, findings: Findings): void {
  const { driver } = tester;
  for (const game of [...tester.played.values()].sort((a, b) => a.position - b.position)) {
    const { fault } = game.snapshot.context;
    // A value that is used too soon, and a run that was cut short, are reported in any program.
    if (!fault || unsetReadIn(game) || wasCutShort(game)) continue;
    const { line } = fault.span;
    if (tester.roles.draws.has(line) && findings.hasProblem('bounds')) continue;
    const part = partAt(tester, line);
    const at = { line, example: game.example(game.position) };
    const isOurs =
      driver.primers.length > 0 || driver.isUncertain(game.steps) || usesExtraAnswer(tester, game);
    if (isOurs || !driver.uncertainLines.isStructureSure) {
      const message = `One game crashed, perhaps because of an answer that I gave. ${fault.message}`;
      findings.cannotTell([part ?? 'loop'], { ...at, message });
    } else {
      const message = `The program crashes here. ${fault.message}`;
      findings.addProblemTo(part, { code: 'run-fails', ...at, message }, `run-fails ${line}`);
    }
  }
}

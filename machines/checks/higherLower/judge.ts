/** Judges a game of Higher/Lower: finds what each input is for, then plays it. */
import type { ProgramDriver } from '../driver';
import type { Finding, Note } from '../report';
import { judgeBounds } from './bounds';
import { judgeDrawnRange, judgeReversedDraw, judgeSecrecy } from './draw';
import { canChoose, judgeStartingValues, judgeUnplayed, shiftOf } from './draw';
import { judgeFaults, partAt } from './faults';
import { Findings } from './findings';
import { followValues } from './flow';
import { judgeGuesses } from './guesses';
import { findRoles, type Roles } from './roles';
import { PARTS, type Part } from './stage';
import { GameTester, isGuess, type Pair } from './tester';

/** Tried in order. The second pair is for a program that only allows small bounds. */
const GOOD_BOUNDS: Pair[] = [
  [10, 50],
  [1, 9],
];
const MOST_CHOICES = 4;
const NARROWEST_RANGE = 8;

const GUESSING: Part[] = ['range', 'outcomes', 'loop'];

const NOT_YET = {
  draw: 'I could not find where the number is picked. Pick it with RANDOM(Lower, Upper).',
  bounds:
    'The number is not picked from two bounds that the player types. Use both, as in RANDOM(Lower, Upper).',
  strayLimit:
    'This line ignores the bounds that the player types. Use the two bounds, as in RANDOM(Lower, Upper).',
  guess: 'No guess is checked against the bounds yet.',
  outcomes: 'No guess is compared with the hidden number yet.',
};

const CANNOT_TRY = {
  tooLarge: 'This program is too large for me to follow.',
  fraction: 'I can only choose the hidden number when it is picked as in RANDOM(lower, upper).',
  noWayIn: 'I gave good bounds, but could not play a game with them.',
  otherRange: 'I could not choose guesses for the range that the number is picked from.',
};

/** Finds answers to the program's other questions that lead to a game, and on through it. */
function findTester(driver: ProgramDriver, roles: Roles): GameTester {
  const testers: { tester: GameTester; progress: number }[] = [];
  const choices = roles.lines.other.size > 0 ? MOST_CHOICES : 1;
  for (const bounds of GOOD_BOUNDS) {
    for (let choice = 0; choice < choices; choice++) {
      const settings = { bounds, choice, shift: 0 };
      const tester = testers[0]?.tester.with(settings) ?? new GameTester(driver, roles, settings);
      const { moves, steps } = tester.play({ guesses: [bounds[0] + 1] });
      const draws = steps.some((step) => step.exit !== 'fault' && tester.endsOf(step));
      testers.push({ tester, progress: Number(draws) + moves.filter(isGuess).length });
    }
    if (testers.some(({ progress }) => progress > 0)) break;
  }
  return testers.reduce((best, next) => (next.progress > best.progress ? next : best)).tester;
}

function judgePlay(untuned: GameTester, findings: Findings): void {
  const { roles, settings } = untuned;
  const { bounds } = settings;
  const game = untuned.play({ guesses: [bounds[0] + 1] });
  const noWayIn = { message: CANNOT_TRY.noWayIn, example: game.example(game.position) };
  const draw = game.steps.find((step) => step.exit !== 'fault' && untuned.endsOf(step));
  const ends = draw && untuned.endsOf(draw);
  if (!ends) return findings.cannotTell(PARTS, noWayIn);

  const shift = shiftOf(untuned, ends);
  const tester = untuned.with({ shift });
  const [least, most] = [ends[0] + shift, ends[1] + shift];
  const range: Pair = [
    roles.lines.lower.size > 0 ? bounds[0] : least,
    roles.lines.upper.size > 0 ? bounds[1] : most,
  ];
  const isOff = judgeDrawnRange(tester, [least, most], range, findings);
  const gap = Math.max(Math.abs(least - range[0]), Math.abs(most - range[1]));
  const otherRange = { line: draw.state.span.line, message: CANNOT_TRY.otherRange };
  if (gap > 0 && !isOff) findings.cannotTell(['bounds'], otherRange);
  if (gap > 1 || range[1] - range[0] < NARROWEST_RANGE)
    return findings.cannotTell(PARTS, otherRange);
  judgeSecrecy(tester, range, findings);
  if (!game.moves.some(isGuess)) {
    judgeUnplayed(tester, game, findings);
    return findings.cannotTell(GUESSING, noWayIn);
  }
  judgeStartingValues(tester, findings);
  judgeGuesses(tester, range, [Math.max(least, range[0]), Math.min(most, range[1])], findings);
}

/** A loop that does nothing but draw until the number suits. */
const isRedrawn = (line: number, { loops }: ProgramDriver): boolean =>
  [...loops.values()].some(({ states }) => {
    const lines = [...states].filter(({ work }) => work.kind !== 'test');
    return lines.length === 1 && lines[0]?.span.line === line;
  });

/** Gives nothing if no game can be played. */
function judge(driver: ProgramDriver, findings: Findings): GameTester | undefined {
  const flows = followValues(driver.program);
  if (!flows) return void findings.cannotTell(PARTS, { message: CANNOT_TRY.tooLarge });
  const roles = findRoles(flows, driver.program);
  const draws = [...roles.draws.values()];
  const line = draws[0]?.span.line;
  if (!line) return void findings.notYet({ message: NOT_YET.draw }, ...PARTS);
  const { lower, upper, guess } = roles.lines;
  if (roles.secrets.size === 0) findings.notYet({ message: NOT_YET.outcomes }, 'outcomes', 'loop');
  if (guess.size === 0) findings.notYet({ message: NOT_YET.guess }, 'range');
  if (draws.some((draw) => !canChoose(draw, driver.program) || isRedrawn(draw.span.line, driver)))
    return void findings.cannotTell(PARTS, { line, message: CANNOT_TRY.fraction });
  const hasBounds = lower.size > 0 && upper.size > 0;
  if (!hasBounds && roles.strayLimit)
    return void findings.notYet({ line, message: NOT_YET.strayLimit }, ...PARTS);

  const tester = findTester(driver, roles);
  if (judgeReversedDraw(tester, findings)) findings.cannotTell(GUESSING);
  else {
    if (hasBounds) judgeBounds(tester, findings);
    else findings.notYet({ line, message: NOT_YET.bounds }, 'bounds');
    judgePlay(tester, findings);
  }
  judgeFaults(tester, findings);
  return tester;
}

export function judgeHigherLower(driver: ProgramDriver) {
  const findings = new Findings();
  const tester = judge(driver, findings);
  return {
    wasPlayed: !!tester && tester.roles.lines.guess.size > 0,
    /** `general` are the problems that any program can have. Each goes to the part that it is in, as does a name that stands in for a message. */
    conclude(general: Finding[], standIns: Note[]) {
      for (const { line, message } of standIns) {
        const question = `${message} Run as it is, this line crashes. Does your teacher allow such shorthand?`;
        const part = (tester && partAt(tester, line)) ?? 'outcomes';
        findings.ask(part, message, { line, message: question });
      }
      for (const problem of general)
        findings.addProblemTo(
          tester && partAt(tester, problem.line),
          problem,
          problem.message + problem.line,
        );
      return findings.conclude(driver.program.errors[0]);
    },
  };
}

import { describe, expect, test } from 'vitest';
import { modelLines, withLinesAdded } from '@/machines/checks/assignments/modelLines';
import { nearCopyIn } from '@/machines/checks/assignments/nearCopy';
import { takeNotes, withNotes } from '@/machines/checks/assignments/notes';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { traceOfExample } from '@/machines/checks/runnable';
import { compile } from '@/machines/compile/compile';
import { momentAt } from '@/machines/trace/moment';
import { quickOrSlow, sampled } from '@/scripts/testing/quickOrSlow';
import { readGame, readGames } from '../games/games';
import { readAssignment, readAssignments } from './builtIn';
import { boatsFrom, solutionsOf } from './testing/solutions';

const [hangman, higherLower, boats] = ['hangman', 'higher-lower', 'battle-boats'].map(
  readAssignment,
);
const checked = (source, assignment) => checkAssignment(compile(source), assignment);
const withStatus = (report, wanted) =>
  report.stages.filter(({ status }) => status === wanted).map(({ id }) => id);
const solution = (id, name) =>
  solutionsOf(id).find((each) => each.name === `${name}.pseudo`).source;

describe.each(readAssignments())('$id', (assignment) => {
  test('its starter runs, and has every stage to do', () => {
    const report = checked(assignment.starter, assignment);
    expect([...report.errors, ...report.problems]).toEqual([]);
    expect(withStatus(report, 'todo')).toHaveLength(assignment.stages.length);
  });

  test.each(sampled(solutionsOf(assignment.id), 6))('$name passes', ({ source }) => {
    expect(checked(source, assignment)).toMatchObject({ verdict: 'pass', problems: [], notes: [] });
  });
});

test('Hangman passes each step as soon as its lines are added, and is never accused', () => {
  let source = hangman.starter;
  const required = hangman.stages.filter(({ isOptional }) => !isOptional);
  for (const [at, stage] of required.entries()) {
    source = withLinesAdded(source, stage, modelLines(hangman, stage));
    const report = checked(source, hangman);
    expect(withStatus(report, 'pass'), stage.id).toEqual(
      expect.arrayContaining(required.slice(0, at + 1).map(({ id }) => id)),
    );
    expect([...withStatus(report, 'problems'), ...report.problems], stage.id).toEqual([]);
  }
});

test.each(quickOrSlow([2], [1, 2, 3, 4, 5, 6]))(
  'Battle Boats passes its first %i tasks alone',
  (count) => {
    const report = checked(boatsFrom('1212121'.slice(0, count)), boats);
    expect(withStatus(report, 'pass')).toEqual(
      boats.stages.slice(2, count + 2).map(({ id }) => id),
    );
    expect(report.problems).toEqual([]);
  },
);

test('the optional stages can be passed', () => {
  expect(withStatus(checked(solution('hangman', 'extras'), hangman), 'pass')).toHaveLength(
    hangman.stages.length,
  );
  const long = `${boatsFrom('11')}
PROCEDURE HideLongBoats(BYREF Owner : Player)
  FOR Size = 2 TO 4
    SET First = RANDOM(1, 9 - Size)
    FOR Column = First TO First + Size - 1
      SET Owner.Fleet[Size * 2, Column] = Ship
    NEXT Column
  NEXT Size
ENDPROCEDURE`;
  const only = (source) => checked(source, boats).stages.at(-1).status;
  expect([long, long.replace('Size * 2', '4')].map(only)).toEqual(['pass', 'problems']);
});

test('a failure gives its smallest case, and the replay shows it', () => {
  const source = hangman.model.replace('FIND(SecretWord, Letter, Location + 1)', 'NOT_FOUND');
  const [{ message, line, example }] = checked(source, hangman).problems;
  expect(message).toBe(
    'With the word “noon” and the input n, GuessWord became “n...” but should be “n..n”.',
  );
  const shown = momentAt(traceOfExample(source, example), example.step);
  expect([shown.ran.state.span.line, shown.variable('GuessWord').value]).toEqual([line, 'n...']);
});

test('a printed fleet is found, wherever it is printed', () => {
  const source = boats.model.replace('OUTPUT "Miss."', 'CALL DisplayGrid(Computer.Fleet, "")');
  expect(checked(source, boats).problems[0].message).toContain(
    'depends on where the computer’s boats are',
  );
});

test.each([
  ['RANDOM(low, high)', 'RANDOM(low, high + 1)', 'wrong-draw', /can be 51/],
  ['RANDOM(low, high)', 'RANDOM(low + 1, high)', 'wrong-draw', /only be from 11 to 50/],
  ['RANDOM(low, high)', 'RANDOM(high, low)', 'wrong-draw', /from 50 to 10/],
  ['  INPUT "Upper:", high', '  INPUT "Upper:", low', 'good-bounds-refused', /on a later try/],
  ['low >= high', 'low + 1 >= high', 'good-bounds-refused', /10 and 11/],
  ['guess > high', 'guess >= high', 'good-guess-refused', /guess of 50/],
  ['OUTPUT "Too low"', 'OUTPUT "Too low"\n    OUTPUT "Correct"', 'wrong-guess-praised', /too low/],
  ['guess > secret', 'guess < secret', 'hints-swapped', /too low, but it is told “Too high”/],
  ['\nINPUT "Guess:", guess', '\nINPUT guess\nINPUT guess', 'answer-ignored', /gets no hint/],
])('Higher/Lower with %j changed to %j has only %s', (from, to, code, words) => {
  const { problems } = checked(
    solution('higher-lower', 'read-ahead').replace(from, to),
    higherLower,
  );
  expect(problems).toMatchObject([{ code, message: expect.stringMatching(words) }]);
});

test('a starting value that can be picked is found', () => {
  const source = solution('higher-lower', 'below-the-range').replace('low - 1', '0');
  expect(checked(source, higherLower).problems).toMatchObject([{ code: 'starts-equal-to-secret' }]);
});

test('an unfinished Higher/Lower passes its first stage, and English leaves only its own unjudged', () => {
  const source = solution('higher-lower', 'repeats');
  expect(
    withStatus(checked(source.slice(0, source.indexOf('REPEAT\n  REPEAT')), higherLower), 'pass'),
  ).toEqual(['bounds']);
  const report = checked(
    source.replace('guess >= low AND guess <= high', 'the guess is valid'),
    higherLower,
  );
  expect([withStatus(report, 'pass'), report.problems]).toEqual([
    ['bounds', 'outcomes', 'loop'],
    [],
  ]);
  expect(report.notes[0].message).toContain('out of range');
});

test('a download carries its board, help and flowchart, and gives them back', () => {
  const labels = boats.stages[1].checks[0].hint.gaps.slice(0, 7);
  const notes = {
    board: 'battle-boats',
    checkAs: 'battle-boats',
    stages: { 'task-1': { labels }, 'task-6': { hints: 2, shuffled: true } },
  };
  const file = withNotes(boats.starter, notes);
  expect(takeNotes(file)).toEqual({ ...notes, text: boats.starter });
  expect(checked(file, boats).stages.slice(1, 3)).toMatchObject([
    { status: 'pass' },
    { help: '2 hints, shuffled lines' },
  ]);
});

test('only a near copy is noted', () => {
  const renamed = readGame('higher-lower')
    .program.replaceAll('Secret', 'Goal')
    .replace(/\/\/.*/g, '');
  expect(nearCopyIn(renamed, readGames())).toContain('own Higher/Lower');
  for (const { id, starter } of readAssignments()) {
    const others = solutionsOf(id).filter(({ name }) => name !== 'model');
    expect(others.flatMap(({ source }) => nearCopyIn(source, readGames(), starter) ?? [])).toEqual(
      [],
    );
  }
});

import { describe, expect, test } from 'vitest';
import { checkGame, codesIn, sampleProgram } from '../testing/checked';
import { BOUNDS, DRAWS, GUESSING } from '../testing/parts';
import { CODES, higherLowerStage } from './stage';

const START = BOUNDS.both + DRAWS.plain;
const GAME = START + GUESSING.usual;
const ASK = 'INPUT "From?", lo\nINPUT "To?", hi\n';
const retrying = (lines) =>
  `${ASK}WHILE lo >= hi\n  ${lines.join('\n  ')}\nENDWHILE\n${DRAWS.plain}${GUESSING.usual}`;
const after = (text, line) => GAME.replace(text, `${text}\n    ${line}`);
const IN_RANGE = 'INPUT g\nWHILE g < lo OR g > hi\n  INPUT g\nENDWHILE\n';
const MARKS = { pass: '✓', problems: '✗', todo: '-', undecided: '?' };

/** Checks what holds of any result, and gives a mark for each stage. */
function staged(source) {
  const report = checkGame(source);
  const stages = Object.values(CODES).map((codes) => higherLowerStage(codes, report));
  for (const { status, note, questions = [], tried = [] } of stages) {
    if (status === 'pass') expect(tried.length).toBeGreaterThanOrEqual(2);
    expect(tried.length).toBeLessThanOrEqual(5);
    if (status === 'todo' || status === 'problems') expect(note.message).toBeTruthy();
    if (status === 'undecided' && report.errors.length === 0) expect(questions).not.toEqual([]);
    for (const question of questions) {
      expect(question.message).toMatch(/\?$/);
      expect(question.message).not.toMatch(/line \d/);
      expect(report.notes).toContainEqual(question);
    }
    if (status !== 'pass') expect(report.verdict).not.toBe('pass');
  }
  return { report, stages, marks: stages.map(({ status }) => MARKS[status]).join('') };
}

test.each([
  ['nothing', '// Step 1', '----'],
  ['the bounds', BOUNDS.both, '----'],
  ['the draw', START, '✓---'],
  ['a draw from a width', BOUNDS.both + DRAWS.offset, '✓---'],
  ['a guess', `${START}INPUT g`, '✓---'],
  ['half a range test', START + IN_RANGE.replace(' OR g > hi', ''), '✓---'],
  ['a range test with no loop', START + IN_RANGE.replaceAll('WHILE', 'IF'), '✓---'],
  ['a guess in range', START + IN_RANGE, '✓✓--'],
  ['everything', GAME, '✓✓✓✓'],
  ['Cambridge’s draw', GAME.replace('RANDOM(lo, hi)', 'INT(RAND(hi - lo + 1)) + lo'), '✓✓✓✓'],
])('with %s written, there is no problem', (_, source, marks) => {
  expect(staged(source)).toMatchObject({ marks, report: { problems: [] } });
});

test.each([
  ['bad-bounds-accepted', '✗✓✓✓', sampleProgram('bounds-asked-twice')],
  ['bad-bounds-accepted', '✗---', ASK + DRAWS.plain],
  ['bad-bounds-end-game', '✗✓✓✓', `${ASK}IF lo >= hi THEN STOP\n${DRAWS.plain}${GUESSING.usual}`],
  ['wrong-draw', '✗---', START.replace('hi)', 'hi + 1)')],
  ['wrong-draw', '✗---', GAME.replace('(lo, hi)', '(1, hi)')],
  ['wrong-draw', '✗✓✓✓', GAME.replace('RANDOM(lo, hi)', 'INT(RAND(hi - lo)) + lo')],
  ['starts-equal-to-secret', '✓--✗', START + GUESSING.stop.replace('TRUE', 'FALSE')],
  ['number-given-away', '✗✓✓✓', sampleProgram('prints-the-number')],
  ['number-given-away', '✗✓✓✓', GAME.replace('"Too high"', '"Too high for", n')],
  ['number-given-away', '✗✓✓✓', GAME.replace('INPUT g', 'INPUT "Guess " & n, g')],
  ['bound-misplaced', '✗✓✓✓', retrying(['INPUT "From?", lo', 'INPUT "To?", top'])],
  ['bound-misplaced', '✗✓✓✓', retrying(['INPUT "From?", hi', 'INPUT "To?", lo'])],
  ['bound-misplaced', '✗✓✓✓', retrying(['INPUT lo', 'INPUT high'])],
  ['good-guess-refused', '✓✗--', GAME.replace('g < lo OR g > hi', 'g >= lo AND g <= hi')],
  ['good-guess-refused', '✓✗--', START + IN_RANGE.replace('g > hi', 'g >= hi')],
  ['wrong-guess-ends-game', '✓✗✓✓', after('"Out"', 'STOP')],
  ['loop-without-input', '✓✗--', START + IN_RANGE.replace('  INPUT g', '  OUTPUT "No"')],
  ['number-drawn-again', '✓✓✓✗', GAME.replace('INPUT g', 'n = RANDOM(lo, hi)\n  INPUT g')],
  ['run-fails', '✗---', `x = 1 / 0\n${GAME}`],
  ['run-fails', '✓✗✓✓', after('"Out"', 'x = 1 / 0')],
  ['run-fails', '✓✓✗-', after('"Correct"', 'OUTPUT 1 / (g - n)')],
])('%s marks the stages %s (%#)', (code, marks, source) => {
  const found = staged(source);
  expect([codesIn(found.report), found.marks]).toEqual([[code], marks]);
});

test('the range is not ticked where nothing tests it', () => {
  expect(staged(sampleProgram('no-range-test')).marks).toBe('--✗✗');
});

test.each([
  `${GAME}OUTPUT "It was", n`,
  after('"Too low"', 'OUTPUT "I am 30, and you are 31"'),
  `Ask the player for their first name\n${GAME}`,
  `INPUT player name\n${GAME}INPUT play again`,
  `INPUT "Name?", g\nOUTPUT "Hi " + g\n${GAME}INPUT "Press Enter", g`,
  START + GUESSING.paused,
  START + GUESSING.offered,
  retrying(['INPUT "Press Enter", key', 'INPUT "From?", lo', 'INPUT "To?", hi']),
  retrying(['INPUT "To?", hi', 'INPUT "From?", lo']),
])('a message or an extra question does no harm (%#)', (source) => {
  expect(staged(source)).toMatchObject({ marks: '✓✓✓✓', report: { verdict: 'pass' } });
});

describe('a person is asked', () => {
  test.each([
    ['✓✓?✓', /a guess of 30 was told “Lower”. Does that .* too low/, sampleProgram('bare-hints')],
    ['✓✓?✓', /“Yay”. Does that .* correct/, GAME.replace('Correct', 'Yay')],
    ['✓✓?✓', /“Ready” is never used/, `${START}INPUT "Ready", g\n${GUESSING.usual}`],
    ['✓✓✓?', /limit on tries/, START + GUESSING.manyTries.replace('1000', '5')],
    ['✓✓✓?', /new game starts/, START + GUESSING.endlessRounds.replace('Yes', 'Correct')],
    ['?✓✓✓', /not asked for again/, BOUNDS.repaired + DRAWS.plain + GUESSING.usual],
    ['?✓✓✓', /“New top” is not used/, retrying(['INPUT lo', 'INPUT "New top", top'])],
    ['?✓✓✓', /taken as the upper/, retrying(['INPUT "Least?", hi', 'INPUT "Most?", lo'])],
    ['?✓✓✓', /in English/, GAME.replace('lo >= hi', 'the bounds are not valid')],
    [
      '✓?✓✓',
      /in English/,
      GAME.replace('  INPUT g\n', IN_RANGE.replace(/g <.*/, 'g is out of range')),
    ],
    ['????', /only choose the hidden/, GAME.replace('RANDOM', 'RANDOM_REAL')],
    ['????', /only choose the hidden/, BOUNDS.both + DRAWS.fraction + GUESSING.usual],
  ])('%s %s', (marks, question, source) => {
    const found = staged(source);
    expect([found.marks, found.report.problems]).toEqual([marks, []]);
    expect(found.stages.find((it) => it.questions).questions[0].message).toMatch(question);
  });

  test('the same thing after an unrelated edit', () => {
    const source = sampleProgram('bare-hints');
    const asked = (text) => checkGame(text).notes.map(({ message, output }) => [message, output]);
    expect(asked(source.replace('INPUT low', 'OUTPUT "Hi"\n  INPUT low'))).toEqual(asked(source));
  });

  test('with what was printed, if it is more than a line', () => {
    const source = GAME.replace('"Too low"', '"Cold"\n    OUTPUT "Up"');
    expect(checkGame(source).notes).toMatchObject([{ output: 'Cold\nUp' }]);
  });
});

test.each([
  'Validate the guess',
  'Check that g is in range',
  'Reject guesses outside the bounds',
  'Make sure g is between lo and hi',
  'Display an error for a bad guess and ask again',
  'VALIDATE g',
  'Validate input',
  'WHILE g is invalid\n    INPUT g\n  ENDWHILE',
])('validation in English is neither accused nor ticked: %j', (line) => {
  const untested = GAME.replace(/IF g < lo.*\n.*\n {2}ELSE /, '');
  const { marks, report } = staged(untested.replace('INPUT g', `INPUT g\n  ${line}`));
  expect([marks[1], report.problems]).toEqual(['?', []]);
});

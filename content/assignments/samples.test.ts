/** Each row is one change to a sound program in a student's style. */
import { describe, expect, test } from 'vitest';
import { takeNotes, withNotes } from '@/machines/checks/assignments/notes';
import { counts, withRulings } from '@/machines/checks/assignments/questions';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { traceOfExample } from '@/machines/checks/runnable';
import { compile } from '@/machines/compile/compile';
import { parse } from '@/machines/language/parse';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { readAssignments } from './builtIn';
import { harmlessChangesTo } from './testing/harmless';
import { sample, solutionsOf } from './testing/solutions';

const assignments = new Map(readAssignments().map((each) => [each.id, each]));
const checked = (id, source) => checkAssignment(compile(source), assignments.get(id));
const stageIn = ({ stages }, id) => stages.find((stage) => stage.id === id);
const failing = ({ stages }) => stages.filter((it) => it.status === 'problems').map(({ id }) => id);

function changed(source, ...pairs) {
  for (let at = 0; at < pairs.length; at += 2) {
    expect(source).toContain(pairs[at]);
    source = source.replace(pairs[at], pairs[at + 1]);
  }
  return source;
}

function expectNotAccused(report, label) {
  const held = report.stages.filter((it) => !it.isOptional && /problems|todo/.test(it.status));
  expect([...report.errors, ...report.problems, ...held], label).toEqual([]);
}

function expectBlamed(id, source, stage) {
  const report = checked(id, source);
  expect([report.verdict, failing(report)]).toEqual(['problems', [stage]]);
  const { example, message } = stageIn(report, stage).note;
  const trace = traceOfExample(source, example);
  expect(trace.length).toBe(example.step);
  if (message.includes('stops at line')) expect(message).toContain(trace.problem.message);
  for (const { status, note } of report.stages.filter(({ isOptional }) => !isOptional))
    if (status === 'todo') expect(note.message).toBeTruthy();
}

test.each([...assignments.values()])(
  'every line of the checks of $id can run',
  ({ script = '' }) => {
    expect(parse(script).diagnostics).toEqual([]);
  },
);

describe('Hangman', () => {
  const source = sample('hangman');
  const [lose, win] = ['"Game over! The word was "', '"You got it!"'];
  const plain = changed(source, lose, '"You lose. It was "', win, '"You win!"');
  const bare = plain.replace(/ *\/\/.*\n/g, '');

  test.each([
    ['"Hi!"', ['print("*** HANGMAN ***")\n', '', 'Guess the word before you are hanged', 'Hi!']],
    ['a kind loss', ['You lose. It was ', 'Well done for trying, but you lost. It was ']],
    [
      'a warning',
      ['"Lives left: " + str(6 - BadGuesses)', 'str(6 - BadGuesses) + " more misses and you lose"'],
    ],
    ['a lost life', ['BadGuesses + 1', 'BadGuesses + 1\n    print("You lose a life")']],
    [
      'three pages of rules',
      ['// Step 2', 'FOR page = 1 TO 3\n  INPUT "More", key\nNEXT page\n// Step 2'],
    ],
    ['names in words', ['BadGuesses = 0', 'bad guesses = 0']],
    ['underscores', ['+ "."', '+ "_"']],
    [
      'capitals kept',
      [
        'LOWER(RANDOM_WORD())',
        'RANDOM_WORD()',
        'if SecretWord[i] == L',
        'if LOWER(SecretWord[i]) == L',
        '[i] = Letter',
        '[i] = SecretWord[i]',
      ],
    ],
    [
      'a way to give up',
      ['  // Step 9', '  q = input("Give up?")\n  if q == "y" then BadGuesses = 6\n  // Step 9'],
    ],
    [
      'an answer that is copied',
      ['Letter = input("Guess a letter")', 'g = input("Go")\n  Letter = LOWER(g)'],
    ],
  ])('passes with %s', (_, pairs) => {
    expect(checked('hangman', changed(plain, ...pairs))).toMatchObject({ verdict: 'pass' });
  });

  test.each([
    ['step-11', [lose, '"You have won! "', win, '"You have lost!"'], source],
    ['step-11', ['BadGuesses == 6', 'BadGuesses >= 5']],
    ['step-11', ['BadGuesses == 6', 'BadGuesses > 6'], source],
    ['step-3', ['GuessWord + " "', 'GuessWord + "."']],
    ['step-2', ['LOWER(RANDOM_WORD())', 'RANDOM_WORD()']],
    ['step-2', ['LOWER(RANDOM_WORD())', '["cat", "dog", "hen"][RANDOM(0, 3)]']],
    ['step-3', ['LENGTH(SecretWord) - 1', 'LENGTH(SecretWord)']],
    ['step-3', ['LENGTH(SecretWord) - 1', 'LENGTH(SecretWord)'], bare],
    ['step-3', ['for i = 0', 'for i = 1']],
    [
      'step-10',
      ['  for i = 0 to LENGTH(SecretWord) - 1', '  for i = 0 to LENGTH(SecretWord)'],
      bare,
    ],
    ['step-10', ['GuessWord[i] = Letter', 'GuessWord[i + 99] = Letter']],
    ['step-11', ['"You win!"', 'Winner']],
    ['step-3', ['// Step 4', 'WHILE TRUE\n  print("Hi")\nENDWHILE\n// Step 4']],
    ['step-4', ['LettersGuessed = ""', 'LettersGuessed = "none"']],
    ['step-5', ['6 and', '6 or']],
    ['step-6', ['6 - BadGuesses', '6 / BadGuesses']],
    ['step-8', ['print(GuessWord)', 'print(GuessWord, SecretWord)']],
    ['step-2', ['  // Step 9', '  SecretWord = LOWER(RANDOM_WORD())\n  // Step 9']],
    [
      'step-11',
      [
        '  // Step 9',
        '  if BadGuesses > 0 then print("You lose. It was", SecretWord)\n  // Step 9',
      ],
    ],
    [
      'step-9',
      ['  Letter = input("Guess a letter")\n', '', '// Step 5:', 'INPUT Letter\n// Step 5:'],
    ],
  ])('%s alone is blamed for %j', (stage, pairs, from = plain) => {
    expectBlamed('hangman', changed(from, ...pairs), stage);
  });

  test('a crash at step 3 is its problem, and step 2 keeps its tick', () => {
    const report = checked('hangman', sample('hangman-step-3-crashes'));
    expect([stageIn(report, 'step-2').status, failing(report)]).toEqual(['pass', ['step-3']]);
  });

  test('a word that is given away is traced to its line', () => {
    const leaky = changed(plain, '// Step 3', 'print(SecretWord)\n// Step 3');
    const { line } = stageIn(checked('hangman', leaky), 'step-8').note;
    expect(leaky.split('\n')[line - 1]).toBe('print(SecretWord)');
  });

  test('a crash in lines that are no one’s keeps a tick from the stage that met it', () => {
    const short = changed(bare, 'str(6 - BadGuesses)', '["_", "O", "O-", "O+", "O*"][BadGuesses]');
    const report = checked('hangman', short);
    expect(report.problems).toMatchObject([{ code: 'run-fails' }]);
    expect(['step-3', 'step-6'].map((id) => stageIn(report, id).status)).toEqual(['pass', 'todo']);
  });

  test('a picture that is missing for one miss is left to a person', () => {
    const gap = changed(plain, 'print("Lives left', 'if BadGuesses < 5 then print("Lives left');
    expect(stageIn(checked('hangman', gap), 'step-6').status).toBe('undecided');
  });

  test('a move too long to follow neither clears nor accuses', () => {
    const slow = 'FOR wait = 1 TO 90000\nNEXT wait\n// Step 11';
    const report = checked('hangman', changed(plain, '// Step 11', slow));
    expect([report.verdict, stageIn(report, 'step-11').status]).toEqual(['undecided', 'undecided']);
  });

  test('other endings are left to a person, whose answer lapses when they change', () => {
    const stage = stageIn(checked('hangman', source), 'step-11');
    expect(stage).toMatchObject({
      status: 'undecided',
      questions: [{ output: 'You got it!' }, { output: 'Game over! The word was banana' }],
    });
    const answers = stage.questions.map(({ id }) => ({ id, isYes: true, asked: 'Said\nthis?' }));
    const answered = (text) => withNotes(text, { stages: { 'step-11': { answers } } });
    expect(takeNotes(answered(source)).text).toBe(source);

    const report = checked('hangman', answered(source));
    expect([report.verdict, counts(stageIn(report, 'step-11'))]).toEqual(['undecided', true]);
    const swapped = checked('hangman', answered(changed(source, '== 6', '!= 6')));
    expect([swapped.verdict, counts(stageIn(swapped, 'step-11'))]).toEqual(['undecided', false]);

    const [won, lost] = answers.map(({ id }) => id);
    const verdictBy = (rulings) => withRulings(report, rulings).verdict;
    expect(
      [{ [won]: true }, { [won]: true, [lost]: true }, { [lost]: false }].map(verdictBy),
    ).toEqual(['undecided', 'pass', 'problems']);
  });
});

describe('Battle Boats', () => {
  const source = sample('battle-boats');
  const instructions = 'computer sinks yours"';

  test.each(
    sampled(
      [
        ['a menu that reads ahead', [], sample('battle-boats-read-ahead')],
        ['water as O', ['" ~"', '" O"']],
        ['no row numbers', ['" ~"', '" -"', 'STRING(r)', '""']],
        ['a name', ['  CALL SetUp(Human, "Player")', '  INPUT who\n  CALL SetUp(Human, who)']],
        [
          'Press Enter',
          [instructions, `${instructions}\n  INPUT "Press Enter to go back", Choice`],
        ],
        ['a check before quitting', ['ENDWHILE', 'ENDWHILE\nINPUT "Sure?", sure']],
        [
          'symbols set up by the main program',
          ['" ~"', 'Sea', 'Choice = ""', 'Choice = ""\nSea = " ~"'],
        ],
      ],
      3,
    ),
  )('passes with %s', (_, pairs, from = source) => {
    expect(checked('battle-boats', changed(from, ...pairs))).toMatchObject({ verdict: 'pass' });
  });

  test.each(
    sampled(
      [
        ['task-6', ['    NewGame()', '    PRINT "Soon"']],
        [
          'task-7',
          [' AND CONTAINS("12345678", entry[1])', ' AND INT(entry[1]) >= 1 AND INT(entry[1]) <= 8'],
        ],
        ['task-8', ['r = RANDOM(1, 8)', 'r = RANDOM(1, 7)']],
        ['task-8', ['Owner.Boats = 5\n', 'Owner.Boats = 5\n  PRINT r, c\n']],
        ['task-9', ['line = STRING(r)', 'IF r = 1 THEN line = ""']],
        ['task-9', ['Grid[r, c] = Hit', 'Grid[c, r] = Hit']],
        ['task-10', ['"Hit!"', '"You missed!"', 'PRINT "Miss"', 'PRINT "Sam hits"']],
        ['task-9', ['line + " H"', 'line + " M"']],
        ['task-10', ['DisplayGrid(Human.Tracker', 'DisplayGrid(Computer.Tracker']],
        ['task-10', ['    Enemy.Fleet[Row, Column] = Hit\n', '']],
        ['task-11', ['c = RANDOM(1, GridSize)', 'c = RANDOM(2, GridSize)']],
        ['task-11', ['Fire(Computer, Human, r, c)', 'Fire(Computer, Human, r - 1, c)']],
        ['task-12', ['PRINT Winner & " wins!"', 'PRINT "You win!"']],
        ['task-12', ['Human.Boats > 0 AND ', '']],
        [
          'task-10',
          [
            'DisplayGrid(Human.Tracker',
            'DisplayGrid(Computer.Fleet, "")\n  DisplayGrid(Human.Tracker',
          ],
        ],
        ['task-12', ['IF Computer.Boats > 0', 'IF TRUE']],
      ],
      3,
    ),
  )('%s alone is blamed for %j', (stage, pairs) => {
    expectBlamed('battle-boats', changed(source, ...pairs), stage);
  });

  test.each([
    ['You did not miss', 'Nearly hit one'],
    ['No hit', 'A boat was hit'],
  ])('“%s” for a hit and “%s” for a miss are left to a person', (hit, miss) => {
    const worded = changed(source, '"Hit!"', `"${hit}"`, 'PRINT "Miss"', `PRINT "${miss}"`);
    expect(stageIn(checked('battle-boats', worded), 'task-10').status).toBe('undecided');
  });

  test('a menu with its numbers mixed up is left to a person', () => {
    const mixed = source.replace(/2(\W+Resume)/, '3$1').replace(/3(\W+(Read )?Instr)/, '2$1');
    expect(stageIn(checked('battle-boats', mixed), 'task-6').status).toBe('undecided');
  });

  test.each(['Letters[r - 1]', 'STRING(r - 1)'])(
    'rows labelled %s are left to a person',
    (label) => {
      const report = checked('battle-boats', changed(source, 'STRING(r)', label));
      expect([report.verdict, stageIn(report, 'task-9').status]).toEqual([
        'undecided',
        'undecided',
      ]);
    },
  );
});

test.each([
  ['range', /OUTPUT "[^"]*(range|between).*/i, 'OUTPUT Invalid'],
  ['bounds', /(INPUT "[^"]*)lowe\w+/i, '$1upper'],
])('Higher/Lower’s %s is left to a person with %s as %s', (id, from, to) => {
  const { stages } = checked(
    'higher-lower',
    assignments.get('higher-lower').model.replace(from, to),
  );
  expect(stages.filter(({ status }) => status !== 'pass')).toMatchObject([
    { id, status: 'undecided' },
  ]);
});

test('Higher/Lower’s loop is still to do while nothing leads to a second guess', () => {
  const oneGuess = [
    'REPEAT\nINPUT lo\nINPUT hi\nUNTIL lo < hi\nn = RANDOM(lo, hi)',
    'REPEAT\nINPUT g\nUNTIL g >= lo AND g <= hi',
    'IF g < n THEN OUTPUT "Too low"\nIF g > n THEN OUTPUT "Too high"\nIF g = n THEN OUTPUT "Correct"',
  ].join('\n');
  const { stages } = checked('higher-lower', oneGuess);
  expect(stages.map(({ status }) => status)).toEqual(['pass', 'pass', 'pass', 'todo']);
});

describe.each([
  ['higher-lower', 1, 7],
  ['hangman', 1, 12],
  ['battle-boats', 3, 24],
])('%s is not accused for a harmless change', (id, everyNth, quickNth) => {
  const changes = solutionsOf(id)
    .filter((_, at) => at % everyNth === 0)
    .flatMap(({ name, source }) => harmlessChangesTo(source).map((each) => ({ name, ...each })));
  test.each(sampled(changes, quickNth))('$name: $label', ({ source }) => {
    expectNotAccused(checked(id, source), source);
  });
});

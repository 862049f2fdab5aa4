/** The slips of a student who knows only the course, and what they are shown. */
import { expect, test } from 'vitest';
import { openLesson } from '@/content/lessons/openLesson';
import { readCourse, readMaterial } from '@/content/lessons/readCourse';
import { learnersProgram } from '@/content/lessons/testing/learner';
import { dueStage } from '@/machines/checks/assignments/questions';
import { stageKeys } from '@/machines/checks/assignments/stageKeys';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { typingPlace } from '@/machines/checks/assignments/typingPlace';
import { compile } from '@/machines/compile/compile';

const [{ lessons }, material] = [readCourse(), readMaterial()];

/** A lesson's last task, or the one with this title. */
function taskIn(place) {
  const [number, title] = place.split(/ (.*)/);
  const { lesson } = lessons.find((it) => it.number === number);
  return openLesson(lesson, material).activities.findLast(
    (it) => it.type === 'stages' && (!title || it.assignment.title === title),
  );
}

const STEP_9 = / *INPUT "Letter.*\n.*\n/;

test.each([
  ['4.4', [/REPEAT\n([^]*ENDWHILE\n)/, '$1REPEAT\n'], 'loop', 'Nothing inside this loop changes'],
  ['4.4', [/([^]*)REPEAT\n/, 'REPEAT\n$1'], 'loop', 'the bounds are asked for again'],
  ['1.6 A rectangle', [/\n[^]*/, ''], 'task', 'With the input 3, the program ends'],
  [
    '3.3 Any number of prices',
    ['TO Count', 'TO 3'],
    'task',
    'With the input 0, the program asks for another',
  ],
  ['6.1', ['OUTPUT GuessWord', 'OUTPUT "GuessWord"'], 'step-8', 'take the quotes off'],
  [
    '8.9',
    [/WHILE Owner.Boats/, 'SET n = 0\nWHILE n', /Owner.Boats = Owner.Boats/, 'n = n'],
    'task-7',
    'Owner.Boats is 0',
  ],
  [
    '8.9',
    [
      /(FUNCTION GetPosition.*\n)[^]*?ENDFUNCTION/,
      '$1RETURN (1, 1)\nENDFUNCTION',
      /(PROCEDURE PlaceBoats.*\n)[^]*?ENDPROCEDURE/,
      '$1ENDPROCEDURE',
    ],
    'task-7',
    'GetPosition does not ask',
  ],
  [
    '8.9',
    [/(PROCEDURE PlaceBoats.*\n)[^]*?ENDPROCEDURE/, '$1ENDPROCEDURE'],
    'task-7',
    'PlaceBoats does not ask',
  ],
  ['4.2', ['(Lower, Upper)', '(1, 10)'], 'bounds', /Use (the two bounds|both)/],
  ['6.1', [' AND ', ' OR ', STEP_9, ''], 'step-5', 'your condition lets the loop go on'],
  [
    '6.1',
    [STEP_9, '', '\nENDWHILE', '', /^WHILE.*/m, '$&\nENDWHILE'],
    'step-8',
    /after ENDWHILE.*Step 5 ends here/,
  ],
  ['6.1', ['\nENDWHILE', '', 'OUTPUT GuessWord', '$&\nENDWHILE'], 'step-9', 'after ENDWHILE'],
  ['5.4', ['SET GuessWord[', 'SET SecretWord['], 'step-3', /changes SecretWord.*the copy/],
  ['5.4', ['Guessed = ""', 'Guessed = " "'], 'step-4', 'starts as a space'],
  ['5.4', ['BadGuesses', 'BadGueses'], 'step-4', 'has BadGueses. Check the spelling'],
  [
    '8.9',
    ['WHILE Owner.Boats < BoatCount', 'FOR Boat = 1 TO 5', 'ENDWHILE', 'NEXT Boat'],
    'task-7',
    'B2 was picked twice',
  ],
  [
    '2.2 Guess my number',
    [/ELSE\n(.*\n)ENDIF/, 'ENDIF\n$1'],
    'task',
    'also prints “Wrong”, but it should not',
  ],
  ['2.2 Guess my number', [/INPUT.*/, 'SET Guess = 7'], 'task', 'without asking for anything'],
  ['1.2 Game over', [/OUTPUT[^]*/, 'OUTPUT "Hi"'], 'task', 'where it should print “Game over”'],
  ['1.2 Game over', [/OUTPUT.*/, 'SET Over = 1'], 'task', 'should print “Game over”'],
  ['1.1 The whole figure', ['BadGuesses', 'BadGueses'], 'task', 'Check the spelling'],
  [
    '1.6 A rectangle',
    [
      /SET Area[^]*/,
      'SET Area = Width * Height\nSET Perimeter = 2 * (Width + Height)\nOUTPUT "Area"',
    ],
    'task',
    'take the quotes off',
  ],
  [
    '3.4 Double your money',
    ['SET Coins = Coins * 2', ''],
    'task',
    'Nothing inside this loop changes',
  ],
])('in %s, after %s, %s is open and says why', (place, changes, id, says) => {
  const task = taskIn(place);
  let source = learnersProgram(task);
  for (let at = 0; at < changes.length; at += 2)
    source = source.replace(changes[at], changes[at + 1]);
  const due = dueStage(checkAssignment(compile(source), task.assignment).stages);
  expect(due.note.message).toMatch(says);
  expect(due.id).toBe(id);
});

test.each([
  [
    '8.9',
    'task-7',
    'FOR TO NEXT INPUT REPEAT UNTIL RETURN INT Tracker',
    'DisplayGrid Digits IS_INTEGER',
  ],
  ['5.4', 'step-3', '<> . Index LENGTH', 'x'],
  ['5.1 A row of stars', 'task', '* & Stars', 'WHILE'],
  ['1.6 A rectangle', 'task', 'Width Height', 'WHILE'],
  ['4.4', 'loop', 'REPEAT UNTIL = Guess', 'FOR & ['],
  ['4.2', 'bounds', 'RANDOM Secret Lower Upper', 'Guess'],
])('the keys for %s %s', (place, id, wanted, unwanted) => {
  const { assignment } = taskIn(place);
  const keys = stageKeys(
    assignment,
    assignment.stages.find((it) => it.id === id),
  );
  expect(keys).toEqual(expect.arrayContaining(wanted.split(' ')));
  expect(keys.filter((key) => unwanted.split(' ').includes(key))).toEqual([]);
});

const LOOP = ['main loop', '$&\nWHILE a'];
const MENU = ['DisplayMenu()', '$&\nOUTPUT 1'];
const SET_UP = ['Boats = 0', '$&\nOUTPUT 1'];

test.each([
  ['8.9', 'task-7', [], 'Owner.Boats = 0', '  ', false],
  ['8.9', 'task-7', SET_UP, 'FUNCTION GetPosition', '  ', false],
  ['8.9', 'task-7', [...SET_UP, '(1, 1)', '(2, 2)'], 'PROCEDURE PlaceBoats', '  ', false],
  ['8.8', 'task-6', [], 'DisplayMenu', '  ', false],
  ['8.8', 'task-6', MENU, 'DisplayInstructions', '  ', false],
  ['8.8', 'task-6', [...MENU, 'Instructions()', '$&\nOUTPUT 2'], '// Task 6', '', true],
  ['6.1', 'step-5', LOOP, 'WHILE a', '  ', true],
  ['6.1', 'step-9', LOOP, '// Step 9', '  ', true],
  ['6.1', 'step-9', [...LOOP, 'a letter\n', '$&  INPUT b'], 'INPUT b', '  ', false],
  ['6.1', 'step-9', [...LOOP, 'a letter', '$&\n  WHILE b\nENDWHILE'], 'WHILE b', '    ', false],
])('in %s %s, after %j, typing goes under %s', (place, id, changes, above, margin, isEmpty) => {
  const { assignment } = taskIn(place);
  let source = material.assignments.find((it) => it.id === assignment.id).starter;
  const whole = { ...assignment, starter: source };
  for (let at = 0; at < changes.length; at += 2)
    source = source.replace(changes[at], changes[at + 1]);
  const stage = assignment.stages.find((it) => it.id === id);
  const { line, ...rest } = typingPlace(source, whole, stage);
  expect(source.split('\n')[line - 2]).toContain(above);
  expect(rest).toEqual({ margin, isEmpty });
});

test('a loop that takes in the bounds is pointed at where it starts', () => {
  const task = taskIn('4.4');
  const source = learnersProgram(task).replace(/([^]*)REPEAT\n/, 'REPEAT\n$1');
  expect(dueStage(checkAssignment(compile(source), task.assignment).stages).note.line).toBe(1);
});

test('a forgotten NEXT under one of the handout’s steps is warned of, with a fix', () => {
  const { diagnostics } = compile(learnersProgram(taskIn('5.4')).replace('NEXT Index', ''));
  expect(diagnostics).toMatchObject([
    { code: 'closed-by-indentation', fix: { text: expect.stringContaining('NEXT Index') } },
  ]);
});

test('an INPUT’s question without quote marks is told that it needs them', () => {
  expect(compile('INPUT Guess a letter, Letter').diagnostics[0].message).toContain('quote marks');
});

test.each([
  ['OUTPUT "Game over', true],
  ['OUTPUT "Word: , GuessWord', false],
  ['IF Letter <> " THEN', false],
])('%s is offered a closing quote only if it must go last: %s', (line, hasFix) => {
  const problem = compile(line).diagnostics.find(({ code }) => code === 'unclosed-text');
  expect(problem.fix !== undefined).toBe(hasFix);
});

test.each([
  ['NEXT Index', 'as it is', (source) => source],
  ['NEXT Index', 'unindented', (source) => source.replace(/^ +/gm, '')],
  [
    'NEXT Index',
    'with step 4 indented',
    (source) => source.replace(/^SET (Bad|Letters)/gm, '  $&'),
  ],
  ['ENDWHILE', 'as it is', (source) => source],
])('the fix for a forgotten %s, %s, puts it back in its own place', (closer, _, change) => {
  const right = learnersProgram(taskIn('6.1'));
  const source = change(right.replace(`${closer}\n`, ''));
  const { span, text } = compile(source).diagnostics.find(({ fix }) =>
    fix?.text.includes(closer),
  ).fix;
  const lines = source.split('\n');
  lines[span.line - 1] += text;
  expect(lines.join('\n').replace(/^ +/gm, '')).toBe(right.replace(/^ +/gm, ''));
});

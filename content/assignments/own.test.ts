import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { otherRuns } from '@/machines/checks/assignments/agreement/otherRuns';
import { record } from '@/machines/checks/assignments/agreement/recording';
import { rehearse } from '@/machines/checks/assignments/agreement/rehearsal';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { traceOfExample } from '@/machines/checks/runnable';
import { compile } from '@/machines/compile/compile';
import { readJsonFile, writeJsonFile } from '../formats/jsonFile';
import { assignmentFile, assignmentFormat } from './format';
import { assignmentFrom, ownFrom, withLines, withoutModel } from './own';

const bytes = (path) => readFileSync(new URL(path, import.meta.url));
const average = await readJsonFile(
  assignmentFormat,
  bytes('testing/samples/average-assignment.json'),
);
const lines = (...all) => all.join('\n');

const made = (model, runs, more) =>
  assignmentFrom({
    ...{ id: 'own-1', title: 'Task', brief: 'Do it.', hints: [], starter: '', model },
    ...{
      runs: runs.map((run) => (run.inputs ? run : { inputs: run.split(' ') })),
      variables: [],
      output: 'answers',
      ...more,
    },
  });

/** The teacher's copy and the students' copy must always agree. */
function stageOf(assignment, source) {
  const [stage, again] = [assignment, withoutModel(assignment)].map(
    (each) => checkAssignment(compile(source), each).stages[0],
  );
  expect(again).toEqual(stage);
  const { example } = stage.note ?? {};
  if (example) expect(traceOfExample(source, example).length).toBe(example.step);
  return stage;
}

/** Each row is what to replace in the model, with what, and the status that this earns. */
function table(assignment, rows) {
  test.each([['', '', 'pass'], ...rows])('%j as %j is %s', (from, to, status, says) => {
    const source = assignment.model.replace(from, to);
    expect(source === assignment.model).toBe(from === '');
    const stage = stageOf(assignment, source);
    expect(stage.status, stage.note?.message).toBe(status);
    if (says) expect((stage.note ?? stage.questions[0]).message).toContain(says);
  });
}

describe('an average, with marks that are asked for again', () =>
  table(average, [
    ['A mark must be from 0 to 100.', 'Invalid mark', 'pass'],
    ['  INPUT "Enter a mark:", Mark', '  OUTPUT "Enter mark " & Count\n  INPUT Mark', 'pass'],
    ['The average is', 'The average of your 3 marks is', 'pass'],
    [/^/, 'INPUT "Name?", who\nOUTPUT "Hi", who\n', 'pass'],
    [/^/, 'INPUT "Name?", who\nSET hello = "Hi " & who\nOUTPUT hello\n', 'pass'],
    [/$/, '\nINPUT "Press Enter", x', 'pass'],
    [/^([^]*)$/, 'REPEAT\n$1\nINPUT "Again?", a\nUNTIL a = "n"', 'pass'],
    [/OUTPUT "The.*/, 'SET said = "Mean: " & Average & " of 100"\nOUTPUT said', 'pass'],
    [/OUTPUT "The.*/, 'OUTPUT "Total", Total\nOUTPUT "Mean", Average', 'pass'],
    ['Total / 3', 'Total DIV 3', 'problems', '71.33'],
    [/WHILE (.*)([^]*)ENDWHILE/, 'IF $1 THEN$2ENDIF', 'problems', 'takes “-1”, but should ask'],
    ['> 100', '>= 100', 'problems', 'asks again after “100”'],
    ['1 TO 3', '1 TO 4', 'problems', 'should end'],
    [/^([^]*)Total \/ 3/, 'INPUT "Name?", who\n$1Total', 'problems', 'should print “20”'],
    [', Average', ', "20, 50 or 71.3333333333333"', 'undecided'],
    [', Average', ', ROUND(Average, 1)', 'undecided', 'rounded'],
    ['NEXT Count', 'OUTPUT Total / Count\nNEXT Count', 'pass'],
    [/NEXT Count[^]*/, 'OUTPUT Total / 3\nNEXT Count', 'undecided'],
    [/ +OUTPUT "A mark.*\n/, '', 'undecided', 'does not say why'],
  ]));

describe('a message that is chosen', () =>
  table(
    made(
      lines('INPUT Mark', 'IF Mark >= 50 THEN', 'OUTPUT "Pass"', 'ELSE', 'OUTPUT "Fail"', 'ENDIF'),
      ['49', '50', '80'],
    ),
    [
      ['"Pass"', 'Mark, "is a pass. Well done!"', 'pass'],
      [/^/, 'OUTPUT "Pass or fail?"\n', 'pass'],
      [/Pass([^]*)Fail/, 'Yay$1Oh dear', 'undecided'],
      [/Pass([^]*)Fail/, 'Oh dear$1Yay', 'undecided'],
      [/Pass([^]*)Fail/, 'Fail$1Pass', 'problems'],
      [/>=([^]*)Pass([^]*)Fail/, '>$1Yay$2Oh dear', 'problems', 'says the same'],
      ['OUTPUT "Fail"', 'SET x = 1', 'problems', 'no answer'],
      [/ELSE[^]*/, 'ENDIF\nOUTPUT "Fail"', 'problems', 'prints “Fail”. The answer is “Pass”'],
      ['"Pass"', 'Pass', 'problems', 'stops at line 3'],
    ],
  ));

describe('the larger of two inputs', () =>
  table(
    made(lines('INPUT a', 'INPUT b', 'IF a > b THEN', 'OUTPUT a', 'ELSE', 'OUTPUT b', 'ENDIF'), [
      '3 9',
      '8 2',
    ]),
    [
      [/IF[^]*/, 'OUTPUT "Of", a, "and", b, "it is", MAX(a, b)', 'pass'],
      [/IF[^]*/, 'OUTPUT "Of", a, "and", b, "it is", MIN(a, b)', 'undecided'],
      [/OUTPUT a([^]*)OUTPUT b/, 'OUTPUT b, "beats", a$1OUTPUT a, "beats", b', 'undecided'],
      ['>', '<', 'problems'],
    ],
  ));

describe('values that a reversed test would swap', () =>
  table(
    made(
      lines(
        'SET odd = 0',
        'SET even = 0',
        'FOR i = 1 TO 3',
        'INPUT n',
        'IF n MOD 2 = 1 THEN SET odd = odd + 1',
        'IF n MOD 2 = 0 THEN SET even = even + 1',
        'NEXT i',
        'OUTPUT "There are", odd, "odd numbers"',
      ),
      ['1 2 3', '2 4 6'],
    ),
    [
      [/OUTPUT.*/, 'OUTPUT "Answer:", odd', 'pass'],
      ['FOR i = 1 TO 3', 'INPUT "How many?", count\nFOR i = 1 TO count', 'pass'],
      [/OUTPUT.*/, 'OUTPUT "Odd:", odd, "Even:", even', 'pass'],
      [/OUTPUT.*/, 'OUTPUT even, "even and", odd, "odd"', 'pass'],
      [/OUTPUT.*/, 'OUTPUT "Odd:", even, "Even:", odd', 'undecided'],
      [/OUTPUT.*/, 'OUTPUT 3 - odd, "odd numbers"\nOUTPUT odd, "even numbers"', 'undecided'],
    ],
  ));

describe('a series', () =>
  table(
    made(lines('INPUT n', 'FOR i = 1 TO 5', 'OUTPUT i, "x", n, "=", i * n', 'NEXT i'), ['3', '7']),
    [
      ['i, "x", n', 'n, "times", i', 'pass'],
      ['FOR', 'OUTPUT "The", n, "times table"\nFOR', 'pass'],
      ['OUTPUT i,', 'OUTPUT "Row", i, "of 5:", i,', 'pass'],
      [/OUTPUT.*/, 'OUTPUT n * i', 'undecided', '“3” where “1 x 3 = 3” is expected'],
      ['"x", n', '"x", i', 'undecided'],
      ['OUTPUT i,', 'OUTPUT i - 1,', 'undecided', '“0 x 3 = 3” where “1 x 3 = 3”'],
      ['OUTPUT i,', 'OUTPUT 1,', 'undecided', '“1 x 3 = 6” where “2 x 3 = 6”'],
      ['i, "x", n, "="', '"i x n ="', 'undecided'],
      ['"x"', '"+"', 'undecided', '“1 + 3 = 3”, which does not add up'],
      ['i, "x", n, "=", i * n', 'i * n, "x", n, "=", i', 'undecided'],
      [/FOR[^]*/, '$&\n$&', 'undecided', '“1 x 3 = 3” too many times'],
      ['TO 5', 'TO 12', 'undecided', 'also prints “6 x 3 = 18”'],
      ['TO 5', 'TO 4', 'problems'],
      ['TO 5', 'TO 6', 'problems', '“18”'],
      ['1 TO 5', '5 TO 1 STEP -1', 'problems', 'print “9” after “6”'],
    ],
  ));

describe('sums that are shown with their numbers', () =>
  table(
    made(
      lines(
        'INPUT a',
        'INPUT b',
        'OUTPUT a, "-", b, "=", a - b',
        'OUTPUT a, "/", b, "=", a DIV b, "remainder", a MOD b',
      ),
      ['17 5', '-4 3', '9 -2'],
    ),
    [
      ['"-"', '"minus"', 'pass'],
      ['a, "-", b, "="', '"Difference:"', 'pass'],
      ['"-"', '"+"', 'undecided', 'does not add up'],
      ['"/"', '"times"', 'undecided', 'does not add up'],
      ['a, "-", b', 'b, "-", a', 'undecided', '“5 - 17 = 12”'],
    ],
  ));

describe('values and messages in one series', () =>
  table(
    made(
      lines(
        'INPUT n',
        'FOR i = 1 TO n',
        'IF i MOD 3 = 0 THEN',
        'OUTPUT "FizzBuzz"',
        'ELSE',
        'OUTPUT i',
        'ENDIF',
        'NEXT i',
      ),
      ['4', '7'],
    ),
    [
      [/IF[^]*ENDIF/, 's = STRING(i)\nIF i MOD 3 = 0 THEN s = "FizzBuzz"\nOUTPUT s', 'pass'],
      ['"FizzBuzz"', '"Fizz" & "Buzz"', 'pass'],
      [
        'OUTPUT i',
        'OUTPUT i\nOUTPUT "FizzBuzz"',
        'problems',
        'should be “FizzBuzz”, then “FizzBuzz”',
      ],
      ['TO n', 'TO n - 1', 'problems', 'print “4” after “2”'],
    ],
  ));

describe('a message and its opposite', () =>
  table(
    made(
      lines(
        'INPUT y',
        'IF y MOD 4 = 0 THEN',
        'OUTPUT y, "is a leap year"',
        'ELSE',
        'OUTPUT y, "is not a leap year"',
        'ENDIF',
      ),
      ['2023', '2024'],
    ),
    [
      [/is a leap([^]*)is not/, "Leap$1That isn't", 'pass'],
      [/is a leap([^]*)is not/, "That isn't a leap$1is", 'problems'],
      [/ELSE([^]*)ENDIF/, 'ENDIF$1', 'problems', 'prints “2024 is not a leap year”'],
    ],
  ));

describe('letters and digits in one answer', () =>
  table(made('INPUT a\nINPUT b\nSET u = LEFT(a, 2) & b * 2\nOUTPUT u', ['Amy 6', 'Raj 7']), [
    [/SET[^]*/, 'OUTPUT "Use " & LEFT(a, 2) & b * 2', 'pass'],
    [/SET[^]*/, 'OUTPUT LEFT(a, 2), b * 2', 'undecided'],
    ['a, 2', 'a, 1', 'problems', '“Am12”'],
  ]));

describe('rows of stars', () =>
  table(
    made(
      lines(
        'INPUT n',
        'SET row = ""',
        'FOR i = 1 TO n',
        'SET row = row & "*"',
        'OUTPUT row',
        'NEXT i',
      ),
      ['2', '4'],
    ),
    [
      ['row = ""', 'row = "*"', 'problems'],
      ['TO n', 'TO n + 1', 'problems'],
      ['"*"', '"* "', 'undecided', 'but for their spaces'],
    ],
  ));

describe('a die', () =>
  table(
    made('SET r = RANDOM(1, 6)\nOUTPUT "Double:", r * 2', [
      { inputs: [], draws: [3] },
      { inputs: [], draws: [5] },
    ]),
    [
      ['r * 2', 'r + 2', 'problems'],
      ['1, 6', '1, 5', 'undecided', 'from 1 to 5'],
    ],
  ));

describe('words that the brief quotes', () =>
  table(
    made('FOR i = 3 TO 1 STEP -1\nOUTPUT i\nNEXT i\nOUTPUT "Lift off!"', [{ inputs: [] }], {
      brief: 'Count down, and say "lift off!"',
    }),
    [
      ['Lift off!', 'We have LIFT OFF', 'pass'],
      ['Lift off!', 'Go', 'problems'],
    ],
  ));

test('the labels of values that are printed together are no answers', () => {
  const model = 'INPUT n\nIF n > 0 THEN\nOUTPUT "A:", n * 2\nOUTPUT "B:", n * 3\nENDIF';
  const other = 'INPUT n\nIF n > 0 THEN OUTPUT n * 2, n * 3';
  expect(stageOf(made(model, ['0', '4']), other).status).toBe('pass');
});

test('a person is shown every run, with all that it printed', () => {
  const start = 'INPUT n\nSET off = 0\nIF n > 9 THEN SET off = 2\nOUTPUT "Pay", n - off';
  const swapped = `${start.replace('= 2', '= n - 2')}\nOUTPUT "Discount", off`;
  const [{ output }] = stageOf(made(start, ['5', '20', '30']), swapped).questions;
  expect(output.match(/Typing/g)).toHaveLength(3);
  expect(output).toContain('Typing 20\n  Expected: 18 (Pay)\n  Got: Pay 2 / Discount 18');
});

test('a person is shown a pattern with its rows and margins', () => {
  const pattern = (rows) => `INPUT n\nSET row = "*"\nOUTPUT ${rows.join('\nOUTPUT ')}`;
  const model = made(pattern(['" " & LEFT(row, n)', 'LEFT(row, n) & row & row']), ['1']);
  const flat = pattern(['LEFT(row, n)', 'LEFT(row, n) & row & row']);
  expect(stageOf(model, flat).questions[0].output).toBe(
    lines('Typing 1', '  Expected:', '     *', '    ***', '  Got:', '    *', '    ***'),
  );
});

test.each([
  ['INPUT age\nIF age < 16 THEN OUTPUT "Child"', '10', '15'],
  ['INPUT a\nINPUT b\nIF a * 8.5 + b * 5 >= 40 THEN OUTPUT "Off"', '2 1', '0,8'],
  ['INPUT n\nFOR EACH it IN ["Amy", "Ben"]\nIF it = n THEN OUTPUT "Here"\nNEXT it', 'Zoe', 'Amy'],
  [
    't = 0\nREPEAT\nINPUT g\nt = t + 1\nUNTIL g = "ox" OR t = 3\nOUTPUT g = "ox"',
    'a b c',
    /^.+,.+,ox$/,
  ],
])('runs are suggested at the edges of %j', (model, run, wanted) => {
  const { suggested } = rehearse(compile(model), made(model, [run]).stages[0].checks[0], '');
  expect(suggested.map(({ inputs }) => inputs.join())).toContainEqual(
    expect.stringMatching(wanted),
  );
});

const suggestedFor = (model, runs, brief = '') =>
  rehearse(compile(model), made(model, runs).stages[0].checks[0], brief).suggested.map(
    ({ inputs }) => inputs,
  );

test('a negative input is suggested only where the teacher has thought of one', () => {
  const highest = compile(
    'top = 0\nINPUT n\nWHILE n <> -1\nIF n > top THEN top = n\nINPUT n\nENDWHILE\nOUTPUT top',
  );
  const hasNegative = (...inputs) =>
    otherRuns(highest, [{ inputs }]).some(({ run }) => run.inputs.some((it) => it < -1));
  expect([hasNegative('4', '7', '-1'), hasNegative('-4', '-1')]).toEqual([false, true]);
});

test('telling words are suggested for a model that works on letters', () => {
  const vowels =
    'INPUT w\nn = 0\nFOR EACH c IN LOWER(w)\nIF c = "a" THEN n = n + 1\nNEXT c\nOUTPUT n';
  expect(suggestedFor(vowels, ['Level', 'banana']).flat()).toEqual(
    expect.arrayContaining(['yesterday', 'Education']),
  );
  const greeting = 'INPUT name\nINPUT age\nOUTPUT "Hi", name, age + 1';
  expect(suggestedFor(greeting, ['Amy 9']).flat()).not.toContain('yesterday');
});

const SCORES = lines(
  ...['total = 0', 'count = 0', 'top = 0', 'last = 0', 'INPUT n', 'WHILE n <> -1'],
  ...['total = total + n', 'count = count + 1', 'top = MAX(top, n)', 'last = n', 'INPUT n'],
  ...['ENDWHILE', 'OUTPUT "Top:", top', 'IF count > 0 THEN OUTPUT "Mean:", total / count'],
);
const TICKETS = lines(
  ...['INPUT age', 'INPUT n', 'price = 9', 'IF age < 16 THEN price = 5'],
  ...['IF age >= 65 THEN price = 6', 'IF n >= 4 THEN price = price - 1', 'OUTPUT price * n'],
);

test.each([
  ['INPUT n\nFOR i = 1 TO 3\nOUTPUT i * n\nNEXT i', '7', 'i * n', 'i * 7'],
  [SCORES, '55 80 62 -1', '/ count', '/ 3'],
  [SCORES, '55 80 62 -1', 'top = MAX(top, n)', 'IF n > last THEN top = n'],
  [
    SCORES,
    '55 80 62 -1',
    'top = MAX(top, n)',
    'IF STRING(n) & "!" > STRING(top) & "!" THEN top = n',
  ],
  [SCORES, '55 80 62 -1', 'IF count > 0 THEN ', ''],
  [TICKETS, '30 2', 'n >= 4', 'n >= 4 AND age < 65'],
  [TICKETS, '30 2', 'n >= 4', 'n >= 4 AND age >= 16'],
])('the runs suggested for %j with %s catch %j as %j', (model, run, right, wrong) => {
  const suggested = suggestedFor(model, [run]);
  const assignment = made(model, [run, ...suggested.map((inputs) => ({ inputs }))]);
  expect(stageOf(made(model, [run]), model.replace(right, wrong)).status).toBe('pass');
  expect(stageOf(assignment, model.replace(right, wrong)).status).toBe('problems');
  expect(suggested.length).toBeLessThan(12);
});

const WEATHER = SCORES.replace('-1', '-999').replace(
  'top = MAX(top, n)',
  'IF count = 1 OR n > top THEN top = n',
);
const PALINDROME =
  'INPUT w\nw = LOWER(w)\nb = ""\nFOR EACH c IN w\nb = c & b\nNEXT c\nOUTPUT b = w';

test.each([
  [WEATHER, '12 15 10 -999', 'They can be below zero.', 'count = 1 OR ', ''],
  [WEATHER, '12 15 10 -999', 'Some are negative.', 'n <> -999', 'n >= 0'],
  [WEATHER, '4 -2 7 -999', '', 'count > 0', 'total <> 0'],
  [PALINDROME, 'banana', 'Capital letters should not matter.', 'w = LOWER(w)', ''],
  [PALINDROME, 'Level', '', 'b = w', 'b = w AND LENGTH(w) MOD 2 = 1'],
  [SCORES, '4 7 6 -1', 'Read marks (0 to 15).', 'MAX(top, n)', 'MAX(top, n MOD 15)'],
  [PALINDROME, 'banana', '', 'b = w', 'b = w AND LENGTH(w) MOD 2 = 0'],
])(
  'the runs suggested for %j with %s and the brief %j catch %j',
  (model, run, brief, right, wrong) => {
    const suggested = suggestedFor(model, [run], brief);
    const assignment = made(model, [run, ...suggested.map((inputs) => ({ inputs }))]);
    expect(stageOf(assignment, model.replace(right, wrong)).status).not.toBe('pass');
    expect(Math.max(...suggested.flat().map((it) => +it || 0))).toBeLessThan(20);
    // Keeping them comes to an end.
    expect(suggestedFor(model, [run, ...suggested.map((inputs) => ({ inputs }))], brief)).toEqual(
      [],
    );
  },
);

test('a price in pounds and pence goes to a person, and a wrong one is quoted', () => {
  const stageWith = (shows) =>
    stageOf(made('INPUT n\nOUTPUT n * 1.25', ['3', '7']), `INPUT n\nOUTPUT ${shows}`);
  expect(stageWith('n * 125 DIV 100, "pounds", n * 125 MOD 100').status).toBe('undecided');
  expect(stageWith('"Pay", n * 125 DIV 100 + 1').note.message).toContain('It prints “Pay 4”.');
});

test('a value that is printed only in some runs is pointed out, in such a run', () => {
  const twice = TICKETS.replace(
    /IF n[^]*/,
    'OUTPUT price * n\nIF n >= 4 THEN OUTPUT price * n - n',
  );
  const [{ message, example }] = stageOf(made(TICKETS, ['30 1', '30 2', '6 5']), twice).questions;
  expect([message, example.inputs]).toEqual([expect.stringContaining('“25”'), ['6', '5']]);
});

test('quotes are blamed only on a line with no value', () => {
  const noteOf = (shows) =>
    stageOf(made('INPUT n\nOUTPUT n * 2', ['4']), `INPUT marks\nOUTPUT ${shows}`).note.message;
  expect(noteOf('"Twice:", "marks"')).toContain('take the quotes off');
  expect(noteOf('"Twice:", marks * 3, "marks"')).not.toContain('quotes');
});

test('the teacher’s marks outrank the usual ones, and last through other edits', () => {
  const model = 'INPUT Name\nINPUT Age\nOUTPUT "Hello", Name\nOUTPUT Age + 1\nOUTPUT Age * 12';
  const usual = made(model, ['Al 9', 'Bo 12']);
  const [{ lines: shown }] = record(compile(model), usual.stages[0].checks[0], '');
  const pieces = shown.flatMap(({ marks }) => marks);
  expect(pieces.map(({ mark }) => mark)).toEqual([undefined, undefined, 'value', 'value']);
  const marks = { [pieces[1].key]: true, [pieces[3].key]: false };
  const changed = made(`// Ages\n${model}`, ['Al 9', 'Bo 12'], { marks });
  const statuses = (ending) =>
    [usual, changed].map((it) => stageOf(it, `INPUT n\nINPUT a\n${ending}`).status);
  expect(statuses('OUTPUT n, "will be", a + 1')).toEqual(['problems', 'pass']);
  expect(statuses('OUTPUT a + 1, a * 12')).toEqual(['pass', 'problems']);
});

test('a rehearsal finds what the runs miss, and the runs that it suggests catch it', () => {
  const { runs, ...check } = average.stages[0].checks[0];
  const rehearsed = (kept) => rehearse(compile(average.model), { ...check, runs: kept }, '');
  const first = rehearsed(runs.slice(0, 1));
  expect(first).toMatchObject({ reworded: 'pass', unreached: [{ line: 4, never: true }] });
  const missed = first.slips.filter(({ status, run }) => status === 'pass' && run);
  expect(missed.map(({ code }) => code)).toContain('WHILE Mark < 0 AND Mark > 100');
  expect(missed.map(({ code }) => code)).toContain('WHILE Mark > 100');
  const second = rehearsed([runs[0], ...first.suggested]);
  expect(second.unreached).toEqual([]);
  for (const { code } of missed)
    expect(second.slips.find((it) => it.code === code).status, code).not.toBe('pass');
});

test('the students’ file holds nothing of the model, and no released file offers its lines', async () => {
  const marked = assignmentFrom({
    ...ownFrom(average),
    marks: { '0: OUTPUT "The average is", Average': true },
  });
  expect(writeJsonFile(assignmentFormat, withoutModel(withLines(marked)))).not.toMatch(
    /Total|OUTPUT|"lines"/,
  );
  const opened = await readJsonFile(
    assignmentFile,
    bytes('testing/samples/average-assignment.json'),
  );
  expect(opened.stages[0].lines).toBeUndefined();
  const offered = new TextEncoder().encode(writeJsonFile(assignmentFormat, withLines(opened)));
  expect((await readJsonFile(assignmentFile, offered)).stages[0].lines).toBe('all');
});

test.each(['assignment-v2.json', 'assignment-students-v2.json'])(
  '%s opens and marks',
  async (name) => {
    const stored = await readJsonFile(assignmentFormat, bytes(`../fixtures/${name}`));
    expect(stageOf(stored, average.model).status).toBe('pass');
    expect(stageOf(stored, average.model.replace('/', 'DIV')).status).toBe('problems');
  },
);

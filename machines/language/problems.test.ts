import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../compile/compile';
import { languageTests } from '../trace/testing/programs';

/** A program with one mistake, all that is said of it, and the program after the one-click fix. */
const CASES = [
  ['x = 1\n'.repeat(5001), 'A program can have at most 5,000 lines.'],
  [' '.repeat(500_001), 'A program can be at most 500 kB.'],
  [
    `x = ${'('.repeat(101)}1${')'.repeat(101)}`,
    'This is nested more than 100 deep, which is the limit. Split it into smaller parts.',
  ],
  [
    `x = 1${' + 1'.repeat(101)}`,
    'This has more than 100 operators in a row, which is the limit. Split it into smaller parts.',
  ],
  [
    'x = 9007199254740992',
    'This number is too large to hold exactly. The limit is 9,007,199,254,740,991.',
  ],
  ['<Win>', 'Words in angle brackets are plain English, which only a person can run.'],
  [
    'Keep going until they win',
    "I can't run this line. Try writing it like this one: WHILE Age < 12",
  ],
  [
    'SET Area = 4 x 5',
    "I can't run this line. Try writing it like this one: SET Total = Price * 3 (use * to multiply)",
  ],
  [
    'IF 5 >= £20 THEN\n  STOP\nENDIF',
    'A number has no money sign. Write just its digits.',
    'IF 5 >= 20 THEN\n  STOP\nENDIF',
  ],
  ['OUTPTU 1', "I don't know the word OUTPTU. Did you mean OUTPUT?", 'OUTPUT 1'],
  ['OUTPUT "Hi', 'This text has no closing quote mark. Add " where it ends.', 'OUTPUT "Hi"'],
  [
    'IF (1 < 2 THEN\n  STOP\nENDIF',
    'This ( is never closed. Add ) where it ends.',
    'IF (1 < 2) THEN\n  STOP\nENDIF',
  ],
  ['x = 1)', 'This ) has no opening bracket to go with it.', 'x = 1'],
  ['x = 1 +', 'Something is missing after +. Add a value or a name.'],
  ['x == 1', '== compares two values. To store a value, use one =.', 'x = 1'],
  [
    'x = (1 + 8) // 2',
    '// begins a comment. To divide whole numbers, use DIV.',
    'x = (1 + 8) DIV 2',
  ],
  [
    'OUTPUT Too low',
    'I will show these words as they are. Text goes in quote marks.',
    'OUTPUT "Too low"',
  ],
  [
    'WHILE TRUE\nBREAK',
    'The WHILE on line 1 is never closed. Add ENDWHILE after its last line.',
    'WHILE TRUE\nBREAK\nENDWHILE',
  ],
  [
    'IF TRUE\n  STOP\nENDIF\nIF TRUE\n  STOP\nSTOP',
    'The IF on line 4 has no ENDIF, so I went by its indentation: it ends after line 5.',
    'IF TRUE\n  STOP\nENDIF\nIF TRUE\n  STOP\nENDIF\nSTOP',
  ],
  [
    'REPEAT\n  x = 1',
    'The loop on line 1 is never closed. End it with UNTIL and the condition for stopping.',
  ],
  ['STOP\nENDWHILE', 'This ENDWHILE has no WHILE to belong to.', 'STOP\n'],
  ['STOP\nELSE\n  STOP\nENDIF', 'This ELSE has no IF to belong to.'],
  [
    'WHILE TRUE\n  BREAK\nENDIF',
    'The WHILE on line 1 is still open. Did you mean ENDWHILE?',
    'WHILE TRUE\n  BREAK\nENDWHILE',
  ],
  [
    'FOR i = 1 TO 2\n  STOP\nNEXT j',
    'The FOR on line 1 counts with i.',
    'FOR i = 1 TO 2\n  STOP\nNEXT i',
  ],
  [
    'IF TRUE\n  STOP\nELSE\n  STOP\nELSE\n  STOP\nENDIF',
    'The ELSE on line 3 is for everything else, so it must come last. Move this part above it.',
  ],
  ['CASE OF 1\n  STOP\nENDCASE', 'Inside a CASE, begin with a value and a colon: 1 : OUTPUT "One"'],
  ['TYPE Pupil\n  STOP\nENDTYPE', 'A TYPE holds only its fields, such as DECLARE Score : INTEGER'],
  [
    'IF TRUE\n  x = 1\nx = 2\nENDIF',
    'This line is inside the IF on line 1, but its indentation makes it look outside.',
  ],
  [
    'IF TRUE\n  x = 1\nENDIF\n  x = 2',
    'This line comes after the end of the IF on line 1. Move it left to show that.',
  ],
  [
    'My Number Game\nSTOP',
    'I took this line for a heading or a note, and will not run it. Put // before it to say so.',
    '// My Number Game\nSTOP',
  ],
  [
    'DECLARE x : INTEGR',
    'There is no type called INTEGR. Did you mean INTEGER?',
    'DECLARE x : INTEGER',
  ],
  ['CONSTANT x = 1\nx = 2', 'x is a CONSTANT, so it cannot be changed.'],
  [
    'x = LENGHT("a")',
    'There is no procedure or function called LENGHT. Did you mean LENGTH?',
    'x = LENGTH("a")',
  ],
  ['x = LEFT("a")', 'LEFT(text, count) takes 2 values, but this line gives it 1.'],
  [
    'PROCEDURE P(BYREF a)\n  a = 1\nENDPROCEDURE\nP(1)',
    'a is BYREF, so it needs a variable, and 1 is not one.',
  ],
  [
    'PROCEDURE P(BYREF a, b)\n  b = a\nENDPROCEDURE\ny = 1\nP(y, y)',
    'b is a copy, so the caller will not see it change. Each parameter needs its own BYREF.',
    'PROCEDURE P(BYREF a, BYREF b)\n  b = a\nENDPROCEDURE\ny = 1\nP(y, y)',
  ],
  [
    'guess = 1\nOUTPUT gues',
    'Nothing ever gives gues a value. Did you mean guess?',
    'guess = 1\nOUTPUT guess',
  ],
  [
    'high = 1\nOUTPUT Higher',
    'Nothing ever gives Higher a value. If you mean the word itself, put it in quote marks: "Higher".',
    'high = 1\nOUTPUT "Higher"',
  ],
  ['TYPE Side = (Up, Up)', 'There is already a value called Up, on line 1.'],
  ['TYPE Box\n  DECLARE Inner : Box\nENDTYPE', 'A Box cannot contain itself.'],
  [
    'a = [0, 0]\na[RANDOM(0, 1)] += 1',
    'This index is worked out twice, and could differ the second time. SET it on a line of its own first.',
  ],
  [
    'switch 1:\n case 1:\n  if 1 > 0:\n   if 2 > 0:\n    break\n  print(1)',
    'I cannot follow a break that is this deep inside a branch. Use ELSE to skip the lines after it.',
  ],
  [
    '// Step 5: Loop\nWHILE 1 > 2\n// Step 6\n// Step 5 ends here\nSTOP',
    'The WHILE on line 2 is never closed. Add ENDWHILE after line 4.',
    '// Step 5: Loop\nWHILE 1 > 2\n// Step 6\n// Step 5 ends here\nENDWHILE\nSTOP',
  ],
  [
    'IF 1 > 2 THEN',
    'The IF on line 1 is never closed. Add ENDIF after the lines that go inside it.',
    'IF 1 > 2 THEN\n  \nENDIF',
  ],
  [
    'FOR Turn = 1 TO 2\nSTOP',
    'The FOR on line 1 is never closed. Add NEXT Turn after its last line.',
    'FOR Turn = 1 TO 2\nSTOP\nNEXT Turn',
  ],
  [
    '// notation: AQA\nFOR i ← 1 TO 2\nSTOP',
    'The FOR on line 2 is never closed. Add ENDFOR after its last line.',
    '// notation: AQA\nFOR i ← 1 TO 2\nSTOP\nENDFOR',
  ],
  ['SET Lives 6', 'This SET has no =. Put it between the name and the value.', 'SET Lives = 6'],
  [
    'SET Lives = six',
    'Nothing ever gives six a value. If you mean the number, write 6.',
    'SET Lives = 6',
  ],
  [
    'OUTPUT LOWER(RANDOM_WORD)',
    'Nothing ever gives RANDOM_WORD a value. RANDOM_WORD needs brackets after it: RANDOM_WORD().',
    'OUTPUT LOWER(RANDOM_WORD())',
  ],
  [
    'x = 1\nIF x = NOT FOUND THEN STOP',
    'NOT_FOUND is one word, with an underscore: _',
    'x = 1\nIF x = NOT_FOUND THEN STOP',
  ],
  [
    'x = 1\nIF x = 13 or more THEN\n  STOP\nENDIF',
    'For “13 or more”, write >= 13.',
    'x = 1\nIF x >= 13 THEN\n  STOP\nENDIF',
  ],
  [
    'w = "a"\nSET w(0) = "."',
    'An index goes in square brackets, not round ones: w[1].',
    'w = "a"\nSET w[0] = "."',
  ],
  [
    'w = "a"\nSET w[0] = .',
    'A dot is text, so it needs quote marks: "."',
    'w = "a"\nSET w[0] = "."',
  ],
  ['BREAK', 'BREAK only works inside a loop. To end the program, use STOP.'],
].map(([source, message, fixed]) => ({ source, message, fixed }));

function apply({ span, text }, source) {
  const lines = source.split('\n');
  const line = lines[span.line - 1];
  const changed = line.slice(0, span.column - 1) + text + line.slice(span.endColumn - 1);
  return lines.with(span.line - 1, changed).join('\n');
}

test.each(CASES)('$message', ({ source, message, fixed }) => {
  const { diagnostics } = compile(source);
  expect(diagnostics.map((it) => it.message)).toEqual([message]);
  const [{ fix }] = diagnostics;
  expect(fix && apply(fix, source)).toBe(fixed);
  if (fixed) expect(compile(fixed).diagnostics).toEqual([]);
});

test('the cases cover every code', () => {
  const written = ['problems.ts', '../compile/diagnose.ts'].flatMap((file) => {
    const text = readFileSync(join(import.meta.dirname, file), 'utf8');
    return [...text.matchAll(/(?:error\(|warning\(|code:)\s*'([a-z-]+)'/g)].map(([, code]) => code);
  });
  const shown = [...CASES, ...languageTests()].flatMap(({ source }) => compile(source).diagnostics);
  expect(written.filter((code) => !shown.some((it) => it.code === code))).toEqual([]);
});

test.each([
  ['the player guesses', 'INPUT Age'],
  ['tries + 1', 'SET Age = Age + 1'],
  ['if its too high say too high', 'IF Age > 12 THEN'],
  ['REPEAT\n  INPUT low\nUNTIL bounds are valid', 'UNTIL Age > 12'],
  ['WHILE guess is out of range\n  INPUT guess\nENDWHILE', 'WHILE Age < 5 OR Age > 12'],
  ['Tell the user the guess is too high', 'OUTPUT "Your message"'],
  ['the computer thinks of a number', 'SET Age = RANDOM(Youngest, Oldest)'],
  ['wibble the wobble 3 ways', undefined],
  ['already got the budget', undefined],
  ['read the next line of the file', 'READFILE "pets.txt", Pet'],
])('%j is shown its kind of line, and no answer', (source, form) => {
  const { message } = compile(`x = 1\n${source}`).errors.find(({ code }) => code === 'unreadable');
  expect(message.split('this one: ')[1]).toBe(form);
});

test.each([
  ['IF Word[0] = e THEN OUTPUT 1', 'the letter itself, put it in quote marks: "e"'],
  ['SET Word = Words', 'Did you mean Word?'],
  ['SET Word = Sam Smith', 'text goes in quote marks'],
  ['OUTPUT Hello"', 'a quote mark at each end'],
  ['OUTPUT Hello Word', 'To show what Word holds'],
  ['OUTPUT Score x 2', 'use * and not x'],
  ['SET Score = 3x4', 'use * to multiply'],
  ['SET Score = 2(Score + 1)', 'put * before the bracket'],
  ['SET Score = Score + £3', 'no money sign'],
  ['WHILE Word not "cat"\n  INPUT Word\nENDWHILE', 'write <>'],
  ['IF Score = 1 THEN\n  STOP\nENDIF\nELSE\n  STOP', 'ENDIF on line 5 ends the IF too soon'],
  ['OUTPUT Word Score', 'put a comma between'],
  ['INPUT "Name?"', 'a comma, then a name'],
])('the slip in %j is named', (line, advice) => {
  const { diagnostics } = compile(`SET Word = "hi"\nSET Score = 1\n${line}`);
  expect(diagnostics.map(({ message }) => message).join()).toContain(advice);
});

const GET = 'FUNCTION Get()\n  DECLARE Row : INTEGER\n  INPUT Row\n  RETURN Row\nENDFUNCTION\n';

test.each([
  ['OUTPUT 1 + Bonus', /value\.$/],
  ['OUTPUT Row\nSET Grid[Row] = 1', /value\.$/],
  ['SET Score = 0\nSET Score = Bonus', /value\.$/],
  ['FOR i = 1 TO Size\nNEXT i', /value\.$/],
  ['OUTPUT LENGTH - 1', /LENGTH\(text\)/],
  ['// Ask them INPUT Age\nOUTPUT Age', /Line 1 would set it, but is a comment/],
  [`${GET}CALL Get()\nOUTPUT Row`, /The Row in Get can only/],
  [`${GET}CALL Get()\nOUTPUT Column`, /Use SET to keep it/],
  ['IF 13 or more THEN\n  STOP\nENDIF', /put >= before/],
])('quote marks are not suggested in %j', (source, advice) => {
  const { message } = compile(source).diagnostics.find(({ code }) => code === 'never-set');
  expect(message).toMatch(advice);
  expect(message).not.toContain('quote');
});

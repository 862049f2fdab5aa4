import { expect, test } from 'vitest';
import { reindent } from './typing';
import { reindentCode } from './typingCode';

function indented(before, after, line, isEnter, rule = reindent) {
  const lines = after.split('\n');
  for (const { span, text } of rule({ before, after, line, isEnter }))
    lines[span.line - 1] = text + lines[span.line - 1].slice(span.endColumn - 1);
  return lines.join('\n');
}

/** Presses each key at the end of the text. */
const typed = (keys, start = '', rule) =>
  [...keys].reduce(
    (text, key) => indented(text, text + key, (text + key).split('\n').length, key === '\n', rule),
    start,
  );

test.each([
  ['IF a THEN', true],
  ['if a:  # why', true],
  ['IF a = "then b"', true],
  ['ELSE', true],
  ['FOR i = 1 TO 3', true],
  ['TYPE Pupil', true],
  ['IF a THEN x = 1', false],
  ['TYPE Side = (Up, Down)', false],
  ['OUTPUT "Name:"', false],
  ['Start = 1', false],
  ['// Note:', false],
  ['ENDIF', false],
])('the line after %s goes deeper: %s', (line, isDeeper) => {
  expect(typed('\n', `  ${line}`)).toBe(`  ${line}\n${isDeeper ? '    ' : '  '}`);
});

test.each([
  'WHILE a\n  IF b THEN\n    x = 1\n  ELSEIF c THEN\n    x = 2\n  ELSE\n    x = 3\n  ENDIF\nENDWHILE',
  'START Game\n  REPEAT\n    FOR i = 1 TO 2\n      x = i\n    NEXT i\n  UNTIL a\nEND Game',
  'BEGIN\n  FOR i = 1 TO 2\n    x = i\n  NEXT\nEND\n',
  'while (a) {\n  def f():\n    endDouble = 1\n  end_def\n}\n',
  'while a\n  loop\n  endloop\nend while\nx = 1',
  'WHILE a\n  Next = 1\n  End <- 2\n  Ending := 3\n  Next := 4\nENDWHILE',
])('typed without its margins, a program gets them: %j', (program) => {
  expect(typed(program.replace(/^ +/gm, ''))).toBe(program);
});

test.each(['    ', '\t'])('a closing word lines up with its opener past a margin of %j', (tab) => {
  const start = `IF a\n${tab}WHILE b\n${tab}${tab}x = 1\n\n`;
  expect(typed('ENDWHILE', start + tab + tab)).toBe(`${start}${tab}ENDWHILE`);
});

test('a line that was moved out by hand stays there', () => {
  const start = 'IF a\n  WHILE b\n    x = 1\n';
  expect(typed('\n', `${start}ENDIF`)).toBe(`${start}ENDIF\n`);
  expect(typed('y', 'if a:\n  x = 1\n')).toBe('if a:\n  x = 1\ny');
  expect(typed('\ny', `${start}  `)).toBe(`${start}  \n  y`);
});

test('a closing word that was completed, or composed unseen, moves out too', () => {
  const start = 'WHILE a\n  x = 1\n';
  expect(indented(`${start}  ENDW`, `${start}  ENDWHILE`, 3, false)).toBe(`${start}ENDWHILE`);
  expect(typed('\n', `${start}  ENDWHILE`)).toBe(`${start}ENDWHILE\n`);
});

test('an empty line takes its block’s margin, whatever comments are above it', () => {
  const start = 'WHILE a\n\n// Step 6\n';
  expect(typed('x', start)).toBe(`${start}  x`);
  expect(typed(' = 1', `${start}Composed`)).toBe(`${start}  Composed = 1`);
  expect(typed('ENDWHILE\nx', start)).toBe(`${start}ENDWHILE\nx`);
  expect(indented(start, `${start}ENDWHILE`, 4, false)).toBe(`${start}ENDWHILE`);
});

test('Enter within a line places the rest of it', () => {
  expect(indented('  x = 1', '\n  x = 1', 2, true)).toBe('\n  x = 1');
  expect(indented('IF a THEN x = 1', 'IF a THEN\n x = 1', 2, true)).toBe('IF a THEN\n  x = 1');
  expect(indented('IF a\n  x ENDIF', 'IF a\n  x \nENDIF', 3, true)).toBe('IF a\n  x \nENDIF');
});

test.each([
  ['', 'if a:\nb()\nelif c:\nd()\nelse:\ne()', 'if a:\n    b()\nelif c:\n    d()\nelse:\n    e()'],
  ['', 'try:\nb()\nexcept ValueError:', 'try:\n    b()\nexcept ValueError:'],
  ['if a:\n    if b:\n        c()\n    ', 'else:', 'if a:\n    if b:\n        c()\n    else:'],
  ['while a:\n    ', 'else:', 'while a:\n    else:'],
  ['', 'if (a) {\nb();\n}', 'if (a) {\n    b();\n}'],
])('in real code, after %j, %j is indented', (start, keys, result) =>
  expect(typed(keys, start, reindentCode)).toBe(result),
);

import { expect, test } from 'vitest';
import { parse } from '../parse';

const blamed = (source) =>
  parse(source).diagnostics.map(({ code, span }) => `${code} ${span.line}`);

test.each([
  ['no indentation at all', 'WHILE a\nIF b\nx = 1\nENDIF\nENDWHILE'],
  [
    'steps of different sizes',
    'WHILE a\n x = 1\n IF b\n        x = 2\n       x = 3\n ENDIF\nENDWHILE',
  ],
  [
    'tabs beside spaces',
    '    WHILE a\n\tx = 1\n    ENDWHILE\n    IF b\n      x = 2\n    ENDIF\n\tx = 3',
  ],
  ['THEN and ELSE half indented', 'IF a\n  THEN\n    x = 1\n  ELSE\n    x = 2\nENDIF\nx = 3'],
  ['closing lines level with the body', 'WHILE a\n  x = 1\n  ENDWHILE\nx = 2'],
  ['comments anywhere', 'WHILE a\n// why\n  x = 1\nENDWHILE\n      // next\nx = 2'],
  ['a condition on two lines', 'IF a\nAND b THEN\n  x = 1\nENDIF'],
  ['an IF on one line', 'WHILE a\n  IF b THEN x = 1\n  x = 2\nENDWHILE'],
  [
    'line numbers that grow a digit',
    '8. WHILE a\n9.   x = 1\n10.   x = 2\n11. ENDWHILE\n12. x = 3',
  ],
  ['a main program level with START', 'START\nx = 1\nIF a\n  x = 2\nENDIF\nEND'],
  ['labels level with their CASE', 'IF a\n  CASE OF x\n  1 : y = 1\n  ENDCASE\nENDIF'],
  ['a stray space after a block', 'IF a\n    x = 1\nENDIF\n x = 2'],
  ['blocks closed by indentation alone', 'while a:\n  if b:\n    x = 1\n  x = 2\nx = 3'],
])('%s misleads nobody', (_, source) => {
  expect(blamed(source)).toEqual([]);
});

test.each([
  ['a last line that looks outside its loop', 'WHILE a\n  x = 1\nx = 2\nENDWHILE', 3],
  ['a line left of its own IF', 'WHILE a\n  IF b\nx = 1\n  ENDIF\nENDWHILE', 3],
  ['an ELSE under the wrong IF', 'IF a\n  IF b\n    x = 1\nELSE\n    x = 2\n  ENDIF\nENDIF', 4],
])('%s is pointed out once', (_, source, line) => {
  expect(blamed(source)).toEqual([`misleading-indentation ${line}`]);
});

test.each([
  ['an indent after a closing keyword', 'WHILE a\n  x = 1\nENDWHILE\n  x = 2', 4],
  ['one flat block among indented ones', 'REPEAT\nx = 1\nx = 2\nUNTIL a\nIF a\n  x = 3\nENDIF', 2],
  ['a flat ELSE', 'IF a\n  x = 1\nELSE\nx = 2\nENDIF', 4],
  ['a first line that is not indented', 'WHILE a\nx = 1\n  x = 2\nENDWHILE', 2],
])('%s suggests no other structure, and is only uneven', (_, source, line) => {
  expect(blamed(source)).toEqual([`uneven-indentation ${line}`]);
});

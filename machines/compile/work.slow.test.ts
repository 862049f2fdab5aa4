import { expect, test } from 'vitest';
import { play } from '../trace/testing/play';

test.each([
  ['a = []', 'APPEND 1 TO a\nx = CONTAINS(a, -1)'],
  ['a = []', 'APPEND 0.5 TO a\nx = FIND(a, 1.5)'],
  ['a = []', 'APPEND 1 TO a\nSAVE a AS "a"'],
  ['a = []', 'APPEND 1 TO a\nb = a + a'],
  ['s = ""', 's = s & "ab"\nx = FIND(s, "ac")'],
  ['s = ""', 's = s & "ab"\nx = REPLACE(s, "a", "b")'],
  ['s = ""', 's = s & "ab"\nx = s < "b"'],
  ['s = ""', 's = s & "😀"\nx = s[0]'],
])('after %j, repeating %j stops at the limit on work', (start, body) => {
  const trace = play(`${start}\nWHILE TRUE\n${body}\nENDWHILE`);
  expect(trace.status).toBe('limit');
  expect(trace.problem.message).toContain('units of work');
});

const SIEVE = `
DECLARE IsOut : ARRAY[2:100000] OF BOOLEAN
FOR n = 2 TO 100000
  IsOut[n] = FALSE
NEXT n
FOR n = 2 TO 316
  IF NOT IsOut[n] THEN
    FOR m = n * n TO 100000 STEP n
      IsOut[m] = TRUE
    NEXT m
  ENDIF
NEXT n
OUTPUT FIND(IsOut, FALSE, 99990)`;

const LONG_TEXT = `
s = ""
WHILE LENGTH(s) < 100000
  s = s & "я"
ENDWHILE
n = 0
FOR i = 0 TO LENGTH(s) - 1
  n = n + LENGTH(s[i])
NEXT i
OUTPUT n`;

const DISTINCT = `
seen = []
FOR n = 1 TO 10000
  IF NOT CONTAINS(seen, n) THEN
    APPEND n TO seen
  ENDIF
NEXT n
OUTPUT LENGTH(seen)`;

test.each([
  ['a sieve', SIEVE, '99991'],
  ['building and reading a long text', LONG_TEXT, '100000'],
  ['searching before each append', DISTINCT, '10000'],
])('%s is within the limit', (_, source, answer) => {
  expect(play(source)).toMatchObject({ status: 'finished', output: [answer] });
});

import { expect, test } from 'vitest';
import { LIMITS, WORK_PER_STEP } from '../language/limits';
import { play } from '../trace/testing/play';

const SETUP = `
text = "ab"
faces = "😀b"
cells = [1, 2]
FOR i = 1 TO 15
  text = text & text
  faces = faces & faces
  cells = cells + cells
NEXT i
copy = SLICE(cells, 0)
OUTPUT text[0], faces[0], LENGTH(text), LENGTH(faces)
`;

/** The work of one line on values of 65,536 characters or cells, in ordinary steps. */
function stepsFor(line) {
  const trace = play(SETUP + line);
  expect(trace.status).toBe('finished');
  const { before, after } = trace.step(trace.length);
  return (after.work - before.work) / WORK_PER_STEP;
}

test.each([
  'x = LENGTH(text) + LENGTH(faces) + LENGTH(cells)',
  'x = text[9] & faces[9] & MID(faces, 9, 1)',
  'cells[9] = cells[8]',
  'APPEND 3 TO cells',
  'cells = cells + [3]',
  'text = text & "a"',
  'x = text = ""',
  'x = CONTAINS(cells, 2)',
  'x = FIND(text, "b", 500)',
  'x = cells',
])('%s is nearly free', (line) => expect(stepsFor(line)).toBeLessThan(1));

test.each([
  'x = CONTAINS(cells, 3)',
  'x = FIND(text, "c")',
  'x = FIND(faces, "c")',
  'x = REPLACE(text, "a", "b")',
  'x = UPPER(text)',
  'x = SLICE(cells, 1)',
  'x = cells = copy',
  'x = cells + cells',
  'x = text < "b"',
  'x = "a" & text',
  'x = LENGTH("a" & faces)',
  'text[9] = "c"',
  'OUTPUT cells',
  'SAVE cells AS "cells"',
])('%s counts as many steps', (line) => expect(stepsFor(line)).toBeGreaterThan(10));

test('a replay counts the same work, whatever has been run since', () => {
  const trace = play(`${SETUP}faces = faces & "a"\nx = faces[1]\nSAVE x AS "x"\nLOAD x FROM "x"`);
  expect([...trace.steps()].at(-1).after.work).toBe(trace.contextAt(trace.length).work);
});

test('a step that is too much work on its own is not attempted', () => {
  const nested = 'a = [1]\nFOR i = 1 TO 90\na = [a]\nNEXT i\nFOR i = 1 TO 19\na = a + a\nNEXT i';
  const trace = play(`${nested}\nOUTPUT a`);
  expect(trace.status).toBe('limit');
  expect(trace.problem).toMatchObject({
    span: { line: 8 },
    message: expect.stringContaining('200,000,000 units of work'),
  });
  expect(trace.contextAt(trace.length).work).toBe(LIMITS.work);
});

test('printing the same long line for ever stops at the limit on printing', () => {
  const trace = play(`${SETUP}WHILE TRUE\nOUTPUT text\nENDWHILE`);
  expect(trace.status).toBe('limit');
  expect(trace.problem.message).toContain('print at most 30,000,000 characters');
  expect(trace.output).toHaveLength(1 + Math.floor(LIMITS.printed / 65_536));
});

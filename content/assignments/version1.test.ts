import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compile } from '@/machines/compile/compile';
import { assignmentFormat } from './format';

const file = new URL('../fixtures/assignment-rules-v1.json', import.meta.url);
const assignment = assignmentFormat.read(JSON.parse(readFileSync(file, 'utf8')).data, 1);
const stagesOf = (source) => checkAssignment(compile(source), assignment).stages;

test.each([
  ['', '', ['pass', 'pass', 'pass']],
  ['Total + n', 'Total + 1', ['problems', 'pass', 'pass']],
  ['Total < 10', 'Total < 99', ['pass', 'problems', 'pass']],
  ['x * 2', 'x * x', ['pass', 'pass', 'problems']],
  ['Total + n', 'Total + 1 / (n - 3)', ['problems', 'pass', 'pass']],
  ['  INPUT n\n  Total = Total + n\n', '', ['todo', 'pass', 'todo']],
])('rules of version 1 judge %j changed to %j', (from, to, statuses) => {
  expect(stagesOf(assignment.model.replace(from, to)).map(({ status }) => status)).toEqual(
    statuses,
  );
});

test('their messages keep their values', () => {
  expect(stagesOf(assignment.model.replace('Total + n', 'n'))[0].note.message).toBe(
    'With the inputs 3, 3, Total is 3, but was 3 before "3".',
  );
});

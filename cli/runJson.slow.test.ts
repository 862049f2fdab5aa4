import { expect, test } from 'vitest';
import { folderWith, playtrace } from './testing/playtrace';

function runJson(source) {
  const cwd = folderWith({ 'a.pseudo': source });
  const { status, stdout } = playtrace(['run', 'a.pseudo', '--json'], { cwd });
  expect(status).toBe(1);
  expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(100_000_000);
  const result = JSON.parse(stdout);
  expect(result.status).toBe('limit');
  expect(result.problem.message).toContain('100 MB');
  return result;
}

test('a run with too much to tell is shown as far as it fits', () => {
  const { steps, variables, problem } = runJson(
    'SET s = ""\nWHILE TRUE\nSET s = s & "ab"\nENDWHILE',
  );
  expect(problem.line).toBe(3);
  expect(variables).toEqual(steps.at(-2).writes);
});

test('variables that do not fit are left out', () => {
  const copies = Array.from({ length: 50 }, (_, at) => `copy${at} = s`).join('\n');
  const { variables } = runJson(`s = "a"\nFOR i = 1 TO 19\ns = s & s\nNEXT i\n${copies}`);
  expect(Object.keys(variables)).toHaveLength(37);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatProblem, readFileBytes } from './problems';
import { folderWith } from './testing/playtrace';

test('a problem is one line that starts with as much of its place as is known', () => {
  expect(formatProblem({ file: 'a', line: 2, column: 3, message: 'No.' })).toBe('a:2:3: No.');
  expect(formatProblem({ file: 'a', line: 2, message: 'No.' })).toBe('a:2:1: No.');
  expect(formatProblem({ file: 'a', message: 'No.' })).toBe('a: No.');
  expect(formatProblem({ message: 'one\r\ntwo\u001b[2J' })).toBe('playtrace: one two [2J');
});

test('a file is read up to its limit and refused past it', () => {
  const folder = folderWith({ full: 'x'.repeat(100_000), over: 'x'.repeat(100_001) });
  expect(readFileBytes(join(folder, 'full'), 100_000)).toHaveLength(100_000);
  expect(() => readFileBytes(join(folder, 'over'), 100_000)).toThrow('The limit is 100 kB.');
});

test('a missing file and a folder are named as such', () => {
  const folder = folderWith();
  expect(() => readFileBytes(join(folder, 'gone'), 10)).toThrow('There is no such file.');
  expect(() => readFileBytes(folder, 10)).toThrow('This is a folder, not a file.');
});

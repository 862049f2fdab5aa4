import { expect, test } from 'vitest';
import { folderWith, playtrace } from './testing/playtrace';

const words = (content, ...options) =>
  playtrace(['words', 'list.csv', ...options], { cwd: folderWith({ 'list.csv': content }) });

test('prints the words, and warns of what it assumed and left out', () => {
  const { status, stdout, stderr } = words('Rivers,Tools\nNile,saw\nnile,drill\n');
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: 'Rivers\tNile\nTools\tsaw\nTools\tdrill\n',
  });
  expect(stderr).toMatch(/^list\.csv:1:1: warning: Took each column as a subject/);
  expect(stderr).toMatch(/^list\.csv:3:1: warning: “nile” is a duplicate/m);
});

test('a guess can be corrected, and the subject may be empty', () => {
  expect(words('cat,Katze\ndog,Hund\n', '--words', '2').stdout).toBe('\tKatze\n\tHund\n');
});

test.each([
  ['%PDF-1.7', 'This is a PDF'],
  ['\n123\n', 'No words were found'],
])('%j is a problem in the file', (content, message) => {
  const { status, stdout, stderr } = words(content);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(message);
});

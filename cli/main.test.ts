import { expect, test } from 'vitest';
import manifest from '../package.json';
import { folderWith, playtrace } from './testing/playtrace';

test('prints its version from any folder', () => {
  expect(playtrace(['--version'], { cwd: folderWith() })).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: '',
  });
});

test('prints help on standard output', () => {
  const { status, stdout } = playtrace(['--help']);
  expect(status).toBe(0);
  expect(stdout).toContain('serve');
  expect(stdout).toMatch(/^Licences: .+dist.third-party-notices\.txt$/m);
});

test.each([
  [[], 'Usage: playtrace'],
  [['serv'], 'Did you mean serve?'],
  [['serve', '--port', 'abc'], 'Give a whole number from 0 to 65535.'],
  [['serve', '--host', ''], 'Give an address'],
])('%j is wrong usage', (args, message) => {
  const { status, stdout, stderr } = playtrace(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
});

import { expect, test } from 'vitest';
import { folderWith, playtrace } from './testing/playtrace';

test('lists the games, then the scenarios, from any folder', () => {
  const { status, stdout, stderr } = playtrace(['list'], { cwd: folderWith() });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const lines = stdout.trimEnd().split('\n');
  expect(lines.slice(0, 4)).toEqual([
    'game\thangman\tHangman',
    'game\thigher-lower\tHigher/Lower',
    'game\thangman-plus\tHangman Plus',
    'game\tbattle-boats\tBattle Boats',
  ]);
  expect(lines.filter((line) => !/^(game|scenario)\t[a-z0-9-]+\t[^\t]+$/.test(line))).toEqual([]);
  expect(new Set(lines.map((line) => line.split('\t')[1])).size).toBe(lines.length);
});

test('takes no argument', () => {
  expect(playtrace(['list', 'games'])).toMatchObject({ status: 2, stdout: '' });
});

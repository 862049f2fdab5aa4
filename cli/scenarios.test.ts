import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listScenarios } from '../content/scenarios/scenarios';
import { onOffer } from '../content/scenarios/search';
import { folderWith, playtrace } from './testing/playtrace';

test('list names every scenario on offer', () => {
  const lines = playtrace(['list']).stdout.split('\n');
  expect(lines).toContain('scenario\tletter-three-times\tA letter that occurs three times');
  expect(lines.filter((line) => line.startsWith('scenario\t'))).toHaveLength(
    onOffer(listScenarios()).length,
  );
});

test.each(['correct-guess', '1'])('run %s plays it with its own inputs and draws', (name) => {
  expect(playtrace(['run', name])).toEqual({
    status: 0,
    stdout: 'I am thinking of a number from 1 to 10\n7 is correct!\n',
    stderr: '',
  });
});

test('a scenario never touches the store', () => {
  const folder = folderWith();
  const { status } = playtrace(['run', 'losing', '--store', join(folder, 'saves.json')]);
  expect([status, readdirSync(folder)]).toEqual([0, []]);
});

test('a misspelt scenario gets a suggestion', () => {
  expect(playtrace(['run', 'equal-bound']).stderr).toContain('equal-bounds');
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from './report';
import { readSave, writeSave } from './saveFormat';
import { damaged } from './testing/damaged';
import { viewValue } from './view';

const VERSION_1 = readFileSync(new URL('fixtures/save-v1.txt', import.meta.url), 'utf8');

test('a version 1 save opens whole, with its secrets still secret', () => {
  const values = readSave(VERSION_1);
  expect(values.map(toJson)).toEqual([{ Name: 'Zoë', Fleet: [null, 'Ship'] }, 0.5, true]);
  expect(viewValue(values[0], false).text).not.toContain('Ship');
  expect(readSave(writeSave(values))).toEqual(values);
});

test('a damaged save is refused, or is still the same save', () => {
  fc.assert(
    fc.property(damaged(VERSION_1), (text) => {
      expect([undefined, readSave(VERSION_1)]).toContainEqual(readSave(text));
    }),
    { seed: 5, numRuns: 500 },
  );
});

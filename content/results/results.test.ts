import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '@/machines/trace/testing/damaged';
import { readResults } from './readResults';
import { resultCode, writeResultFile } from './result';

const RESULT = {
  name: 'Pupil 1',
  lesson: 'abc',
  title: 'Loops',
  work: 'w',
  at: 1_700_000_000_000,
  activities: [
    { answers: [['1', 'two']], attempt: 2, exercise: 'e' },
    null,
    { program: 'OUTPUT 1', assignment: 'hangman' },
    { isDone: true },
  ],
};
const code = resultCode(RESULT);
const read = (text) => readResults(text)[0].result;
const fromFile = (path) => read(readFileSync(path, 'utf8'));

test('a result of version 2 opens whole', () => {
  expect(fromFile('app/teach/fixtures/result-v2.txt')).toEqual({ ...RESULT, id: read(code).id });
});

test('released codes come out in the same shape', () => {
  expect(fromFile('content/scenarios/fixtures/result-v1.txt')).toMatchObject({
    name: 'Pupil 1',
    title: 'A letter that occurs three times (Predict)',
    activities: [{ exercise: expect.any(String), attempt: 1 }],
  });
  const { activities } = fromFile('app/teach/fixtures/lesson-result-v1.txt');
  expect(activities[1]).toMatchObject({ variant: expect.any(Number), answers: expect.any(Array) });
});

test('the id follows the name and the answers, and not the time or the title', () => {
  const isSame = (change) => read(resultCode({ ...RESULT, ...change })).id === read(code).id;
  expect([{ at: 1 }, { title: 'New' }, { name: ' pupil  1' }].map(isSame)).toEqual([
    true,
    true,
    true,
  ]);
  expect([{ name: 'Pupil 2' }, { activities: [] }].map(isSame)).toEqual([false, false]);
});

test('a code is found in a wrapped and quoted email, beside one that is cut off', () => {
  const email = `Mine:\n> ${code.replace(/.{40}/g, '$&\r\n> ')}.\nThanks\n${code.slice(0, 60)}\n${code}`;
  expect(readResults(email)).toMatchObject([
    { result: RESULT, code },
    { problem: expect.stringContaining('This code has been cut off') },
    { result: RESULT, code },
  ]);
});

test('any name stays text, in a file whose own name is safe', () => {
  const named = { ...RESULT, name: '../=<b>Zoë</b> PTRESULT:' };
  const { name, text } = writeResultFile(named);
  expect(name).toBe('b Zoë b PTRESULT - Loops.txt');
  expect(readResults(text)).toMatchObject([{ result: named }]);
});

test('a damaged code is never read as other answers', () => {
  const property = fc.property(damaged(code), (text) => {
    for (const { result } of readResults(text)) if (result) expect(result).toMatchObject(RESULT);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '@/machines/compile/compile';
import { momentAt } from '@/machines/trace/moment';
import { damaged } from '@/machines/trace/testing/damaged';
import { play } from '@/machines/trace/testing/play';
import { runWordsFrom } from '../../play/runWords';
import { WRITE_COUNTS } from './browserSaves';
import { STORED_RUN } from './storedRun';

const VERSION_1 = readFileSync(new URL('fixtures/run-v1.txt', import.meta.url), 'utf8');

test('a version 1 run opens whole', () => {
  const { run, ...rest } = STORED_RUN.read(VERSION_1);
  expect(play(run.program, run).output).toEqual(['fig Zoë']);
  expect(rest).toMatchObject({
    position: 3,
    speed: 'slow',
    breakpoints: [3],
    words: { name: 'Week 1' },
  });
});

test('a run from a later version is not read', () => {
  expect(STORED_RUN.read(VERSION_1.replace('"version":1', '"version":2'))).toBeUndefined();
});

test('a damaged run is refused or can be replayed', () => {
  fc.assert(
    fc.property(damaged(VERSION_1), (text) => {
      const run = STORED_RUN.read(text)?.run;
      if (!run || compile(run.program).errors.length > 0) return;
      const trace = play(run.program, run);
      expect(momentAt(trace, trace.length).status).not.toBe('running');
    }),
    { seed: 6, numRuns: 300 },
  );
});

test('a run keeps a short list whole, and some of every subject of a long one', () => {
  const few = { name: 'Few', words: ['one', 'two'] };
  const many = { name: 'Many', words: Array.from({ length: 50_000 }, (_, at) => `word ${at}`) };
  const kept = (...subjects) => runWordsFrom({ name: 'List', subjects, keys: [] }).subjects;
  expect(kept(few)).toEqual([few]);
  const [fromFew, fromMany] = kept(few, many).map(({ words }) => words.length);
  expect(fromFew).toBe(1);
  expect(Math.abs(fromMany - 1950)).toBeLessThanOrEqual(50);
});

test('a version 1 list of games that have saved opens whole', () => {
  expect(WRITE_COUNTS.read('{"version":1,"data":[[7,2],[9,1]]}')).toEqual([
    [7, 2],
    [9, 1],
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '@/machines/compile/compile';
import { play } from '@/machines/trace/testing/play';
import { readGame } from '../games';

const game = compile(readGame('higher-lower').program);
const small = fc.integer({ min: -4, max: 4 });

test('agrees with an independent model on any bounds and guesses', () => {
  fc.assert(
    fc.property(fc.array(small, { maxLength: 16 }), fc.nat(), (numbers, seed) => {
      const trace = play(game, { inputs: numbers.map(String), seed });
      const left = [...numbers];
      while (left.length >= 2 && left[0] >= left[1]) left.splice(0, 2);
      const [lower, upper, ...guesses] = left;
      const { draws } = trace.run;
      expect(draws).toHaveLength(upper === undefined ? 0 : 1);
      const [secret] = draws;
      const judged = guesses
        .slice(0, guesses.indexOf(secret) + 1 || undefined)
        .filter((guess) => guess >= lower && guess <= upper)
        .map((g) => `${g} is ${g === secret ? 'correct!' : g < secret ? 'too low.' : 'too high.'}`);
      expect(trace.output.filter((line) => /^-?\d+ is/.test(line))).toEqual(judged);
      expect(trace.status).toBe(guesses.includes(secret) ? 'finished' : 'waiting');
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('the draw includes both ends', () => {
  const draws = Array.from(
    { length: 40 },
    (_, seed) => play(game, { inputs: ['-1', '1'], seed }).run.draws[0],
  );
  expect([...new Set(draws)].sort()).toEqual([-1, 0, 1]);
});

test.each(['abc', '2.5', ''])('"%s" gets a reason and another try', (entry) => {
  const trace = play(game, { inputs: [entry, '1', '9', entry, '4'], draws: [4] });
  const reasons = trace.console.filter(({ kind }) => kind === 'notice');
  expect(reasons.map(({ text }) => /whole number/.test(text))).toEqual([true, true]);
  expect(trace.output.at(-1)).toBe('4 is correct!');
});

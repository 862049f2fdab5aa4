import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBuiltInText } from './builtIn';
import { tidy } from './entries';
import { countWords, parseList, printList, withoutLines } from './listText';

const subjectsOf = (text) => withoutLines(parseList(text).subjects);

test('words stand under the heading above them, or under none', () => {
  expect(subjectsOf('loose\n\n# Birds\n barn   owl \n#Fish\ncod\n## birds\nwren\n#\nfree')).toEqual(
    [
      { name: '', words: ['loose', 'free'] },
      { name: 'Birds', words: ['barn owl', 'wren'] },
      { name: 'Fish', words: ['cod'] },
    ],
  );
});

test('entries are tidied so that they can be typed', () => {
  expect(subjectsOf('o’clock\ncafe\u0301\nice\u00a0cream\u200b\nWall–E')[0].words).toEqual([
    "o'clock",
    'café',
    'ice cream',
    'Wall-E',
  ]);
});

test('flagged entries are left out, and a word may be in two subjects', () => {
  const text = `# A\nwren\nWren\n...\n${'é'.repeat(60)}\n${'x'.repeat(61)}\n# B\n# C\nwren`;
  const { subjects, problems } = parseList(text);
  expect(problems.map(({ line, code }) => [line, code])).toEqual([
    [3, 'duplicate'],
    [4, 'no-letters'],
    [6, 'too-long'],
    [7, 'empty-subject'],
  ]);
  expect(subjects.map(({ words }) => words)).toEqual([['wren', 'é'.repeat(60)], ['wren']]);
});

test('reading stops at the first entry past the limit', () => {
  const { subjects, problems } = parseList(
    Array.from({ length: 100_005 }, (_, index) => `w${index}`).join('\n'),
  );
  expect(countWords(subjects)).toBe(100_000);
  expect(problems).toMatchObject([{ code: 'too-many', line: 100_001 }]);
});

const awkwardText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'#\\ \n\na\u0301\u200d'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
  size: 'medium',
});

test('a printed list reads back the same', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      expect(tidy(tidy(text))).toBe(tidy(text));
      expect(subjectsOf(printList(subjectsOf(text)))).toEqual(subjectsOf(text));
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('the built-in list is large and has nothing flagged', () => {
  const { subjects, problems } = parseList(readBuiltInText());
  expect(problems).toEqual([]);
  expect(countWords(subjects)).toBeGreaterThanOrEqual(240);
  expect(subjects.map(({ name }) => name)).toEqual(expect.arrayContaining(['College', 'Movies']));
});

import { expect, test } from 'vitest';
import { keywordsFrom } from './search';
import { programTerms } from './searchTerms';

const termsIn = (program) =>
  keywordsFrom(
    ...programTerms({
      run: { program, seed: 1, inputs: [], draws: [], loads: [] },
      stretch: { from: 0, to: 100 },
    }),
  ).split(' ');

test('only what runs is found', () => {
  const program = (limit) =>
    `// Task 2: Count\nFOR i = 1 TO 2\nFOR j = 1 TO ${limit}\nOUTPUT i MOD j\nNEXT j\nNEXT i`;
  const terms = ['nestedloop', 'mod', 'task2'];
  expect(terms.filter((term) => termsIn(program(2)).includes(term))).toEqual(terms);
  expect(terms.filter((term) => termsIn(program(0)).includes(term))).toEqual(['task2']);
});

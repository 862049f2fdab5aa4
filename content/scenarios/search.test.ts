import { expect, test } from 'vitest';
import { readScenarios } from './scenarios';
import { matchesSearch, onOffer } from './search';

const scenarios = onOffer(readScenarios());
const found = (search) =>
  scenarios.filter((it) => matchesSearch(search, it)).map((it) => it.number);

test.each(['14', ' 14 ', '#14', '/s/14/', 'https://school.example/s/14/#table', 'Scenario 14'])(
  '%j finds one scenario by its number',
  (search) => expect(found(search)).toEqual([14]),
);

test.each([
  ['iteration', 'Loops'],
  ['Selection', 'Conditions'],
  ['validation', 'Checking input'],
  ['subroutines', 'Procedures'],
  ['string manipulation', 'Text'],
])('%s finds all that teach %s', (search, concept) => {
  const teaching = scenarios.filter(({ concepts }) => concepts.includes(concept));
  expect(found(search)).toEqual(teaching.map(({ number }) => number));
});

test('every word must match, and a part of a number is not a match', () => {
  expect(found('binary searches')).toEqual([47]);
  expect(found('1')).toEqual([1]);
  expect(found('bubble hangman')).toEqual([]);
  expect(found('  ')).toHaveLength(scenarios.length);
});

test.each(['bubble', '48', '/s/48/#table', '49'])('%j finds only the newer bubble sort', (search) =>
  expect(found(search)).toEqual([49]),
);

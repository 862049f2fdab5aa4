import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../machines/compile/compile';
import { momentAt } from '../../../machines/trace/moment';
import { variablesAt } from '../../../machines/trace/report';
import { memoryStore } from '../../../machines/trace/saveStore';
import { summarise } from '../../../machines/trace/summary';
import { play } from '../../../machines/trace/testing/play';
import { readBuiltInWords } from '../../words/builtIn';
import { readGame } from '../games';
import { lastInputPosition, reply } from '../testing/moves';
import { firstDifference } from '../testing/shown';

const program = compile(readGame('hangman-plus').program);
const words = [
  { name: 'Pets', words: ['cat'] },
  { name: 'Drinks', words: ['tea'] },
];
const WIN = [...'cat'];
const LOSE = [...'zyxwvu'];

const roundOf = (...draws) => play(program, { inputs: ['1', '1'], draws }, { words });
const visit = (saves, ...inputs) =>
  play(program, { inputs: ['1', '1', ...inputs] }, { words, saves });
const scoreIn = (saves) => play(program, {}, { saves }).output[1];

test("has no diagnostics, and Hangman's step numbers", () => {
  const bandsOf = ({ states }) => new Set(states.map(({ handoutStep }) => handoutStep?.number));
  expect(program.diagnostics).toEqual([]);
  expect(bandsOf(program)).toEqual(bandsOf(compile(readGame('hangman').program)));
});

describe('themes and subjects', () => {
  test.each([
    ['1', 'Balloons left: 5'],
    ['2', 'Melted: 1 of 6'],
    ['3', 'Gallows: 1 of 6'],
  ])('theme %s has its own picture', (theme, picture) => {
    expect(reply(play(program, {}, { words }), theme, '1', 'z')[0]).toBe(picture);
  });

  test('the word comes from the chosen subject', () => {
    const trace = play(program, {}, { words });
    expect(reply(trace, '1')).toEqual(['Choose a subject.', '1 Pets', '2 Drinks']);
    reply(trace, '2');
    expect(variablesAt(trace)).toMatchObject({ Subject: 'Drinks', SecretWord: 'tea' });
  });

  test.each(['0', '3', 'pets', '', '1.5'])('%j is not a subject', (entry) => {
    const trace = play(program, { inputs: ['1'] }, { words });
    expect(reply(trace, entry)).toEqual([expect.stringContaining('Please')]);
    expect(reply(trace, '1')).toContain('Word: ___');
  });

  test('the theme can be changed between rounds', () => {
    expect(reply(roundOf(), ...WIN, 'theme', '2', 'yes', '1')[0]).toBe('Melted: 0 of 6');
  });
});

describe('guessing', () => {
  test('spaces, digits and punctuation show from the start', () => {
    expect(roundOf("Dr. Who's 2-way").output.at(-1)).toBe("Word: __. ___'_ 2-___");
  });

  test.each(['e', 'E', 'é', 'e\u0301', ' e '])(
    '%j finds e, E and é as they are written',
    (entry) => {
      expect(reply(roundOf('Été deux'), entry).at(-1)).toBe('Word: É_é _e__');
    },
  );

  test.each([
    ['z', 'You have already tried z.'],
    ['Z', 'You have already tried z.'],
    ['á', 'You have already tried a.'],
    ...['7', '', ' ', '_', 'ct', '🐈'].map((entry) => [entry, 'Please type one letter.']),
  ])('%j costs nothing', (entry, reason) => {
    const trace = roundOf();
    expect(reply(trace, 'z', 'a', entry)).toEqual([reason]);
    expect(variablesAt(trace)).toMatchObject({ BadGuesses: 1, LettersGuessed: 'za' });
  });

  test('a screen reader is told where the blanks are', () => {
    const trace = roundOf();
    reply(trace, 'c', 't');
    expect(summarise(trace, momentAt(trace, trace.length), 'move')).toContain('Word: c blank t.');
  });

  test('six misses lose, and five do not', () => {
    expect(reply(roundOf(), ...LOSE)[0]).toBe('You lose. The word was: cat');
    expect(reply(roundOf(), ...LOSE.slice(1), ...WIN)[0]).toBe('You win! The word was: cat');
  });

  test('any entry is won by typing its own characters', () => {
    const builtIn = readBuiltInWords().flatMap((subject) => subject.words);
    const foreign = ['Straße', 'İzmir', 'Οδυσσέας', 'Йошкар-Ола', 'Việt Nam', 'snake_case', '日本'];
    const property = fc.property(fc.constantFrom(...builtIn, ...foreign), (word) => {
      const trace = roundOf(word);
      for (const character of word) if (!variablesAt(trace).Wins) reply(trace, character);
      expect(variablesAt(trace)).toMatchObject({ GuessWord: word, BadGuesses: 0, Wins: 1 });
    });
    fc.assert(property, { seed: 3, numRuns: 100, examples: foreign.map((word) => [word]) });
  });
});

describe('the score', () => {
  test('is kept between rounds and visits, until it is reset', () => {
    const saves = memoryStore();
    expect(visit(saves, ...WIN, 'y', '1', ...LOSE, 'n').status).toBe('finished');
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 1');
    const trace = visit(saves, ...WIN);
    expect(scoreIn(saves)).toBe('Wins: 2 Losses: 1');
    expect(reply(trace, 'maybe')[0]).toBe('Please type Y, N, T or R.');
    expect(reply(trace, 'r')[0]).toBe('Wins: 0 Losses: 0');
    expect(scoreIn(saves)).toBe('Wins: 0 Losses: 0');
  });

  test('counts a win once, however it is rewound and played again', () => {
    const saves = memoryStore();
    const trace = visit(saves, ...WIN);
    const lastGuess = lastInputPosition(trace);
    trace.answer('t', lastGuess);
    expect([...trace.record().steps()]).toHaveLength(trace.length);
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 0');

    trace.answer('z', lastGuess);
    expect(scoreIn(saves)).toBe('Wins: 0 Losses: 0');
    const reloaded = play(program, trace.record().run, { words, saves });
    reply(reloaded, 't');
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 0');

    play(program, reloaded.run, { words, saves });
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 0');
  });

  test('a reset can be taken back', () => {
    const saves = memoryStore();
    const trace = visit(saves, ...WIN, 'r');
    trace.answer('y', lastInputPosition(trace));
    reply(trace.record(), '1', ...WIN);
    expect(scoreIn(saves)).toBe('Wins: 2 Losses: 0');
  });

  test.each([0, 1])('survives going back to answer %i differently, and is shown', (answers) => {
    const saves = memoryStore();
    const trace = play(program, visit(saves, ...WIN).run, { words, saves });
    trace.answer('2', trace.nextInput(0) + answers);
    expect(variablesAt(trace.record()).Wins).toBe(1);
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 0');
  });

  test('counts the rounds of two windows that are open at once', () => {
    const saves = memoryStore();
    const [first, second] = [visit(saves), visit(saves)];
    reply(first, ...WIN);
    reply(second, ...LOSE);
    expect(scoreIn(saves)).toBe('Wins: 1 Losses: 1');
  });
});

describe('the secret', () => {
  test('makes no difference to any step, in a second round too', () => {
    const [one, other] = ['Red café', 'pig Lamé'].map((word) => {
      const trace = roundOf('cat', word);
      reply(trace, ...WIN, 'y', '1', 'a', 'z');
      return trace;
    });
    expect(firstDifference(one, other)).toBeUndefined();
    expect(firstDifference(one, other, { reveal: true })).toBeDefined();
  });

  test('shows when the round ends', () => {
    const trace = roundOf();
    reply(trace, ...LOSE);
    expect(momentAt(trace, trace.length).variable('SecretWord').value).toBe('cat');
  });
});

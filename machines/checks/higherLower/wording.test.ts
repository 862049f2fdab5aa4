import { expect, test } from 'vitest';
import { outcomeIn } from './wording';

const PLAIN = {
  tooLow: [
    'Too low',
    'to low',
    'No, 30 is TOO SMALL!',
    'Go higher',
    'Try a bigger number',
    'My number is higher.',
  ],
  tooHigh: [
    'Not quite - too high',
    'Guess lower',
    'Too big. Another go?',
    'Your guess is higher than mine',
  ],
  correct: [
    'Correct! Play again?',
    '30 is correct',
    'Thats correct',
    'You’ve won',
    'Well done Sam',
    "That's right",
    'You guessed the number',
  ],
};

test.each(Object.entries(PLAIN))('plain words for %s', (outcome, texts) => {
  for (const text of texts) expect(outcomeIn(text), text).toBe(outcome);
});

test.each([
  'Lower',
  'Higher!',
  'Yay',
  'Guess from low to high',
  'Incorrect',
  'That is not correct',
  "That isn't right",
  'Too low or too high',
  'Too low, go lower',
  'Is it too low?',
  'Guess the correct number',
  'The correct number is 30',
  'Correct answer was 30',
  'You won’t get it',
  'Well done for trying',
  'Right then, next guess',
  'Pick a lower bound',
])('%j is left to a person', (text) => expect(outcomeIn(text)).toBeUndefined());

import { expect, test } from 'vitest';
import { survey } from './testing/survey';

/** `PLAYTRACE_ALL_MUTANTS=1` takes every one, which for Battle Boats is over an hour. */
const ALL = { broken: Infinity, sound: Infinity };

test.each([
  ['higher-lower', { broken: 250, sound: 10 }],
  ['hangman', { broken: 80, sound: 15 }],
  ['battle-boats', { broken: 40, sound: 12 }],
])(
  'the checks of %s agree with brute force on its mutants',
  (id, least) => {
    const { broken, sound, undecided, wrong } = survey(
      id,
      process.env.PLAYTRACE_ALL_MUTANTS ? ALL : least,
    );
    expect(wrong).toEqual([]);
    expect(broken).toBeGreaterThanOrEqual(least.broken);
    expect(sound).toBeGreaterThanOrEqual(least.sound);
    expect(undecided.length, undecided.join('\n')).toBeLessThanOrEqual((broken + sound) / 10);
  },
  0,
);

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UnreadableError } from '@/content/formats/UnreadableError';
import { readExerciseLink } from '@/content/scenarios/exerciseFormat';
import { readScenario } from '@/content/scenarios/scenarios';
import { readShortAddress } from '@/content/scenarios/shortAddress';
import { exerciseFor, exerciseId } from '@/machines/exercises/exercise';
import { variantsOf } from '../testing/results';
import { addressOf, iframeFor } from './addresses';

const boats = readScenario('occupied-square');
const open = (address, scenario = boats) => readShortAddress(scenario, address.split('#')[1]);

test('a ready scenario has an address to write on a whiteboard', () => {
  expect(addressOf(exerciseFor(boats, 'table'), boats)).toBe(`/s/${boats.number}/#table&set`);
});

test('either kind of address opens the very variant that was set', () => {
  const set = { ...exerciseFor(boats, 'table'), layout: 'columns' };
  for (const { exercise } of variantsOf(set, 3)) {
    const short = addressOf(exercise, boats);
    expect(short.length).toBeLessThan(400);
    for (const opened of [open(short), readExerciseLink(addressOf(exercise, undefined))]) {
      expect(exerciseId(opened)).toBe(exerciseId(exercise));
      expect(opened.variant).toBe(exercise.variant);
      expect(opened.scenario.aim).toBe(exercise.scenario.aim);
    }
  }
});

test('a variant’s address of version 1 opens, unless it is cut off', () => {
  const address = readFileSync(new URL('../fixtures/variant-v1.txt', import.meta.url), 'utf8');
  const scenario = readScenario('correct-guess');
  expect(open(address, scenario)).toMatchObject({
    variant: 2,
    scenario: { run: { inputs: ['6', '14', '11'], draws: [11] } },
  });
  expect(() => open(address.slice(0, -20), scenario)).toThrow(UnreadableError);
});

test('a title cannot break out of the embed code', () => {
  const code = iframeFor('https://school.example/s/1/#table&set', '"><script>');
  expect(code).toContain('title="&#34;&#62;&#60;script&#62;"');
  expect(code).toContain('#table&#38;set"');
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { exerciseFor, exerciseId } from '@/machines/exercises/exercise';
import { mark, prepareExercise } from '@/machines/exercises/prepare';
import { damaged } from '@/machines/trace/testing/damaged';
import { UnreadableError } from '../formats/UnreadableError';
import { readResults } from '../results/readResults';
import {
  exerciseAddress,
  readExerciseFile,
  readExerciseVariants,
  readExerciseLink,
  writeExerciseFile,
} from './exerciseFormat';
import { readScenario } from './scenarios';
import { readShortAddress, shortAddress } from './shortAddress';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const [file, link] = [fixture('exercise-v1.json'), fixture('exercise-link-v1.txt')];
const exercise = await readExerciseFile(Buffer.from(file));
const [{ result }] = readResults(fixture('result-v1.txt'));

test('a version 1 link, file and result still open, and get the same mark', () => {
  expect(readExerciseLink(link)).toEqual(exercise);
  const [answer] = result.activities;
  expect([result.name, answer.exercise]).toEqual(['Pupil 1', exerciseId(exercise)]);
  expect(mark(prepareExercise(exercise), answer.answers)).toMatchObject({ score: 7, total: 8 });
});

test('a version 2 file holds every variant, each with its own key', async () => {
  const text = fixture('exercise-v2.json');
  const variants = await readExerciseVariants(Buffer.from(text));
  expect(variants.map((each) => mark(prepareExercise(each), []).items.at(-1).expected)).toEqual([
    '8',
    '14',
  ]);
  expect(JSON.parse(writeExerciseFile(...variants).text)).toEqual(JSON.parse(text));
  expect(await readExerciseVariants(Buffer.from(file))).toEqual([exercise]);
});

describe('an exercise', () => {
  test("keeps its id through a link or a file, and leaves the teacher's notes behind", async () => {
    const own = { ...exerciseFor(readScenario('losing'), 'table'), variant: 3 };
    const copies = [
      readExerciseLink(`https://school.example${exerciseAddress(own)}&projector`),
      await readExerciseFile(Buffer.from(writeExerciseFile(own).text)),
    ];
    for (const copy of copies) {
      expect([exerciseId(copy), copy.variant, copy.scenario.notes]).toEqual([
        exerciseId(own),
        3,
        '',
      ]);
    }
  });

  test('opens however its file was saved', async () => {
    const marked = `\ufeff${file.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) {
      expect(await readExerciseFile(Buffer.from(marked, encoding))).toEqual(exercise);
    }
  });

  test.each([
    ['', 'empty'],
    [file.slice(0, 500), 'damaged or cut off'],
    [file.replace('"predict"', '"bug"'), 'damaged'],
    [file.replace('"version": 1', '"version": 3'), 'newer Playtrace'],
    ['{ "playtrace": "exercise", "version": 2, "data": [] }', 'damaged'],
    [fixture('result-v1.txt'), 'not a Playtrace exercise'],
    ['%PDF-1.7', 'not a Playtrace exercise'],
    [' '.repeat(8_000_001), 'over 8 MB'],
  ])('file that cannot be read says why: %#', async (text, message) => {
    await expect(readExerciseFile(Buffer.from(text))).rejects.toThrow(message);
  });

  test('link that is cut short says so', () => {
    expect(() => readExerciseLink(link.slice(0, 300))).toThrow('cut off');
  });

  test('that is damaged opens or gives a message, and never crashes', async () => {
    await fc.assert(
      fc.asyncProperty(damaged(file), damaged(link), async (text, address) => {
        for (const read of [
          () => readExerciseFile(Buffer.from(text)),
          () => readExerciseLink(address),
        ]) {
          try {
            prepareExercise(await read());
          } catch (error) {
            expect([UnreadableError.name, 'ExerciseError']).toContain(error.name);
          }
        }
      }),
      { seed: 2, numRuns: quickOrSlow(30, 150) },
    );
  });
});

test('a short address carries the kind, layout and columns', () => {
  const scenario = readScenario('14');
  const choices = { kind: 'table', layout: 'columns', columns: ['Grid[2, 3]', 'Row in Fire'] };
  expect(readShortAddress(scenario, shortAddress(14, choices).split('#')[1])).toMatchObject(
    choices,
  );
  expect(
    ['', 'Predict', 'set&layout=rows'].map((text) => readShortAddress(scenario, text).kind),
  ).toEqual(['watch', 'predict', 'watch']);
  expect(readShortAddress(readScenario('51'), '').kind).toBe('bug');
});

test.each(['bug', 'tabel', 'essay&set', 'constructor'])(
  'the address #%s gets a message',
  (text) => {
    expect(() => readShortAddress(readScenario('14'), text)).toThrow(
      `no exercise called “${text.split('&')[0]}”. It has Row by row, Watch, Predict, Trace table, Put in order and Fill the gap.`,
    );
  },
);

test('a link or file of an unknown kind gets a message that names it', async () => {
  const unknown = exerciseFor(readScenario('14'), 'essay');
  const message = 'no kind of exercise called “essay”';
  expect(() => readExerciseLink(exerciseAddress(unknown))).toThrow(message);
  const bytes = new TextEncoder().encode(writeExerciseFile(unknown).text);
  await expect(readExerciseFile(bytes)).rejects.toThrow(message);
  expect(() => prepareExercise(unknown)).toThrow('no exercise called “essay”');
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { resultCode, writeResultFile } from '@/content/scenarios/result';
import { readScenario } from '@/content/scenarios/scenarios';
import { damaged } from '@/machines/trace/testing/damaged';
import { preparedFrom, resultFor, variantsOf } from '../testing/results';
import { packArrivals, readFiles, readText, unpackArrivals } from './arrivals';
import { copiesOf, sortResults } from './classMarks';
import { averagePercent, marksCsv, missedQuestions, noteOn } from './report';

const banana = preparedFrom('letter-three-times');
const variants = variantsOf({ ...banana.exercise, columns: ['GuessWord', 'Location'] }, 3);
const exercises = copiesOf(
  ['letter-three-times', 'a-miss'].map(readScenario),
  variants.map(({ exercise }) => exercise),
);
const copies = { exercises };
const sorted = (...results) =>
  sortResults(
    results.map((result, at) => ({ source: `${at + 1}.txt`, result })),
    copies,
  );
const scoresIn = ({ results }) => results.map(({ name, marks }) => [name, marks.score]);
const fromFile = (path, content) => readFiles([{ path, file: new Blob([content]) }]);
const LAST = banana.table.rows.length - 1;

test('a ready scenario is marked without having been handed out', () => {
  const { groups } = sorted(
    resultFor(banana, 'Pupil 10'),
    resultFor(banana, 'Pupil 2', [[LAST, 0, '7']]),
  );
  expect(groups.map(scoresIn)).toEqual([
    [
      ['Pupil 2', 6],
      ['Pupil 10', 7],
    ],
  ]);
});

test('variants share a table, and each is marked against its own key', () => {
  const [first, second, third] = variants;
  const copied = { ...resultFor(third, 'Copier'), answers: resultFor(second, '').answers };
  const { groups } = sorted(resultFor(first, 'One'), resultFor(second, 'Two'), copied);
  expect(groups).toHaveLength(1);
  const [[, copierScore], ...honest] = scoresIn(groups[0]);
  expect(honest).toEqual([
    ['One', 7],
    ['Two', 7],
  ]);
  expect(copierScore).toBeLessThan(7);
});

test('what a result says of its title and variant is not believed', () => {
  const { groups } = sorted({ ...resultFor(variants[1], 'Pupil'), title: 'Easy', variant: 9 });
  expect(groups[0].name).toBe('A letter that occurs three times (Trace table)');
  expect(groups[0].results[0].exercise.variant).toBe(2);
});

test('duplicates and strays are flagged, and the rest are marked', () => {
  const { groups, flags } = sorted(
    resultFor(banana, 'Pupil 1'),
    resultFor(banana, ' pupil  1'),
    resultFor(banana, 'Pupil 2'),
    resultFor(preparedFrom('a-miss'), 'Pupil 3'),
    resultFor(preparedFrom('losing'), 'Pupil 4'),
  );
  expect(scoresIn(groups[0])).toEqual([
    ['Pupil 1', 7],
    ['Pupil 2', 7],
  ]);
  expect(scoresIn(groups[1]).map(([name]) => name)).toEqual(['Pupil 3']);
  expect(flags).toMatchObject([
    { arrival: { source: '2.txt' }, kind: 'Duplicate', message: expect.stringContaining('1.txt') },
    {
      arrival: { source: '5.txt' },
      kind: 'Another exercise',
      message: expect.stringContaining('Pupil 4'),
    },
  ]);
});

test('the average is rounded once, at the end', () => {
  const results = [4, 3].map((score) => ({ marks: { score, total: 6 } }));
  expect(averagePercent(results)).toBe(58);
});

test('a result that stops short says so, but one with a gap does not', () => {
  const whole = resultFor(banana, 'Short');
  const { groups } = sorted(
    { ...whole, answers: whole.answers.slice(0, -3) },
    { ...whole, name: 'Gap', answers: whole.answers.with(1, []).with(2, []) },
  );
  expect(groups[0].results.map(noteOn)).toEqual(['', 'Last 3 left blank']);
});

test('two pupils with one name both count, and are pointed out', () => {
  const { groups } = sorted(resultFor(banana, 'Sam'), resultFor(banana, 'Sam', [[LAST, 0, '']]));
  expect(groups[0].results.map(({ sharesName }) => sharesName)).toEqual([true, true]);
});

test('the most missed question comes first, with its commonest wrong answer', () => {
  const { groups } = sorted(
    resultFor(banana, 'A', [[LAST, 0, '6']]),
    resultFor(banana, 'B', [[LAST, 0, '6']]),
    resultFor(banana, 'C', [
      [LAST, 0, ''],
      [LAST - 1, 1, 'banana'],
    ]),
  );
  expect(missedQuestions(groups[0].results)).toMatchObject([
    {
      label: expect.stringMatching(/Location \(3rd of 3\)$/),
      missed: 3,
      expected: 'NOT_FOUND',
      commonest: { given: '6', count: 2 },
    },
    { missed: 1, commonest: undefined },
  ]);
});

test('the CSV has a column for each mark, and names stay text', () => {
  const { groups } = sorted(
    resultFor(banana, '=1+1', [[LAST, 0, '6']]),
    resultFor(banana, 'O"Neil, Zoë'),
  );
  const { data } = Papa.parse(marksCsv(groups[0].results), { header: true, skipEmptyLines: true });
  expect(data).toMatchObject([
    { Name: "'=1+1", Mark: '6', 'Out of': '7', Percent: '86' },
    { Name: 'O"Neil, Zoë', Mark: '7', Percent: '100' },
  ]);
  expect(Object.values(data[0]).slice(8).join('')).toBe('11111100');
});

test('a file gives the same result however it was saved', async () => {
  const result = resultFor(banana, 'Zoë');
  const { text } = writeResultFile(result);
  const forwarded = text.replace(/.{40}/g, '$&\n> ');
  for (const content of [text, Buffer.from(`\ufeff${text}`, 'utf16le'), forwarded]) {
    expect(await fromFile('a.txt', content)).toEqual([{ source: 'a.txt', result }]);
  }
});

test.each([
  ['', /empty/],
  ['%PDF-1.7', /PDF/],
  ['My homework', /no result here/],
  ['x'.repeat(9_000_000), /8 MB/],
])('a file that is no result says why (%#)', async (content, reason) => {
  expect(await fromFile('a', content)).toEqual([
    { source: 'a', problem: expect.stringMatching(reason) },
  ]);
});

test('a damaged code is never marked differently, and never costs its neighbour', () => {
  const [hurt, whole] = ['Hurt', 'Whole'].map((name) => resultCode(resultFor(banana, name)));
  const property = fc.property(damaged(hurt), (code) => {
    const { groups } = sortResults(readText('pasted', `${code}\n${whole}`), copies);
    expect(scoresIn(groups[0]).filter(([name, score]) => name !== 'Hurt' || score !== 7)).toEqual([
      ['Whole', 7],
    ]);
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test('results kept in a tab at version 1 are read back', () => {
  const text = readFileSync(new URL('../fixtures/results-v1.txt', import.meta.url), 'utf8');
  const arrivals = unpackArrivals(text);
  expect(arrivals).toMatchObject([
    { source: 'one.txt', result: { name: 'Pupil 1' } },
    { source: 'two.txt', problem: 'This file is empty.' },
  ]);
  expect(unpackArrivals(packArrivals(arrivals))).toEqual(arrivals);
});

test('a value written where nothing changes is listed with the answers', () => {
  const [{ results }] = sorted(resultFor(banana, 'Pupil 1', [[LAST, 1, 'zzz']])).groups;
  const label = `Row ${LAST + 1}, line ${banana.table.rows[LAST].line}: GuessWord`;
  expect(results[0].marks.extras).toEqual([{ label, given: 'zzz' }]);
});

test('a file that is cut off is called a file', async () => {
  const { text } = writeResultFile(resultFor(banana, 'Pupil 1'));
  expect(await fromFile('cut.txt', text.slice(0, -30))).toEqual([
    { source: 'cut.txt', problem: 'This file has been cut off. Ask for it again.' },
  ]);
});

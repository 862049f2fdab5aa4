import { expect, test } from 'vitest';
import { sampled } from '../../scripts/testing/quickOrSlow';
import { format } from '../../machines/language/editing/format';
import { readGames } from '../games/games';
import { solutions } from '../../machines/checks/testing/solutions';
import { readOneFile } from './givenFiles';
import { programIn } from './programIn';
import { asWord, named, paragraph } from './testing/files';

const asPage = (source, title) =>
  `<html><body><h1>${title}</h1>${source
    .split('\n')
    .map((line) => {
      const text = line
        .trim()
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('  ', ' &nbsp;');
      return `<p style="margin-left:${line.search(/\S|$/) * 10}px">${text}<br></p>`;
    })
    .join('\n')}`;

const PROGRAMS = [
  ...readGames().map(({ id, program }) => ({ name: id, source: program })),
  ...solutions(),
];

test.each(sampled(PROGRAMS, 3))('$name is the same program in a document', async ({ source }) => {
  const title = 'Guess the number';
  const tidy = (text) => format(text).trim();
  for (const file of [asWord(source, paragraph(title)), asPage(source, title)]) {
    const { text } = programIn(await readOneFile(named('work', file)));
    expect(tidy(text)).toBe(tidy(`// ${title}\n${source}`));
  }
});

const CODE = ['total = 0', 'INPUT guess', 'OUTPUT total + guess'];
const commented = (lines) => lines.map((line) => line && `// ${line}`);

/** What a text file, a Markdown file, a paste and a Word file all give. */
async function readEveryWay(lines) {
  const text = lines.join('\n');
  const pasted = programIn({ text });
  const files = [named('a.txt', text), named('a.md', text), named('a.docx', asWord(text))];
  for (const file of files) expect(programIn(await readOneFile(file))).toEqual(pasted);
  // Results reads a program once to place it, and again to check it.
  expect(programIn(pasted)).toEqual(pasted);
  return pasted;
}

test.each([
  [['Pupil One', 'CS 101', '12 October 2026', 'Higher/Lower game', ''], [], 'Lines 1 to 4 were'],
  [
    ['Name: Pupil One', 'Class: 9B', 'Date: 12/10/2026', 'Guess the number'],
    [],
    'Lines 1 to 4 were',
  ],
  [['pupil one (9B)', 'GUESS THE NUMBER'], [], 'Lines 1 to 2 were'],
  [['Pupil One', 'Random number game'], [], 'Lines 1 to 2 were'],
  [['Number Guessing Game', 'Pupil One'], [], 'Lines 1 to 2 were'],
  [['Pupil One'], ['', 'Pupil One'], 'Lines 1 and 6 were'],
  [[], ['', 'Thanks,', 'Pupil One'], 'Lines 5 to 6 were'],
  [[], ['Kind regards', 'Pupil One', 'Sent from my phone'], 'Lines 4 to 6 were'],
])('%j above and %j below become comments in place', async (above, below, lines) => {
  expect(await readEveryWay([...above, ...CODE, ...below])).toEqual({
    text: [...commented(above), ...CODE, ...commented(below)].join('\n'),
    assumption: `${lines} taken for a heading or notes, and not run.`,
  });
});

test.each([
  'INPT guess',
  'inptu guess',
  'Ouput "Welcome"',
  'WHLE guess < 3',
  'DECLAER total',
  'RECIEVE guess FROM KEYBOARD',
  'total 0',
  'setup(',
  'import math',
  'CLASS Lamp',
  'Shuffle the cards',
  'The computer decides on a secret',
])('%s stays, with or without a name above it', async (line) => {
  expect(await readEveryWay([line, ...CODE])).toEqual({ text: [line, ...CODE].join('\n') });
  const { text } = await readEveryWay(['Pupil One', line, ...CODE]);
  expect(text).toBe(['// Pupil One', line, ...CODE].join('\n'));
});

test.each([
  [[...CODE, 'Thanks for playing']],
  [[...CODE, 'OUPUT total']],
  [["OUTPUT 'Write a program'", ...CODE]],
  [['Pupil One', 'Write a program that adds.', '```', ...CODE, '```', 'Thanks']],
  [['/*', 'Pupil One', '*/', ...CODE]],
  [['Pupil One', 'I did not finish']],
])('%j is left as it is', async (lines) => {
  expect(await readEveryWay(lines)).toEqual({ text: lines.join('\n') });
});

test('an underline or a comment does not end the heading, and a title does not hide code', async () => {
  const read = async (...above) => (await readEveryWay([...above, ...CODE])).text.split('\n');
  expect(await read('# Random game', 'Homework', '========', 'pupil one')).toEqual([
    ...['# Random game', '// Homework', '========', '// pupil one'],
    ...CODE,
  ]);
  expect(await read('lives = 3', 'Solution')).toEqual(['lives = 3', '// Solution', ...CODE]);
});

test('a text with nothing around its program is untouched', () => {
  for (const text of ['', 'INPUT a \r\nOUTPUT a\r\n', ...PROGRAMS.map(({ source }) => source)]) {
    expect(programIn({ text })).toEqual({ text });
  }
});

test.each(['IT-140 Module Four', 'IT 140', 'CS101: Loops', 'COMP 1405 (Section B)'])(
  'the course code in %j is no step',
  (heading) => {
    const text = `Pupil One\n${heading}\n\nSTART game\nINPUT n\nEND game`;
    expect(programIn({ text }).text).toContain(`// Pupil One\n// ${heading}\n\nSTART`);
  },
);

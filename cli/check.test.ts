import { readFileSync } from 'node:fs';
import { readAssignment } from '../content/assignments/builtIn';
import { asWord, zip } from '../content/formats/testing/files';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mutant, solution } from '../machines/checks/testing/solutions';
import { folderWith, playtrace, statusWhenUnread } from './testing/playtrace';
import { expandWildcards } from './wildcards';

const FILES = {
  'a.pseudo': Buffer.from(`\ufeff${solution('flag').source.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'b.pseudo': mutant('flag', 'stuck'),
  'c.pseudo': 'Keep asking until they get it',
  'd.pseudo': '%PDF-1.7',
  'e.pseudo': 'OUTPUT "Hello"',
};
const check = (files, ...args) => playtrace(['check', ...args], { cwd: folderWith(files) });
const GAME = ['--game', 'higher-lower'];

test('--json has an entry for each file, whatever is wrong with the others', () => {
  const { status, stdout, stderr } = check(FILES, '*.pseudo', 'gone.txt', ...GAME, '--json');
  const unreadable = (file, message) => ({
    file,
    verdict: 'unreadable',
    problems: [
      { code: 'unreadable', line: 1, message: expect.stringMatching(message), inputs: [] },
    ],
  });
  expect(JSON.parse(stdout)).toMatchObject([
    { file: 'a.pseudo', verdict: 'pass', problems: [] },
    {
      file: 'b.pseudo',
      verdict: 'problems',
      problems: [
        { code: 'loop-without-input', line: 4, message: expect.any(String), inputs: ['40', '20'] },
      ],
    },
    unreadable('c.pseudo', /can't run this line/),
    unreadable('d.pseudo', /PDF/),
    { file: 'e.pseudo', verdict: 'undecided', problems: [] },
    unreadable('gone.txt', /no such file/),
  ]);
  expect(stderr).toMatch(/^c\.pseudo:1:1: I can't run this line/m);
  expect(stderr).toMatch(/^e\.pseudo: warning: I could not find where/m);
  expect(status).toBe(1);
});

test('the options printed with a finding make `run` show it', () => {
  const cwd = folderWith({ 'b.pseudo': mutant('flag', 'range') });
  const { stdout } = playtrace(['check', 'b.pseudo', ...GAME], { cwd });
  expect(stdout).toMatch(/^b\.pseudo: problems\nb\.pseudo:18:1: out-of-range-accepted: /);
  const options = /run with (.*)/.exec(stdout)[1].split(' ');
  expect(playtrace(['run', 'b.pseudo', ...options], { cwd }).stdout).toBe('Too high.\n');
});

test('--csv has a row for each file in a folder, and no name becomes a formula', () => {
  const files = { '=1+1.txt': FILES['b.pseudo'], 'set/a.md': FILES['a.pseudo'], '.DS_Store': '\0' };
  const rows = check(files, '.', ...GAME, '--csv').stdout.split('\r\n');
  expect(rows).toEqual([
    '\ufefffile,verdict,problems,feedback,The bounds and the number,A guess in range,The three replies,Play until it is found',
    expect.stringMatching(/^'=1\+1\.txt,problems,loop-without-input,"Line 4: .*inputs 40, 20/),
    `${join('set', 'a.md')},pass,,,pass,pass,pass,pass`,
    '',
  ]);
});

test("without --game, a game's own rules are not checked", () => {
  const { status, stdout, stderr } = check({ 'a.txt': mutant('flag', 'range') }, 'a.txt');
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'a.txt: pass\n' });
  expect(stderr).toMatch(/Only the general checks ran.*--game higher-lower/);
});

test.each([[[]], [['a', '--game', 'chess']], [['a', '--json', '--csv']]])(
  '%j is wrong usage',
  (args) => expect(check({}, ...args).status).toBe(2),
);

test('patterns match as they do in a shell', () => {
  const folder = folderWith({
    'x/a (1).PSEUDO': '',
    'y/b.pseudo': '',
    'y/.c.pseudo': '',
    'y/d.txt': '',
  });
  const inFolder = (...names) => names.map((name) => join(folder, name));
  const expand = (pattern) => expandWildcards(join(folder, pattern));
  expect(expand('*/*.pseudo')).toEqual(inFolder('x/a (1).PSEUDO', 'y/b.pseudo'));
  expect(expand('?/d.txt')).toEqual(inFolder('y/d.txt'));
  expect(expand('*.md')).toEqual(inFolder('*.md'));
});

test('problems set the status even when the reader, such as `head`, has gone', async () => {
  expect(await statusWhenUnread(['check', folderWith(FILES), ...GAME])).toBe(1);
});

test('--game and --assignment give each stage its status, and note a near copy', () => {
  const files = {
    'copy.txt': readAssignment('hangman').model.replaceAll('Location', 'At'),
    'begun.txt': 'SET SecretWord = RANDOM_WORD()',
    'sum.txt': 'INPUT a\nINPUT b\nOUTPUT a + b',
    'sum.json': readFileSync(join(import.meta.dirname, '../content/fixtures/assignment-v1.json')),
  };
  const entries = (...args) => JSON.parse(check(files, ...args, '--json').stdout);
  const [copy, begun] = entries('copy.txt', 'begun.txt', '--game', 'hangman');
  expect(copy).toMatchObject({ verdict: 'pass', nearCopy: expect.stringContaining('own Hangman') });
  expect(begun.verdict).toBe('problems');
  expect(begun.stages.slice(0, 2)).toEqual([
    { id: 'step-2', title: 'Step 2: Pick a word', status: 'pass' },
    { id: 'step-3', title: 'Step 3: Hide it', status: 'todo' },
  ]);
  expect(check(files, 'begun.txt', '--game', 'hangman').stderr).toMatch(
    /Still to do: Step 3.* There is no GuessWord yet/,
  );
  expect(entries('sum.txt', '--assignment', 'sum.json')).toMatchObject([{ verdict: 'pass' }]);
  expect(check(files, 'sum.txt', '--assignment', 'sum.txt').stderr).toContain(
    'not a Playtrace assignment',
  );
});

test('a zip has an entry for each submission, with its student, and a Word file runs', () => {
  const ada = 'lovelaceada_4021_88310_game.docx';
  const cwd = folderWith({
    'class.zip': zip({ [ada]: asWord(mutant('flag', 'range')), 'scan.pdf': '%PDF-1.7' }),
    'loop.docx': asWord('FOR n = 1 TO 2\n  OUTPUT n\nOUTPUT "done"'),
  });
  const output = (...args) => playtrace(args, { cwd }).stdout;
  expect(JSON.parse(output('check', 'class.zip', ...GAME, '--json'))).toMatchObject([
    {
      file: `class.zip/${ada}`,
      student: 'lovelaceada',
      studentId: '4021',
      problems: [{ code: 'out-of-range-accepted', line: 18 }],
    },
    { file: 'class.zip/scan.pdf', verdict: 'unreadable' },
  ]);
  expect(output('check', 'class.zip', '--csv')).toContain(
    `feedback,student,student id\r\nclass.zip/${ada},pass,,,lovelaceada,4021`,
  );
  expect(output('run', 'loop.docx')).toBe('1\n2\ndone\n');
});

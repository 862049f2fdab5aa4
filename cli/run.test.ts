import { describe, expect, test } from 'vitest';
import { folderWith, playtrace } from './testing/playtrace';

const DOUBLE = 'INPUT "Number?", n\nOUTPUT "Twice that is", n * 2\n';

const runFile = (source, args = [], input = '') =>
  playtrace(['run', 'a.pseudo', ...args], { cwd: folderWith({ 'a.pseudo': source }), input });

const each = (option, values) => values.flatMap((value) => [option, value]);

describe('playing', () => {
  test('a game takes its inputs and draws from options', () => {
    const args = ['run', 'hangman', '--draw', 'banana', ...each('--input', [...'azbn'])];
    const { status, stdout, stderr } = playtrace(args, { cwd: folderWith() });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/You win! The word was: banana\n$/);
  });

  test('real code that prints and asks in one line keeps its order', () => {
    const cwd = folderWith({
      'a.py': 'x = input(print("Hi")) + input("A") + input("BB")\nprint(x)',
    });
    const run = (input) => playtrace(['run', 'a.py'], { cwd, input }).stdout;
    expect([run(''), run('1\n2\n3\n')]).toEqual(['Hi\nNone', 'Hi\nNoneABB123\n']);
  });

  test.each(['21\n', '21', '21\r\n', '\ufeff21\r\n'])('reads %j from standard input', (input) => {
    expect(runFile(DOUBLE, [], input)).toEqual({
      status: 0,
      stdout: 'Twice that is 42\n',
      stderr: '',
    });
  });

  test('an input may be empty or negative', () => {
    const source = 'INPUT a\nINPUT b\nOUTPUT LENGTH(a), b + 1';
    expect(runFile(source, each('--input', ['', '-5'])).stdout).toBe('0 -4\n');
  });

  test('a seed decides every draw that is not fixed', () => {
    const source = 'OUTPUT RANDOM(1, 6), RANDOM(1, 1000000), RANDOM_WORD()';
    const [first, again, other] = ['7', '7', '8'].map(
      (seed) => runFile(source, ['--draw', '4', '--seed', seed]).stdout,
    );
    expect(first).toMatch(/^4 \d+ \S/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('reads a program saved as UTF-16 with Windows line endings', () => {
    const bytes = Buffer.from(`\ufeff${DOUBLE.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(runFile(bytes, ['--input', '4']).stdout).toBe('Twice that is 8\n');
  });

  test('the reason for asking again goes to standard error', () => {
    const { stdout, stderr } = runFile(`DECLARE n : INTEGER\n${DOUBLE}`, [], 'x\n3\n');
    expect(stdout).toBe('Twice that is 6\n');
    expect(stderr).toContain('"x" is not a whole number');
  });

  test('output cannot drive the terminal', () => {
    expect(runFile('OUTPUT CHR(27) & "[2J"').stdout).toBe('\ufffd[2J\n');
  });
});

describe('exit status', () => {
  test.each([
    ['OUTPUT 1\nOUTPUT 1 / 0', [], 1, '1\n', /^a\.pseudo:2:8: .*zero/],
    ['WHILE TRUE\nOUTPUT (1\nENDWHILE', [], 1, '', /^a\.pseudo:2:\d+: /m],
    ['OUTPUT RANDOM(1, 6)', ['--draw', '7'], 1, '', /^a\.pseudo:1:8: The draw was fixed as 7/],
    [DOUBLE, [], 3, '', /^a\.pseudo:1:1: The inputs ran out/],
    [DOUBLE, ['--seed', 'x'], 2, '', /whole number/],
    [DOUBLE, ['--inptu', '1'], 2, '', /Did you mean --input/],
  ])('%j with %j is %i', (source, args, status, stdout, message) => {
    const result = runFile(source, args);
    expect(result).toEqual({ status, stdout, stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/\n\s+at /);
  });

  test.each([
    ['hangmen', /Did you mean .?hangman/],
    ['missing.pseudo', /^missing\.pseudo: There is no such file/],
    ['.', /This is a folder/],
  ])('%s cannot be run', (name, message) => {
    expect(playtrace(['run', name], { cwd: folderWith() })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('--json', () => {
  const report = (source, ...args) => {
    const { status, stdout } = runFile(source, ['--json', ...args]);
    return { exit: status, ...JSON.parse(stdout) };
  };

  test('gives every step and every write, with secrets shown', () => {
    const source = [
      'SET Word = RANDOM_WORD()  // secret',
      '// Step 2: Change it',
      'SET Word[0] = "b"',
      'SET Pair = [1, 2]',
      'SET Pair[1] = 2',
      'INPUT "Name?", constructor',
      'OUTPUT Word',
    ].join('\n');
    expect(report(source, '--draw', 'cat', '--input', 'Pupil 1')).toEqual({
      exit: 0,
      status: 'finished',
      output: ['bat'],
      variables: { Word: 'bat', Pair: [1, 2], constructor: 'Pupil 1' },
      steps: [
        { line: 1, step: null, writes: { Word: 'cat' } },
        { line: 3, step: '2', writes: { Word: 'bat' } },
        { line: 4, step: '2', writes: { Pair: [1, 2] } },
        { line: 5, step: '2', writes: { 'Pair[1]': 2 } },
        { line: 6, step: '2', writes: { constructor: 'Pupil 1' } },
        { line: 7, step: '2', writes: {} },
      ],
    });
  });

  test('a run that is waiting has no problem', () => {
    expect(report(DOUBLE)).toEqual({
      exit: 3,
      status: 'waiting',
      output: [],
      variables: {},
      steps: [],
    });
  });

  test.each([
    ['fault', 'SET a = 1\nOUTPUT a / 0'],
    ['limit', 'PROCEDURE Again()\nCALL Again()\nENDPROCEDURE\nCALL Again()'],
    ['invalid', 'SET a = 1\nOUTPUT (a'],
  ])('says where a run is %s', (status, source) => {
    const problem = { line: 2, column: expect.any(Number), message: expect.any(String) };
    expect(report(source)).toMatchObject({ exit: 1, status, problem });
  });

  test.each([
    [['run', 'missing.pseudo'], 'There is no such file.'],
    [['run', 'battle-boats', '--input', '2', '--store', '.'], 'This is a folder, not a file.'],
  ])('%j still prints one object', (args, message) => {
    const { status, stdout } = playtrace([...args, '--json'], { cwd: folderWith() });
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'invalid', problem: { message } });
  });
});

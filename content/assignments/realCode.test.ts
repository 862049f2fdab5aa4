import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inLanguage, modelIn } from '../../machines/checks/assignments/inLanguage';
import { typingPlace } from '../../machines/checks/assignments/typingPlace';
import { compile } from '../../machines/compile/compile';
import { REAL_LANGUAGES } from '../../machines/language/realLanguages';
import { inMain } from '../../machines/readers/testing/cases';
import { compiled, differencesIn, hasTool, played } from '../../machines/readers/testing/realTools';
import { CODE_LANGUAGES } from '../../machines/translate/languages';
import { codeText } from '../../machines/translate/translation';
import { checkSubmission } from '../submissions';
import { readAssignment } from './builtIn';

const folder = new URL('testing/realCode/', import.meta.url);
const languageOf = (file) => (file.endsWith('.py') ? 'Python' : 'C++');
const gameOf = (file) => readAssignment(file.startsWith('hangman') ? 'hangman' : 'higher-lower');

const MODELS = ['hangman.cpp', 'hangman.py', 'higher-lower.cpp', 'higher-lower.py'];
const read = (file) =>
  MODELS.includes(file)
    ? modelIn(gameOf(file), languageOf(file))
    : readFileSync(new URL(file, folder), 'utf8');

const checked = (file, source = read(file)) =>
  checkSubmission(compiled(source, languageOf(file)), { assignment: gameOf(file) });
const unticked = ({ stages }) =>
  stages.flatMap(({ id, status, isOptional, note }) =>
    isOptional || status === 'pass' ? [] : `${id} ${status}: ${note?.message}`,
  );

test.each([...MODELS, ...readdirSync(folder)])('%s passes every stage', (file) => {
  const report = checked(file);
  expect([...unticked(report), ...report.problems, ...report.notes]).toEqual([]);
  expect(report.verdict).toBe('pass');
});

test.each([
  ['hangman.cpp', 'Location > SecretWord.size()', 'Location == 0', 'step-10'],
  ['hangman.cpp', 'else while (', 'else if (', 'step-10'],
  ['hangman.cpp', 'Letter, Location + 1', 'Letter, Location', 'step-10'],
  ['hangman.cpp', 'int BadGuesses = 0;', 'int BadGuesses = 1;', 'step-4'],
  ['hangman.cpp', 'x < GuessWord.size()', 'x <= GuessWord.size()', 'step-3'],
  ['hangman.cpp', 'Location + 1', 'Location + 2', 'step-10'],
  ['hangman.cpp', 'if (BadGuesses == 6)', 'if (BadGuesses = 6)', 'step-11'],
  ['higher-lower.py', 'import random', '', 'bounds'],
  ['higher-lower.py', 'while Lower >= Upper', 'while str(Lower) >= str(Upper)', 'bounds'],
  ['higher-lower.py', /$/, 'print("Tries: " + 3)', 'loop'],
  ['hangman.cpp', 'rand() % 5', 'rand() % 6', 'step-2'],
  ['hangman.cpp', 'srand(time(0));', '', 'step-2'],
  ['hangman.cpp', /(srand.*)([^]*)(\/\/ Step 3)/, '$2$1 $3', 'step-2'],
  ['hangman.cpp', /(int main.*)\s*(srand.*)/, 'void seed() { $2 }\n$1', 'step-2'],
  ['hangman.cpp', 'srand(time(0));', 'int seed = 42; srand(seed);', 'step-2'],
  ['hangman.py', 'import random', 'import random\nrandom.seed(1)', 'step-2'],
  ['higher-lower.cpp', 'time(0)', '42', 'bounds'],
  ['higher-lower.cpp', 'time(0)', 'NULL', 'bounds'],
  [
    'higher-lower.py',
    /while True:([^]*)\s+break/,
    'Guess = False\nwhile Guess != Secret:$1',
    'loop',
  ],
  ['higher-lower.cpp', /(srand.*)([^]*)\/\/ secret/, '$2$1', 'bounds'],
  ['hangman.cpp', 'BadGuesses < 6', 'BadGuesses > 6', 'step-5'],
  ['hangman.py', 'GuessWord != SecretWord', 'GuessWord == SecretWord', 'step-5'],
  ['hangman.cpp', '6 && Guess', '6 || Guess', 'step-5'],
  ['hangman.py', 'GuessWord[x + 1:]', 'GuessWord[x:]', 'step-10'],
  [
    'hangman.py',
    'GuessWord = GuessWord[:x] + Letter + GuessWord[x + 1:]',
    'GuessWord[x] = Letter',
    'step-10',
  ],
  ['hangman.py', 'if BadGuesses == 6', 'if BadGuesses != 6', 'step-11'],
  ['hangman.py', 'print(GuessWord)', 'print(GuessWord, " ".join(SecretWord))', 'step-8'],
  ['hangman.py', 'print(GuessWord)', 'print(GuessWord, list(SecretWord))', 'step-8'],
  ['hangman-lists.py', '"_" in guess_word', 'guess_word != secret_word', 'step-5'],
  ['hangman-lists.py', 'reveal(guess_word,', 'reveal(guess_word[:],', 'step-10'],
  ['higher-lower.cpp', 'Upper - Lower + 1', 'Upper - Lower', 'bounds'],
  ['higher-lower.cpp', '(Upper - Lower + 1)', 'Upper', 'bounds'],
  ['higher-lower.cpp', 'Lower || Guess', 'Lower && Guess', 'range'],
  ['higher-lower.cpp', 'Guess != Secret', 'Guess == Secret', 'loop'],
  ['higher-lower.py', 'randint(Lower', 'randrange(Lower', 'bounds'],
  ['higher-lower.py', 'if Guess < Secret', 'if Guess > Secret + 0', 'outcomes'],
  [
    'higher-lower.py',
    'Guess = int(input("Your guess: "))',
    'Guess = input("Your guess: ")',
    'range',
  ],
])('%s with %s as %s is shown its mistake at %s', (file, right, wrong, stage) => {
  const report = checked(file, read(file).replace(right, wrong));
  expect(unticked(report)).toContainEqual(expect.stringMatching(`^${stage} problems`));
  expect(report.verdict).toBe('problems');
});

test.each([
  ['a semicolon is missing', 'int BadGuesses = 0;', 'int BadGuesses = 0'],
  ['it has a pointer', 'int BadGuesses = 0;', 'int BadGuesses = 0, *p;'],
])('where %s, no stage is ticked or blamed', (_, right, wrong) => {
  const { verdict, stages, problems } = checked(
    'hangman.cpp',
    read('hangman.cpp').replace(right, wrong),
  );
  expect([verdict, problems, new Set(stages.map(({ status }) => status))]).toEqual([
    'unreadable',
    [],
    new Set(['undecided']),
  ]);
});

test.each([
  ['hangman.cpp', 'LettersGuessed += Letter;', '', 'step-9 todo'],
  ['hangman.py', '+= Letter', '= Letter + LettersGuessed', 'step-9 undecided'],
  ['hangman.cpp', 'rand() % 5', 'rand() % 4', 'step-2 undecided'],
  [
    'higher-lower.cpp',
    /int Secret = .*/,
    'int Secret = rand() % (Upper + 1);\nwhile (Secret < Lower) Secret = rand() % (Upper + 1);',
    'bounds undecided',
  ],
  ['hangman.py', 'random.choice(Words)', 'Words[random.randint(1, 4)]', 'step-2 undecided'],
  [
    'higher-lower.cpp',
    /int Secret = .*/,
    'int Secret; do { Secret = rand() % (Upper + 1); } while (Secret < Lower);',
    'bounds undecided',
  ],
  ['higher-lower.cpp', 'int Secret = rand() %', 'int r = rand(), Secret = r %', 'bounds undecided'],
])('%s with %s as %s is not blamed', (file, right, other, first) => {
  const report = checked(file, read(file).replace(right, other));
  expect(report.problems).toEqual([]);
  expect(unticked(report)[0]).toMatch(first);
});

test.each([
  ['void seed() { srand(time(0)); }', 'seed(); int n = rand();', false],
  ['int roll() { return rand() % 6; }', 'srand((unsigned) time(NULL)); int n = roll();', false],
  ['', 'unsigned now = time(0); srand(now); int n = rand();', false],
  ['', 'int typed; cin >> typed; srand(typed); int n = rand();', false],
  ['', 'random_device device; mt19937 engine(device());', false],
  ['', 'mt19937 engine(time(0));', false],
  ['int roll() { return rand() % 6; }', 'int n = roll();\nsrand(time(0));', true],
  ['', 'mt19937 engine;', true],
  ['', 'default_random_engine engine(7);', true],
])('with %j, whether %j picks the same every time is %s', (above, lines, isFixed) => {
  const source = `#include <bits/stdc++.h>\nusing namespace std;\n${above}\nint main() {\n${lines}\n}`;
  const { diagnostics } = compiled(source, 'C++');
  expect(diagnostics.map(({ code }) => code)).toEqual(isFixed ? ['unseeded'] : []);
});

test.each([
  ['cin.get() for the letter', '', 'string Letter(1, cin.get()); cin.ignore();'],
  [
    'a number first',
    'int Level; cin >> Level; cin.ignore();',
    'string Letter; getline(cin, Letter);',
  ],
])('a Hangman that reads %s passes', (_, first, asks) => {
  const source = read('hangman.cpp')
    .replace('// Step 2', `${first}\n$&`)
    .replace(/string Letter;[^]*?cin >> Letter;/, asks);
  expect(unticked(checked('hangman.cpp', source))).toEqual([]);
});

test.each(['rand() % Lower + Upper', 'rand() % (Lower - Upper + 1) + Lower'])(
  'the draw %s is blamed, and not the test on the bounds',
  (draw) => {
    const source = read('higher-lower.cpp').replace(/rand\(\) %[^;]*/, draw);
    const [{ line, code }] = checked('higher-lower.cpp', source).problems;
    expect([code, source.split('\n')[line - 1]]).toEqual([
      'wrong-draw',
      expect.stringContaining(draw),
    ]);
  },
);

test('a guess that is asked for again, and then lost, is a problem of the range', () => {
  const ask = `def ask():
    g = int(input("Guess: "))
    if g < Lower or g > Upper:
        print("Out of range")
        ask()
    return g
while True:
    Guess = ask()
    if Guess < Secret`;
  const source = read('higher-lower.py').replace(/while True[^]*if Guess < Secret/, ask);
  expect(unticked(checked('higher-lower.py', source))[0]).toMatch(/^range problems/);
});

test('an extra is not passed if it cannot be won, and a crash in one is named', () => {
  const source = read('hangman.py')
    .replace('"ice cream"', '"Ice Cream"')
    .replace('not in SecretWord', '$&.lower()')
    .replace('SecretWord[x] ==', 'SecretWord[x].lower() ==')
    .replace('input("Your letter: ")', '$&.lower()')
    .replace('# Step 2', 'Theme = int(input("Theme? "))\n$&')
    .replace(
      'print("Misses:", BadGuesses)',
      'if Theme == 1: $&\n    else: print("x" + BadGuesses)',
    );
  const { stages } = checked('hangman.py', source);
  expect(stages.find(({ id }) => id === 'phrases').note.message).toContain('cannot be won');
  expect(stages.find(({ id }) => id === 'themes').note.message).toContain('TypeError');
});

test.each([
  ['size_t at = 1; if (at < 0) cout << 1;', ['never-negative']],
  ['int at = 1; if (at < 0) cout << 1;', []],
  ['int n = 1;\nwhile (n < 3)\n  n++;\n  cout << n;', ['empty-body']],
  ['int n = 1;\nwhile (n < 3)\n  n++;\ncout << n;', []],
  ['int a = 1, b = 5; cout << rand() % b - a + 1 + a;', ['draw-brackets']],
  ['int a = 1, b = 5; cout << rand() % (b - a + 1) + a << rand() % b - 1;', []],
])('%j gets the warnings %j', (lines, codes) => {
  const { diagnostics } = compiled(inMain(`srand(time(0));\n${lines}`), 'C++');
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['LettersGuessed += Letter;', ''],
  [/LettersGuessed/g, 'Tried'],
])('an endless step 10 is blamed, though step 9 has %s as %j', (right, unfinished) => {
  const begun = read('hangman.cpp').replace(right, unfinished);
  for (const source of [
    begun.replace('Location + 1', 'Location'),
    begun.replace(
      /while \(Location[^]*?\}/,
      'while (SecretWord.find(Letter) < 99) GuessWord[Location] = Letter[0];',
    ),
  ])
    expect(unticked(checked('hangman.cpp', source)).join('\n')).toMatch(
      /step-10 problems: .*for ever/,
    );
});

test.each([
  ['hangman.py', 'BadGuesses = 0', 'BadGuesses = "0"', 'step-4'],
  ['hangman.cpp', 'int BadGuesses = 0;', 'int BadGuesses;', 'step-5'],
  ['hangman.cpp', '!= SecretWord) {', '!= SecretWord); {', 'step-5'],
])(
  'before step 10 is begun, %s with %s as %s has no tick at %s, and step 9 is not blamed',
  (file, right, wrong, id) => {
    const begun = read(file).replace(/(Step 10.*\n)[^]*?\n((?: {4}\}\n)?\n *\S+ Step 11)/, '$1$2');
    const { stages } = checked(file, begun.replace(right, wrong));
    const statusAt = (stage) => stages.find((it) => it.id === stage).status;
    expect(statusAt(id)).toMatch(/problems|todo/);
    expect(statusAt('step-9')).toBe('todo');
  },
);

test('a letter that is never asked for is a fault of step 9, and not of the set-up', () => {
  const source = read('hangman.cpp')
    .replace(/string Letter;[^]*?cin >> Letter;/, 'char Letter;')
    .replace(/GuessWord.replace.*/, 'GuessWord[Location] = Letter;');
  expect(checked('hangman.cpp', source).problems).toMatchObject([{ stage: 'step-9' }]);
});

test('a call that only hands a variable on is not blamed for its value', () => {
  const source = read('hangman.py')
    .replace('Words =', 'def draw(BadGuesses):\n    print("Misses:", BadGuesses)\n$&')
    .replace(/print\("Misses:", BadGuesses\)(?=\n\n)/, 'draw(BadGuesses)')
    .replace('+= 1', '+= 2');
  const [{ line }] = checked('hangman.py', source).problems;
  expect(source.split('\n')[line - 1]).toContain('+= 2');
});

test('a crash is not put down to a step that only waits for it', () => {
  const source = read('hangman.py').replace('"Misses:", BadGuesses', '"Misses:" + BadGuesses');
  expect(unticked(checked('hangman.py', source)).join()).not.toContain('Step 9');
});

test('a count of the misses that would lose is no result', () => {
  const shown = 'print("You lose after", 6 - BadGuesses, "more misses")';
  const source = read('hangman.py').replace('print("Misses:", BadGuesses)', shown);
  expect(unticked(checked('hangman.py', source))).toEqual([]);
});

test('a game that relies on is for numbers is not passed', () => {
  const source = read('higher-lower.py').replace(
    'if Guess <',
    'if Guess is not Secret and Guess <',
  );
  expect(checked('higher-lower.py', source).verdict).not.toBe('pass');
});

test('a crash after a getline that did not wait names that line, and spares the set-up', () => {
  const source = read('hangman.cpp')
    .replace('int BadGuesses = 0;', '$& string name; cout << "Name? "; cin >> name;')
    .replace('cin >> Letter;', 'getline(cin, Letter);');
  const found = unticked(checked('hangman.cpp', source)).join('\n');
  expect(found).toMatch(/step-10 problems: .* did not wait/);
  expect(found).not.toContain('step-3 problems');
});

test('a variable that is only declared is not said to be missing', () => {
  const report = checked('hangman.cpp', 'int main() { int SecretWord = 1, BadGuesses; }');
  expect(unticked(report)).toContain('step-4 todo: BadGuesses is declared, but has no value yet.');
});

test('a missing brace is looked for where the margins say', () => {
  const [{ span }] = checked(
    'hangman.cpp',
    read('hangman.cpp').replace("= '.';\n    }", "= '.';"),
  ).errors;
  expect(read('hangman.cpp').split('\n')[span.line - 1]).toContain('for (int x');
});

test('Battle Boats says that it cannot check real code', () => {
  const report = checkSubmission(compiled('print(1)', 'Python'), {
    assignment: readAssignment('battle-boats'),
  });
  expect(report.problems).toEqual([]);
  expect(report.stages.at(-1).note.message).toContain('only in pseudocode');
});

describe.each(REAL_LANGUAGES)('%s', (language) => {
  test.each(['hangman', 'higher-lower'])('the starter of %s runs, with every stage to do', (id) => {
    const assignment = inLanguage(readAssignment(id), language);
    const { errors, problems, stages } = checkSubmission(compile(assignment.starter), {
      assignment: readAssignment(id),
    });
    expect([errors, problems, new Set(stages.map(({ status }) => status))]).toEqual([
      [],
      [],
      new Set(['todo']),
    ]);
    const words = assignment.stages.flatMap(({ brief, hints }) => [brief, ...hints]).join(' ');
    expect(words.match(/\b(SET|OUTPUT|INPUT|IF|WHILE|AND|LOWER|RANDOM\w*|SAVE)\b/g)).toBeNull();
    const { line } = typingPlace(assignment.starter, assignment, assignment.stages[0]);
    expect(assignment.starter.split('\n')[line - 2]).toMatch(/Step [12]:/);
  });

  test.each([
    ['hangman', [...'aeiotnrzqxjkw']],
    ['higher-lower', ['9', '2', 'ten', '1', '4', '7', '1', '2', '3', '4']],
  ])('our own export of %s plays as it really does, and passes', (id, inputs) => {
    const words = [{ name: 'Words', words: ['banana', 'ice cream', 'yellow'] }];
    const { lines } = CODE_LANGUAGES[language === 'C++' ? 'cpp' : 'python'].translate(
      compile(readAssignment(id).model),
      words,
    );
    const source = codeText(lines);
    const program = compiled(source, language);
    const trace = played(program, inputs);
    expect(trace.status).toBe('finished');
    expect(unticked(checkSubmission(program, { assignment: readAssignment(id) }))).toEqual([]);
    if (hasTool[language])
      expect(differencesIn(language, [{ source, trace }])).toEqual([undefined]);
  });
});

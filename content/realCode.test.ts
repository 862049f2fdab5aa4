import { expect, test } from 'vitest';
import { compileByHand } from '../machines/compile/byHand/compileByHand';
import { compile } from '../machines/compile/compile';
import { languageOf, suggestedLanguage, withLanguage } from '../machines/language/realCode';
import { loadReader } from '../machines/readers/load';
import { play } from '../machines/trace/testing/play';
import { readAssignment } from './assignments/builtIn';
import { readGivenFiles } from './formats/givenFiles';
import { programIn } from './formats/programIn';
import { named, zip } from './formats/testing/files';
import { readGames } from './games/games';
import { checkSubmission } from './submissions';

await loadReader('Python');

const PYTHON = `import random
number = random.randint(1, 10)
guess = int(input("Guess? "))
while guess != number:
    guess = int(input("No. Guess again: "))
print("You win")`;

/** It has no mark of Python, and crashes there, as input gives text. */
const FORGOT_INT = 'guess = input("Guess? ")\nif guess < 10:\n    print("Too low")';

const GAMES = [
  ['Python', PYTHON],
  ['Python', 'from random import randint\nprint(randint(1, 6))'],
  ['Python', '"""\nINPUT a word\n"""\ndef play():\n    word = input()\n    print(word)\nplay()'],
  ['Python', 'word = "otter"\nspots = [n for n in range(5) if word[n] == "t"]\nprint(spots)'],
  ['C++', '#include <iostream>\nint main() {\n  int guess;\n  std::cin >> guess;\n}'],
  ['C#', 'class Sea\n{\n  static void Main()\n  {\n    var dice = new Random();\n  }\n}'],
  ['C#', 'int guess = int.Parse(Console.ReadLine());\nConsole.WriteLine(guess);'],
  ['Java', 'import java.util.Scanner;\npublic class Game {\n  int lives = 6;\n}'],
  ['JavaScript', 'const guess = prompt("Guess?");\nif (guess === "7") {\n  alert("Yes");\n}'],
];

const message = (language) =>
  /C\+\+|Python/.test(language)
    ? `This is ${language}, but it is being read as pseudocode. Choose ${language} as its language.`
    : `This is ${language}. Playtrace reads pseudocode, C++ and Python, so a person needs to read this one.`;

function expectUnread(source, language) {
  for (const assignment of [undefined, readAssignment('higher-lower')]) {
    const {
      verdict,
      problems,
      errors,
      stages = [],
    } = checkSubmission(compile(source), { assignment });
    expect([verdict, problems, stages]).toEqual(['unreadable', [], []]);
    expect(errors.map((error) => error.message)).toEqual([message(language)]);
  }
}

test.each(GAMES)('%s in a draft of pseudocode is named, and not judged: %j', (language, source) => {
  expectUnread(source, language);
});

test('a file is known by its ending, in a zip too', async () => {
  const files = await readGivenFiles([
    named('a.py', FORGOT_INT),
    named('class.zip', zip({ 'b/GAME.PY': FORGOT_INT })),
  ]);
  expect(files).toHaveLength(2);
  for (const file of files) {
    const { problems } = checkSubmission(compile(programIn(file).text), {});
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('TypeError') }]);
  }
});

test.each([
  ['game.txt', PYTHON, 'Python'],
  ['game.pseudo', PYTHON, undefined],
  ['game.txt', `${PYTHON}\n// notation: Standard`, undefined],
  ['game.txt', FORGOT_INT, undefined],
])('%s is read by what it certainly is: %j', async (name, text, language) => {
  const [file] = await readGivenFiles([named(name, text)]);
  expect(compile(programIn(file).text).tree.notation.language).toBe(language);
});

test('a released draft that came from a .py file stays pseudocode, and Python is offered', () => {
  const stored = `${FORGOT_INT}\n// This file is Python, not pseudocode.`;
  expect(compile(stored).tree.notation.language).toBeUndefined();
  expect([stored, FORGOT_INT, 'OUTPUT 1'].map(suggestedLanguage)).toEqual([
    'Python',
    'Python',
    undefined,
  ]);
});

test('a name that nothing sets is a problem, though no run may reach it', () => {
  const source = withLanguage('if input() == "a rare answer" * 2:\n    print(scoer)', 'Python');
  expect(checkSubmission(compile(source), {}).problems).toMatchObject([{ line: 2 }]);
});

test('lines that cannot run give one message, and are not traced as English', () => {
  const source = 'from random import randint\nwords = {"a": 1}\ndel words';
  for (const { diagnostics } of [compile(source), compileByHand(source)]) {
    expect(diagnostics.map((it) => it.message)).toEqual([message('Python')]);
  }
});

test('Python that is valid pseudocode still runs', () => {
  expect(play(PYTHON, { draws: [4], inputs: ['3', '4'] }).output).toEqual(['You win']);
});

test.each([
  FORGOT_INT,
  'name = input("Name? ")\nprint(f"Hello {name}")',
  'import random\nguess = input("Guess")\nwhile guess != 4\n  guess = input("Again")\nendwhile',
  'import random\nguess = input()\nif guess == 4\n  print("Yes")',
  'import random\nAsk the player for a guess\nif guess == 4:\n  print("Yes")',
  'def Greet():\n  OUTPUT "Hello"\nGreet()',
  'INPUT guess\nIF guess = 4 THEN\n  cout << "Yes";\nENDIF',
  'print("import random") // def play():\n/*\n#include <iostream>\n*/',
  '# include the bounds\nprint(1)',
  '```python\nimport random\n```\n```pseudocode\nINPUT guess\n```',
])('%j is pseudocode', (source) => expect(languageOf(source)).toBeUndefined());

test('no built-in game is real code', () => {
  expect(readGames().filter(({ program }) => languageOf(program))).toEqual([]);
});

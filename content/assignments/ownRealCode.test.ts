import { describe, expect, test } from 'vitest';
import { rehearse } from '@/machines/checks/assignments/agreement/rehearsal';
import { checkAssignment } from '@/machines/checks/assignments/stages';
import { compiled } from '@/machines/readers/testing/realTools';
import { assignmentFrom, withoutModel } from './own';

const RUNS = ['40 55 60', '10 20 30', '90 81 70', '50 50 50', '7 8 10'];

const BRIEF = 'Print the answer, and then "Pass" or "Fail".';

const made = (model, runs = RUNS) =>
  assignmentFrom({
    ...{ id: 'own-1', title: 'Task', brief: BRIEF, hints: [], starter: '', model },
    ...{ runs: runs.map((run) => ({ inputs: run.split(' ') })), variables: [], output: 'answers' },
  });

const inCpp = (shows) => `#include <iostream>
#include <iomanip>
using namespace std;
double half(double n) { return n / 2; }
int main() {
    int total = 0, mark;
    for (int i = 1; i <= 3; i++) {
        cout << "Mark " << i << ": ";
        cin >> mark;
        total += mark;
    }
    double mean = total / 3.0;
    ${shows}
    if (mean >= 50) cout << "Pass\\n";
    else cout << "Fail" << endl;
}`;

const inPython = (shows) => `total = 0
for i in range(3):
    total += int(input(f"Mark {i + 1}: "))
mean = total / 3
${shows}
print("Pass" if mean >= 50 else "Fail")`;

/** The ways in a group print the same number, each in its own words. */
const GROUPS = [
  [
    'C++',
    inCpp,
    'cout << "Average: " << mean << endl;',
    'cout << "Your mean is " << setw(12) << mean << "\\n";',
    'cout << "It comes to ";\n    cout << mean;\n    cout << endl;',
    'cout << "Roughly " << half(mean * 2) << " each" << endl;',
  ],
  [
    'C++',
    inCpp,
    'cout << fixed << setprecision(2) << "Average: " << mean << endl;',
    'cout << "Your mean is " << fixed << setprecision(2) << mean << " marks\\n";',
  ],
  [
    'C++',
    inCpp,
    'cout << "Even: " << (total % 2 == 0) << endl;',
    'cout << (total % 2 != 1) << " shows if it halves" << endl;',
  ],
  [
    'Python',
    inPython,
    'print("Average:", mean)',
    'print("Your mean is " + str(mean))',
    'print(f"It comes to {mean} each")',
    'print("Roughly {} marks".format(mean))',
    'print("About", mean, sep="=")',
    'said = f"So it is {mean}"\nprint(said)',
  ],
  [
    'Python',
    inPython,
    'print(f"Average: {mean:.2f}")',
    'print("Your mean is %.2f marks" % mean)',
    'print("Roughly {:8.2f}".format(mean))',
    'print("So", format(mean, ".2f"))',
  ],
  [
    'Python',
    inPython,
    'print("Even:", total % 2 == 0, [total])',
    'print(f"Halves? {total % 2 != 1} for {[total]}")',
  ],
];

describe.each(GROUPS)('in %s', (language, around, ...ways) =>
  test.each(ways)('a model with %j takes any wording, and no wrong answer', (way) => {
    const program = (shows) => compiled(around(shows), language);
    const assignment = made(program(way).source);
    const stageOf = (shows) => checkAssignment(program(shows), withoutModel(assignment)).stages[0];
    for (const shows of ways) {
      const { status, note, questions } = stageOf(shows);
      expect(status, `${shows}\n${(note ?? questions?.[0])?.message}`).toBe('pass');
      const wrong = stageOf(shows.replace(/\b(mean|total)\b(?! is)/g, '($1 + 1)'));
      // A 0 that is missing may have been put into words.
      expect(wrong.status).toMatch(shows.includes('(total %') ? /problems|undecided/ : 'problems');
    }
    expect(rehearse(program(way), assignment.stages[0].checks[0], BRIEF).reworded).toBe('pass');
  }),
);

test('the answer counts, and not the language', () => {
  const { source } = compiled(inCpp('cout << "Total: " << total << endl;'), 'C++');
  const assignment = made(source);
  const statusOf = (shows) =>
    checkAssignment(compiled(inPython(shows), 'Python'), assignment).stages[0].status;
  expect(['print(total)', 'print(total * 2)'].map(statusOf)).toEqual(['pass', 'problems']);
});

describe.each([
  [
    'a triangle',
    [
      'for i in range(1, n + 1):\n  print(" " * (n - i) + "*" * i)',
      'for i in range(1, n + 1):\n  for j in range(n - i):\n    print(" ", end="")\n  for j in range(i):\n    print("*", end="")\n  print()',
      'for i in range(1, n + 1):\n  print(" " * (n - i), end="")\n  print("*" * i)',
    ],
    [
      'for i in range(1, n + 1):\n  print("*" * i)',
      'for i in range(1, n + 1):\n  print(" " * (n - i) + "*" * i + "\\n")',
      'for i in range(1, n + 1):\n  print(print(" " * (n - i) + "*" * i))',
      'for i in range(1, n + 1):\n  print(" " * (n - i) + "*" * i)\nfor i in range(n - 1, 0, -1):\n  print(" " * (n - i) + "*" * i)',
      'for i in range(1, n + 1):\n  print(" " * (n - i) + "*" * i)\nprint("*" * n)',
      'for i in range(1, n + 1):\n  print(" " * (n - i) + "*" * i, end="")',
    ],
  ],
  [
    'a hollow box',
    [
      'print("#" * n)\nfor i in range(n - 2):\n  print("#" + " " * (n - 2) + "#")\nprint("#" * n)',
      'for r in range(n):\n  for c in range(n):\n    print("#" if r % (n - 1) == 0 or c % (n - 1) == 0 else " ", end="")\n  print()',
    ],
    [
      'print("#" * n)\nfor i in range(n - 2):\n  print("#" + " " * n + "#")\nprint("#" * n)',
      'print("#" * n)\nfor i in range(n):\n  print("#" + " " * (n - 2) + "#")\nprint("#" * n)',
      'print("#" * n)\nfor i in range(n - 2):\n  print("#" + " " * (n - 2) + "#")',
    ],
  ],
  [
    'a tree',
    ['for i in range(n):\n  print(" " * (n - i) + "*" * (2 * i + 1))\nprint("|".rjust(n + 1))'],
    [
      'for i in range(n):\n  print(" " * (n - i) + "*" * (2 * i + 1))',
      'for i in range(n):\n  print(" " * (n - i) + "*" * (2 * i + 1))\nprint("|")',
    ],
  ],
  [
    'a pyramid of numbers',
    [
      'for i in range(1, n + 1):\n  print(" " * (n - i) + (str(i) + " ") * i)',
      'for i in range(1, n + 1):\n  print(" " * (n - i), end="")\n  for j in range(i):\n    print(i, end=" ")\n  print()',
    ],
    ['for i in range(1, n + 1):\n  print((str(i) + " ") * i)'],
  ],
  [
    'a total',
    [
      'print("Total:", n * 3)',
      'def show(t):\n  print("In all", t)\nshow(n * 3)',
      'print("-" * 20)\nprint("Total:", n * 3)\nfor i in range(20):\n  print("=", end="")',
    ],
    [
      'def show(t):\n  print("Total:", t)\nprint(show(n * 3))',
      'said = "Total:", n * 3\nprint(said)',
      'print("Total:", [n * 3])',
      'print("Three times {n} is", n * 3)',
    ],
  ],
  [
    'a grid',
    [
      'for r in range(1, n + 1):\n  for c in range(1, n + 1):\n    print(r * c, end=" ")\n  print()',
      'for r in range(1, n + 1):\n  row = ""\n  for c in range(1, n + 1):\n    row += f"{r * c:4}"\n  print(row)',
    ],
    [
      'for r in range(1, n + 1):\n  for c in range(1, n + 1):\n    print(r * c, end="")\n  print()',
      'for r in range(1, n + 1):\n  for c in range(1, n + 1):\n    print(r * c, end=" ")',
      'for r in range(1, n + 1):\n  for c in range(1, n + 1):\n    print(r * c)',
    ],
  ],
  [
    'a times table',
    [
      'for i in range(1, 11):\n  print(i, "x", n, "=", i * n)',
      'for i in range(1, 11):\n  print(f"{i:2} times {n} is {i * n:3}\\n")',
      'for i in range(1, 11):\n  print(f"{i}x{n}={i * n}")',
      'for i in range(1, 11):\n  print(n, "*", i, end=" = ")\n  print(i * n)',
    ],
    [
      'for i in range(1, 11):\n  print(i, "x", n, "=", i * n, end="")',
      'for i in range(10):\n  print(i, "x", n, end=" = ")\n  print((i + 1) * n)',
    ],
  ],
  [
    'a word',
    [
      'print("Backwards:", "maria"[:n][::-1])',
      'print("It is ", end="")\nfor c in reversed("maria"[:n]):\n  print(c, end="")',
    ],
    ['for c in "maria"[:n]:\n  print(c, end="")'],
  ],
  [
    'a row of messages',
    [
      'for i in range(1, n * 4):\n  if i % 15 == 0:\n    print("FizzBuzz")\n  elif i % 3 == 0:\n    print("Fizz")\n  elif i % 5 == 0:\n    print("Buzz")\n  else:\n    print(i)',
      'for i in range(1, n * 4):\n  if i % 3 == 0:\n    print("Fizz", end="")\n  if i % 5 == 0:\n    print("Buzz", end="")\n  if i % 3 and i % 5:\n    print(i, end="")\n  print()',
    ],
    [
      'for i in range(1, n * 4):\n  print("Fizz" if i % 3 == 0 else i)',
      'for i in range(1, n * 4):\n  print("Fizz" * (i % 3 == 0) + "Buzz" * (i % 5 == 0) or i, end=" ")',
    ],
  ],
  [
    'a list on one line',
    [
      'for i in range(1, n + 1):\n  print(i * i, end=" ")',
      'print("Squares:", ", ".join([str(i * i) for i in range(1, n + 1)]))',
    ],
    ['for i in range(1, n + 1):\n  print(i * i)'],
  ],
  [
    'a price',
    ['print(f"£{n / 2:.2f}")', 'print("It costs %.2f" % (n / 2))'],
    ['print(round(n / 2, 2))'],
  ],
])('%s', (_, right, wrong) =>
  test.each(right)('passes however it is printed, with the model %j', (model) => {
    const program = (text) => compiled(`n = int(input("How many? "))\n${text}`, 'Python');
    const assignment = withoutModel(made(program(model).source, ['3', '5']));
    const statusOf = (text) => checkAssignment(program(text), assignment).stages[0].status;
    expect(right.map(statusOf)).toEqual(right.map(() => 'pass'));
    expect(wrong.map(statusOf)).not.toContain('pass');
  }),
);

test('a mark that is counted was not asked for again, and the model passes', () => {
  const model = compiled(
    `#include <iostream>
using namespace std;
int main() {
  int mark, count = 0, top = 0;
  cout << "First: "; cin >> mark;
  while (mark != -1) {
    count++;
    if (mark > top) top = mark;
    cout << "Next: "; cin >> mark;
  }
  cout << "Count: " << count << " Top: " << top << endl;
}`,
    'C++',
  );
  const assignment = withoutModel(made(model.source, ['10 10 -1', '40 75 62 -1']));
  const { runs } = assignment.stages[0].checks[0];
  expect(runs.flatMap(({ expected }) => expected.askedAgain)).toEqual([]);
  expect(checkAssignment(model, assignment).verdict).toBe('pass');
});

test('a message in the wrong place of a series is named', () => {
  const fizz = (first) =>
    compiled(
      `for i in range(1, int(input()) + 1):\n  if i % ${first} == 0: print("FizzBuzz")\n  elif i % 3 == 0: print("Fizz")\n  else: print(i)`,
      'Python',
    );
  const [{ note }] = checkAssignment(fizz(99), made(fizz(15).source, ['16'])).stages;
  expect(note.message).toContain('prints “Fizz” where it should print “FizzBuzz”');
});

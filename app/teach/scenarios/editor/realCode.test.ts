import { describe, expect, test } from 'vitest';
import { exerciseFor } from '@/machines/exercises/exercise';
import { kindsOf } from '@/machines/exercises/kinds';
import { mark, modelAnswers, prepareExercise } from '@/machines/exercises/prepare';
import { TABLE_LAYOUTS } from '@/machines/exercises/table/settings';
import { findVariants } from '@/machines/exercises/variants/variants';
import { compiled } from '@/machines/readers/testing/realTools';
import { edit, paste } from '../../testing/editor';

const PROGRAMS = {
  'C++': `#include <iostream>
using namespace std;
int main() {
    int n = 4, total;
    cin >> total;
    for (int i = 1; i <= n; i++) {
        total += i;
        double mean = total / i;
        cout << mean << " ";
    }
}`,
  Python: `total = int(input("Start? "))
n = 4
for i in range(1, n + 1):
    total += i
    mean = total // i
    print(mean, end=" ")`,
};

describe.each(Object.entries(PROGRAMS))('%s', (language, text) => {
  const { source } = compiled(text, language);
  const { scenario } = paste(source, { inputs: '4\n' }).outcome;

  test('is set as each kind that leaves its lines alone, and its key gets full marks', () => {
    expect(kindsOf(scenario)).toEqual(['rows', 'watch', 'predict', 'table']);
    for (const kind of kindsOf(scenario)) {
      const prepared = prepareExercise(exerciseFor(scenario, kind));
      const { score, total } = mark(prepared, modelAnswers(prepared));
      expect(score).toBe(total);
    }
    expect(scenario.columns).toEqual(expect.arrayContaining(['i', 'total', 'mean']));
  });

  test('opens again as it was', () =>
    expect(edit(scenario).outcome.scenario.run).toEqual(scenario.run));

  test('has variants with other inputs', () => {
    const found = [];
    for (const variant of findVariants(exerciseFor(scenario, 'table'), []))
      if (variant && found.push(variant.exercise.scenario.run.inputs[0]) === 2) break;
    expect(new Set(found).size).toBe(2);
  });

  test('can be a Find the bug', () => {
    const faulty = source.replace('total += i', 'total -= i');
    const { bug } = paste(source, { inputs: '4\n', faulty }).outcome.scenario;
    expect(bug.lines).toEqual([faulty.split('\n').findIndex((it) => it.includes('-=')) + 1]);
  });
});

test('a program that looks like Python is not saved until the teacher says what it is', () => {
  const text = 'n = 7\nwhile n > 1:\n    n = n // 2';
  expect(paste(text).outcome.problem).toContain('Python or pseudocode');
});

test('a C++ bool may be written as it prints, and any slip can be marked', () => {
  const { source } = compiled(
    "#include <iostream>\nint main() { char c = 'a';\nfor (int n = 7; n > 1; n /= 2) {\nbool odd = n % 2;\nc++;\nstd::cout << c << odd << n / 2.0;\n} }",
    'C++',
  );
  const prepared = prepareExercise(exerciseFor(paste(source).outcome.scenario, 'table'));
  const key = modelAnswers(prepared);
  expect(key.flat()).toEqual(expect.arrayContaining(['true', "'b'"]));
  const changed = (from, to) =>
    mark(
      prepared,
      key.map((row) => row.map((it) => (it === from ? to : it))),
    );
  const { total } = changed();
  expect(changed('true', '1').score).toBe(total);
  for (const cell of new Set(key.flat().filter(Boolean)))
    for (const slip of ['3.5', '-1', 'zz', '""', '1e99', 'é', '99999999999'])
      expect(changed(cell, slip).score).toBeLessThan(total);
});

test.each([
  ['cout << "Number: ";', []],
  ['cout << "Number " << i << "?" << endl;', []],
  ['cout << "Ready\\nNumber: ";', ['Ready', 'Ready']],
  ['cout << "Ready" << endl;', ['Ready', 'Ready']],
  ['cout << i << " ";', ['1 ', '2 ']],
])('before cin, %s puts %j under OUTPUT, as a prompt earns no mark', (shows, printed) => {
  const { source } = compiled(
    `#include <iostream>\nusing namespace std;\nint main() { int n;\nfor (int i = 1; i < 3; i++) {\n${shows}\ncin >> n;\n}\ncout << "End"; }`,
    'C++',
  );
  const { scenario } = paste(source, { inputs: '4\n5\n' }).outcome;
  const prepared = prepareExercise(exerciseFor(scenario, 'table'));
  const key = modelAnswers(prepared);
  expect(key.flatMap((row) => row.at(-1) || [])).toEqual([...printed, 'End']);
  if (printed.length > 0) return;
  const prompt = shows.includes('?') ? 'Number 1?' : 'Number:';
  const { score, total } = mark(prepared, key.with(0, key[0].with(-1, prompt)));
  expect(score).toBe(total);
});

test.each(TABLE_LAYOUTS)(
  'a line printed in steps may fill one cell, in the layout %s',
  (layout) => {
    const { source } = compiled(
      'for n in range(1, 4):\n    print(f"{n / 2:.2f}", end=" ")\nprint()\nprint("Done")',
      'Python',
    );
    const exercise = exerciseFor(paste(source).outcome.scenario, 'table');
    const prepared = prepareExercise({ ...exercise, layout });
    const key = modelAnswers(prepared);
    const lost = (cells) => {
      const { score, total } = mark(
        prepared,
        key.map((row) => row.with(-1, cells[row.at(-1).trim()] ?? row.at(-1))),
      );
      return total - score;
    };
    expect(lost({ '0.50': '0.50 1.00 1.50', '1.00': '', '1.50': '' })).toBe(0);
    expect(lost({ '1.50': '1.5' })).toBe(1);
  },
);

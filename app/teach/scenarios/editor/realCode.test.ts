import { describe, expect, test } from 'vitest';
import { exerciseFor } from '@/machines/exercises/exercise';
import { kindsOf } from '@/machines/exercises/kinds';
import { mark, modelAnswers, prepareExercise } from '@/machines/exercises/prepare';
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

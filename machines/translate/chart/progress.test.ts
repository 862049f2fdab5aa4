import { expect, test } from 'vitest';
import { play } from '../../trace/testing/play';
import { buildChart, scopesOf } from './chart';
import { progressIn, runningScope } from './progress';

const SOURCE = `INPUT n
IF n > 0 THEN
  CALL Greet()
ELSE
  OUTPUT 1 / n
ENDIF
OUTPUT "done"
PROCEDURE Greet()
  OUTPUT "hello"
ENDPROCEDURE`;

function seen(trace, position, level = 'statements', scope = trace.program.names.globals) {
  const chart = buildChart(trace.program, scope, level);
  const { active, justTaken, visited } = progressIn(chart, trace, position);
  const dim = [...chart.shapes, ...chart.edges].filter((part) => !visited.has(part));
  return { active: active?.id, edge: justTaken?.id, dim: dim.map(({ id }) => id) };
}

test('the shape that runs next and the edge into it are lit, across a call', () => {
  const trace = play(SOURCE, { inputs: ['1'] });
  const lit = Array.from({ length: trace.length + 1 }, (_, at) => seen(trace, at));
  expect(lit.map(({ edge, active }) => `${edge} > ${active}`)).toEqual([
    'start:next > line1',
    'line1:next > line2',
    ...Array(3).fill('line2:yes > line3'),
    'line3:next > line7',
    'line7:next > finished',
  ]);
  expect(lit.at(-1).dim).toEqual(['line5', 'line2:no', 'line5:next']);
  const greet = scopesOf(trace.program)[1];
  expect(runningScope(trace, 3)).toBe(greet);
  expect(seen(trace, 3, 'statements', greet)).toMatchObject({
    active: 'line9',
    edge: 'start-greet:next',
  });
  expect(seen(trace, 5, 'statements', greet).active).toBeUndefined();
});

test('rewinding dims the future again, and a new answer forgets the old path', () => {
  const trace = play(SOURCE, { inputs: ['1'] });
  expect(seen(trace, trace.length).dim).not.toContain('line3');
  expect(seen(trace, 1).dim).toContain('line3');
  trace.answer('-1', 0);
  expect(seen(trace.record(), trace.length).dim).toEqual(['line3', 'line2:yes', 'line3:next']);
});

test('a fault stays on its own shape', () => {
  const trace = play(SOURCE, { inputs: ['0'] });
  expect(seen(trace, trace.length)).toMatchObject({ active: 'line5', edge: 'line2:no' });
  expect(seen(trace, trace.length).dim).toContain('finished');
});

test('the edge into a handout step stays lit while the step runs', () => {
  const trace = play('// Step 1: A\nSET a = 1\n// Step 2: B\nFOR i = 1 TO 2\nOUTPUT i\nNEXT i');
  for (let at = 1; at < trace.length; at++) {
    expect(seen(trace, at, 'steps')).toMatchObject({ active: 'line4', edge: 'line2:next' });
  }
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { compile } from '../../compile/compile';
import { flawsIn } from '../testing/flaws';
import { nestings } from '../testing/nestings';
import { everyProgram } from '../testing/programs';
import { buildChart, buildOverview, scopesOf } from './chart';
import { layOutChart } from './layout';

const flawsOf = (program) =>
  ['steps', 'statements', 'statechart']
    .flatMap((level) => scopesOf(program).map((scope) => buildChart(program, scope, level)))
    .concat(buildOverview(program) ?? [])
    .flatMap((chart) => flawsIn(layOutChart(chart)));

test.each(everyProgram())('no line crosses a shape or a label in $name', ({ program }) => {
  expect(flawsOf(program)).toEqual([]);
});

test('nor does one in any nesting of blocks and jumps', () => {
  fc.assert(
    fc.property(nestings, (source) => {
      const program = compile(source);
      expect([...program.errors, ...flawsOf(program)]).toEqual([]);
    }),
    { seed: 7, numRuns: quickOrSlow(15, 120) },
  );
});

test('very long text is cut short, and characters that XML cannot hold are replaced', () => {
  const program = compile(`OUTPUT "\u0007${'word '.repeat(500)}"`);
  const { shapes } = layOutChart(buildChart(program, program.names.globals, 'statements'));
  const texts = shapes[1].lines.map(({ text }) => text);
  expect(texts.join(' ')).toMatch(/^.{390,410}…$/);
  expect(texts[0]).toContain('"\ufffdword');
});

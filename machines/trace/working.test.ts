import { expect, test } from 'vitest';
import { sampled } from '@/scripts/testing/quickOrSlow';
import { notesAt } from './flow';
import { momentAt } from './moment';
import { originOfSpot } from './origin';
import { picturesAt } from './pictures/pictures';
import { finish, textOf } from './testing/drawn';
import { play } from './testing/play';
import { languageTests } from './testing/programs';
import { nextLineAt, ranLineAt, workedLines } from './workedLine';

function stagesAt(trace, number) {
  const before = momentAt(trace, number - 1);
  return workedLines(trace, trace.step(number), before.revealed).map((_, at) =>
    textOf(nextLineAt(trace, before, at + 1)),
  );
}

test.each([
  ['IF a < 6 THEN\nENDIF', ['IF ‹1› < 6 THEN', 'IF ‹TRUE› THEN']],
  ['x ← (a + b) * (b - a)', ['x ← (‹1› + ‹2›) * (‹2› - ‹1›)', 'x ← ‹3› * ‹1›', 'x ← ‹3›']],
  [
    'if a == 2 and b > 0 then\nendif',
    ['if ‹1› == 2 and b > 0 then', 'if ‹FALSE› and b > 0 then', 'if ‹FALSE› then'],
  ],
  ['c[a] = c[b] + 1', ['c[‹1›] = c[‹2›] + 1', 'c[‹1›] = ‹30› + 1', 'c[‹1›] = ‹31›']],
  ['OUTPUT "(", a + b', ['OUTPUT "(", ‹1› + ‹2›', 'OUTPUT "(", ‹3›']],
  ['a += b', ['a = ‹1› + ‹2›', 'a = ‹3›']],
  ['x = (a - b) ^ b', ['x = (‹1› - ‹2›) ^ ‹2›', 'x = ‹(-1)› ^ ‹2›', 'x = ‹1›']],
  ['x = "hello".substring(a, 2)', ['x = "hello".substring(‹1›, 2)', 'x = ‹"el"›']],
  ['x = 0 <= a <= 9', ['x = 0 <= ‹1› <= 9', 'x = ‹TRUE›']],
  ['x = 5', []],
])('%j is worked out where it stands', (line, stages) => {
  expect(stagesAt(play(`a = 1\nb = 2\nc = [10, 20, 30]\n${line}`), 4)).toEqual(stages);
});

// The second opinion is the parser: each stage, run as it reads, must do what the line did.
test.each([
  'x = s.substring(a, b)',
  'x = s.substring(a * b, a + 1)',
  'x = s[a:b + 1] + s[-1] + s[:b]',
  'x = s.left(b) + s.right(a) + s.upper',
  'x = MID(s, a + 1, LEN(s) - b)',
  'x = "e" not in s',
  'x = s.find("l") - n',
  'x = n ^ b - -n * n',
  'x = n ** b % (a + b)',
  'x = n < a < b',
  'x = NOT (n > a OR b = 2) AND a <> b',
  'x = f"{n} left and {a + 1}"',
  'x = "{1} of {0}".format(a, b + 1)',
  'x = str(a) + s',
  'IF b is between a and 9 THEN x = 1 ELSE x = 2',
  'IF b is not equal to a + 1 THEN x = 1 ELSE x = 2',
  'IF b is even THEN x = 1 ELSE x = 2',
  'Store a * n as x',
  'x -= n',
  'Subtract n from x',
  'INCREMENT x',
])('every stage of %j is true', (line) => {
  const run = (text) => play(`a = 1\nb = 2\nn = -3\ns = "hello"\nx = 7\n${text}\nOUTPUT x`);
  const stages = stagesAt(run(line), 6).map((text) => text.replace(/[‹›]/g, ''));
  expect(stages.length).toBeGreaterThan(0);
  for (const stage of stages) expect(run(stage).output, stage).toEqual(run(line).output);
});

test.each([
  ['OUTPUT c[0], a, LENGTH(c)', '‹10›, ‹1›, ‹3›'],
  ['c[a] = LENGTH(c)', 'c[‹1›] = LENGTH(c) → ‹3›'],
  ['OPENFILE "f" FOR WRITE', undefined],
])('under %j stands %j', (line, working) => {
  const trace = play(`a = 1\nb = 2\nc = [10, 20, 30]\n${line}`);
  expect(textOf(ranLineAt(trace, momentAt(trace, 4)))).toBe(working);
});

test('a condition shows the outcome of the call on show, and none if it faulted', () => {
  const outcomeAt = (trace, position, line) =>
    notesAt(trace, position, true).get(line)?.outcomes?.[0].holds;
  const calls = play(
    'OUTPUT F(1)\nFUNCTION F(n)\n IF n = 0 THEN\n  RETURN 1\n ENDIF\n RETURN F(n - 1)\nENDFUNCTION',
  );
  expect([2, 3, 4, 5, 6].map((position) => outcomeAt(calls, position, 3))).toEqual([
    false,
    undefined,
    true,
    true,
    false,
  ]);
  const faults = play('a = [3]\ni = 0\nWHILE a[i] <> 9\n i = i + 1\nENDWHILE');
  expect(outcomeAt(faults, faults.length, 3)).toBeUndefined();
});

test('-1 is spelt NOT_FOUND only where the program spells it so', () => {
  const held = (test) => {
    const trace = play(`at = FIND("a", "b")\nn = -1\nIF at = ${test} THEN\nENDIF`);
    return ['at', 'n'].map((name) => momentAt(trace, trace.length).variable(name).text);
  };
  expect([held('NOT_FOUND'), held('-1')]).toEqual([
    ['NOT_FOUND', '-1'],
    ['-1', '-1'],
  ]);
});

test('loops count their own turns, in any order of asking', () => {
  const trace = play('FOR i = 1 TO 2\n  k = 0\n  REPEAT\n    k = k + 1\n  UNTIL k = 3\nNEXT i');
  const inside = [...trace.steps()].filter(({ state }) => state.span.line === 4);
  const turns = ({ number }) =>
    [1, 3].map((line) => notesAt(trace, number, true).get(line).turn.count).join('.');
  const expected = ['1.1', '1.2', '1.3', '2.1', '2.2', '2.3'];
  expect(inside.toReversed().map(turns)).toEqual(expected.toReversed());
  expect(inside.map(turns)).toEqual(expected);
  expect(notesAt(trace, trace.length, true, true).get(3).turn).toEqual({ count: 3, isOver: true });
});

const runnable = languageTests().filter(
  ({ name, errors }) => !errors.length && !/limits|slow/.test(name),
);

test.each(sampled(runnable, 3))(
  '$name is drawn, and its origins agree with a forward pass',
  (each) => {
    const trace = play(each.source, each, { words: [{ name: 'Pets', words: ['cat'] }] });
    const makers = new Map();
    for (const step of trace.steps(1, 150)) {
      const { number, writes, exit, state } = step;
      const moment = momentAt(trace, number, true);
      for (const { place } of writes) makers.set(`${place.depth} ${place.variable.slot}`, number);
      for (const { spot, value, sameAs } of picturesAt(trace, moment, 'step').frames.flatMap(
        (it) => it.pictures,
      )) {
        if (sameAs || value.kind === 'unset') continue;
        const maker = makers.get(`${spot.depth} ${spot.variable.slot}`);
        expect(finish(originOfSpot(trace, number, spot, true))?.step).toBe(maker);
      }
      if (state.work.kind === 'test' && (exit === 'yes' || exit === 'no')) {
        const { outcomes } = notesAt(trace, number, true).get(state.span.line);
        expect(outcomes.at(-1).holds).toBe(exit === 'yes');
      }
      for (const text of [textOf(ranLineAt(trace, moment)) ?? '', ...stagesAt(trace, number)]) {
        const code = text.replace(/‹.*?›|"(\\.|[^"])*"|“.*?”|'[^']*'|(\/\/|#).*/g, '');
        expect(code.split('(').length, text).toBe(code.split(')').length);
      }
    }
  },
);

import { createActor } from 'xstate';
import { describe, expect, test } from 'vitest';
import { readGame } from '../../../content/games/games';
import { compile } from '../../compile/compile';
import { Tape } from '../../trace/tape';
import { everyProgram } from '../testing/programs';
import { buildChart, buildOverview, scopesOf } from './chart';
import { layOutChart } from './layout';

const chartsOf = (program, level) =>
  scopesOf(program).map((scope) => buildChart(program, scope, level));

/** Read from the XState machine itself, not from the table that the charts are built from. */
const transitionsOf = (machine) =>
  Object.values(machine.root.states).flatMap((node) =>
    (node.transitions.get('step') ?? []).map(({ guard, target }) => ({
      from: node.key,
      guard: guard.type,
      to: target[0].key,
    })),
  );

const named = ({ from, guard, to }) => `${from} ${guard} ${to}`;
const GUARD_OF = { next: 'isDone', yes: 'isTrue', no: 'isFalse' };

describe.each(everyProgram().filter(({ program }) => program.errors.length === 0))(
  '$name',
  ({ program }) => {
    test('every state is one shape, and every transition is one arrow, call or return', () => {
      const { machine, entries } = program;
      const transitions = transitionsOf(machine);
      const guarded = (...guards) => transitions.filter(({ guard }) => guards.includes(guard));
      const charts = chartsOf(program, 'statements');
      const shapes = charts
        .flatMap(({ shapes }) => shapes)
        .filter(({ states }) => states.length > 0);
      const edges = charts
        .flatMap(({ edges }) => edges)
        .filter(({ from }) => from.states.length > 0);

      const isReached = (id) =>
        transitions.some(({ to }) => to === id) ||
        program.states.some((state) => state.resumesAt === id);
      const isIdle = (id) =>
        program.states.find((state) => state.id === id)?.work.kind === 'leave' && !isReached(id);
      const states = Object.values(machine.root.states).filter(({ type }) => type !== 'final');
      expect(shapes.map(({ id }) => id).sort()).toEqual(
        states
          .map(({ key }) => key)
          .filter((key) => !isIdle(key))
          .sort(),
      );

      const [resumed, plain] = [true, false].map((wanted) =>
        edges.filter(({ from }) => !!from.states[0].resumesAt === wanted),
      );
      // STOP is drawn as an end of its own.
      const stops = shapes.filter(
        ({ id, kind }) =>
          kind === 'terminator' && guarded('isDone').some(({ from }) => from === id),
      );
      expect(
        [
          ...plain.map(({ from, kind, to }) => `${from.id} ${GUARD_OF[kind]} ${to.id}`),
          ...stops.map(({ id }) => `${id} isDone finished`),
        ].sort(),
      ).toEqual(guarded('isDone', 'isTrue', 'isFalse').map(named).sort());

      expect(
        shapes
          .flatMap(({ id, calls }) =>
            calls.map(({ name }) => `${id} calls ${entries.get(name.key)}`),
          )
          .sort(),
      ).toEqual(guarded('calls').map(named).sort());
      for (const { to } of resumed) expect(guarded('returns').map(({ to }) => to)).toContain(to.id);
      for (const { from } of guarded('returns').filter(({ from }) => !isIdle(from))) {
        expect(shapes.find(({ id }) => id === from).kind).toBe('terminator');
      }
      expect(charts[0].edges[0].to.id).toBe(machine.config.initial);
    });

    test('the handout steps hold the same states, and every way between them', () => {
      const [steps, statements] = ['steps', 'statements'].map((level) => chartsOf(program, level));
      steps.forEach(({ shapes, edges }, at) => {
        const ids = (all) => all.flatMap(({ states }) => states.map(({ id }) => id)).sort();
        expect(ids(shapes)).toEqual(ids(statements[at].shapes));
        const holder = (shape) =>
          shapes.find(({ id, states }) => id === shape.id || states.includes(shape.states[0]));
        const ways = statements[at].edges
          .map(({ from, to }) => [holder(from), holder(to)])
          .filter(([from, to]) => from !== to || from.kind === 'decision');
        expect(new Set(edges.map(({ from, to }) => `${from.id} ${to.id}`))).toEqual(
          new Set(ways.map(([from, to]) => `${from.id} ${to.id}`)),
        );
      });
    });
  },
);

const hangman = compile(readGame('hangman').program);

test('Hangman is its 11 steps, with step 5 as the only decision', () => {
  const { shapes } = buildOverview(hangman);
  expect(shapes.map(({ caption, text }) => caption ?? text)).toEqual([
    'Start',
    ...Array.from({ length: 11 }, (_, at) => `Step ${at + 1}`),
    'End',
  ]);
  expect(shapes.filter(({ kind }) => kind === 'decision').map(({ caption }) => caption)).toEqual([
    'Step 5',
  ]);
});

test('Battle Boats is its menu and its turns, on a sheet the shape of a screen', () => {
  const overview = buildOverview(compile(readGame('battle-boats').program));
  const tasks = overview.shapes.flatMap(({ caption }) => caption?.match(/^Task \d+/) ?? []);
  expect(tasks).toEqual(
    expect.arrayContaining([6, 7, 8, 10, 11, 12].map((task) => `Task ${task}`)),
  );
  const { width, height } = layOutChart(overview);
  expect(width).toBeLessThan(1920);
  expect(height).toBeLessThan(1080);
});

test('Hangman’s statechart has steps 6 to 10 inside step 5, and guards in the words of their lines', () => {
  const chart = buildChart(hangman, hangman.names.globals, 'statechart');
  const { frames } = layOutChart(chart);
  const loop = frames.find(({ title }) => title.startsWith('Step 5'));
  const inside = frames.filter(({ y }) => y > loop.y && y < loop.y + loop.height);
  expect([frames.length, inside.map(({ title }) => parseInt(title.slice(5)))]).toEqual([
    11,
    [6, 7, 8, 9, 10],
  ]);
  expect(chart.edges.map(({ label }) => label)).toContain(
    '[BadGuesses < 6 AND GuessWord <> SecretWord]',
  );
});

test('a program without handout steps has no overview', () => {
  expect(buildOverview(compile('OUTPUT 1'))).toBeUndefined();
});

test('each kind of statement has the shape that schools teach', () => {
  const program = compile(
    'PROCEDURE Greet()\nENDPROCEDURE\nINPUT n\nSET n = n + 1\nIF n > 1 THEN\nCALL Greet()\nENDIF\nOUTPUT n',
  );
  const [main, greet] = chartsOf(program, 'statements');
  expect(main.shapes.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'terminator Start',
    'inputOutput INPUT n',
    'process n = n + 1',
    'decision n > 1?',
    'subroutine Greet()',
    'inputOutput OUTPUT n',
    'terminator End',
  ]);
  expect(main.edges.flatMap(({ label }) => label ?? [])).toEqual(['Yes', 'No']);
  expect(greet.shapes.map(({ text }) => text)).toEqual(['Greet()', 'Return']);
});

test("a game's machine can be driven with createActor, as the architecture page shows", () => {
  const { machine, source } = compile(readGame('higher-lower').program);
  const outside = new Tape(source, { inputs: ['1', '10', '4', '6'], draws: [6] });
  const actor = createActor(machine).start();
  const said = [];
  while (actor.getSnapshot().can({ type: 'step', outside })) {
    actor.send({ type: 'step', outside });
    for (const line of actor.getSnapshot().context.said ?? []) said.push(line.text);
  }
  expect(actor.getSnapshot().value).toBe('finished');
  expect(said.slice(-3)).toEqual(['4 is too low.', '6', '6 is correct!']);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { readGame } from '@/content/games/games';
import { readScenarios } from '@/content/scenarios/scenarios';
import { compile } from '../compile/compile';
import { traceOf } from '../exercises/scenario';
import { guardOf, writtenAt } from './chart/names';
import { machineDefinition } from './definition';
import { everyProgram } from './testing/programs';

const hangman = compile(readGame('hangman').program);

/** The one guard that holds at a step of the real run, if any does. */
function guardAt(program, { state, exit, next }) {
  const [line, routine] = [state.span.line, next?.scope.routine?.name.text];
  return {
    yes: () => guardOf(program, state),
    again: () => `line ${line} must ask again`,
    call: () => `line ${line} calls ${routine}`,
    return: () => `goes back to ${next ? `line ${next.id.slice('line'.length)}` : 'the end'}`,
  }[exit]?.();
}

test.each(readScenarios())('XState takes the download down the same path in $title', (scenario) => {
  const trace = traceOf(scenario);
  const { program } = trace;
  const text = machineDefinition(program);
  const named = (key) =>
    [...text.matchAll(new RegExp(`"${key}": ("(?:[^"\\\\]|\\\\.)*")`, 'g'))].map(([, name]) =>
      JSON.parse(name),
    );
  let done;
  const machine = createMachine(JSON.parse(text), {
    guards: Object.fromEntries(
      named('guard').map((name) => [name, ({ event }) => event.holds === name]),
    ),
    actions: Object.fromEntries(named('actions').map((name) => [name, () => (done = name)])),
  });
  const actor = createActor(machine).start();
  const [wanted, taken] = [[], []];
  for (const step of trace.steps()) {
    const { state, exit, next } = step;
    done = undefined;
    actor.send(
      exit === 'fault' ? { type: 'fault' } : { type: 'step', holds: guardAt(program, step) },
    );
    taken.push([
      actor.getSnapshot()._nodes.find(({ type }) => type !== 'compound').id,
      exit === 'next' && done,
    ]);
    wanted.push([
      next?.id ?? (exit === 'fault' ? 'faulted' : 'finished'),
      exit === 'next' && writtenAt(program, state),
    ]);
  }
  expect(wanted.length).toBeGreaterThan(0);
  expect(taken).toEqual(wanted);
});

test('the download of every program loads, with a state for each that can be reached', () => {
  for (const { name, program } of everyProgram().filter(({ program }) => !program.errors[0])) {
    const machine = createMachine(JSON.parse(machineDefinition(program)));
    const reached = program.states.flatMap(({ exits }) => exits.map(({ to }) => to));
    expect([name, reached.map((id) => machine.getStateNodeById(id).id)]).toEqual([name, reached]);
  }
});

test.each([
  ['hangman', '1 2 3 4 5(6 7 8 9 10) 11'],
  ['hangman-plus', '1 2 3 4 5(6 7 8 9 10) 11'],
  ['higher-lower', '1 2 3 4 5'],
])('%s nests as its handout does', (game, nesting) => {
  const steps = ({ states = {} }) =>
    Object.values(states)
      .flatMap((state) => state.id.match(/^Step (\d+)$/)?.[1].concat(`(${steps(state)})`) ?? [])
      .join(' ');
  const definition = JSON.parse(machineDefinition(compile(readGame(game).program)));
  expect(steps(definition).replaceAll('()', '')).toBe(nesting);
});

test('the README quotes it', () => {
  const [, quoted] = /```text\n([^`]*"Step 5[^`]*)```/.exec(readFileSync('README.md', 'utf8'));
  const squeezed = (text) => text.replace(/\s/g, '');
  expect(squeezed(machineDefinition(hangman))).toContain(squeezed(quoted));
});

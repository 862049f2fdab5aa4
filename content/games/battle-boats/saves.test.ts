import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { memoryStore } from '../../../machines/trace/saveStore';
import { play } from '../../../machines/trace/testing/play';
import {
  battleBoats,
  drawsFor,
  ENEMY_FLEET,
  FLEET,
  gameAt,
  SAVE_NAME,
} from '../testing/battleBoats';
import { lastInputPosition, reply } from '../testing/moves';

const program = battleBoats();
const NOTHING_SAVED = 'There is no saved game to resume.';

const start = (saves, ...shots) =>
  play(program, { inputs: ['1', ...FLEET, ...shots], draws: drawsFor(ENEMY_FLEET) }, { saves });
const resume = (saves, seed = 2) => play(program, { inputs: ['2'], seed }, { saves });

test('a game can be resumed before its first shot', () => {
  const saves = memoryStore();
  const game = gameAt(start(saves));
  expect(gameAt(resume(saves))).toEqual(game);
});

test('a new game leaves the old save alone until its boats are placed', () => {
  const saves = memoryStore();
  const old = gameAt(start(saves, 'H1'));
  play(program, { inputs: ['1', 'A1', 'A2'] }, { saves });
  expect(gameAt(resume(saves))).toEqual(old);
});

test('a finished game cannot be resumed, unless its last shot is taken back', () => {
  const saves = memoryStore();
  const trace = start(saves, ...ENEMY_FLEET);
  expect(resume(saves).output).toContain(NOTHING_SAVED);

  trace.answer('A8', lastInputPosition(trace));
  const game = gameAt(trace.record());
  expect(gameAt(resume(saves))).toEqual(game);
});

test('with two games under way, the save is the whole of whichever moved last', () => {
  const saves = memoryStore();
  const first = start(saves, 'H1');
  const second = resume(saves);
  for (const [trace, square] of [
    [second, 'A1'],
    [first, 'B1'],
    [second, 'C1'],
  ]) {
    reply(trace, square);
    expect(gameAt(resume(saves))).toEqual(gameAt(trace));
  }
});

test('a damaged save is set aside, and the menu comes back', () => {
  const kept = [];
  const saves = { ...memoryStore(), setAside: (name, text) => kept.push(text) };
  start(saves, 'H1');
  const damaged = saves.read(SAVE_NAME).replace('Ship', 'Miss');
  saves.write(SAVE_NAME, damaged);
  const trace = resume(saves);
  expect(kept).toEqual([damaged]);
  expect(trace.output).toContain(NOTHING_SAVED);
  expect(trace.status).toBe('waiting');
});

test('going back to the menu and choosing Resume finds the save', () => {
  const saves = memoryStore();
  const trace = play(battleBoats(), { inputs: ['1', ...FLEET, 'B2'], seed: 1 }, { saves });
  const saved = saves.read(SAVE_NAME);
  trace.answer('2', 0);
  expect(trace.record().output).toContain('Welcome back!');
  expect(saves.read(SAVE_NAME)).toBe(saved);
});

test('however the menu is come back to, Resume opens the game that moved last', () => {
  const action = fc.record({
    tab: fc.nat(1),
    back: fc.nat(3),
    choice: fc.constantFrom('1', '2', '2', '3'),
  });
  const property = fc.property(fc.array(action, { minLength: 3, maxLength: 6 }), (actions) => {
    const saves = memoryStore();
    const tabs = [1, 2].map((seed) => ({ trace: play(program, { seed }, { saves }), menus: [] }));
    const squares = [...'ABCDEFGH'].map((column) => `${column}4`);
    let latest;
    for (const { tab, back, choice } of actions) {
      const { trace, menus } = tabs[tab];
      if (trace.requestAt(trace.length).target === 'Choice') menus.push(trace.length);
      menus.length = Math.max(menus.length - back, 1);
      const { branch, length } = trace;
      trace.answer(choice, menus.at(-1));
      trace.record();
      // The same choice, if it opens no save, only replays what was recorded.
      if (choice === '3' || (menus.at(-1) < length && trace.branch === branch)) continue;
      if (choice === '1') reply(trace, ...FLEET);
      else if (latest) expect(gameAt(trace)).toEqual(latest);
      else continue;
      reply(trace, squares.pop());
      latest = gameAt(trace);
    }
  });
  fc.assert(property, { seed: 23, numRuns: quickOrSlow(12, 200) });
});

test.each([[[]], [['H1']]])(
  'after %j, a tab is warned once before it replaces a newer game',
  (shots) => {
    const saves = { ...memoryStore(), writeCounts: { read() {}, write() {} } };
    start(saves);
    const first = resume(saves);
    reply(first, ...shots);
    reply(resume(saves, 3), 'A1');
    const newer = saves.read(SAVE_NAME);
    expect([first.answer('B1'), saves.read(SAVE_NAME)]).toEqual(['newerSave', newer]);
    reply(first, 'B1');
    expect(gameAt(resume(saves, 4))).toEqual(gameAt(first));
  },
);

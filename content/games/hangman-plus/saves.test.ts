import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '@/machines/compile/compile';
import { variablesAt } from '@/machines/trace/report';
import { memoryStore } from '@/machines/trace/saveStore';
import { play } from '@/machines/trace/testing/play';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { readGame } from '../games';
import { reply } from '../testing/moves';

const program = compile(readGame('hangman-plus').program);
const words = [{ name: 'Short', words: ['a'] }];

function sharedStore() {
  const counts = new Map();
  const writeCounts = {
    read: (seed) => counts.get(seed),
    write: (seed, count) => counts.set(seed, count),
  };
  return { ...memoryStore(), writeCounts };
}

const open = (saves, run) => play(program, run, { words, saves });
const savedWins = (saves) => variablesAt(open(saves, {})).Wins;

function inputsOf(trace) {
  const all = [];
  for (let at = trace.nextInput(0); at !== undefined; at = trace.nextInput(at + 1)) all.push(at);
  return all;
}

test('finishing the first of two rounds differently undoes both, and the board agrees', () => {
  const saves = sharedStore();
  const trace = open(saves, { inputs: ['1', '1', 'a', 'y', '1', 'a'] });
  expect(savedWins(saves)).toBe(2);
  trace.answer('z', inputsOf(trace)[2]);
  expect([variablesAt(trace.record()).Wins, savedWins(saves)]).toEqual([0, 0]);
  reply(trace, 'a');
  expect([variablesAt(trace).Wins, savedWins(saves)]).toEqual([1, 1]);
});

test('a word that one tab has finished cannot be finished by its copy in another', () => {
  const saves = sharedStore();
  const first = open(saves, { inputs: ['1', '1'] });
  const copy = open(saves, first.run);
  reply(first, 'a');
  expect([copy.answer('a'), copy.inputCount, savedWins(saves)]).toEqual(['overtaken', 2, 1]);
});

test('a run stored with saves still to be taken back has them undone as it opens', () => {
  const saves = sharedStore();
  open(saves, { inputs: ['1', '1', 'a'] });
  const takenBack = [{ name: 'hangman-score', stored: saves.read('hangman-score'), text: null }];
  const trace = open(saves, { seed: 2, inputs: ['1', '1'], loads: [null], takenBack });
  reply(trace, 'a');
  expect(savedWins(saves)).toBe(1);
});

const action = fc.record({
  tab: fc.nat(2),
  does: fc.constantFrom(...Array(8).fill('play'), 'rewind', 'rewind', 'reload', 'copy', 'restart'),
  at: fc.nat(30),
  differs: fc.boolean(),
});

test('in any play across tabs, the save counts each word that stands as won, once', () => {
  const property = fc.property(fc.array(action, { minLength: 20, maxLength: 60 }), (actions) => {
    const saves = sharedStore();
    let seeds = 1;
    const tabs = [0, 1, 2].map(() => open(saves, { seed: seeds++ }));
    // The model: a word is known by its seed and its number. Each tab's wins are listed by position.
    const won = new Set();
    const winsOf = new Map(tabs.map((trace) => [trace, []]));
    const take = (tab, trace, wins) => winsOf.set((tabs[tab] = trace), [...wins]);

    for (const { tab, does, at, differs } of actions) {
      const trace = tabs[tab];
      if (does === 'restart') take(tab, open(saves, { seed: seeds++ }), []);
      if (does === 'reload') take(tab, open(saves, trace.run), winsOf.get(trace));
      if (does === 'copy') take((tab + 1) % 3, open(saves, trace.run), winsOf.get(trace));
      if (does !== 'play' && does !== 'rewind') continue;

      const inputs = inputsOf(trace);
      const position = does === 'play' ? trace.length : inputs[at % inputs.length];
      const { target } = trace.requestAt(position);
      const text = { Pick: ['1', '01'], Letter: ['a', 'A'], Again: ['y', 'Y'] }[target][
        Number(differs)
      ];
      const { branch, length } = trace;
      const hasDrawn = trace.contextAt(position).used.draws > 0;
      const isRefused = trace.answer(text, position) === 'overtaken';
      trace.record();
      if (!isRefused && (position === length || trace.branch !== branch)) {
        const wins = winsOf.get(trace);
        const dropped = wins.splice(wins.filter((win) => win.position < position).length);
        if (hasDrawn) dropped.forEach(({ word }) => won.delete(word));
        if (target === 'Letter') {
          const word = `${trace.run.seed} ${trace.run.draws.length}`;
          expect(won.has(word)).toBe(false);
          won.add(word);
          wins.push({ position, word });
          expect(variablesAt(trace).Wins).toBe(won.size);
        }
      }
      expect(savedWins(saves)).toBe(won.size);
    }
  });
  fc.assert(property, { seed: 23, numRuns: quickOrSlow(60, 400) });
});

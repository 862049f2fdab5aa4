import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assignmentFormat } from '../content/assignments/format';
import { checkAssignment } from '../machines/checks/assignments/stages';
import { BUILT_INS } from '../machines/compile/builtIns/builtIns';
import { compile } from '../machines/compile/compile';
import { parse } from '../machines/language/parse';
import { printStatement } from '../machines/language/print/printStatement';
import { play } from '../machines/trace/testing/play';

const pathOf = (page) => join(import.meta.dirname, page);
const read = (page) => readFileSync(pathOf(page), 'utf8');
const pages = ['../README.md', ...readdirSync(import.meta.dirname)].filter(
  (page) => page.endsWith('.md') && existsSync(pathOf(page)),
);
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^ *```pseudocode\n(.*?)^ *```/gms)].map(([, source], at) => ({
    page,
    number: at + 1,
    source,
  })),
);

// Enough answers to finish a guessing game whose bounds are 1 and 20.
const INPUTS = ['1', '20', ...Array.from({ length: 20 }, (_, at) => String(at + 1))];

test.each(examples)('example $number of $page runs, and shows what it says', ({ source }) => {
  expect(compile(source).diagnostics).toEqual([]);
  const trace = play(source, { inputs: INPUTS });
  expect(['finished', 'waiting']).toContain(trace.status);
  const shown = [...source.matchAll(/\/\/ shows: (.*)/g)].map(([, text]) => text);
  if (shown.length > 0) expect(trace.output).toEqual(shown);
});

test('the whole assignment in its page judges its model, a slip and other words', () => {
  const [model, details, script] = [
    ...read('assignments.md').matchAll(/^```\w+\n(.*?)^```/gms),
  ].map(([, text]) => text);
  const assignment = assignmentFormat.read(
    { ...JSON.parse(details), id: 'bank', starter: '', model, script },
    2,
  );
  const statuses = (from, to) =>
    checkAssignment(compile(model.replace(from, to)), assignment).stages.map(
      ({ status }) => status,
    );
  expect(statuses('', '')).toEqual(['pass', 'pass']);
  expect(statuses('Total + Coin', 'Coin')).toEqual(['problems', 'todo']);
  expect(statuses('< 10', '<= 10')).toEqual(['pass', 'problems']);
  expect(statuses('is full', 'bursts')).toEqual(['pass', 'undecided']);
});

test('the language page lists every built-in function', () => {
  const page = read('language.md');
  expect([...BUILT_INS.keys()].filter((name) => !page.includes(`\`${name}(`))).toEqual([]);
});

test('each of the other spellings reads as its standard one', () => {
  const [, section] = /## Other spellings(.*?)\n## /s.exec(read('language.md'));
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    const [standard, ...others] = [...row.matchAll(/`(.*?)`/g)].map(([, form]) => form);
    const lead = /^(OUTPUT|INPUT|SET)/.test(standard) ? '' : 'SET y = ';
    const readings = others.map((form) =>
      printStatement(parse(`x = 0\n${lead}${form}`).tree.body[1]),
    );
    expect(readings).toEqual(others.map(() => lead + standard));
  }
});

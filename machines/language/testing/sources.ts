import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageTests } from '../../trace/testing/programs';

const FIXTURES = join(import.meta.dirname, '../fixtures');

export const sample = (name) => readFileSync(join(FIXTURES, name), 'utf8');

const PROGRAMS = [
  ...readdirSync(FIXTURES).map(sample),
  ...languageTests().flatMap(({ name, source }) => (name.startsWith('limits') ? [] : [source])),
];

const WORDS = [
  ...new Set(PROGRAMS.flatMap((source) => source.match(/\w+|[^\w\s]{1,2}/g))),
  ...['constructor', '__proto__', '\t', '\u00a0', '\ud83d', '😀', 'é', '1e999', '```', '"""'],
];
const word = fc.constantFrom(...WORDS);
const line = fc.constantFrom(...PROGRAMS.flatMap((source) => source.split(/\r?\n/)));
const margin = fc.constantFrom('', ' ', '  ', '    ', '\t', '        ');

const slip = fc.oneof(
  fc.constant(() => []),
  line.map((other) => (text) => [text, other]),
  margin.map((spaces) => (text) => [spaces + text.trimStart()]),
  fc.nat(40).map((at) => (text) => [text.slice(0, at), text.slice(at)]),
  fc.constant((text) => [text.toLowerCase()]),
  fc.constant((text) => [text.replace(/ ?([^\w\s]) ?/g, '$1')]),
  fc.tuple(fc.nat(6), word).map(([at, other]) => (text) => {
    const words = text.trim().split(' ');
    return [words.with(at % words.length, other).join(' ')];
  }),
);

/** A working program with a few slips in it. */
export const slipped = fc
  .tuple(fc.constantFrom(...PROGRAMS), fc.array(fc.tuple(fc.nat(200), slip), { maxLength: 4 }))
  .map(([source, slips]) => {
    const lines = source.split(/\r?\n/);
    for (const [place, change] of slips) {
      const at = place % lines.length;
      lines.splice(at, 1, ...change(lines[at] ?? ''));
    }
    return lines.join('\n');
  });

const soup = fc.array(word, { maxLength: 8 }).map((words) => words.join(' '));

/** Anything from nearly a program to noise. */
export const anySource = fc.oneof(
  { arbitrary: slipped, weight: 3 },
  fc
    .array(fc.tuple(margin, fc.oneof(line, soup)))
    .map((lines) => lines.map((it) => it.join('')).join('\n')),
  fc.string({ unit: 'binary' }),
);

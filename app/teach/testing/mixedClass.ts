import { readFileSync } from 'node:fs';
import { asWord, paragraph } from '../../../content/formats/testing/files';
import { mutant, solution } from '../../../machines/checks/testing/solutions';

export const design = (name) => readFileSync(`app/teach/testing/designs/${name}.txt`, 'utf8');

const sound = (name) => solution(name).source;
const withHints = (low, high) =>
  sound('flag').replaceAll('Too low.', low).replaceAll('Too high.', high);

/** Thirty students' Higher/Lower, in the order of their numbers. Each has one or more files. */
const WORK = [
  ...['flag', 'repeat', 'break', 'counter', 'difference', 'narrowing', 'upper-first'].map(sound),
  { 'game.docx': asWord(sound('recursive'), paragraph('Higher/Lower game')) },
  { 'notes.txt': 'Here is my homework.\nI found the loop hard.', 'game.txt': sound('flag') },
  // 10 to 15 have one mistake each.
  ...['range', 'bounds', 'stuck', 'early', 'continues'].map((slip) => mutant('flag', slip)),
  design('only-begun'),
  // 16 to 21 print replies that a person must judge.
  ...Array(4).fill(withHints('Brr', 'Phew')),
  ...Array(2).fill(withHints('Nope!', 'Nah!')),
  ...Array(2).fill(design('named-messages')),
  // 24 to 30 must be read.
  ...Array(2).fill(design('handout-style')),
  ...['prose', 'english-with-stuck-loop', 'unclosed'].map(design),
  { 'game.py': design('python') },
  { 'flowchart.pdf': '%PDF-1.7' },
];

export const pupil = (number) => `Pupil ${String(number).padStart(2, '0')}`;

/** Pupil 31 hands nothing in, and Pupil 02 has no id. */
export const CLASS_LIST = [
  'Name,ID',
  ...Array.from({ length: 31 }, (_, at) => `${pupil(at + 1)},${at === 1 ? '' : 4001 + at}`),
].join('\n');

/** By path, as Moodle names them. */
export const MIXED_FILES = Object.fromEntries(
  WORK.flatMap((work, at) =>
    Object.entries(typeof work === 'string' ? { 'game.txt': work } : work).map(([name, text]) => [
      `${pupil(at + 1)}_${700 + at}_assignsubmission_file_/${name}`,
      text,
    ]),
  ),
);

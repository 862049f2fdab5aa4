/** Plays a program both here and with the real g++ or python3, and says how the two differ. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '../../compile/compile';
import { REAL_LANGUAGES, withRealLanguage } from '../../language/realLanguages';
import { StandardOutput } from '../../trace/screen';
import { Trace } from '../../trace/trace';
import { loadReader } from '../load';

await Promise.all(REAL_LANGUAGES.map(loadReader));

export const hasTool = {
  'C++': spawnSync('g++', ['--version']).status === 0,
  Python: spawnSync('python3', ['--version']).status === 0,
};

export const compiled = (source, language) => compile(withRealLanguage(source, language));

export const played = (program, inputs = [], seed = 1) =>
  new Trace(program, { inputs, seed }).record(60_000);

export function outputOf(trace) {
  const written = new StandardOutput();
  return (
    trace.console.map((line) => written.add(line)).join('') +
    written.ask(trace.requestAt(trace.length)?.prompt)
  );
}

/** These of the library take their draws in ways of their own, so each is given a stand-in. */
const STAND_INS = {
  random_shuffle: `#include <algorithm>
#define random_shuffle ourShuffle
extern "C" int rand() noexcept;
namespace std { template <class At> void ourShuffle(At at, At end) {
  for (; end - at > 1; at++) { At drawn = at + rand(); rotate(at, drawn, drawn + 1); } } }
`,
  uniform_int_distribution: `#include <random>
#define uniform_int_distribution OurRange
namespace std { template <class T = int> struct OurRange {
  OurRange(T, T) {}
  template <class Engine> T operator()(Engine &) { return rand(); } }; }
`,
};

const withStandIns = (source) =>
  Object.entries(STAND_INS)
    .flatMap(([name, code]) => (source.includes(name) ? code : []))
    .join('') + source;

const ENDINGS = { 77: 'waiting', SIGABRT: 'fault', SIGTERM: 'long' };

function inCpp(cases) {
  const folder = mkdtempSync(join(tmpdir(), 'playtrace-'));
  const run = (command, args, more = {}) =>
    spawnSync(command, args, { cwd: folder, encoding: 'utf8', ...more });
  try {
    run('g++', ['-c', join(import.meta.dirname, 'world.cpp')]);
    let last;
    let isBuilt = false;
    return cases.map(({ source, inputs, draws }) => {
      if (source !== last) {
        writeFileSync(join(folder, 'program.cpp'), withStandIns(source));
        isBuilt = run('g++', ['-w', 'world.o', 'program.cpp', '-o', 'program']).status === 0;
        last = source;
      }
      if (!isBuilt) return { ending: 'rejected', output: '' };
      const input = inputs.map((line) => `${line}\n`).join('');
      const { stdout, status, signal } = run('./program', [], {
        input,
        env: { DRAWS: draws.join(' ') },
        timeout: 3_000,
        maxBuffer: 300_000,
      });
      return { ending: ENDINGS[signal ?? status] ?? signal ?? 'finished', output: stdout };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function inPython(cases) {
  const { stdout } = spawnSync('python3', [join(import.meta.dirname, 'world.py')], {
    input: JSON.stringify(cases),
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const reallyRun = (language, cases) =>
  cases.length === 0 ? [] : (language === 'C++' ? inCpp : inPython)(cases);

/** Nothing, if the two agree as far as ours says that it can go. */
function differenceBetween(trace, real) {
  const { status, problem, program } = trace;
  if (real.ending === 'rejected') return 'the real tool rejects it';
  const ours = outputOf(trace);
  const isCut =
    status === 'running' || problem?.isLimit || problem?.message.includes('C++ does not say');
  const length =
    isCut || real.ending === 'long'
      ? Math.min(ours.length, real.ending === 'long' ? real.output.length : Infinity)
      : Infinity;
  const [mine, theirs] = [ours.slice(0, length), real.output.slice(0, length)];
  if (mine !== theirs) {
    const from = Math.max([...mine.split(''), ''].findIndex((it, at) => it !== theirs[at]) - 30, 0);
    return `we print ${JSON.stringify(mine.slice(from, from + 90))}, and it prints ${JSON.stringify(theirs.slice(from, from + 90))}`;
  }
  if (isCut) return undefined;
  const isPython = program.tree.notation.language === 'Python';
  const ending =
    isPython && problem ? `${problem.message.split(':')[0]} on line ${problem.span.line}` : status;
  const realEnding = real.name ? `${real.name} on line ${real.line}` : real.ending;
  return ending === realEnding
    ? undefined
    : `we end with ${ending} (${problem?.message}), and it ends with ${realEnding}`;
}

/** Each case is a `source`, and a `trace` of it. Gives each one's difference, if it has one. */
export function differencesIn(language, cases) {
  const real = reallyRun(
    language,
    cases.map(({ source, trace: { run } }) => ({ source, inputs: run.inputs, draws: run.draws })),
  );
  return cases.map(({ trace }, at) => differenceBetween(trace, real[at]));
}

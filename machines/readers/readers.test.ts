import { describe, expect, test } from 'vitest';
import { quickOrSlow, sampled } from '../../scripts/testing/quickOrSlow';
import { REAL_LANGUAGES } from '../language/realLanguages';
import { casesOf, inMain } from './testing/cases';
import { broken, generated } from './testing/generated';
import { compiled, differencesIn, hasTool, played, reallyRun } from './testing/realTools';

const CODES = { mistake: 'code-mistake', refused: 'unsupported' };

describe.each(REAL_LANGUAGES)('%s', (language) => {
  const cases = casesOf(language);
  const isCpp = language === 'C++';
  const run = (source, inputs) => {
    const program = compiled(source, language);
    return program.errors[0] ? [] : [{ source, trace: played(program, inputs) }];
  };
  const listed = (runs) =>
    differencesIn(language, runs).flatMap((it, at) => (it ? `${it}\n${runs[at].source}` : []));

  test.each(cases)('$name: $kind', ({ source, inputs, kind, words }) => {
    const program = compiled(source, language);
    const said = expect.stringContaining(words ?? '');
    if (kind in CODES)
      return expect(program.errors).toMatchObject([{ code: CODES[kind], message: said }]);
    expect(program.errors).toEqual([]);
    const { status, problem } = played(program, inputs);
    expect(problem?.message ?? status).toEqual(kind === 'stops' ? said : kind);
  });

  describe.skipIf(!hasTool[language])('beside the real tool', () => {
    const some = isCpp ? sampled(cases, 6) : cases;

    test('each case prints the same, and ends in the same way', () => {
      expect(listed(some.flatMap(({ source, inputs }) => run(source, inputs)))).toEqual([]);
    });

    test('what we call a mistake is one', () => {
      const mistakes = some.filter(({ kind }) => kind === 'mistake');
      const real = reallyRun(
        language,
        mistakes.map(({ source }) => ({ source, inputs: [], draws: [] })),
      );
      expect(mistakes.filter((_, at) => real[at].ending !== 'rejected')).toEqual([]);
    });

    test('generated lines', () => {
      const { start, lines } = generated(
        language,
        Number(process.env.SEED ?? 1),
        quickOrSlow(200, 2_500),
      );
      const wrap = (...parts) =>
        isCpp
          ? inMain(parts.map((it) => `{ ${start} ${it} cout << endl; }`).join('\n'))
          : `${start}\n${parts[0]}`;
      const runs = lines
        .map((line) => ({ line, ...run(wrap(line))[0] }))
        .filter(({ trace }) => trace);
      // g++ is slow to start, so the lines that finish here go to it together. The rest stop where C++ is undefined.
      const finished = runs
        .filter(({ trace }) => trace.status === 'finished')
        .map(({ line }) => line);
      const batches = Array.from({ length: Math.ceil(finished.length / 150) }, (_, at) =>
        finished.slice(at * 150, at * 150 + 150),
      );
      expect(finished.length).toBeGreaterThan(lines.length / 3);
      expect(listed(isCpp ? batches.flatMap((batch) => run(wrap(...batch))) : runs)).toEqual([]);
    });

    test('a broken program is refused, or does what it really does', () => {
      const whole = cases.filter(({ kind }) => kind === 'finished');
      const each = isCpp ? quickOrSlow(1, 40) : quickOrSlow(10, 150);
      const runs = whole.flatMap(({ source, inputs }, seed) =>
        broken(source, seed + Number(process.env.SEED ?? 0), each).flatMap((it) => run(it, inputs)),
      );
      expect(runs.length).toBeGreaterThan(0);
      expect(listed(runs)).toEqual([]);
    });
  });
});

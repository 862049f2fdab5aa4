/** Each Higher/Lower and Hangman scenario takes the path that its title promises. */
import { describe, expect, test } from 'vitest';
import { stepsIn } from '@/machines/exercises/table/columns';
import { traceOf } from '@/machines/exercises/scenario';
import { reportStep, variablesAt } from '@/machines/trace/report';
import { play } from '@/machines/trace/testing/play';
import { readGame } from '../games/games';
import { readScenario, readScenarios } from './scenarios';

/** What happens within a scenario's stretch. */
function happenings(scenario) {
  const trace = traceOf(scenario);
  const steps = stepsIn(trace, scenario.stretch);
  const lines = scenario.run.program.split('\n');
  return {
    trace,
    end: variablesAt(trace),
    printed: steps
      .flatMap(({ after }) => after.said ?? [])
      .flatMap(({ kind, text }) => (kind === 'output' ? text : [])),
    values: (name) => steps.flatMap((step) => reportStep(step).writes[name] ?? []),
    /** The outcomes of the condition on the line with this text. */
    tests: (text) =>
      steps
        .flatMap(({ state, exit }) => (lines[state.span.line - 1].includes(text) ? exit : []))
        .join(' '),
  };
}

const PATHS = {
  'correct-guess': ({ printed, values, trace }) => {
    expect([values('Guess'), printed.at(-1), trace.status]).toEqual([
      [7],
      '7 is correct!',
      'finished',
    ]);
  },
  'wrong-guess-then-another': ({ printed, tests }) => {
    expect(printed).toEqual(['3 is too low.', '8 is too high.', '6 is correct!']);
    expect(tests('UNTIL')).toBe('no no yes');
  },
  'invalid-bounds': ({ values, tests }) => {
    expect([values('Lower'), values('Upper'), tests('WHILE Lower')]).toEqual([
      [10, 1],
      [1, 10],
      'yes no',
    ]);
  },
  'out-of-range-guess': ({ values, tests }) => {
    expect([values('Guess'), tests('WHILE Guess'), tests('UNTIL')]).toEqual([
      [15, 0, 4],
      'yes yes no',
      'yes',
    ]);
  },
  'equal-bounds': ({ values, tests }) => {
    expect([values('Lower'), values('Upper'), tests('WHILE Lower')]).toEqual([
      [5, 5],
      [5, 6],
      'yes no',
    ]);
  },
  'guess-on-a-bound': ({ values, tests, end }) => {
    expect(values('Guess')).toEqual([end.Lower, end.Upper + 1, end.Upper]);
    expect(tests('WHILE Guess')).toBe('no yes no');
  },
  'building-the-mask': ({ values }) => {
    expect(values('GuessWord')).toEqual(['frog', '.rog', '..og', '...g', '....']);
  },
  'a-miss': ({ values }) => {
    expect(['Location', 'BadGuesses', 'GuessWord'].map(values)).toEqual([[-1], [1], []]);
  },
  'phrase-with-a-space': ({ end, tests }) => {
    expect([end.GuessWord, tests('IF SecretWord[x]')]).toEqual(['.. ..', 'no no yes no no']);
  },
  'letter-three-times': ({ values, end }) => {
    expect([values('Location'), end.GuessWord]).toEqual([[1, 3, 5, -1], '.a.a.a']);
  },
  'same-miss-twice': ({ values, end }) => {
    expect([values('BadGuesses'), end.LettersGuessed]).toEqual([[1, 2], 'zz']);
  },
  losing: ({ values, printed }) => {
    expect([values('BadGuesses'), printed.at(-1)]).toEqual([[5, 6], 'You lose. The word was: sky']);
  },
  'last-life': ({ end, printed }) => {
    expect([end.BadGuesses, printed.at(-1)]).toEqual([5, 'You win! The word was: owl']);
  },
};

/** Whether each symptom shows, and the correction that its author describes. */
const replaceLine = (lines, { lines: [line], fix }) => lines.with(line - 1, fix);
const BUGS = {
  'bug-second-bound': [
    ({ problem }) => /Upper.* has no value/.test(problem?.message ?? ''),
    replaceLine,
  ],
  'bug-unwinnable': [
    (trace) => variablesAt(trace).Secret < variablesAt(trace).Lower,
    (lines, { lines: [line], fix }) =>
      lines.with(line - 1, '').with(lines.indexOf('  ENDWHILE'), fix),
  ],
  'bug-endless-message': [
    ({ output }) => output.filter((text) => /Out of range/.test(text)).length > 3,
    replaceLine,
  ],
  'bug-anything-goes': [({ output }) => output.includes('50 is too high.'), replaceLine],
  'bug-false-praise': [({ output }) => output.includes('8 is correct!'), replaceLine],
  'bug-early-finish': [
    ({ status, output }) => status === 'finished' && /too high/.test(output.at(-1)),
    replaceLine,
  ],
  'bug-no-finish': [
    ({ output }) => output.filter((text) => /correct/.test(text)).length > 1,
    replaceLine,
  ],
  'bug-early-cheer': [
    ({ output }) => output.filter((text) => /Well done/.test(text)).length > 1,
    (lines, { lines: [line], fix }) => lines.with(line - 1, fix.split('\n').at(-1)),
  ],
  'bug-every-letter-misses': [(trace) => variablesAt(trace).BadGuesses === 3, replaceLine],
  'bug-free-letter': [({ output }) => output.includes('Word: f...'), replaceLine],
  'bug-frozen-search': [({ status }) => status === 'running', replaceLine],
  'bug-wrong-column': [({ output }) => output.includes(' 2 . S . . . . . .'), replaceLine],
  'bug-own-goal': [({ output }) => output.includes('Computer wins!'), replaceLine],
};

test('every scenario of these games, and every bug, is checked here', () => {
  const ids = readScenarios().flatMap(({ id, game, bug }) =>
    bug || /^(hangman|higher-lower)$/.test(game) ? id : [],
  );
  expect(ids).toEqual([...Object.keys(PATHS), ...Object.keys(BUGS)]);
});

test.each(Object.entries(PATHS))('%s', (id, check) => {
  const scenario = readScenario(id);
  expect(scenario.run.program).toBe(readGame(scenario.game).program);
  expect(play(scenario.run.program, scenario.run).status).toBe('finished');
  check(happenings(scenario));
});

const PRINTED = {
  'a-variable': ['Your score is 14'],
  'a-swap': ['8 3'],
  'if-or-else': ['A ticket costs 9'],
  'a-counting-loop': ['3', '6', '9', '12', 'Done'],
  'a-running-total': ['The total is 13'],
  'a-while-loop': ['3 bags and 1 left over'],
  'asking-again': ['Type 1 to 12.', 'Type 1 to 12.', 'You chose month 12'],
  'text-indexes': ['pots'],
  'an-array': ['3 passed'],
  'a-procedure': ['The area is 9', 'The area is 20'],
  'linear-search': ['Found at index 3'],
  'binary-search': ['Found at index 5'],
  'bubble-sort': ['[2, 5, 6, 8]'],
  'bubble-sort-with-index': ['[2, 5, 6, 8]'],
};

test('each scenario with no game prints what its notes say', () => {
  const scenarios = readScenarios().filter(({ game }) => !game);
  const printed = scenarios.map((scenario) => [scenario.id, traceOf(scenario).output]);
  expect(Object.fromEntries(printed)).toEqual(PRINTED);
});

test('the suggested order begins with ten programs of 4 to 10 lines', () => {
  for (const { topic, run } of readScenarios().slice(0, 10)) {
    expect(topic).toBe('First steps');
    expect(run.program.trim().split('\n').length).toBeGreaterThanOrEqual(4);
    expect(run.program.trim().split('\n').length).toBeLessThanOrEqual(10);
  }
});

describe.each(Object.entries(BUGS))('%s', (id, [shows, correct]) => {
  const scenario = readScenario(id);

  test('shows its symptom', () => {
    expect(shows(traceOf(scenario))).toBe(true);
  });

  test('is cured by its corrected line', () => {
    const program = correct(scenario.run.program.split('\n'), scenario.bug).join('\n');
    // Drawn from the right bounds, the number cannot be the one that the bug drew.
    const trace = play(program, { ...scenario.run, ...(id === 'bug-unwinnable' && { draws: [] }) });
    expect(trace.problem).toBeUndefined();
    expect(shows(trace)).toBe(false);
  });
});

/**
 * Second opinions that share nothing with the checks. Each plays a program by brute force, and gives
 * all that it printed and the first requirement that it broke, if any.
 */
import { compile } from '@/machines/compile/compile';
import { momentAt } from '@/machines/trace/moment';
import { Trace } from '@/machines/trace/trace';

class Broken extends Error {}

function demand(holds, requirement) {
  if (!holds) throw new Broken(requirement);
}

function refereed(play) {
  return (program) => {
    const traces = [];
    const begin = (start, sources) => (
      traces.push(new Trace(program, start, sources)),
      settle(traces.at(-1))
    );
    try {
      play(begin, program);
      return {
        transcript: JSON.stringify(
          traces.map(({ status, console }) => [
            status,
            console.map(({ text, prompt }) => [prompt, text]),
          ]),
        ),
      };
    } catch (error) {
      if (error instanceof Broken) return { broken: error.message };
      throw error;
    }
  };
}

function settle(trace) {
  demand(
    /waiting|finished/.test(trace.record(15_000).status),
    `it runs: ${trace.problem?.message ?? 'endless'}`,
  );
  return trace;
}

/** Gives what was printed in reply. */
function type(trace, text) {
  const before = trace.output.length;
  trace.answer(String(text));
  return settle(trace).output.slice(before).join('\n');
}

const asked = (trace) => trace.requestAt(trace.length);
const read = (trace, name) => momentAt(trace, trace.length, true).variable(name);

const higherLower = refereed((begin) => {
  const asks = (trace, word) => asked(trace)?.prompt?.startsWith(word);
  function giveBounds(trace, tries) {
    for (const [low, high] of tries) {
      demand(
        asks(trace, 'Lower') || asks(trace, 'Upper'),
        'bounds are asked for until they are good',
      );
      for (const order of ['Lower', 'Upper', 'Lower'].slice(0, asks(trace, 'Upper') ? 3 : 2)) {
        if (asks(trace, order)) type(trace, order === 'Lower' ? low : high);
      }
    }
    demand(asks(trace, 'Guess'), 'good bounds lead to a guess');
  }
  for (const bad of [
    [],
    [[3, 3]],
    [[4, 2]],
    [
      [4, 2],
      [3, 3],
    ],
  ])
    giveBounds(begin({ seed: 1 }), [...bad, [1, 5]]);
  giveBounds(begin({ seed: 1 }), [[2, 3]]);
  const retried = begin({ seed: 1 });
  for (let bounds = 0; bounds < 2; bounds++) type(retried, asks(retried, 'Lower') ? 4 : 2);
  // A design may ask again for the upper bound alone.
  giveBounds(retried, [asks(retried, 'Lower') ? [1, 3] : [4, 5]]);
  type(retried, 3);
  const drawn = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const trace = begin({ seed });
    giveBounds(trace, [[-1, 2]]);
    // The number may be drawn after the first guess is typed.
    if (trace.run.draws.length === 0) type(trace, 9);
    const secret = trace.run.draws.at(-1);
    demand(secret >= -1 && secret <= 2, 'the number is in range');
    drawn.add(secret);
    const wrong = [-2, -1, 0, 1, 2, 3].filter((guess) => guess !== secret);
    const turn = seed % wrong.length;
    for (const guess of [
      ...(seed % 7 ? [...wrong.slice(turn), ...wrong.slice(0, turn)] : []),
      secret,
    ]) {
      const said = type(trace, guess).match(/Too low|Too high|Correct/g) ?? [];
      const right = guess === secret ? 'Correct' : guess < secret ? 'Too low' : 'Too high';
      demand(String(said) === (guess < -1 || guess > 2 ? '' : right), 'each guess gets its reply');
      demand(
        guess === secret ? trace.status === 'finished' : asks(trace, 'Guess'),
        'it ends when it is found',
      );
    }
  }
  demand(drawn.size === 4, 'any number in range can be drawn');
});

const hangman = refereed((begin) => {
  const secrets = new Set();
  ['level', 'abba', 'mississippi', 'ox', 'letter', 'zigzag', 'Big Sur', 'queue'].forEach(
    (word, seed) => {
      for (const misses of [0, 2, 5, 6]) {
        const trace = begin(
          { seed },
          { words: ['A', 'B'].map((name) => ({ name, words: [word] })) },
        );
        const isAside = () => /Name|Theme|Pick|Again/.test(asked(trace)?.target ?? '');
        for (let asides = 0; asides < 5 && isAside(); asides++) type(trace, 1);
        const secret = read(trace, 'SecretWord').value;
        demand(typeof secret === 'string' && /^[a-z ]+$/i.test(secret), 'a word is picked');
        secrets.add(secret);
        const hits = [...new Set([...secret.replace(' ', '').toLowerCase()].reverse())];
        const same = (a) => (b) => a.toLowerCase() === b.toLowerCase();
        const wrong = [...'dfhjcwyv'].map((it) => (/[a-z]/.test(secret) ? it : it.toUpperCase()));
        const guesses = [hits[0], ...wrong.slice(0, misses), ...(misses < 6 ? hits.slice(1) : [])];
        let said = trace.output.join('\n');
        guesses.forEach((letter, at) => {
          const tried = guesses.slice(0, at);
          const shown = read(trace, 'GuessWord').value;
          demand(asked(trace) && !isAside(), 'it goes on until won or lost');
          const mask = [...secret]
            .map((it) => (it === ' ' || tried.some(same(it)) ? it : '.'))
            .join('');
          demand(
            String(shown).replace(/[_-]/g, '.') === mask,
            'found letters are shown, and no others',
          );
          demand(`${said}${asked(trace).prompt}`.includes(shown), 'the word so far is printed');
          demand(!/You (win|won|los)|Hooray|Oh dear/.test(said), 'no result is given early');
          demand(
            read(trace, 'BadGuesses').value === tried.filter((it) => wrong.includes(it)).length,
            'misses are counted',
          );
          demand(
            tried.every((it) => [...read(trace, 'LettersGuessed').text].some(same(it))),
            'letters are kept',
          );
          said = type(trace, letter);
        });
        demand(!asked(trace) || isAside(), 'it ends when won or lost');
        demand(
          /You w|Hooray/.test(said) === misses < 6 &&
            /You los|Oh dear/.test(said) === (misses === 6),
          'it says how it ended',
        );
      }
    },
  );
  demand(secrets.size > 1, 'the word varies');
  // Nothing is required here, but a slip in checking a letter, or in playing again, changes the transcript.
  const trace = begin({ seed: 1 }, { words: [{ name: 'A', words: ['ox'] }] });
  for (let asides = 0; asides < 5 && /Name|Theme|Pick/.test(asked(trace)?.target); asides++)
    type(trace, 1);
  for (const entry of ['ab', ...'oxdfhjcwyvn']) {
    if (trace.status !== 'waiting') break;
    trace.answer(entry);
    trace.record(15_000);
  }
});

const SQUARES = [...'12345678'].flatMap((row) => [...'ABCDEFGH'].map((column) => column + row));

const battleBoats = refereed((begin, { source }) => {
  // Two boats on one square are rare, so many fleets are hidden, without the time that drawing takes.
  const undrawn = compile(source.replace(/CALL DisplayGrid.*/g, ''));
  for (let seed = 0; seed < 30; seed++) {
    const trace = settle(new Trace(undrawn, { seed, inputs: ['1', 'A1', 'B1', 'C1', 'D1', 'E1'] }));
    const fleet = read(trace, 'Computer').field?.('Fleet');
    const rows = [...'12345678'].map((row) => fleet?.cell?.(Number(row)).text);
    demand(rows.join().match(/Ship/g)?.length === 5, 'five boats are hidden');
  }
  for (const [seed, luck] of [
    [21, 2],
    [22, 64],
  ]) {
    const trace = begin({ seed });
    function squares(player, grid, piece) {
      const cells = read(trace, player).field?.(grid);
      return SQUARES.filter(
        (_, at) => cells?.cell?.((at >> 3) + 1).cell((at % 8) + 1).text === piece,
      );
    }
    const menu = trace.stateAt(trace.length);
    const isAtMenu = () => trace.stateAt(trace.length) === menu;
    const fleet = ['A1', 'C2', 'H4', 'B7', 'H8'];
    type(trace, '2');
    const resumes = ({ state }) => state.scope.routine?.name.text === 'ResumeGame';
    demand([...trace.steps()].some(resumes), '2 is Resume Game');
    for (const entry of ['3', '1', 'I2', 'J2', 'A9', 'A0', 'C2', ...fleet]) type(trace, entry);
    demand(String(squares('Human', 'Fleet', 'Ship')) === String(fleet), 'five boats are placed');
    const hidden = squares('Computer', 'Fleet', 'Ship');
    demand(hidden.length === 5, 'five boats are hidden');
    const targets = [...SQUARES.filter((it) => !hidden.includes(it)).slice(0, luck), ...hidden];
    for (const [at, target] of targets.entries()) {
      demand(asked(trace) && !isAtMenu(), 'it goes on while both have boats');
      if (at === 1) type(trace, targets[0]);
      type(trace, target);
      const fired = targets.slice(0, at + 1);
      const marked = (piece) => String(squares('Human', 'Tracker', piece));
      demand(
        marked('Hit') === String(fired.filter((it) => hidden.includes(it))),
        'hits are marked',
      );
      demand(
        marked('Miss') === String(fired.filter((it) => !hidden.includes(it))),
        'misses are marked',
      );
      const [hits, misses] = ['Hit', 'Miss'].map((piece) => squares('Computer', 'Tracker', piece));
      const isWon = at === targets.length - 1;
      demand(
        isWon || hits.length + misses.length === at + 1,
        'the computer fires once at a new square',
      );
      demand(
        hits.every((it) => fleet.includes(it)) && !misses.some((it) => fleet.includes(it)),
        'its shots are judged',
      );
      demand(String(squares('Human', 'Fleet', 'Hit')) === String(hits), 'its hits show');
      if (!isWon && hits.length < 5) continue;
      demand(
        read(trace, 'Winner').value === (isWon ? 'Player' : 'Computer') && isAtMenu(),
        'the right side wins',
      );
      break;
    }
    type(trace, '4');
    demand(trace.status === 'finished', 'Quit ends it');
  }
});

export const REFEREES = { 'higher-lower': higherLower, hangman, 'battle-boats': battleBoats };

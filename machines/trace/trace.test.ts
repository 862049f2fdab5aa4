import { explainAt } from './explain';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quickOrSlow } from '@/scripts/testing/quickOrSlow';
import { compile } from '../compile/compile';
import { momentAt } from './moment';
import { variablesAt } from './report';
import { memoryStore } from './saveStore';
import { summarise } from './summary';
import { play } from './testing/play';
import { Trace } from './trace';

const BUSY = compile(`DECLARE Cells : ARRAY[1:5] OF INTEGER
SET Total = 0
WHILE TRUE
  INPUT Count
  FOR i = 1 TO Count
    CALL Add(Total, RANDOM(1, 6))
    SET Cells[i MOD 5 + 1] = Total
  NEXT i
  OUTPUT Total
ENDWHILE
PROCEDURE Add(BYREF Sum, Amount)
  SET Sum = Sum + Amount
ENDPROCEDURE`);

const counts = fc.array(fc.nat(40).map(String), { minLength: 1, maxLength: 6 });
const stateAt = (trace, position) => ({
  next: trace.stateAt(position)?.id,
  variables: variablesAt(trace, position),
  console: trace.consoleAt(position),
});

describe('replay', () => {
  test('going back and forward gives the states of the first pass', () => {
    fc.assert(
      fc.property(counts, fc.nat(), fc.array(fc.nat()), (inputs, seed, visits) => {
        const trace = new Trace(BUSY, { inputs, seed });
        const first = [stateAt(trace, 0)];
        while (trace.record(1).status === 'running') first.push(stateAt(trace, trace.length));
        const reloaded = play(BUSY, { ...JSON.parse(JSON.stringify(trace.run)), seed: seed + 1 });
        for (const position of visits.map((visit) => visit % first.length)) {
          expect(stateAt(trace, position)).toEqual(first[position]);
          expect(stateAt(reloaded, position)).toEqual(first[position]);
        }
      }),
      { seed: 3, numRuns: quickOrSlow(10, 40) },
    );
  });

  test('a different move after rewinding is as if it had been made the first time', () => {
    fc.assert(
      fc.property(counts, fc.nat(), (inputs, pick) => {
        const trace = play(BUSY, { inputs });
        const position = pick % trace.length;
        const kept = inputs.slice(0, trace.contextAt(position).used.inputs);
        trace.answer('41', position);
        const fresh = play(BUSY, { inputs: [...kept, '41'] });
        expect(trace.record().run).toEqual(fresh.run);
        expect(stateAt(trace, trace.length)).toEqual(stateAt(fresh, fresh.length));
      }),
      { seed: 4, numRuns: quickOrSlow(10, 40) },
    );
  });

  test('a step is the same whatever was looked at before it, as the run grows and branches', () => {
    const action = fc.record({ pick: fc.nat(), by: fc.integer({ min: -60, max: 60 }) });
    const inBrief = (step) => [step.number, step.state.id, step.before.globals, step.after];
    fc.assert(
      fc.property(counts, fc.array(action, { minLength: 10 }), (inputs, actions) => {
        const trace = play(BUSY, { inputs });
        let at = 1;
        for (const { pick, by } of actions) {
          if (pick % 5 === 0) trace.answer(String(pick % 30), pick % 2 ? at : trace.length);
          trace.record(pick % 3 === 0 ? 1 : Infinity);
          at = pick % 4 === 0 ? trace.length : Math.min(Math.max(at + by, 1), trace.length);
          const [fresh] = play(BUSY, trace.run).steps(at, at);
          expect(inBrief(trace.step(at))).toEqual(inBrief(fresh));
        }
      }),
      { seed: 5, numRuns: quickOrSlow(5, 15) },
    );
  });
});

describe('saves', () => {
  const SCORE = compile(`SET Wins = 0
WHILE TRUE
  INPUT Result
  IF HAS_SAVE("score") THEN LOAD Wins FROM "score"
  IF Result = "win" THEN
    SET Wins = Wins + 1
    SAVE Wins AS "score"
  ENDIF
ENDWHILE`);
  const winsIn = (saves) => variablesAt(play(SCORE, { inputs: ['look'] }, { saves })).Wins;

  test('a reload makes no save twice', () => {
    const saves = memoryStore();
    const trace = play(SCORE, { inputs: ['win', 'win'] }, { saves });
    expect([...trace.steps()]).toHaveLength(trace.length);
    play(SCORE, trace.run, { saves });
    expect(winsIn(saves)).toBe(2);
  });

  test('after a different move from any position, the store holds the wins that stand', () => {
    const moves = fc.array(fc.tuple(fc.constantFrom('win', 'lose'), fc.nat()));
    const property = fc.property(moves, (list) => {
      const saves = memoryStore();
      const trace = play(SCORE, {}, { saves });
      for (const [text, pick] of list) {
        trace.answer(text, pick % (trace.length + 1));
        trace.record();
        expect(winsIn(saves)).toBe(trace.run.inputs.filter((each) => each === 'win').length);
      }
    });
    fc.assert(property, { seed: 15, numRuns: 30 });
  });
});

describe('what a step is said to do', () => {
  const lastOf = (source, inputs = []) => {
    const trace = play(source, { inputs });
    return explainAt(trace, momentAt(trace, trace.length));
  };

  test.each([
    [
      'SET Bad = 2\nIF Bad < 6 THEN\nENDIF',
      ['Bad < 6', '2 < 6', 'TRUE'],
      /TRUE, so the lines inside run/,
    ],
    ['SET n = 9\nWHILE n < 6\nENDWHILE', ['n < 6', '9 < 6', 'FALSE'], /the loop is left/],
    ['SET n = 1\nSET n = n + 1', ['n + 1', '1 + 1', '2'], /^n changes from 1 to 2\.$/],
    [`OUTPUT "${'long '.repeat(20)}"`, [], /^The program prints "long/],
    ['SET w = "abc"\nOUTPUT w[1]', ['w[1]', '"b"'], /prints "b"/],
  ])('%j', (source, working, sentence) => {
    expect(lastOf(source)).toEqual({ working, sentence: expect.stringMatching(sentence) });
  });

  test('a whole move is one summary, with periods spelt out', () => {
    const trace = play('INPUT n\nSET w = "..a"\nOUTPUT "Hello"\nINPUT "More?", n', {
      inputs: ['2'],
    });
    expect(summarise(trace, momentAt(trace, trace.length), 'move')).toBe(
      'Hello. n is now 2. w is now "dot dot a". Line 4 asks for More?',
    );
  });
});

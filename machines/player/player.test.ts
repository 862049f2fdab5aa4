import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { compile } from '../compile/compile';
import { Trace } from '../trace/trace';
import { SPEEDS } from './pacing';
import { playerMachine } from './player';

const ECHO = `SET Total = 0
REPEAT
  INPUT Amount
  SET Total = Total + Amount
  OUTPUT Total
UNTIL Amount = 0`;

const CALLS = `CALL Outer()
OUTPUT "done"
PROCEDURE Outer()
  SET x = Twice(2)
  SET y = x
ENDPROCEDURE
FUNCTION Twice(n)
  RETURN n * 2
ENDFUNCTION`;

const DRAWS = `INPUT Size
CALL Draw(Size)
SET Done = TRUE
INPUT Size
PROCEDURE Draw(n)
  FOR i = 1 TO n
    OUTPUT i
  NEXT i
ENDPROCEDURE`;

function start(source, input = {}, run = {}) {
  const trace = new Trace(compile(source), run);
  const actor = createActor(playerMachine, { input: { trace, ...input } }).start();
  const position = () => actor.getSnapshot().context.position;
  return {
    trace,
    actor,
    position,
    state: () => actor.getSnapshot().value,
    line: () => trace.stateAt(position())?.span.line,
    send: (type, more = {}) => actor.send({ type, ...more }),
    answer: (text) => actor.send({ type: 'answer', text }),
  };
}

/** Gathers each line that the player moves to. */
function linesShown(player) {
  const lines = [];
  player.actor.subscribe(() => lines.at(-1) === player.line() || lines.push(player.line()));
  return lines;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Makes each look at the clock take this long, as on a slow computer. */
function slowClock(milliseconds) {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += milliseconds));
}

describe('playing', () => {
  test('runs to the first INPUT, then animates each move to the next', () => {
    const player = start(ECHO);
    vi.runAllTimers();
    expect([player.state(), player.line()]).toEqual(['waiting', 3]);
    const lines = linesShown(player);
    player.answer('5');
    expect(player.state()).toEqual({ running: 'animating' });
    vi.runAllTimers();
    expect(lines).toEqual([4, 5, 6, 3]);
    player.answer('0');
    vi.runAllTimers();
    expect(player.state()).toBe('finished');
  });

  test('the next INPUT is known as soon as a short move is made', () => {
    const player = start(DRAWS);
    player.answer('50');
    expect(player.trace.status).toBe('waiting');
  });

  describe('after a long move', () => {
    function answered(input = {}) {
      const source = 'WHILE TRUE\n  INPUT n\n  FOR i = 1 TO n\n    SET x = i\n  NEXT i\nENDWHILE';
      const player = start(source, { position: 10_000, ...input }, { inputs: ['300'] });
      player.answer('300');
      return player;
    }

    test('an answer is shown before the rest of its move is recorded', () => {
      const player = answered();
      expect(player.state()).toEqual({ running: 'showingAnswer' });
      expect([player.line(), player.trace.status]).toEqual([3, 'running']);
      vi.advanceTimersToNextTimer();
      expect(player.trace.status).toBe('waiting');
    });

    test('a pause straight after an answer still knows the next INPUT', () => {
      const player = answered();
      player.send('pause');
      expect([player.state(), player.line(), player.trace.status]).toEqual([
        'paused',
        3,
        'waiting',
      ]);
    });

    test('a second answer straight after it is not lost', () => {
      const player = answered();
      player.answer('2');
      vi.runAllTimers();
      expect([player.state(), player.trace.run.inputs]).toEqual(['waiting', ['300', '300', '2']]);
    });

    test('a breakpoint on the line after the INPUT stops the move there', () => {
      const player = answered({ breakpoints: [3] });
      const position = player.position();
      vi.runAllTimers();
      expect([player.state(), player.position()]).toEqual(['paused', position]);
    });
  });

  test.each([0, 5, 100])('loses no answer given mid-move (%i ms a tick)', (milliseconds) => {
    slowClock(milliseconds);
    const player = start(ECHO);
    for (const amount of ['1', '2', '3', '0']) player.answer(amount);
    vi.runAllTimers();
    expect(player.trace.output).toEqual(['1', '3', '6', '6']);
    expect(player.state()).toBe('finished');
  });

  test.each([0, 60])('a long move takes about two seconds (%i ms to draw)', (drawing) => {
    const player = start('INPUT n\nFOR i = 1 TO n\n  SET x = i\nNEXT i');
    player.actor.subscribe(() => vi.setSystemTime(Date.now() + drawing));
    const began = Date.now();
    player.answer('2000');
    vi.runAllTimers();
    expect(player.state()).toBe('finished');
    expect(Math.abs(Date.now() - began - SPEEDS.normal.move)).toBeLessThan(250);
  });

  test('an animation passes over a display routine, but Step goes into it', () => {
    const player = start(DRAWS);
    const lines = linesShown(player);
    player.answer('50');
    vi.runAllTimers();
    expect(lines).toEqual([2, 3, 4]);
    player.send('seek', { position: 1 });
    player.send('step');
    expect(player.line()).toBe(6);
  });

  test('a fault stops the run, and can be rewound', () => {
    const player = start('SET a = 0\nOUTPUT 1 / a');
    vi.runAllTimers();
    expect(player.state()).toBe('faulted');
    player.send('back');
    expect([player.state(), player.line()]).toEqual(['paused', 2]);
  });

  test('an endless loop is recorded a slice at a time, and can be stopped', () => {
    slowClock(1);
    const player = start('WHILE TRUE\n  OUTPUT "again"\nENDWHILE');
    for (let tick = 0; tick < 5; tick++) vi.advanceTimersToNextTimer();
    player.send('pause');
    const { length } = player.trace;
    vi.runAllTimers();
    expect([player.state(), player.trace.length]).toEqual(['paused', length]);
  });
});

test.each([
  ['finished', 'OUTPUT 1'],
  ['faulted', 'OUTPUT 1 / 0'],
])('a player that has %s only goes back', (state, source) => {
  const snapshot = start(source, { position: 1 }).actor.getSnapshot();
  const accepted = ['play', 'pause', 'step', 'answer', 'back', 'seek'].filter((type) =>
    snapshot.can({ type }),
  );
  expect([snapshot.value, accepted]).toEqual([state, ['back', 'seek']]);
});

test('loading a trace drops the move that was under way', () => {
  const player = start(ECHO);
  player.answer('5');
  const trace = new Trace(compile(CALLS));
  player.send('load', { trace, position: 1 });
  vi.runAllTimers();
  expect([player.state(), player.position()]).toEqual(['paused', 1]);
  expect(player.actor.getSnapshot().context.trace).toBe(trace);
});

describe('moving about', () => {
  const played = (input) => start(ECHO, { position: 9, ...input }, { inputs: ['1', '2'] });

  test('by moves', () => {
    const player = played();
    const after = (type) => (player.send(type), player.position());
    expect(['previousMove', 'previousMove', 'nextMove', 'nextMove'].map(after)).toEqual([
      5, 1, 5, 9,
    ]);
  });

  test('the same answer keeps the future, and another replaces it', () => {
    const player = played();
    player.send('seek', { position: 1 });
    player.answer('1');
    expect(player.trace.output).toEqual(['1', '3']);
    player.send('seek', { position: 1 });
    player.answer('7');
    vi.runAllTimers();
    expect(player.trace.output).toEqual(['7']);
  });

  test('after a Step, an answer takes one step', () => {
    const player = played();
    player.send('step');
    player.answer('4');
    expect([player.state(), player.line()]).toEqual(['paused', 4]);
  });

  test('a breakpoint pauses before its line, every time', () => {
    const player = played({ position: 0, breakpoints: [5] });
    for (const position of [3, 7]) {
      player.send('play');
      vi.runAllTimers();
      expect([player.position(), player.line()]).toEqual([position, 5]);
    }
  });

  test('step over and step out', () => {
    const player = start(CALLS, { position: 0 });
    player.send('step');
    player.send('stepOver');
    expect(player.line()).toBe(4);
    player.send('stepOut');
    expect(player.line()).toBe(2);
    player.send('seek', { position: 0 });
    player.send('stepOver');
    expect(player.line()).toBe(2);
  });

  test('never out of its stretch', () => {
    const player = played({ position: 0, stretch: { from: 2, to: 6 } });
    player.send('back');
    expect(player.position()).toBe(2);
    player.send('play');
    vi.runAllTimers();
    expect([player.position(), player.state()]).toEqual([6, 'paused']);
  });
});

describe('looking back', () => {
  const opened = (source, inputs, position = 1e6) => {
    const trace = new Trace(compile(source), { inputs }).record();
    const actor = createActor(playerMachine, {
      input: { trace, position, speed: 'instant' },
    }).start();
    return { trace, send: actor.send, now: () => actor.getSnapshot().context };
  };
  const origin = { name: 'Total' };

  test('one press returns from any number of origins and steps', () => {
    const { trace, send, now } = opened(ECHO, ['1', '2']);
    send({ type: 'showOrigin', position: 3, origin });
    send({ type: 'step' });
    send({ type: 'showOrigin', position: 1, origin });
    send({ type: 'return' });
    expect(now()).toMatchObject({ position: trace.length, leftAt: undefined, origin: undefined });
  });

  test('a move made meanwhile is made where the game was left', () => {
    const { trace, send } = opened(ECHO, ['1', '2']);
    send({ type: 'showOrigin', position: 1, origin });
    send({ type: 'answer', text: '4' });
    expect(trace.run.inputs).toEqual(['1', '2', '4']);
  });

  test('stepping inside a line takes each stage, and then the step', () => {
    const { send, now } = opened(ECHO, ['1'], 2);
    const seen = ['stepInside', 'stepInside', 'back', 'stepInside', 'stepInside'].map((type) => {
      send({ type });
      return `${now().position}.${now().stage}`;
    });
    expect(seen).toEqual(['2.1', '2.2', '2.1', '2.2', '3.0']);
  });
});

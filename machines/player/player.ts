import { assign, setup, type ActorRefFrom } from 'xstate';
import { statusAt } from '../trace/moment';
import type { Trace } from '../trace/trace';
import { FRAME, type Speed } from './pacing';
import { advance, canGoOn, recordSlice, SLICES, withinStretch } from './playhead';
import type { Goal, Playhead, Stretch } from './playhead';

export interface PlayerInput {
  trace: Trace;
  /** Where to start, paused. Left out, the player runs from the beginning to the first INPUT. */
  position?: number;
  stretch?: Stretch;
  speed?: Speed;
  breakpoints?: Iterable<number>;
  reveal?: boolean;
}

interface PlayerContext extends Playhead {
  reveal: boolean;
  /** The student is going a step at a time, so an answer takes one step, not a whole move. */
  stepping: boolean;
  /** The INPUT just answered, while the rest of its move is still to be recorded. */
  answeredAt: number | undefined;
}

export type PlayerEvent =
  | { type: 'play' | 'pause' | 'step' | 'stepOver' | 'stepOut' | 'back' }
  | { type: 'nextMove' | 'previousMove' }
  | { type: 'seek'; position: number }
  | { type: 'answer'; text: string }
  | { type: 'load'; trace: Trace; position?: number }
  | { type: 'setSpeed'; speed: Speed }
  | { type: 'toggleBreakpoint'; line: number }
  | { type: 'setReveal'; reveal: boolean };

/**
 * After a move of this many steps, an answer is painted first and its move recorded a frame later.
 * Shorter moves are recorded at once, so that the very next key meets the next question.
 */
const LONG_MOVE = 400;

const STILL = { goal: undefined, stops: [], stepping: false, answeredAt: undefined };

const standAt = (context: Playhead, position: number) => ({
  ...STILL,
  position: withinStretch(context, position),
});

function headFor(context: Playhead, goal: Goal, hurried = false): Partial<PlayerContext> {
  const setOff = { ...STILL, goal, hurried };
  return canGoOn(context) ? { ...setOff, ...advance({ ...context, ...setOff }) } : STILL;
}

function oneStep(context: Playhead): Partial<PlayerContext> {
  recordSlice(context.trace);
  return { ...standAt(context, context.position + 1), stepping: true };
}

const outOf = (context: Playhead, depth: number): Partial<PlayerContext> => ({
  ...headFor(context, { until: 'depth', depth }, true),
  stepping: true,
});

function answer(context: PlayerContext, text: string): Partial<PlayerContext> {
  const { trace, position, stepping } = context;
  // Whatever is left of the move before is finished at once. Past the last INPUT, so is the run.
  if (trace.nextInput(position) === undefined) recordSlice(trace, SLICES.catchUp);
  const asked = trace.nextInput(position);
  if (asked === undefined) return headFor(context, { until: 'input' }, true);
  trace.answer(text, asked);
  if (stepping && asked === position) {
    recordSlice(trace, SLICES.move);
    return oneStep(context);
  }
  trace.record(1);
  const isLong = trace.status === 'running' && asked - trace.moveStart(asked) > LONG_MOVE;
  if (!isLong || context.speed === 'instant') return moveFrom(context, asked);
  const goal: Goal = { until: 'input' };
  return { ...standAt(context, asked + 1), goal, delay: FRAME, answeredAt: asked };
}

function moveFrom(context: Playhead, asked: number): Partial<PlayerContext> {
  recordSlice(context.trace, SLICES.move);
  const there = { ...context, position: asked };
  const moving = headFor(there, { until: 'input' });
  // Left at the INPUT, the next answer would replace this one.
  return { ...moving, position: withinStretch(there, Math.max(moving.position ?? 0, asked + 1)) };
}

function start(context: Playhead, position: number | undefined): Partial<PlayerContext> {
  if (position === undefined) {
    const beginning = standAt(context, 0);
    recordSlice(context.trace, SLICES.move);
    const isAsking = context.trace.nextInput(beginning.position) === beginning.position;
    return isAsking
      ? beginning
      : { ...beginning, goal: { until: 'input' }, hurried: false, delay: 0 };
  }
  context.trace.record(Math.max(position, context.stretch.from) - context.trace.length);
  recordSlice(context.trace);
  return standAt(context, position);
}

const types = {
  input: {} as PlayerInput,
  context: {} as PlayerContext,
  events: {} as PlayerEvent,
};

/** Plays, pauses and rewinds a trace. Each event moves the playhead; `settling` then names the state. */
export const playerMachine = setup({
  types,
  delays: { pace: ({ context }) => context.delay },
  guards: {
    hasGoal: ({ context }) => context.goal !== undefined,
    isAt: ({ context }, statuses: string[]) =>
      statuses.includes(statusAt(context.trace, context.position)),
  },
  actions: {
    move: assign(({ context, event }) => {
      const { trace, position } = context;
      if (context.answeredAt !== undefined) recordSlice(trace, SLICES.move);
      switch (event.type) {
        case 'play':
          return headFor(context, { until: 'end' });
        case 'nextMove':
          return headFor(context, { until: 'input' }, true);
        case 'step':
          return oneStep(context);
        case 'stepOver':
          return outOf(context, trace.depthAt(position));
        case 'stepOut':
          return outOf(context, trace.depthAt(position) - 1);
        case 'back':
          return standAt(context, position - 1);
        case 'previousMove':
          return standAt(context, trace.moveStart(position));
        case 'seek':
          return standAt(context, event.position);
        case 'answer':
          return answer(context, event.text);
        case 'load':
          return {
            trace: event.trace,
            ...start({ ...context, trace: event.trace }, event.position),
          };
        default:
          return STILL;
      }
    }),
    tick: assign(({ context }) =>
      context.answeredAt === undefined ? advance(context) : moveFrom(context, context.answeredAt),
    ),
  },
}).createMachine({
  id: 'player',
  context: ({ input }) => {
    const context: PlayerContext = {
      ...STILL,
      trace: input.trace,
      position: 0,
      stretch: input.stretch ?? { from: 0, to: Infinity },
      speed: input.speed ?? 'normal',
      breakpoints: new Set(input.breakpoints),
      reveal: input.reveal ?? false,
      hurried: false,
      delay: 0,
      dueAt: 0,
    };
    return { ...context, ...start(context, input.position) };
  },
  initial: 'settling',
  on: {
    setSpeed: { actions: assign(({ event }) => ({ speed: event.speed, stops: [] })) },
    setReveal: { actions: assign(({ event }) => ({ reveal: event.reveal })) },
    toggleBreakpoint: {
      actions: assign(({ context, event }) => {
        const breakpoints = new Set(context.breakpoints);
        if (!breakpoints.delete(event.line)) breakpoints.add(event.line);
        return { breakpoints };
      }),
    },
    '*': { target: '.settling', actions: 'move' },
  },
  states: {
    settling: {
      always: [
        { guard: 'hasGoal', target: 'running' },
        { guard: { type: 'isAt', params: ['waiting'] }, target: 'waiting' },
        { guard: { type: 'isAt', params: ['finished'] }, target: 'finished' },
        { guard: { type: 'isAt', params: ['fault', 'limit'] }, target: 'faulted' },
        { target: 'paused' },
      ],
    },
    running: { after: { pace: { target: 'settling', actions: 'tick' } } },
    paused: {},
    waiting: {},
    finished: {},
    faulted: {},
  },
});

export type Player = ActorRefFrom<typeof playerMachine>;

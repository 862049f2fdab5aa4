import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import { isRevealedAt, statusAt } from '../trace/moment';
import type { Status, Stretch, Trace } from '../trace/trace';
import { workedLines } from '../trace/workedLine';
import { drawsNextSecret } from './nextSecret';
import { FRAME, type Speed } from './pacing';
import {
  advance,
  AT_REST,
  headFor,
  lastPosition,
  leaveCalls,
  open,
  recordSlice,
  SLICES,
} from './playhead';
import { lookAt, standAt, startMove, stepBy, takeAnswer, type Playhead } from './playhead';
import type { QuizRecord } from './quizRecord';

export interface PlayerInput {
  trace: Trace;
  /** Where to start, paused. Left out, the player runs from the beginning to the first INPUT. */
  position?: number;
  stretch?: Stretch;
  speed?: Speed;
  breakpoints?: Iterable<number>;
  reveal?: boolean;
  quiz?: QuizRecord;
}

export type PlayerContext = Playhead & { reveal: boolean; quiz: QuizRecord | undefined };

export type PlayerEvent =
  | { type: 'play' | 'pause' | 'step' | 'stepInside' | 'stepOver' | 'stepOut' | 'back' }
  | { type: 'nextMove' | 'previousMove' | 'finishMove' | 'return' }
  | { type: 'seek' | 'walkTo'; position: number }
  | { type: 'showOrigin'; position: number; origin: Playhead['origin'] }
  | { type: 'setQuiz'; quiz: QuizRecord | undefined }
  | { type: 'answer'; text: string }
  | { type: 'load'; trace: Trace; position?: number }
  | { type: 'setSpeed'; speed: Speed }
  | { type: 'toggleBreakpoint'; line: number }
  | { type: 'setPause'; pauseIn: Playhead['pauseIn'] }
  | { type: 'setReveal'; reveal: boolean };

/**
 * After a move of this many steps, an answer is painted first and its move recorded a frame later.
 * Shorter moves are recorded at once, so that the very next key meets the next question.
 */
const LONG_MOVE = 400;

const FORWARDS = {
  play: { target: 'running', reenter: true, actions: 'headForEnd' },
  nextMove: { target: 'running', reenter: true, actions: 'skipToInput' },
  finishMove: { target: 'running', reenter: true, actions: 'headForInput' },
  stepOver: { target: 'running', reenter: true, actions: 'skipOverCall' },
  stepOut: { target: 'running', reenter: true, actions: 'skipOutOfCall' },
  step: { target: 'stopping', actions: 'stepForward' },
  stepInside: [
    // The working would answer the question.
    { guard: 'isAtQuestion' },
    { guard: 'hasStageLeft', target: 'stopping', actions: 'showNextStage' },
    { target: 'stopping', actions: 'stepForward' },
  ],
} as const;

const REWINDS = {
  back: { target: 'stopping', actions: 'stepBack' },
  previousMove: { target: 'stopping', actions: 'goToMoveStart' },
  seek: { target: 'stopping', actions: 'goToPosition' },
  walkTo: { target: 'stopping', actions: 'lookBack' },
  showOrigin: { target: 'stopping', actions: 'lookBack' },
  return: { target: 'stopping', actions: 'returnToGame' },
} as const;

const ANSWER = { target: 'answered', actions: 'takeAnswer' } as const;

/** Plays, pauses and rewinds a trace. docs/architecture.md has a diagram. */
export const playerMachine = setup({
  types: { input: {} as PlayerInput, context: {} as PlayerContext, events: {} as PlayerEvent },
  delays: { pace: ({ context }) => context.delay, frame: FRAME },
  guards: {
    hasNoGoal: ({ context }) => context.goal === undefined,
    isAt: ({ context: { trace, position } }, statuses: Status[]) =>
      statuses.includes(statusAt(trace, position)),
    isStepping: ({ context }) => context.stepping,
    isAtQuestion: ({ context: { pauseIn, trace, position } }) =>
      pauseIn?.(trace, position) === position,
    wasRefused: ({ context }) => context.refusal !== undefined,
    hasStageLeft: ({ context, context: { trace, position, stage, reveal } }) =>
      position < lastPosition(context) &&
      stage <
        workedLines(trace, trace.step(position + 1), reveal || isRevealedAt(trace, position))
          .length,
    foundNoInput: ({ context }) => context.answeredAt === undefined,
    expectsLongMove: ({ context: { trace, speed, answeredAt = 0 } }) =>
      speed !== 'instant' &&
      trace.status === 'running' &&
      answeredAt - trace.moveStart(answeredAt) > LONG_MOVE,
  },
  actions: {
    headForEnd: assign(({ context }) => headFor(context, { until: 'end' })),
    headForInput: assign(({ context }) => headFor(context, { until: 'input' })),
    skipToInput: assign(({ context }) => headFor(context, { until: 'input' }, true)),
    skipOverCall: assign(({ context }) => leaveCalls(context, 0)),
    skipOutOfCall: assign(({ context }) => leaveCalls(context, 1)),
    advance: assign(({ context }) => advance(context)),
    stop: assign(AT_REST),
    stepForward: assign(({ context }) => {
      recordSlice(context.trace);
      return stepBy(context, 1);
    }),
    showNextStage: assign(({ context }) => ({
      ...standAt(context, context.position),
      leftAt: context.leftAt,
      stage: context.stage + 1,
      stepping: true,
    })),
    stepBack: assign(({ context }) =>
      context.stage > 0 ? { stage: context.stage - 1 } : stepBy(context, -1),
    ),
    goToMoveStart: assign(({ context }) =>
      standAt(context, context.trace.moveStart(context.position)),
    ),
    goToPosition: assign(({ context, event }) => {
      assertEvent(event, 'seek');
      return standAt(context, event.position);
    }),
    lookBack: assign(({ context, event }) => {
      assertEvent(event, ['walkTo', 'showOrigin']);
      const origin = event.type === 'showOrigin' ? event.origin : undefined;
      return { ...lookAt(context, event.position), origin, isWalking: !origin };
    }),
    returnToGame: assign(({ context }) => standAt(context, context.leftAt ?? context.position)),
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, 'answer');
      return takeAnswer(context, event.text);
    }),
    showAnswer: assign(({ context, context: { answeredAt = 0 } }) => ({
      ...standAt(context, answeredAt + 1),
      goal: { until: 'input' as const },
      delay: 0,
      answeredAt,
    })),
    // An `assign`, so that it is sure to run before the actions that follow it.
    recordMove: assign(({ context: { trace, reveal, answeredAt = 0 } }) => {
      recordSlice(trace, SLICES.move);
      return { reveal: reveal && !drawsNextSecret(trace, answeredAt) };
    }),
    startMove: assign(({ context }) => startMove(context)),
    openTrace: assign(({ context, event }) => {
      assertEvent(event, 'load');
      return open({ ...context, trace: event.trace }, event.position);
    }),
  },
}).createMachine({
  id: 'player',
  context: ({ input }) => {
    const context: PlayerContext = {
      ...AT_REST,
      trace: input.trace,
      position: 0,
      stretch: input.stretch ?? { from: 0, to: Infinity },
      speed: input.speed ?? 'normal',
      breakpoints: new Set(input.breakpoints),
      reveal: input.reveal ?? false,
      quiz: input.quiz,
      skipsAnimation: false,
      delay: 0,
      dueAt: 0,
    };
    return { ...context, ...open(context, input.position) };
  },
  initial: 'running',
  on: {
    load: { target: '.running', actions: 'openTrace' },
    setSpeed: { actions: assign(({ event }) => ({ speed: event.speed, stops: [] })) },
    setReveal: { actions: assign(({ event }) => ({ reveal: event.reveal })) },
    setQuiz: { actions: assign(({ event }) => ({ quiz: event.quiz })) },
    setPause: { actions: assign(({ event }) => ({ pauseIn: event.pauseIn })) },
    toggleBreakpoint: {
      actions: assign(({ context, event }) => {
        const breakpoints = new Set(context.breakpoints);
        if (!breakpoints.delete(event.line)) breakpoints.add(event.line);
        return { breakpoints };
      }),
    },
  },
  states: {
    running: {
      always: { guard: 'hasNoGoal', target: 'stopping' },
      on: {
        ...FORWARDS,
        ...REWINDS,
        answer: ANSWER,
        pause: { target: 'stopping', actions: 'stop' },
      },
      initial: 'animating',
      states: {
        animating: { after: { pace: { target: 'animating', reenter: true, actions: 'advance' } } },
        showingAnswer: {
          entry: 'showAnswer',
          exit: 'recordMove',
          after: { frame: { target: 'animating', actions: 'startMove' } },
        },
      },
    },
    answered: {
      always: [
        { guard: 'wasRefused', target: 'stopping' },
        { guard: 'foundNoInput', target: 'running', actions: 'skipToInput' },
        { guard: 'expectsLongMove', target: 'running.showingAnswer' },
        { target: 'running', actions: ['recordMove', 'startMove'] },
      ],
    },
    answeredByStep: {
      always: [
        { guard: 'wasRefused', target: 'stopping' },
        { target: 'stopping', actions: ['recordMove', 'stepForward'] },
      ],
    },
    stopping: {
      always: [
        { guard: { type: 'isAt', params: ['waiting'] }, target: 'waiting' },
        { guard: { type: 'isAt', params: ['finished'] }, target: 'finished' },
        { guard: { type: 'isAt', params: ['fault', 'limit'] }, target: 'faulted' },
        { target: 'paused' },
      ],
    },
    paused: { on: { ...FORWARDS, ...REWINDS, answer: ANSWER } },
    waiting: {
      on: {
        ...FORWARDS,
        ...REWINDS,
        answer: [{ guard: 'isStepping', target: 'answeredByStep', actions: 'takeAnswer' }, ANSWER],
      },
    },
    finished: { on: REWINDS },
    faulted: { on: REWINDS },
  },
});

export type Player = ActorRefFrom<typeof playerMachine>;

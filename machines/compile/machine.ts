import { assign, setup } from 'xstate';
import type { Context, StepEvent } from './context';
import type { Outcome, WorkOut } from './outcome';
import {
  type ExitKind,
  FAULTED,
  FINISHED,
  type StateGraph,
  type ProgramState,
} from '../analysis/states';

/** The guard on each kind of exit. */
const GUARDS = {
  next: 'isDone',
  yes: 'isTrue',
  no: 'isFalse',
  call: 'calls',
  return: 'returns',
  again: 'asksAgain',
  caught: 'isCaught',
  fault: 'faults',
} as const satisfies Record<ExitKind, string>;

interface Arguments {
  context: Context;
  event: StepEvent;
}

export function buildMachine(
  graph: StateGraph,
  outcomes: Map<string, WorkOut>,
  globalCount: number,
) {
  // A step is worked out once. Its guards only read the outcome, and its action commits it.
  let latest: { before: Context; outcome: Outcome; error?: unknown } | undefined;

  function outcomeOf({ context, event }: Arguments, from: string): Outcome | undefined {
    if (latest?.before === context) return latest.outcome;
    try {
      const outcome = outcomes.get(from)?.(context, event);
      latest = outcome && { before: context, outcome };
    } catch (error) {
      // XState rewords an error from a guard, such as a full disk at a SAVE. The action throws it.
      latest = { before: context, outcome: { exit: 'fault', to: undefined, context }, error };
    }
    return latest?.outcome;
  }

  const takes = (exit: ExitKind) => (args: Arguments, params: { from: string; to: string }) => {
    const outcome = outcomeOf(args, params.from);
    return outcome?.exit === exit && (outcome.to ?? params.to) === params.to;
  };

  const describe = ({ id, span, handoutStep, scope, exits }: ProgramState) => ({
    meta: { span, handoutStep: handoutStep?.number, routine: scope.routine?.name.text },
    on: {
      step: exits.map(({ kind, to }) => ({
        guard: { type: GUARDS[kind], params: { from: id, to } },
        target: to,
        actions: 'commit' as const,
      })),
    },
  });

  return setup({
    types: { context: {} as Context, events: {} as StepEvent },
    guards: {
      isDone: takes('next'),
      isTrue: takes('yes'),
      isFalse: takes('no'),
      calls: takes('call'),
      returns: takes('return'),
      asksAgain: takes('again'),
      isCaught: takes('caught'),
      faults: takes('fault'),
    },
    actions: {
      commit: assign(({ context }) => {
        const step = latest;
        latest = undefined;
        if (step?.error) throw step.error;
        return step?.outcome.context ?? context;
      }),
    },
  }).createMachine({
    id: 'program',
    initial: graph.initial,
    context: () => ({
      globals: Array.from({ length: globalCount }, () => undefined),
      frame: undefined,
      resumed: undefined,
      used: { inputs: 0, draws: 0, loads: 0, saves: 0 },
      work: 0,
      measured: [],
      printed: 0,
      revealed: false,
      fault: undefined,
      said: undefined,
      detail: undefined,
    }),
    states: {
      ...Object.fromEntries(graph.states.map((state) => [state.id, describe(state)])),
      [FINISHED]: { type: 'final' },
      [FAULTED]: { type: 'final' },
    },
  });
}

export type ProgramMachine = ReturnType<typeof buildMachine>;

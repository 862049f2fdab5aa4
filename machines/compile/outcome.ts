import type { SyntaxTree } from '../language/tree/syntax';
import { allExpressions } from '../language/tree/walk';
import { keepFiles } from './textFiles';
import { CallSignal, enter } from './calls';
import { catchFault } from './catching';
import type { Context, StepEvent } from './context';
import { compileDecision } from './decisions';
import { Expressions } from './expressions';
import { FaultSignal, type Fault } from './faults';
import type { Names, Scope } from '../analysis/scopes';
import { meant } from './ownMeaning';
import { compileAsk, compileReturn, compileSimple, type Perform } from './statements';
import {
  type ExitKind,
  expressionsIn,
  FINISHED,
  type StateGraph,
  type ProgramState,
} from '../analysis/states';
import { printValue, shorten } from './values/print';
import { WaitSignal, Workspace, type Secrecy } from './workspace';

/** The result of one step. `to` picks among several calls or returns. */
export interface Outcome {
  exit: ExitKind;
  to: string | undefined;
  context: Context;
}

/** Gives undefined while the step is waiting for input. */
export type WorkOut = (context: Context, event: StepEvent) => Outcome | undefined;

/** Replaces the work of the states that are traced by hand. */
export type ByHand = (state: ProgramState, perform: Perform) => Perform;

export const HIDDEN = 'hidden';

const ORDINARY_PARTS = 16;
const PART_WORK = 8;

export function secrecyByLine({ comments }: SyntaxTree): Map<number, Secrecy> {
  return new Map(
    comments.flatMap(({ text, span, trailing }) => {
      const marker = /^(secret|not secret|reveal)($|[:.])/.exec(text.toLowerCase())?.[1];
      return trailing && marker ? [[span.line, marker as Secrecy]] : [];
    }),
  );
}

function compileWork(state: ProgramState, expressions: Expressions): Perform {
  const { work } = state;
  if (work.kind === 'leave') return compileReturn(undefined, expressions);
  return meant(work.statement.own, expressions, () => {
    if (work.kind === 'do') return compileSimple(work.statement, state, expressions);
    return work.kind === 'ask' ? compileAsk(work, expressions) : compileDecision(work, expressions);
  });
}

function faultFrom(signal: FaultSignal, state: ProgramState, sawSecret: boolean): Fault {
  const write = (hides: boolean) =>
    signal.parts
      .map((part) => {
        if (typeof part === 'string') return part;
        return hides ? `(${HIDDEN})` : shorten(printValue(part.value), 60);
      })
      .join('');
  return {
    span: signal.span ?? state.span,
    message: write(false),
    discreetMessage: write(sawSecret),
    isLimit: signal.isLimit,
    ...(signal.isRefusal && { isRefusal: true }),
  };
}

/** For each state, a function that works out its step without changing anything. */
export function compileOutcomes(
  tree: SyntaxTree,
  names: Names,
  { states, entries }: StateGraph,
  byHand?: ByHand,
) {
  const secrecies = secrecyByLine(tree);
  const compilers = new Map<Scope, Expressions>();

  function compileOutcome(state: ProgramState): WorkOut {
    const expressions = compilers.get(state.scope) ?? new Expressions(state.scope, names);
    compilers.set(state.scope, expressions);
    const written = compileWork(state, expressions);
    const perform = byHand?.(state, written) ?? written;
    const secrecy = secrecies.get(state.span.line);
    const parts = expressionsIn(state.work).flatMap(allExpressions);
    const remembers =
      !!names.notation.language || parts.some(({ kind }) => kind === 'call' || kind === 'input');

    function performOrCall(workspace: Workspace): ExitKind {
      // A very long line is as slow as many short ones.
      if (parts.length > ORDINARY_PARTS)
        workspace.spend(PART_WORK * (parts.length - ORDINARY_PARTS));
      try {
        return perform(workspace);
      } catch (signal) {
        if (!(signal instanceof CallSignal)) throw signal;
        const waiting = { call: signal.call, readings: new Map(workspace.readings) };
        enter(workspace, signal, state.id, waiting);
        return 'call';
      }
    }

    return (context, event) => {
      const workspace = new Workspace(context, event, remembers, secrecy);
      try {
        const exit = performOrCall(workspace);
        let to = exit === 'return' ? context.frame?.returnTo : undefined;
        if (exit === 'call') to = entries.get(workspace.frame?.scope.routine.name.key ?? '');
        if (exit === 'call' && state.handlers && workspace.frame)
          workspace.frame = { ...workspace.frame, handlers: state.handlers };
        if (
          workspace.files &&
          (to ?? state.exits.find(({ kind }) => kind === exit)?.to) === FINISHED
        )
          keepFiles(workspace);
        return { exit, to, context: workspace.finish(exit) };
      } catch (signal) {
        if (signal instanceof WaitSignal) return undefined;
        if (!(signal instanceof FaultSignal)) throw signal;
        const fault = faultFrom(signal, state, workspace.sawSecret);
        const to = catchFault(signal, state, workspace);
        if (to && workspace.detail) workspace.detail.sentence = fault.discreetMessage;
        if (to) return { exit: 'caught', to, context: workspace.finish('caught') };
        if (signal.isExit) return { exit: 'next', to, context: workspace.finish('next') };
        keepFiles(workspace);
        return { exit: 'fault', to: undefined, context: { ...workspace.finish('fault'), fault } };
      }
    };
  }

  return new Map(states.map((state) => [state.id, compileOutcome(state)]));
}

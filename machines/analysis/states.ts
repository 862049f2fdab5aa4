/** A program's control flow: a state for each statement or condition, and the exits between them. */
import type {
  Branch,
  CaseBranch,
  Expression,
  HandoutStep,
  Routine,
  Span,
  Statement,
  StatementOf,
  SyntaxTree,
  Target,
} from '../language/tree/syntax';
import { allExpressions, expressionsOf, targetsOf } from '../language/tree/walk';
import type { Names, Scope } from './scopes';

export const FINISHED = 'finished';
export const FAULTED = 'faulted';

export type Loop = StatementOf<'while' | 'repeat' | 'for' | 'forEach'>;
export type Counted = StatementOf<'for' | 'forEach'>;

export type Simple = StatementOf<
  | 'assign'
  | 'declare'
  | 'constant'
  | 'output'
  | 'call'
  | 'return'
  | 'save'
  | 'load'
  | 'deleteSave'
  | 'stop'
  | 'unreadable'
>;

/** What happens in a state. */
export type Work =
  | { kind: 'do'; statement: Simple }
  /** `INPUT a, b` has a state for each variable. */
  | { kind: 'ask'; statement: StatementOf<'input'>; target?: Target; prompt?: Expression }
  | { kind: 'test'; statement: StatementOf<'if' | 'while' | 'repeat'>; condition: Expression }
  | { kind: 'count'; statement: Counted }
  /** CASE works out its subject once, then tries each label in a state of its own. */
  | { kind: 'choose'; statement: StatementOf<'case'> }
  | { kind: 'match'; statement: StatementOf<'case'>; branch: CaseBranch }
  | { kind: 'jump'; statement: StatementOf<'break' | 'continue'>; loop?: Loop }
  /** The closing line of a routine. */
  | { kind: 'leave'; routine: Routine };

/** How a step left its state. */
export type ExitKind = 'next' | 'yes' | 'no' | 'call' | 'return' | 'again' | 'caught' | 'fault';

export interface Exit {
  kind: ExitKind;
  to: string;
}

/** A line of English, which the student carries out or answers. */
export interface HandStep {
  text: string;
  /** To be answered yes or no. An instruction has none. */
  question?: string;
  /** Set where a line of code cannot run until these variables have values. */
  needs?: string[];
}

/** A line of Python's `except`, and its state. */
export type Handler = NonNullable<Branch['catches']> & { to: string };

export interface ProgramState {
  /** `line12`; further states on that line are `line12_2` and so on. */
  id: string;
  span: Span;
  work: Work;
  scope: Scope;
  handoutStep?: HandoutStep;
  /** The state's transitions. After a CALL statement, `resumesAt` says where its routine returns. */
  exits: Exit[];
  resumesAt?: string;
  byHand?: HandStep;
  /** Those of each `try` that it is inside, the innermost first. */
  handlers?: Handler[];
}

export interface StateGraph {
  /** In the order of their lines. */
  states: ProgramState[];
  initial: string;
  /** The first state of each routine, by the key of its name. */
  entries: Map<string, string>;
}

/** What the analyses start from. A compiled `Program` is one. */
export interface ResolvedProgram extends StateGraph {
  tree: SyntaxTree;
  names: Names;
}

/** The expressions that a state works out, and those that say where it stores. */
export function expressionsIn(work: Work): Expression[] {
  switch (work.kind) {
    case 'ask':
      return [work.prompt ?? [], work.target ?? []].flat();
    case 'test':
      return [work.condition];
    case 'choose':
      return [work.statement.subject];
    case 'match':
      return work.branch.matches.flatMap(({ value, upTo }) => (upTo ? [value, upTo] : [value]));
    case 'leave':
      return [];
    default:
      return [...expressionsOf(work.statement), ...targetsOf(work.statement)];
  }
}

/** A state under construction. Its id is only known once all are in line order. */
interface PendingState extends Omit<ProgramState, 'exits' | 'resumesAt' | 'handlers'> {
  catchers: Catcher[];
  exits: { kind: ExitKind; to: Pick<PendingState, 'id'> }[];
}
type Next = Pick<PendingState, 'id'>;
type Catcher = NonNullable<Branch['catches']> & { to: Next };
type Surrounding = { loop: Loop; again: Next; after: Next } | undefined;

const END: Next = { id: FINISHED };

function addStatesOf(scope: Scope, body: Statement[], pending: PendingState[]): Next {
  let catchers: Catcher[] = [];

  function state(
    span: Span,
    work: Work,
    exits: Partial<Record<ExitKind, Next>> = {},
  ): PendingState {
    const added: PendingState = { id: '', span, work, scope, exits: [], catchers };
    pending.push(added);
    return leadsTo(added, exits);
  }

  function leadsTo(added: PendingState, exits: Partial<Record<ExitKind, Next>>): PendingState {
    for (const [kind, to] of Object.entries(exits))
      added.exits.push({ kind: kind as ExitKind, to });
    return added;
  }

  // Built from the last line to the first, so that each state's successor already exists.
  const block = (statements: Statement[], next: Next, around: Surrounding): Next =>
    statements.reduceRight((after, statement) => single(statement, after, around), next);

  function single(statement: Statement, next: Next, around: Surrounding): Next {
    const { span } = statement;
    switch (statement.kind) {
      case 'global':
        return next;
      case 'input': {
        const targets = statement.targets.length > 0 ? statement.targets : [undefined];
        return targets.reduceRight((after: Next, target, at) => {
          const prompt = at === 0 ? statement.prompt : undefined;
          const ask = state(span, { kind: 'ask', statement, target, prompt }, { next: after });
          return leadsTo(ask, { again: ask });
        }, next);
      }
      case 'if': {
        const outer = catchers;
        const own: Catcher[] = [];
        return statement.branches.reduceRight(
          (no: Next, { span, condition, body, protects = 0, catches }) => {
            const rest = block(body.slice(protects), next, around);
            catchers = [...own, ...outer];
            const yes = block(body.slice(0, protects), rest, around);
            catchers = outer;
            const test = state(span, { kind: 'test', statement, condition }, { yes, no });
            if (catches) own.unshift({ ...catches, to: test });
            return test;
          },
          block(statement.otherwise?.body ?? [], next, around),
        );
      }
      case 'case': {
        const first = statement.branches.reduceRight(
          (no: Next, branch) => {
            const yes = block(branch.body, next, around);
            return state(branch.span, { kind: 'match', statement, branch }, { yes, no });
          },
          block(statement.otherwise?.body ?? [], next, around),
        );
        return state(span, { kind: 'choose', statement }, { next: first });
      }
      case 'while':
      case 'for':
      case 'forEach': {
        const work: Work =
          statement.kind === 'while'
            ? { kind: 'test', statement, condition: statement.condition }
            : { kind: 'count', statement };
        const head = state(span, work);
        const { body } = statement;
        const ownCount = body.length - ((statement.kind === 'while' && statement.stepCount) || 0);
        const again = block(body.slice(ownCount), head, around);
        const yes = block(body.slice(0, ownCount), again, { loop: statement, again, after: next });
        return leadsTo(head, { yes, no: next });
      }
      case 'repeat': {
        const { condition } = statement;
        const foot = state(statement.end, { kind: 'test', statement, condition });
        const top = block(statement.body, foot, { loop: statement, again: foot, after: next });
        leadsTo(foot, statement.test === 'until' ? { yes: next, no: top } : { yes: top, no: next });
        return top;
      }
      case 'break':
      case 'continue': {
        const to = (statement.kind === 'break' ? around?.after : around?.again) ?? next;
        return state(span, { kind: 'jump', statement, loop: around?.loop }, { next: to });
      }
      case 'stop':
        return state(span, { kind: 'do', statement }, { next: END });
      case 'return':
        return state(span, { kind: 'do', statement }, scope.routine ? {} : { next: END });
      default:
        return state(span, { kind: 'do', statement }, { next });
    }
  }

  const { routine } = scope;
  const last = routine ? state(routine.end ?? routine.span, { kind: 'leave', routine }) : END;
  return block(body, last, undefined);
}

export function buildStateGraph(tree: SyntaxTree, names: Names): StateGraph {
  const pending: PendingState[] = [];
  const initial = addStatesOf(names.globals, tree.body, pending);
  const starts = [...names.routines].map(
    ([key, scope]) => [key, addStatesOf(scope, scope.routine.body, pending)] as const,
  );
  pending.reverse().sort((a, b) => a.span.line - b.span.line || a.span.column - b.span.column);

  const onLine = new Map<number, number>();
  let opened = 0;
  for (const added of pending) {
    const { line } = added.span;
    const count = (onLine.get(line) ?? 0) + 1;
    onLine.set(line, count);
    added.id = count === 1 ? `line${line}` : `line${line}_${count}`;
    while ((tree.handoutSteps[opened]?.line ?? Infinity) <= line) opened++;
    added.handoutStep = tree.handoutSteps[opened - 1];
  }

  const entries = new Map(starts.map(([key, { id }]) => [key, id]));
  const states = pending.map(({ exits, catchers, ...added }) => ({
    ...added,
    ...(catchers[0] && { handlers: catchers.map((it) => ({ ...it, to: it.to.id })) }),
    exits: exits.map(({ kind, to }) => ({ kind, to: to.id })),
  }));
  connectCalls(states, entries);
  return { states, initial: initial.id, entries };
}

/** Adds an exit into each routine that a state calls, and one back from wherever that can end. */
function connectCalls(states: ProgramState[], entries: Map<string, string>): void {
  const returnPoints = new Map([...entries.keys()].map((key) => [key, new Set<string>()]));
  for (const state of states) {
    const { work } = state;
    const whole = work.kind === 'do' && work.statement.kind === 'call' && work.statement.call;
    if (whole && entries.has(whole.name.key)) state.resumesAt = state.exits.pop()?.to;

    for (const call of expressionsIn(work).flatMap(allExpressions)) {
      const to = call.kind === 'call' && entries.get(call.name.key);
      if (!to) continue;
      returnPoints.get(call.name.key)?.add((call === whole && state.resumesAt) || state.id);
      const isNew = !state.exits.some((exit) => exit.kind === 'call' && exit.to === to);
      if (isNew) state.exits.push({ kind: 'call', to });
    }
  }
  // A fault in a routine may go to the handlers of any line that makes a call.
  const ofCallers = states.flatMap(({ exits, handlers = [] }) =>
    exits.some(({ kind }) => kind === 'call') ? handlers : [],
  );
  for (const { work, scope, exits, handlers = [] } of states) {
    const returns = work.kind === 'leave' || work.statement.kind === 'return';
    const points = returns && scope.routine && returnPoints.get(scope.routine.name.key);
    for (const to of points || []) exits.push({ kind: 'return', to });
    for (const to of new Set(
      [...handlers, ...(scope.routine ? ofCallers : [])].map(({ to }) => to),
    ))
      exits.push({ kind: 'caught', to });
    exits.push({ kind: 'fault', to: FAULTED });
  }
}

/** It takes an input and has no prompt, so the line before may be its question. */
export const asksBare = (state: ProgramState | undefined): boolean =>
  !!state &&
  [state.work, ...expressionsIn(state.work).flatMap(allExpressions)].some(
    (it) => (it.kind === 'ask' || it.kind === 'input') && !it.prompt,
  );

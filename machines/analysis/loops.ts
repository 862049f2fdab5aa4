/** What decides when each loop stops. */
import type { Effect } from './effects';
import type { Variable } from './scopes';
import type { ProgramState, StateGraph } from './states';
import type { Statement, StatementOf } from '../language/tree/syntax';
import { blocksOf } from '../language/tree/walk';

export interface LoopFacts {
  statement: StatementOf<'while' | 'repeat'>;
  /** The state that tests its condition. */
  test: ProgramState;
  /** The exit from the test that goes round again. */
  again: 'yes' | 'no';
  /** Its own states, the test included. */
  states: Set<ProgramState>;
  /** Every variable that affects when it stops. */
  deciders: Set<Variable>;
  /** Whether a BREAK, RETURN or STOP can leave it. */
  hasExit: boolean;
  /** Whether any line in it can change a decider. */
  changes: boolean;
  /** Whether a new input, draw or load affects when it stops. */
  isFresh: boolean;
  isUnknown: boolean;
}

interface Member {
  state: ProgramState;
  /** The condition that decides whether it runs. */
  guard: Member | undefined;
}

export function surveyLoops(
  program: StateGraph,
  effectsOf: (state: ProgramState) => Effect,
  errorLines: Set<number>,
): Map<ProgramState, LoopFacts> {
  const statesOf = new Map<Statement, ProgramState[]>();
  for (const state of program.states) {
    if (state.work.kind === 'leave') continue;
    const { statement } = state.work;
    if (!statesOf.get(statement)?.push(state)) statesOf.set(statement, [state]);
  }

  function membersOf(block: Statement[], outer?: Member, members: Member[] = []): Member[] {
    for (const statement of block) {
      let guard = outer;
      for (const state of statesOf.get(statement) ?? []) members.push((guard = { state, guard }));
      for (const body of blocksOf(statement)) membersOf(body, guard, members);
    }
    return members;
  }

  const hasError = ({ span }: ProgramState) => errorLines.has(span.line);
  const scopesWithErrors = new Set(program.states.filter(hasError).map(({ scope }) => scope));
  // A line that cannot run might do anything, and so might a call that leads to one.
  const holdsError = (state: ProgramState) =>
    hasError(state) || [...effectsOf(state).calls].some((scope) => scopesWithErrors.has(scope));
  // Any variable may decide whether a handler is reached, or may hold a list that changes.
  const hasHiddenDeciders = (state: ProgramState) =>
    effectsOf(state).changesShared || state.exits.some(({ kind }) => kind === 'caught');

  function survey(statement: LoopFacts['statement'], test: ProgramState): LoopFacts {
    const members = membersOf(statement.body);
    const leaves = ({ state, state: { work } }: Member) =>
      effectsOf(state).stops ||
      (work.kind === 'do' && work.statement.kind === 'return') ||
      (work.kind === 'jump' && work.statement.kind === 'break' && work.loop === statement);
    const steers = (member: Member) => leaves(member) || member.state.work.kind === 'jump';

    const deciding = new Set([test]);
    const deciders = new Set<Variable>();
    const include = (member: Member | undefined) => {
      for (let it = member; it && !deciding.has(it.state); it = it.guard) deciding.add(it.state);
    };
    const writers = new Map<Variable, Member[]>();
    for (const member of [{ state: test, guard: undefined }, ...members]) {
      for (const variable of effectsOf(member.state).writes) {
        if (!writers.get(variable)?.push(member)) writers.set(variable, [member]);
      }
    }
    // A BYREF parameter may be another name for any variable.
    const lent = [...writers.keys()].filter(({ byReference }) => byReference);
    const namesFor = (variable: Variable) =>
      variable.byReference ? [...writers.keys()] : [variable, ...lent];
    let changes = false;
    members.filter(steers).forEach(include);
    for (const state of deciding) {
      for (const variable of effectsOf(state).reads) {
        if (deciders.has(variable)) continue;
        deciders.add(variable);
        const changers = namesFor(variable).flatMap((name) => writers.get(name) ?? []);
        changers.forEach(include);
        changes ||= changers.length > 0;
      }
    }
    const states = new Set([test, ...members.map(({ state }) => state)]);
    return {
      statement,
      test,
      again: statement.kind === 'repeat' && statement.test === 'until' ? 'no' : 'yes',
      states,
      deciders,
      hasExit: members.some(leaves) || effectsOf(test).stops,
      changes,
      isFresh: [...deciding].some((state) => effectsOf(state).readsOutside),
      isUnknown: [...states].some((state) => holdsError(state) || hasHiddenDeciders(state)),
    };
  }

  return new Map(
    program.states.flatMap((state) => {
      const statement = state.work.kind === 'test' ? state.work.statement : undefined;
      return statement && statement.kind !== 'if' ? [[state, survey(statement, state)]] : [];
    }),
  );
}

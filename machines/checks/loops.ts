/** What decides when each loop stops. */
import type { Program } from '../compile/compile';
import type { Variable } from '../compile/scopes';
import type { ProgramState } from '../compile/states';
import type { Statement, StatementOf } from '../language/syntax';
import { blocksOf } from '../language/walk';
import type { Effects } from './effects';

export interface LoopFacts {
  statement: StatementOf<'while' | 'repeat'>;
  /** The state that tests its condition. */
  test: ProgramState;
  /** The exit from the test that goes round again. */
  again: 'yes' | 'no';
  /** Its own states, the test included. */
  states: Set<ProgramState>;
  /** Every variable that has a say in when it stops. */
  deciders: Set<Variable>;
  /** Whether a BREAK, RETURN or STOP can leave it. */
  hasExit: boolean;
  /** Whether any line in it can change a decider. */
  changes: boolean;
  /** Whether something new from outside has a say. */
  isFresh: boolean;
  isUnknown: boolean;
}

interface Member {
  state: ProgramState;
  /** The conditions that decide whether it runs. */
  guards: ProgramState[];
}

export function surveyLoops(
  program: Program,
  effectsOf: (state: ProgramState) => Effects,
): Map<ProgramState, LoopFacts> {
  const statesOf = new Map<Statement, ProgramState[]>();
  for (const state of program.states) {
    if (state.work.kind === 'leave') continue;
    const { statement } = state.work;
    if (!statesOf.get(statement)?.push(state)) statesOf.set(statement, [state]);
  }

  const membersOf = (block: Statement[], guards: ProgramState[]): Member[] =>
    block.flatMap((statement) => {
      const own = statesOf.get(statement) ?? [];
      const inner = blocksOf(statement).flatMap((body) => membersOf(body, [...guards, ...own]));
      return [...own.map((state) => ({ state, guards })), ...inner];
    });

  function survey(statement: LoopFacts['statement'], test: ProgramState): LoopFacts {
    const members = membersOf(statement.body, []);
    const leaves = ({ state, state: { work } }: Member) =>
      effectsOf(state).stops ||
      (work.kind === 'do' && work.statement.kind === 'return') ||
      (work.kind === 'jump' && work.statement.kind === 'break' && work.loop === statement);
    const steers = (member: Member) => leaves(member) || member.state.work.kind === 'jump';

    const deciding = new Set([test]);
    const deciders = new Set<Variable>();
    const include = ({ state, guards }: Member) => [state, ...guards].map((it) => deciding.add(it));
    // A BYREF parameter may be another name for any variable.
    const touches = (state: ProgramState, read: Variable) =>
      [...effectsOf(state).writes].some(
        (written) => written === read || written.byReference || read.byReference,
      );
    let changes = false;
    members.filter(steers).forEach(include);
    for (const state of deciding) {
      for (const variable of effectsOf(state).reads) {
        if (deciders.has(variable)) continue;
        deciders.add(variable);
        const writers = members.filter((member) => touches(member.state, variable));
        writers.forEach(include);
        changes ||= writers.length > 0 || touches(test, variable);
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
      isFresh: [...deciding].some((state) => effectsOf(state).isFresh),
      isUnknown: [...states].some((state) => effectsOf(state).isUnknown),
    };
  }

  return new Map(
    program.states.flatMap((state) => {
      const statement = state.work.kind === 'test' ? state.work.statement : undefined;
      return statement && statement.kind !== 'if' ? [[state, survey(statement, state)]] : [];
    }),
  );
}

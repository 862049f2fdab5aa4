/** What accounts and pictures need to know of a program before it runs. */
import { findIndexing, type Indexing } from '../analysis/indexing';
import type { Variable } from '../analysis/scopes';
import { expressionsIn, type Loop, type ProgramState } from '../analysis/states';
import type { Program } from '../compile/compile';
import type { Expression, Statement } from '../language/tree/syntax';
import { allExpressions, blocksOf, rootVariable, targetsOf } from '../language/tree/walk';

export const isLoop = (statement: Statement): statement is Loop =>
  ['while', 'repeat', 'for', 'forEach'].includes(statement.kind);

export const statementOf = ({ work }: ProgramState): Statement | undefined =>
  'statement' in work ? work.statement : undefined;

export const variablesIn = ({ scope }: ProgramState, expressions: Expression[]): Variable[] =>
  expressions
    .flatMap(allExpressions)
    .flatMap((part) => (part.kind === 'variable' && scope.find(part.name)) || []);

export function variablesSetBy(state: ProgramState): Variable[] {
  const statement = statementOf(state);
  const roots = (statement ? targetsOf(statement) : []).flatMap((at) => rootVariable(at) ?? []);
  return variablesIn(state, roots);
}

export interface Structure {
  /** The blocks that a state is in, outermost first, and then its own statement. */
  around: Map<ProgramState, Statement[]>;
  /** The variables that some line prints or saves, and so matter to the player. */
  shown: Set<Variable>;
  /** The state that makes a call, by its line. */
  callers: Map<number, ProgramState>;
  indexing: Indexing;
}

const structures = new WeakMap<Program, Structure>();

export function structureOf(program: Program): Structure {
  const known = structures.get(program);
  if (known) return known;
  const chains = new Map<Statement | undefined, Statement[]>();
  function visit(block: Statement[], outer: Statement[]): void {
    for (const statement of block) {
      const chain = [...outer, statement];
      chains.set(statement, chain);
      for (const inner of blocksOf(statement)) visit(inner, chain);
    }
  }
  const { tree, states } = program;
  for (const { body } of [tree, ...tree.routines]) visit(body, []);
  const showing = states.filter((state) => /output|save/.test(statementOf(state)?.kind ?? ''));
  const calling = states.filter(({ exits }) => exits.some(({ kind }) => kind === 'call'));
  const structure = {
    around: new Map(states.map((state) => [state, chains.get(statementOf(state)) ?? []])),
    shown: new Set(showing.flatMap((state) => variablesIn(state, expressionsIn(state.work)))),
    callers: new Map(calling.map((state) => [state.span.line, state])),
    indexing: findIndexing(program),
  };
  structures.set(program, structure);
  return structure;
}

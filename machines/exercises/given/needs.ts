/** What a pasted algorithm takes for granted: the variables that it reads before it sets them. */
import { expressionsWithin, type Scope, type Variable } from '../../analysis/scopes';
import type { Program } from '../../compile/compile';
import type { Expression, Name, Statement } from '../../language/tree/syntax';
import {
  allExpressions,
  allStatements,
  blocksOf,
  expressionsOf,
  rootVariable,
  subExpressions,
  targetsOf,
} from '../../language/tree/walk';

/** For each parameter, the main program's variable that was passed to it. */
type Passed = ReadonlyMap<Variable | undefined, Variable | undefined>;

interface Needs {
  /** In the order of first use. */
  values: Variable[];
  /** Arrays that nothing makes, and that are filled before they are read, with how many indexes. */
  arrays: Map<Variable, number>;
}

const indexCount = (part: Expression): number =>
  part.kind === 'index' ? part.indexes.length + indexCount(part.target) : 0;

/** It follows the text, not a run, so it may offer one too many. */
export function needsOf({ tree, names }: Program): Needs {
  const needs: Needs = { values: [], arrays: new Map() };
  // Real code is run as it is written, with nothing given.
  if (tree.notation.language) return needs;
  const met = new Set<Variable>();
  const entered = new Set<Scope>();

  function walk(block: Statement[], scope: Scope, passed: Passed): void {
    function globalFor(name: Name | undefined): Variable | undefined {
      const variable = name && scope.find(name);
      return variable?.routine ? passed.get(variable) : variable;
    }
    function meet(name: Name | undefined, ifFirst?: (variable: Variable) => void): void {
      const variable = globalFor(name);
      if (!variable || met.has(variable)) return;
      met.add(variable);
      ifFirst?.(variable);
    }
    function read(part: Expression): void {
      if (part.kind === 'variable') return meet(part.name, (it) => needs.values.push(it));
      const routine = part.kind === 'call' && names.routines.get(part.name.key);
      if (!routine) return subExpressions(part).forEach(read);
      const references = routine.routine.parameters.flatMap(({ name, byReference }, at) => {
        const argument = part.args[at];
        if (byReference && argument?.kind === 'variable') {
          return [[routine.find(name), globalFor(argument.name)] as const];
        }
        if (argument) read(argument);
        return [];
      });
      if (entered.has(routine)) return;
      entered.add(routine);
      walk(routine.routine.body, routine, new Map(references));
    }

    for (const statement of block) {
      const inside = () => blocksOf(statement).forEach((body) => walk(body, scope, passed));
      if (statement.kind === 'repeat') inside();
      expressionsOf(statement).forEach(read);
      for (const target of targetsOf(statement)) {
        if (target.kind === 'index') target.indexes.forEach(read);
        // A cell cannot be set in an array that nothing has made.
        meet(rootVariable(target)?.name, (variable) => {
          if (target.kind === 'index' && !variable.type)
            needs.arrays.set(variable, indexCount(target));
        });
      }
      for (const name of namesSetBy(statement)) meet(name);
      if (statement.kind !== 'repeat') inside();
    }
  }

  walk(tree.body, names.globals, new Map());
  return needs;
}

export const variablesNeeded = (program: Program): Variable[] => needsOf(program).values;

function namesSetBy(statement: Statement): Name[] {
  if (statement.kind === 'declare') return statement.value ? statement.names : [];
  if (statement.kind === 'constant') return [statement.name];
  if (statement.kind === 'for') return [statement.counter];
  return statement.kind === 'forEach' ? [statement.item] : [];
}

const statementsIn = ({ tree }: Program): Statement[] =>
  [tree, ...tree.routines].flatMap(({ body }) => allStatements(body));

/** The keys of whatever has its cells or characters looked at, here or in a routine it is passed to. */
export function namesIndexed(program: Program): Set<string | undefined> {
  const statements = statementsIn(program);
  const parts = statements.flatMap(expressionsWithin);
  const keyOf = (part: Expression | undefined) => part && rootVariable(part)?.name.key;
  const indexed = new Set([
    ...parts.flatMap((part) => (part.kind === 'index' ? keyOf(part) : [])),
    ...statements.flatMap((each) => (each.kind === 'forEach' ? keyOf(each.collection) : [])),
  ]);
  for (const part of parts) {
    if (part.kind !== 'call') continue;
    const parameters = program.names.routines.get(part.name.key)?.routine.parameters;
    const takesWhole = (at: number) =>
      parameters
        ? indexed.has(parameters[at]?.name.key)
        : at === 0 && /^(len|length|mid|left|right|substring)$/.test(part.name.key);
    part.args.forEach((argument, at) => takesWhole(at) && indexed.add(keyOf(argument)));
  }
  return indexed;
}

/** Whether an index, or anything that one is worked out from, starts at 0. */
export function countsFromZero(program: Program): boolean {
  const statements = statementsIn(program);
  const settings = statements.flatMap((each) => {
    if (each.kind === 'for') return { key: each.counter.key, value: each.from };
    const [target] = targetsOf(each);
    const isPlain = each.kind === 'assign' && target?.kind === 'variable';
    return isPlain ? { key: target.name.key, value: each.value } : [];
  });
  const sources = new Set(
    statements
      .flatMap(expressionsWithin)
      .flatMap((part) => (part.kind === 'index' ? part.indexes : [])),
  );
  for (const source of sources) {
    if (source.kind === 'literal' && source.value === 0) return true;
    const keys = allExpressions(source).map((part) => part.kind === 'variable' && part.name.key);
    for (const { key, value } of settings) if (keys.includes(key)) sources.add(value);
  }
  return false;
}

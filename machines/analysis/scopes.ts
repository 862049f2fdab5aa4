/** Decides what each name in a program stands for. */
import type { Notation } from '../language/notations';
import type {
  Expression,
  Name,
  Routine,
  Statement,
  SyntaxTree,
  TypeDefinition,
  TypeName,
} from '../language/tree/syntax';
import {
  allExpressions,
  allStatements,
  blocksOf,
  expressionsOf,
  rootVariable,
  targetsOf,
} from '../language/tree/walk';
import { markSearchResults } from './searchResults';
import type { Signature } from './signatures';

/** One of the values of an enumeration. */
export interface Member {
  readonly kind: 'member';
  readonly type: string;
  readonly name: string;
  readonly index: number;
}

/** What students put in a variable that has no real value yet. It is equal only to itself. */
export const NULL: Member = { kind: 'member', type: 'missing value', name: 'NULL', index: 0 };

export interface Variable {
  /** As it is first written. */
  name: string;
  /** The routine that it is local to. */
  routine?: string;
  slot: number;
  type?: TypeName;
  isConstant?: boolean;
  byReference?: boolean;
  /** Whether any line can give it a value. */
  isSet?: boolean;
  /** Its -1 means NOT_FOUND. */
  isSearchResult?: boolean;
  isChar?: boolean;
  /** Set in real code, which has its own ways to write a value. */
  notation?: Notation;
  /** What to tell someone who uses it while it has no value, if the program shows why. */
  advice?: string;
}

/** The variables of the main program, or of one routine. */
export class Scope {
  readonly variables = new Map<string, Variable>();
  /** The expressions whose -1 means NOT_FOUND. */
  readonly searchResults = new Set<Expression>();
  slotCount = 0;

  constructor(
    readonly routine?: Routine,
    private readonly outer?: Scope,
  ) {}

  find(name: Name): Variable | undefined {
    return this.variables.get(name.key) ?? this.outer?.find(name);
  }

  add(name: Name): Variable {
    const variable = this.variables.get(name.key) ?? this.reserve(name.text);
    if (name.isChar) variable.isChar = true;
    this.variables.set(name.key, variable);
    return variable;
  }

  /** A slot that the program cannot name, such as the one where a FOR loop keeps its count. */
  reserve(name: string): Variable {
    return { name, routine: this.routine?.name.text, slot: this.slotCount++ };
  }

  visibleVariables(): Variable[] {
    return [...this.variables.values(), ...(this.outer?.visibleVariables() ?? [])];
  }
}

/** What every name in a program stands for. */
export interface Names {
  notation: Notation;
  globals: Scope;
  /** By the key of the routine's name. */
  routines: Map<string, RoutineScope>;
  types: Map<string, TypeDefinition>;
  /** Members of enumerations, NOT_FOUND and NULL. */
  fixed: Map<string, number | Member>;
  /** Nothing, where one of the program's own routines has that name. */
  builtIn(key: string): Signature | undefined;
}

export type RoutineScope = Scope & { routine: Routine };

export function namesDeclaredBy(statement: Statement): Name[] {
  if (statement.kind === 'declare') return statement.names;
  if (statement.kind === 'constant') return [statement.name];
  if (statement.kind === 'for') return [statement.counter];
  return statement.kind === 'forEach' ? [statement.item, ...(statement.others ?? [])] : [];
}

export const namesSharedBy = (statement: Statement): Name[] =>
  statement.kind === 'global' ? statement.names : [];

const rootNames = (expressions: Expression[]) =>
  expressions.flatMap((expression) => rootVariable(expression)?.name ?? []);

export const expressionsWithin = (statement: Statement): Expression[] =>
  [...targetsOf(statement), ...expressionsOf(statement)].flatMap(allExpressions);

function membersOf(type: TypeDefinition): [string, Member][] {
  if (type.kind !== 'enumeration') return [];
  return type.members.map(({ key, text }, index) => [
    key,
    { kind: 'member', type: type.name.text, name: text, index },
  ]);
}

/** The names whose first use in a block is to be given a whole new value. */
export function setFirstIn(block: Statement[], seen = new Set<string>()): Name[] {
  return block.flatMap((statement) => {
    const inner = () => blocksOf(statement).flatMap((body) => setFirstIn(body, seen));
    // A REPEAT's test comes after its lines.
    const before = statement.kind === 'repeat' ? inner() : [];
    const targets = targetsOf(statement);
    const whole = targets.flatMap((target) => (target.kind === 'variable' ? [target.name] : []));
    const parts = targets.filter((target) => target.kind !== 'variable');
    for (const part of [...parts, ...expressionsOf(statement)].flatMap(allExpressions)) {
      if (part.kind === 'variable') seen.add(part.name.key);
    }
    const first = whole.filter(({ key }) => !seen.has(key));
    for (const { key } of whole) seen.add(key);
    return [...before, ...first, ...(statement.kind === 'repeat' ? [] : inner())];
  });
}

/**
 * A routine's parameters, declarations and loop counters are its own. So is anything else that it
 * sets, unless the main program uses that name too or another routine relies on it. With the
 * notation's `localVariables`, even those are its own, unless they are GLOBAL or it reads them first.
 */
export function resolveNames(tree: SyntaxTree, builtInNamed: Names['builtIn']): Names {
  const globals = new Scope();
  const names: Names = {
    notation: tree.notation,
    globals,
    routines: new Map(),
    types: new Map(tree.types.map((type) => [type.name.key, type])),
    fixed: new Map<string, number | Member>([
      ['not_found', -1],
      ['null', NULL],
      ['none', NULL],
      ...tree.types.flatMap(membersOf),
    ]),
    builtIn: (key) => (names.routines.has(key) ? undefined : builtInNamed(key)),
  };
  for (const routine of tree.routines) {
    if (names.routines.has(routine.name.key)) continue;
    names.routines.set(routine.name.key, new Scope(routine, globals) as RoutineScope);
  }

  const passedByReference = (expression: Expression) => {
    if (expression.kind !== 'call') return [];
    const parameters = names.routines.get(expression.name.key)?.routine.parameters;
    return expression.stores ?? expression.args.filter((_, at) => parameters?.[at]?.byReference);
  };
  const setBy = (statement: Statement) => [
    ...namesDeclaredBy(statement),
    ...rootNames(targetsOf(statement)),
    ...rootNames(expressionsWithin(statement).flatMap(passedByReference)),
  ];
  const readBy = (statement: Statement) =>
    expressionsWithin(statement)
      .flatMap((expression) => (expression.kind === 'variable' ? [expression.name] : []))
      .filter(({ key }) => !names.fixed.has(key));

  const main = allStatements(tree.body);
  for (const statement of main) {
    for (const name of [...setBy(statement), ...readBy(statement)]) globals.add(name);
  }
  if (tree.notation.localVariables) main.flatMap(namesSharedBy).forEach((it) => globals.add(it));

  const sharedByMain = new Set(main.flatMap(namesSharedBy).map(({ key }) => key));

  const bodies = [...names.routines.values()].map(
    (scope) => [scope, allStatements(scope.routine.body)] as const,
  );
  for (const [scope, statements] of bodies) {
    for (const { name, type, byReference } of scope.routine.parameters) {
      Object.assign(scope.add(name), { type, byReference, isSet: true });
    }
    const shared = statements.flatMap(namesSharedBy);
    for (const name of shared) globals.add(name);
    const setFirst = setFirstIn(scope.routine.body).filter(
      ({ key }) => tree.notation.localVariables || scope.routine.workingVariables?.includes(key),
    );
    const own = setFirst.filter(({ key }) => !sharedByMain.has(key));
    for (const name of scope.routine.locals ?? [...statements.flatMap(namesDeclaredBy), ...own]) {
      if (!shared.some(({ key }) => key === name.key)) scope.add(name);
    }
    const set = new Set(statements.flatMap(setBy).map(({ key }) => key));
    const outer = scope.routine.locals
      ? [...statements.flatMap(setBy), ...statements.flatMap(readBy)]
      : statements.flatMap(readBy).filter(({ key }) => !set.has(key));
    for (const name of outer) if (!scope.find(name)) globals.add(name);
  }

  for (const [scope, statements] of [[globals, main] as const, ...bodies]) {
    for (const statement of statements) {
      for (const name of setBy(statement)) {
        const variable = scope.find(name) ?? scope.add(name);
        variable.isSet ||= !isEmptyDeclaration(statement);
        if (statement.kind === 'constant') variable.isConstant = true;
        if (statement.kind === 'declare' && statement.names.includes(name)) {
          variable.type ??= statement.type;
        }
      }
    }
  }
  for (const { routine = '', keys, type } of tree.typeNotes ?? []) {
    const variables = (names.routines.get(routine) ?? globals).variables;
    for (const variable of keys.flatMap((key) => variables.get(key) ?? [])) variable.type ??= type;
  }
  for (const scope of tree.notation.language ? [globals, ...names.routines.values()] : [])
    for (const variable of scope.variables.values()) variable.notation = tree.notation;
  markSearchResults(names, [[globals, main], ...bodies]);
  return names;
}

/** `DECLARE n : INTEGER` leaves n with no value. A declared array or record exists at once. */
export const isEmptyDeclaration = (statement: Statement): boolean =>
  statement.kind === 'declare' &&
  !statement.value &&
  (statement.type?.kind ?? 'scalar') === 'scalar';

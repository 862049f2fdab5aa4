/** Which variables a part of a program reads and changes, through every routine that it calls. */
import type { Expression, ExpressionOf, Statement } from '../language/tree/syntax';
import { allExpressions, allStatements } from '../language/tree/walk';
import { sweepUntilStable } from './fixedPoint';
import type { TypeInference } from './inference';
import { bindingsOf, holderOf, placesSetBy, rootOf } from './places';
import {
  expressionsWithin,
  isEmptyDeclaration,
  type RoutineScope,
  type Scope,
  type Variable,
} from './scopes';
import { expressionsIn, type ProgramState, type ResolvedProgram } from './states';

const USES = ['reads', 'writes', 'replaces', 'alters'] as const;
const FLAGS = ['readsOutside', 'writesOutside', 'stops', 'changesShared'] as const;

/** What may happen. Of a called routine's variables, only those that outlast the call are here. */
export class Effect {
  readonly reads = new Set<Variable>();
  /** Stored into or passed BYREF, whether or not the routine changes it. */
  readonly writes = new Set<Variable>();
  /** Declared, or given a whole new value. */
  readonly replaces = new Set<Variable>();
  /** Changed in one cell or field. */
  readonly alters = new Set<Variable>();
  readonly calls = new Set<Scope>();
  /** It takes an input, a draw or a saved value. */
  readsOutside = false;
  /** It prints, saves or deletes a save. */
  writesOutside = false;
  stops = false;
  /** It changes a Python list, which any variable may hold. */
  changesShared = false;

  get changes(): Set<Variable> {
    return new Set([...this.replaces, ...this.alters]);
  }

  get uses(): Set<Variable> {
    return new Set([...this.reads, ...this.changes]);
  }
}

const sizeOf = (effect: Effect) =>
  USES.reduce((sum, use) => sum + effect[use].size, effect.calls.size) +
  FLAGS.filter((flag) => effect[flag]).length;

export class Effects {
  private readonly summaries = new Map<Scope, Effect>();
  private readonly states = new Map<ProgramState, Effect>();
  /** For each BYREF parameter, the variables that it can stand for. */
  private readonly origins = new Map<Variable, Set<Variable>>();
  private originCount = 0;

  /** With `inference`, changing one character counts as replacing the whole text. */
  constructor(
    private readonly program: ResolvedProgram,
    private readonly inference?: TypeInference,
  ) {
    const scopes = this.inCallOrder();
    sweepUntilStable(
      scopes,
      (scope) => this.summaries.set(scope, this.ofBlock(this.bodyOf(scope), scope)),
      () => scopes.reduce((sum, scope) => sum + sizeOf(this.of(scope)), this.originCount),
    );
  }

  /** The whole of the main program, or of a routine. */
  of(scope: Scope): Effect {
    return this.summaries.get(scope) ?? new Effect();
  }

  ofBlock(block: Statement[], scope: Scope): Effect {
    const effect = new Effect();
    for (const statement of allStatements(block)) {
      this.addStatement(effect, statement, expressionsWithin(statement), scope);
    }
    return effect;
  }

  ofState = (state: ProgramState): Effect => {
    let effect = this.states.get(state);
    if (effect) return effect;
    this.states.set(state, (effect = new Effect()));
    const { work, scope } = state;
    if (work.kind === 'leave') return effect;
    // `INPUT a, b` has a state for each of its targets.
    const statement =
      work.kind === 'ask'
        ? { ...work.statement, targets: work.target ? [work.target] : [] }
        : work.statement;
    this.addStatement(effect, statement, expressionsIn(work).flatMap(allExpressions), scope);
    return effect;
  };

  ofExpressions(expressions: Expression[], scope: Scope): Effect {
    const effect = new Effect();
    for (const part of expressions.flatMap(allExpressions)) this.addPart(effect, part, scope);
    return effect;
  }

  /** Whether working these out twice, or in another order, could make a difference. */
  orderMatters(expressions: Expression[]): boolean {
    const { routines, builtIn } = this.program.names;
    return expressions.flatMap(allExpressions).some((part) => {
      if (part.kind !== 'call') return part.kind === 'input';
      const callee = routines.get(part.name.key);
      if (!callee) return builtIn(part.name.key)?.isImpure;
      const effect = this.of(callee);
      const changesCaller = [...effect.changes].some((it) => !it.routine || it.byReference);
      return changesCaller || FLAGS.some((flag) => effect[flag]);
    });
  }

  /** The BYREF parameters that a routine may give a whole new value. */
  replacedParameters(callee: RoutineScope): Variable[] {
    return [...callee.variables.values()].filter(
      (variable) => variable.byReference && this.of(callee).replaces.has(variable),
    );
  }

  /** Whether one of these is the variable, under its own name or a BYREF one. */
  includes(variables: Iterable<Variable>, variable: Variable): boolean {
    return [...variables].some(
      (other) =>
        other === variable ||
        this.origins.get(other)?.has(variable) ||
        this.origins.get(variable)?.has(other),
    );
  }

  private bodyOf({ routine }: Scope): Statement[] {
    return routine?.body ?? this.program.tree.body;
  }

  /** Callers come before the routines that they call, so a long chain needs few sweeps. */
  private inCallOrder(): Scope[] {
    const { globals, routines } = this.program.names;
    const order = new Set<Scope>();
    for (const first of [globals, ...routines.values()]) {
      const waiting = [first];
      for (const scope of waiting) {
        if (order.has(scope)) continue;
        order.add(scope);
        waiting.push(...this.ofBlock(this.bodyOf(scope), scope).calls);
      }
    }
    return [...order];
  }

  private addStatement(effect: Effect, statement: Statement, parts: Expression[], scope: Scope) {
    const { kind } = statement;
    effect.readsOutside ||= kind === 'input' || kind === 'load';
    effect.writesOutside ||= kind === 'output' || kind === 'save' || kind === 'deleteSave';
    effect.stops ||= kind === 'stop';
    effect.changesShared ||= kind === 'assign' && !!statement.isShared;
    const places = placesSetBy(statement);
    for (const part of parts) if (!places.includes(part)) this.addPart(effect, part, scope);
    for (const place of places) {
      const root = rootOf(place, scope);
      if (!root) continue;
      if (!isEmptyDeclaration(statement)) effect.writes.add(root);
      effect[this.changeTo(place, scope)].add(root);
    }
  }

  private changeTo(place: Expression, scope: Scope): 'replaces' | 'alters' {
    const holder = place.kind === 'index' && holderOf(place);
    if (holder && this.inference?.of(holder, scope).simple.has('text'))
      return this.changeTo(holder, scope);
    return place.kind === 'variable' ? 'replaces' : 'alters';
  }

  private addPart(effect: Effect, part: Expression, scope: Scope): void {
    const variable = part.kind === 'variable' && scope.find(part.name);
    if (variable) effect.reads.add(variable);
    if (part.kind === 'input') effect.readsOutside = true;
    if (part.kind === 'call') this.addCall(effect, part, scope);
  }

  private addCall(effect: Effect, call: ExpressionOf<'call'>, scope: Scope): void {
    const { routines, builtIn } = this.program.names;
    if (builtIn(call.name.key)?.isImpure) effect.readsOutside = true;
    effect.changesShared ||= !!call.isShared;
    for (const place of call.stores ?? []) {
      const root = rootOf(place, scope);
      if (root)
        for (const use of ['writes', this.changeTo(place, scope)] as const) effect[use].add(root);
    }
    const callee = routines.get(call.name.key);
    if (!callee) return;
    const inner = this.of(callee);
    for (const called of [callee, ...inner.calls]) effect.calls.add(called);
    for (const flag of FLAGS) effect[flag] ||= inner[flag];
    for (const use of USES) for (const it of inner[use]) if (!it.routine) effect[use].add(it);

    for (const { parameter, argument } of bindingsOf(call, callee)) {
      const root = parameter.byReference && rootOf(argument, scope);
      if (!root) continue;
      effect.writes.add(root);
      if (inner.replaces.has(parameter)) effect[this.changeTo(argument, scope)].add(root);
      if (inner.alters.has(parameter)) effect.alters.add(root);
      const known = this.origins.get(parameter) ?? new Set();
      const origins = new Set([...known, root, ...(this.origins.get(root) ?? [])]);
      this.originCount += origins.size - known.size;
      this.origins.set(parameter, origins);
    }
  }
}

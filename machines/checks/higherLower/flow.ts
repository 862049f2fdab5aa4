/** Follows each input and draw through assignments, calls and records, without running anything. */
import { standardName } from '../../compile/builtIns/builtIns';
import type { Program } from '../../compile/compile';
import type { RoutineScope, Scope } from '../../analysis/scopes';
import type { Expression, ExpressionOf, Statement } from '../../language/tree/syntax';
import { blocksOf, expressionsOf, subExpressions } from '../../language/tree/walk';
import { pathOf, siteOf, type Call } from '../sites';
import { merged, sizeOf, within, partOf, originsOf, type Flow, type Store } from './origins';

/** The origin of every random number. Any other origin is a site. */
export const DRAWN = 'drawn';

export interface Flows {
  /** Every site, in the order first met, with its line. */
  sites: Map<string, number>;
  /** Each draw, and whether anything typed reaches it. */
  draws: Map<ExpressionOf<'call'>, boolean>;
  /** The inputs that are taken away from another input. */
  subtracted: Set<string>;
  /** What reaches the first and the last argument of a draw, and the variables that bring it. */
  ends: { origins: Set<string>; holders: Set<string> }[];
  /** Pairs of values that are compared, or whose difference is taken. */
  comparisons: { path: string; sides: Expression[]; origins: Set<string>[] }[];
  /** For each path, the reads that give a random number and nothing typed since. */
  drawnReads: Map<string, Set<Expression>>;
  /** The variable that each input is first stored in. */
  firstHolders: Map<string, string>;
  /** Everything that each variable has ever held. */
  held: Map<string, Set<string>>;
}

interface CallContext {
  scope: Scope;
  calls: Call[];
  path: string;
  references: Map<string, HeldAt>;
  /** What the variables held wherever a BREAK, CONTINUE or RETURN was met. */
  jumps: Record<'break' | 'continue' | 'return', Store[]>;
  result: Flow[];
}

interface HeldAt {
  holder: string;
  part: string;
}

const COMPARES = ['=', '<>', '<', '<=', '>', '>=', '-'];
const MOST_WORK = 50_000;
const DEEPEST_CALL = 12;
const NOTHING: Flow = new Set();

const isDraw = (call: ExpressionOf<'call'>, { names }: Program): boolean =>
  !names.routines.has(call.name.key) && /^RAND(?!OM_WORD)/.test(standardName(call.name.key) ?? '');

class Follower {
  readonly flows: Flows = {
    sites: new Map(),
    draws: new Map(),
    subtracted: new Set(),
    ends: [0, 1].map(() => ({ origins: new Set(), holders: new Set() })),
    comparisons: [],
    drawnReads: new Map(),
    firstHolders: new Map(),
    held: new Map(),
  };
  work = 0;
  /** Empty where no path leads. */
  private store: Store = new Map();

  constructor(private readonly program: Program) {}

  follow(scope: Scope, body: Statement[], calls: Call[], references = new Map<string, HeldAt>()) {
    const jumps = { break: [], continue: [], return: [] };
    const where: CallContext = { scope, calls, path: pathOf(calls), references, jumps, result: [] };
    this.block(body, where);
    this.store = merged([this.store, ...where.jumps.return]);
    return new Set(where.result.flatMap((flow) => [...flow]));
  }

  private block(statements: Statement[], where: CallContext): void {
    for (const statement of statements) {
      // Each branch and loop copies the store.
      this.work += 1 + blocksOf(statement).length * this.store.size;
      if (this.work < MOST_WORK) this.statement(statement, where);
    }
  }

  private statement(statement: Statement, where: CallContext): void {
    if (statement.kind === 'call') {
      this.call(statement.call, where, 0);
      return;
    }
    if ('body' in statement) return this.loop(statement, where);
    const values = expressionsOf(statement).map((part) => this.value(part, where));
    const value = values.at(-1) ?? NOTHING;
    switch (statement.kind) {
      case 'assign':
        return statement.targets.forEach((target, at, { length }) =>
          this.put(this.place(target, where), length > 1 ? partOf(value, `.${at}`) : value),
        );
      case 'declare':
      case 'constant':
        for (const name of 'name' in statement ? [statement.name] : statement.names) {
          this.put(this.place({ kind: 'variable', name, span: name.span }, where), value);
        }
        return;
      case 'input':
        if (statement.targets.length === 0) this.ask(where, statement.span.line);
        for (const target of statement.targets) {
          this.put(this.place(target, where), this.ask(where, statement.span.line, target));
        }
        return;
      case 'if':
      case 'case':
        return this.branches(statement, values, where);
      case 'return':
      case 'break':
      case 'continue':
        where.result.push(value);
        where.jumps[statement.kind].push(this.store);
        this.store = new Map();
    }
  }

  private branches(
    statement: Statement & { kind: 'if' | 'case' },
    values: Flow[],
    where: CallContext,
  ) {
    if (statement.kind === 'case') {
      expressionsOf(statement).forEach((label, at) => {
        if (at > 0) this.compare([statement.subject, label], [values[0], values[at]], where);
      });
    }
    const before = this.store;
    const bodies = [...blocksOf(statement), ...(statement.otherwise ? [] : [[]])];
    const afters = bodies.map((body) => {
      this.store = new Map(before);
      this.block(body, where);
      return this.store;
    });
    this.store = merged(afters);
  }

  private loop(statement: Statement & { body: Statement[] }, outer: CallContext): void {
    const where: CallContext = { ...outer, jumps: { ...outer.jumps, break: [], continue: [] } };
    const { jumps } = where;
    const isForever =
      statement.kind === 'while' &&
      statement.condition.kind === 'literal' &&
      statement.condition.value === true;
    const test = () => {
      for (const part of expressionsOf(statement)) this.value(part, where);
      if (!isForever) jumps.break.push(new Map(this.store));
    };
    for (let size = -1, top = this.store; size < sizeOf(top); top = merged([top, this.store])) {
      size = sizeOf(top);
      this.store = new Map(top);
      if (statement.kind !== 'repeat') test();
      this.block(statement.body, where);
      this.store = merged([this.store, ...jumps.continue]);
      if (statement.kind === 'repeat') test();
    }
    this.store = merged(jumps.break);
  }

  private ask({ path }: CallContext, line: number, target?: Expression): Flow {
    const site = siteOf(path, line, target?.span);
    this.flows.sites.set(site, line);
    return new Set([`|${site}`]);
  }

  private place(expression: Expression, where: CallContext): HeldAt | undefined {
    if (expression.kind === 'variable') {
      const { name } = expression;
      const holder = (where.scope.find(name)?.routine ? where.path : '') + name.key;
      return where.references.get(name.key) ?? { holder, part: '' };
    }
    if (expression.kind !== 'field' && expression.kind !== 'index') return undefined;
    const whole = this.place(expression.target, where);
    const keys =
      expression.kind === 'field'
        ? [expression.field.key]
        : expression.indexes.map((index) => (index.kind === 'literal' ? index.value : '?'));
    return whole && { ...whole, part: `${whole.part}.${keys.join('.')}` };
  }

  private put(place: HeldAt | undefined, value: Flow): void {
    if (!place) return;
    const { holder, part } = place;
    const others = [...(this.store.get(holder) ?? [])].filter(
      (entry) => part.includes('?') || partOf(new Set([entry]), part).size === 0,
    );
    this.store.set(holder, new Set([...others, ...within(part, value)]));
    const { held, firstHolders } = this.flows;
    const origins = originsOf(value);
    held.set(holder + part, new Set([...(held.get(holder + part) ?? []), ...origins]));
    for (const origin of origins)
      if (!firstHolders.has(origin)) firstHolders.set(origin, holder + part);
  }

  private value(expression: Expression, where: CallContext): Flow {
    const place = this.place(expression, where);
    if (place) {
      const flow = partOf(this.store.get(place.holder) ?? NOTHING, place.part);
      const reads = this.flows.drawnReads.get(where.path) ?? new Set();
      if (flow.has(`|${DRAWN}`)) this.flows.drawnReads.set(where.path, reads.add(expression));
      return flow;
    }
    if (expression.kind === 'call') return this.call(expression, where, expression.span.column);
    const parts = subExpressions(expression).map((part) => this.value(part, where));
    if (expression.kind === 'input') return this.ask(where, expression.span.line);
    if (expression.kind === 'tuple' || expression.kind === 'list') {
      return new Set(parts.flatMap((part, at) => within(`.${at}`, part)));
    }
    if (expression.kind === 'binary' && COMPARES.includes(expression.operator)) {
      this.compare([expression.left, expression.right], parts, where);
      if (expression.operator !== '-') return NOTHING;
      const taken = originsOf((parts[0]?.size && parts[1]) || NOTHING);
      for (const origin of taken) this.flows.subtracted.add(origin);
    }
    return new Set(parts.flatMap((part) => [...part]));
  }

  private compare(sides: Expression[], values: (Flow | undefined)[], { path }: CallContext): void {
    const origins = values.map((flow) => originsOf(flow ?? NOTHING));
    this.flows.comparisons.push({ path, sides, origins });
  }

  private call(call: ExpressionOf<'call'>, where: CallContext, column: number): Flow {
    const args = call.args.map((argument) => this.value(argument, where));
    const scope = this.program.names.routines.get(call.name.key);
    if (scope) return this.enter(scope, call, args, where, column);
    const record = this.program.names.types.get(call.name.key);
    if (record?.kind === 'record') {
      return new Set(args.flatMap((flow, at) => within(`.${record.fields[at]?.name.key}`, flow)));
    }
    if (!isDraw(call, this.program)) {
      const flow = new Set(args.flatMap((each) => [...each]));
      // As in `while (!(cin >> Guess))`, where the last argument is the input.
      for (const place of call.stores ?? [])
        this.put(this.place(place, where), args.at(-1) ?? flow);
      return flow;
    }
    const { draws } = this.flows;
    draws.set(call, draws.get(call) || args.some((flow) => flow.size > 0));
    call.args.forEach((argument, at, { length }) => {
      const end = this.flows.ends[at === length - 1 ? 1 : 0];
      const place = this.place(argument, where);
      for (const origin of originsOf(args[at] ?? NOTHING)) end?.origins.add(origin);
      if (place) end?.holders.add(place.holder + place.part);
    });
    return new Set([`|${DRAWN}`]);
  }

  private enter(
    scope: RoutineScope,
    call: ExpressionOf<'call'>,
    args: Flow[],
    where: CallContext,
    column: number,
  ): Flow {
    const { routine } = scope;
    if (where.calls.some((earlier) => earlier.routine === routine)) return NOTHING;
    if (where.calls.length >= DEEPEST_CALL) this.work = MOST_WORK;
    const calls = [...where.calls, { routine, line: call.span.line, column }];
    const references = new Map<string, HeldAt>();
    routine.parameters.forEach(({ name, byReference }, at) => {
      const lent = byReference && call.args[at] && this.place(call.args[at], where);
      if (lent) references.set(name.key, lent);
      else this.put({ holder: pathOf(calls) + name.key, part: '' }, args[at] ?? NOTHING);
    });
    return this.follow(scope, routine.body, calls, references);
  }
}

/** Gives nothing for a program too large to follow. */
export function followValues(program: Program): Flows | undefined {
  const follower = new Follower(program);
  follower.follow(program.names.globals, program.tree.body, []);
  return follower.work < MOST_WORK ? follower.flows : undefined;
}

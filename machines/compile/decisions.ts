/** The work of the states that choose a path: conditions, counted loops and CASE. */
import { characterCount } from '../language/characters';
import { printExpression } from '../language/print/printExpression';
import type { Expression, StatementOf } from '../language/tree/syntax';
import { isCount, type Count, type Slot } from './context';
import type { Evaluate, Expressions } from './expressions';
import { fault } from './faults';
import { setSlot, slotAt } from './places';
import type { Scope, Variable } from '../analysis/scopes';
import { compileStore, type Perform } from './statements';
import type { Counted, Work } from '../analysis/states';
import { comparable, tidy } from './values/numbers';
import { areOfAKind, numberFor, OPERATORS, order } from './values/operators';
import { partOf } from './values/parts';
import { kindOf } from './values/print';
import { asTyped } from './values/typed';
import { conceal, isArray, isSecret, type Value } from './values/values';
import { operatorWork } from './work';
import type { Workspace } from './workspace';

type Decision = Extract<Work, { kind: 'test' | 'count' | 'choose' | 'match' | 'jump' }>;

const notepads = new WeakMap<Scope, Map<Expression, Variable>>();

/** The part of a FOR or a CASE whose value is kept. */
export const keptPartOf = (statement: Counted | StatementOf<'case'>): Expression =>
  statement.kind === 'case'
    ? statement.subject
    : statement.kind === 'for'
      ? statement.to
      : statement.collection;

/** The hidden slot for a FOR's count or a CASE's subject. Each call has its own. */
export function notepad(kept: Expression, { scope }: Expressions) {
  const variable = notepads.get(scope)?.get(kept) ?? scope.reserve('notepad');
  notepads.set(scope, (notepads.get(scope) ?? new Map()).set(kept, variable));
  const depth = (workspace: Workspace) => workspace.frame?.depth ?? 0;
  return {
    read: (workspace: Workspace) => slotAt(workspace, depth(workspace), variable.slot),
    write: (workspace: Workspace, content: Slot) =>
      setSlot(workspace, depth(workspace), variable.slot, content),
  };
}

function startCounting({ from, to, by }: StatementOf<'for'>, expressions: Expressions) {
  const parts = [from, to, ...(by ? [by] : [])].map((part) => expressions.value(part));
  return (workspace: Workspace): Count => {
    const values = parts.map((part) => part(workspace));
    const [next = 0, last = 0, step = 1] = values.map((value) =>
      numberFor('FOR', workspace.open(value)),
    );
    if (step === 0) throw fault`A FOR loop cannot count in steps of 0.`;
    return { kind: 'count', next, last, by: step, isSecret: values.some(isSecret) };
  };
}

function startWalking({ collection }: StatementOf<'forEach'>, expressions: Expressions) {
  const evaluate = expressions.value(collection);
  return (workspace: Workspace): Count => {
    const items = evaluate(workspace);
    const value = asTyped(workspace.open(items));
    if (typeof value !== 'string' && !isArray(value)) {
      throw fault`FOR EACH goes through text or an array, but ${{ value }} is ${kindOf(value)}.`;
    }
    const [next, length] = isArray(value)
      ? [value.low, value.cells.length]
      : [0, characterCount(value)];
    return { kind: 'count', next, last: next + length - 1, by: 1, isSecret: false, items };
  };
}

/** The ends are worked out once, and the counter keeps the last value that it was given. */
function compileCount(statement: Counted, expressions: Expressions): Perform {
  const pad = notepad(keptPartOf(statement), expressions);
  const isFor = statement.kind === 'for';
  const start: Evaluate<Count> = isFor
    ? startCounting(statement, expressions)
    : startWalking(statement, expressions);
  const name = isFor ? statement.counter : statement.item;
  const store = compileStore({ kind: 'variable', name, span: name.span }, expressions);
  const source = () => printExpression(keptPartOf(statement));

  return (workspace) => {
    const kept = pad.read(workspace);
    const count = isCount(kept) ? kept : start(workspace);
    const { next, last, by, items } = count;
    const shown = (number: number) => (count.isSecret ? conceal(number) : number);
    if (isFor && isCount(kept)) workspace.readings?.set(statement.to, shown(last));
    if ((comparable(next) - comparable(last)) * by > 0) {
      pad.write(workspace, undefined);
      return 'no';
    }
    workspace.measure(items);
    const value = items === undefined ? shown(next) : partOf(items, { index: next }, source);
    if (value === undefined) throw fault`Cell ${String(next)} of ${source()} has no value yet.`;
    store(workspace, value);
    const following = tidy(next + by, Math.max(Math.abs(next), Math.abs(by)));
    pad.write(workspace, { ...count, next: following });
    return 'yes';
  };
}

function compileMatch(work: Extract<Work, { kind: 'match' }>, expressions: Expressions): Perform {
  const pad = notepad(work.statement.subject, expressions);
  const labels = work.branch.matches.map(({ value, upTo, operator = '=' }) => ({
    operator,
    low: expressions.value(value),
    high: upTo && expressions.value(upTo),
  }));
  return (workspace) => {
    const kept = pad.read(workspace) as Value;
    workspace.readings?.set(work.statement.subject, kept);
    const subject = workspace.open(kept);
    const matches = labels.some(({ low, high, operator }) => {
      const first = workspace.open(low(workspace));
      workspace.spend(operatorWork(high ? '<' : operator, subject, first));
      // A typed "x" is simply not the menu's 1, and belongs under OTHERWISE.
      if (!areOfAKind(first, subject)) return operator === '<>';
      if (!high) return OPERATORS[operator](subject, first);
      return order(subject, first) >= 0 && order(subject, workspace.open(high(workspace))) <= 0;
    });
    return matches ? 'yes' : 'no';
  };
}

export function compileDecision(work: Decision, expressions: Expressions): Perform {
  switch (work.kind) {
    case 'test': {
      const { statement, condition } = work;
      const keyword = statement.kind === 'repeat' ? statement.test : statement.kind;
      const holds = expressions.condition(keyword.toUpperCase(), condition);
      return (workspace) => (holds(workspace) ? 'yes' : 'no');
    }
    case 'count':
      return compileCount(work.statement, expressions);
    case 'choose': {
      const pad = notepad(work.statement.subject, expressions);
      const subject = expressions.value(work.statement.subject);
      return (workspace) => {
        pad.write(workspace, subject(workspace));
        return 'next';
      };
    }
    case 'match':
      return compileMatch(work, expressions);
    case 'jump': {
      const { loop, statement } = work;
      const counts = loop?.kind === 'for' || loop?.kind === 'forEach';
      const pad =
        counts && statement.kind === 'break' ? notepad(keptPartOf(loop), expressions) : undefined;
      return (workspace) => {
        pad?.write(workspace, undefined);
        if (statement.kind === 'break' && statement.skips)
          workspace.resumed = new Map([[statement.skips, false]]);
        return 'next';
      };
    }
  }
}

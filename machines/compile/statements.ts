/** What each statement does, apart from those that choose a path. */
import { declaredType } from '../analysis/declaredType';
import { printExpression } from '../language/print/printExpression';
import type { Expression, StatementOf, TypeName } from '../language/tree/syntax';
import { isFileCall } from '../language/tree/fileCalls';
import { nextLine } from './textFiles';
import { compileArguments, CallSignal, enter, leave } from './calls';
import { inBoundsOf, readInput } from './declaredTypes';
import type { Evaluate, Expressions } from './expressions';
import { fault } from './faults';
import { cellAt, placeOf, setSlot } from './places';
import type { ExitKind, ProgramState, Simple, Work } from '../analysis/states';
import { wholeNumberFor } from './values/operators';
import { partOf } from './values/parts';
import { asText, joinOutput } from './values/print';
import {
  checkedText,
  conceal,
  filledArray,
  isArray,
  isSecret,
  plain,
  recordOf,
  type Cell,
  type Value,
} from './values/values';
import { bulkOf, CELL_WORK, textWork } from './work';
import type { Workspace } from './workspace';

/** Does one state's work, and says which kind of exit to take. */
export type Perform = Evaluate<ExitKind>;

type Store = (workspace: Workspace, value: Value) => void;

export function compileStore(target: Expression, expressions: Expressions): Store {
  const locate = expressions.place(target);
  const type = declaredType(target, expressions.scope, expressions.names);
  if (!type) return (workspace, value) => workspace.store(locate(workspace), value);
  const holder = printExpression(target);
  return (workspace, value) => {
    const place = locate(workspace);
    const held = type.kind === 'array' ? cellAt(workspace, place) : undefined;
    workspace.open(value);
    const fitted = inBoundsOf(held, value, type, holder);
    if (fitted !== value) workspace.spend(bulkOf(fitted) / 2);
    workspace.store(place, fitted);
  };
}

/** What a newly declared variable holds: nothing, or an array or record with nothing in it. */
function compileBlank(type: TypeName | undefined, expressions: Expressions): Evaluate<Cell> {
  if (type?.kind === 'array' && type.bounds.length > 0) {
    const element = compileBlank(type.element, expressions);
    const bounds = type.bounds.map(({ low, high }) =>
      [low, high].map((end) => expressions.value(end)),
    );
    return (workspace) =>
      bounds.reduceRight((cell, ends) => {
        const [low = 0, high = 0] = ends.map((end) =>
          wholeNumberFor("An array's bound", workspace.open(end(workspace))),
        );
        if (high >= low - 1) return filledArray(low, high - low + 1, cell);
        throw fault`An array cannot go from ${{ value: low }} down to ${{ value: high }}.`;
      }, element(workspace));
  }
  const record = type?.kind === 'named' && expressions.names.types.get(type.name.key);
  if (!record || record.kind !== 'record') return () => undefined;
  const names = record.fields.map(({ name }) => name.text);
  // Made on first use: records that hold records could otherwise multiply the work.
  let fields: Evaluate<Cell>[] | undefined;
  return (workspace) => {
    fields ??= record.fields.map((field) => compileBlank(field.type, expressions));
    workspace.spend(CELL_WORK * fields.length);
    const blanks = fields.map((blank) => blank(workspace));
    return recordOf(record.name.text, names, blanks);
  };
}

function compileDeclare(statement: StatementOf<'declare'>, expressions: Expressions) {
  const blank = compileBlank(statement.type, expressions);
  const initial = statement.value && expressions.value(statement.value);
  const variables = statement.names.map((name) => expressions.variable(name));
  return (workspace: Workspace) => {
    const [empty, value] = [blank(workspace), initial?.(workspace)];
    for (const variable of variables) {
      const place = placeOf(workspace, variable);
      const given =
        value === undefined ? empty : inBoundsOf(empty, value, statement.type, variable.name);
      if (value !== undefined && given !== value) workspace.spend(bulkOf(given) / 2);
      if (given === undefined) setSlot(workspace, place.depth, place.variable.slot, undefined);
      else workspace.store(place, given);
    }
  };
}

/** A line of a file goes into a declared variable as typed input would. */
function compileLineFor(
  target: Expression | undefined,
  value: Expression,
  expressions: Expressions,
) {
  const type = target && declaredType(target, expressions.scope, expressions.names);
  if (type?.kind !== 'scalar' || value.kind !== 'call' || !isFileCall(value, 'READFILE'))
    return undefined;
  const nameOf = expressions.text(value.args[0]);
  return (workspace: Workspace): Value => {
    const line = nextLine(workspace, nameOf(workspace) ?? '');
    const entry = readInput(asText(plain(line)), type, expressions.names);
    // A line that does not fit stays as it is, for the store to refuse.
    if (!('value' in entry)) return line;
    return isSecret(line) ? conceal(entry.value) : entry.value;
  };
}

function compileAssign({ targets, value }: StatementOf<'assign'>, expressions: Expressions) {
  const evaluate = compileLineFor(targets[0], value, expressions) ?? expressions.value(value);
  const stores = targets.map((target) => compileStore(target, expressions));
  const [only] = stores;
  if (only && stores.length === 1) {
    return (workspace: Workspace) => only(workspace, evaluate(workspace));
  }
  return (workspace: Workspace) => {
    const whole = evaluate(workspace);
    const tuple = workspace.open(whole);
    if (!isArray(tuple) || tuple.cells.length !== stores.length) {
      throw fault`This line sets ${String(stores.length)} variables, but ${{ value: tuple }} is not ${String(stores.length)} values.`;
    }
    stores.forEach((store, at) => {
      const item = partOf(whole, { index: tuple.low + at }, () => printExpression(value));
      if (item === undefined) throw fault`Part of ${printExpression(value)} has no value yet.`;
      store(workspace, item);
    });
  };
}

function compileLoad({ targets, name }: StatementOf<'load'>, expressions: Expressions) {
  const nameOf = expressions.text(name);
  const stores = targets.map((target) => compileStore(target, expressions));
  return (workspace: Workspace) => {
    const value = nameOf(workspace) ?? '';
    const saved = workspace.load(value);
    if (!saved) throw fault`Nothing is saved as ${{ value }}. Check with HAS_SAVE first.`;
    if (saved.length !== stores.length) {
      throw fault`${{ value }} holds ${String(saved.length)} saved values, but this line loads ${String(stores.length)}.`;
    }
    saved.forEach((item, at) => stores[at]?.(workspace, item));
  };
}

function compileEffect(statement: Simple, expressions: Expressions): Evaluate<unknown> {
  switch (statement.kind) {
    case 'assign':
      return compileAssign(statement, expressions);
    case 'declare':
      return compileDeclare(statement, expressions);
    case 'constant': {
      const variable = expressions.variable(statement.name);
      const evaluate = expressions.value(statement.value);
      return (workspace) => workspace.store(placeOf(workspace, variable), evaluate(workspace));
    }
    case 'output': {
      const parts = statement.parts.map((part) => expressions.value(part));
      const { outputAddsSpaces } = expressions.names.notation;
      return (workspace) => {
        const values = parts.map((part) => plain(part(workspace)));
        for (const value of values) workspace.spend(textWork(value));
        const text = checkedText(joinOutput(values, outputAddsSpaces));
        workspace.say({ kind: 'output', text });
      };
    }
    case 'call':
      return expressions.value(statement.call);
    case 'save':
    case 'deleteSave': {
      const nameOf = expressions.text(statement.name);
      const parts =
        'values' in statement && statement.values.map((part) => expressions.value(part));
      return (workspace) => {
        const values = parts ? parts.map((part) => part(workspace)) : undefined;
        const name = nameOf(workspace) ?? '';
        workspace.spendOnStore(name, values);
        workspace.outside.save(workspace.take('saves'), name, values);
      };
    }
    case 'load':
      return compileLoad(statement, expressions);
    case 'unreadable':
      return () => {
        throw fault`I can't run this line.`;
      };
    case 'return':
    case 'stop':
      return () => undefined;
  }
}

export function compileReturn(value: Expression | undefined, expressions: Expressions): Perform {
  const given = value ?? expressions.scope.routine?.noResult;
  const result = given && expressions.value(given);
  return (workspace) => {
    leave(workspace, result?.(workspace));
    return 'return';
  };
}

export function compileSimple(
  statement: Simple,
  { resumesAt, scope }: ProgramState,
  expressions: Expressions,
): Perform {
  if (statement.kind === 'return' && scope.routine) {
    return compileReturn(statement.value, expressions);
  }
  const called =
    statement.kind === 'call' && expressions.names.routines.get(statement.call.name.key);
  if (called && resumesAt) {
    const bind = compileArguments(statement.call, called, expressions);
    return (workspace) => {
      enter(workspace, new CallSignal(statement.call, called, bind(workspace)), resumesAt);
      return 'call';
    };
  }
  const effect = compileEffect(statement, expressions);
  return (workspace) => {
    effect(workspace);
    return 'next';
  };
}

export function compileAsk(
  work: Extract<Work, { kind: 'ask' }>,
  expressions: Expressions,
): Perform {
  const { target } = work;
  const prompt = expressions.text(work.prompt);
  const store = target && compileStore(target, expressions);
  const type = target && declaredType(target, expressions.scope, expressions.names);
  const targetText = target && printExpression(target);
  // A call in an index must return before the question is put, or it would be put twice.
  const locate = target && expressions.place(target);
  return (workspace) => {
    locate?.(workspace);
    const text = workspace.ask({ prompt: prompt(workspace), target: targetText });
    if (!store) return 'next';
    const entry = readInput(text, type, expressions.names);
    if ('value' in entry) store(workspace, entry.value);
    else workspace.say({ kind: 'notice', text: entry.refusal });
    return 'value' in entry ? 'next' : 'again';
  };
}

/** Both kinds of `for`. */
import { isCount } from '../../compile/context';
import { notepad } from '../../compile/decisions';
import { fault } from '../../compile/faults';
import type { StatementMeaning } from '../../compile/ownMeaning';
import { compileStore } from '../../compile/statements';
import { partOf } from '../../compile/values/parts';
import { variable } from '../../language/tree/nodes';
import type { StatementOf, Statement } from '../../language/tree/syntax';
import { rootVariable } from '../../language/tree/walk';
import type { Token } from '../shared/Cursor';
import type { Range } from '../shared/Source';
import { typed } from './conversions';
import { declare, readVariables } from './declarations';
import { readExpression, readEffects } from './expressions';
import { readBraces } from './initialisers';
import { lengthOf, itemTypeOf, item } from './parts';
import type { Reading, Declared } from './Reading';
import { readLoopBody, readTest } from './statements';
import { AUTO, seesType, readType } from './typeNames';
import { ascii, asUndefined, type Type, aType, INT, type Typed } from './types';

/** Each lap takes its item from the collection as it is by then. */
function walking(
  loop: Pick<StatementOf<'forEach'>, 'item' | 'collection'>,
  givesIndex: boolean,
): StatementMeaning {
  return (expressions) => {
    const [pad, evaluate] = [
      notepad(loop.collection, expressions),
      expressions.value(loop.collection),
    ];
    const store = compileStore(variable(loop.item), expressions);
    return (workspace) => {
      const kept = pad.read(workspace);
      const isLive = !isCount(kept) || rootVariable(loop.collection);
      const items = isLive ? evaluate(workspace) : (kept.items ?? '');
      const whole = workspace.open(items);
      const last = lengthOf(typeof whole === 'string' ? ascii(whole) : whole) - 1;
      const count = isCount(kept)
        ? kept
        : ({ kind: 'count', next: 0, last, by: 1, isSecret: false, items } as const);
      if (last !== count.last)
        throw asUndefined(
          fault`This loop's collection changed its size while the loop was going through it.`,
        );
      if (count.next > last) return (pad.write(workspace, undefined), 'no');
      const value = givesIndex ? count.next : partOf(items, { index: count.next }, () => '');
      if (value === undefined)
        throw asUndefined(fault`Item ${String(count.next)} has no value yet.`);
      store(workspace, value);
      pad.write(workspace, { ...count, next: count.next + 1 });
      return 'yes';
    };
  };
}
/** `for (char letter : word)`. A reference to each item is read as `word[index]`. */
function readRangeFor(r: Reading, first: Token, declared: Declared): Statement {
  const token = r.newName();
  r.expect(':');
  const listed: Type = { kind: 'vector', of: declared.type, name: 'list' };
  const whole = r.sees('{') && declared.type !== AUTO ? readBraces(r, listed) : readExpression(r);
  r.expect(')');
  const of = whole.type.kind !== 'quoted' && itemTypeOf(whole.type);
  if (!of || (whole.type.kind === 'array' && !whole.type.length))
    r.source.refuse(whole, `a for loop over ${aType(whole.type)} like this`);
  if (declared.type !== AUTO && declared.type.name !== of.name)
    r.source.refuse(token, `a loop that turns each ${of.name} into ${aType(declared.type)}`);
  const isLent = !!declared.isReference && !!whole.isPlace;
  if (
    (isLent &&
      whole.node.kind === 'index' &&
      whole.node.indexes.some((it) => it.kind === 'call')) ||
    (!isLent && of.kind === 'array')
  )
    r.source.refuse(whole, 'a for loop over this');
  const counter = { ...token, text: `${token.text}'s index` };
  const name = declare(r, isLent ? counter : token, { ...declared, type: isLent ? INT : of });
  const use = (at: Range): Typed => {
    const index = typed(at, r.build.madeUp(at, variable(name)), INT);
    const cell = item(r, at, { ...whole, node: r.build.madeUp(at, { ...whole.node }) }, index);
    return { ...cell, isConst: cell.isConst || declared.isConst };
  };
  if (isLent) r.add(token, { kind: 'value', use });
  const span = r.source.spanOf(r.since(first));
  const loop = { item: name, collection: whole.node };
  return {
    kind: 'forEach',
    span,
    ...loop,
    body: readLoopBody(r, first),
    own: walking(loop, isLent),
  };
}
export function readFor(r: Reading): Statement[] {
  const first = r.next();
  r.expect('(');
  const start = r.peek();
  const declared = seesType(r) ? readType(r) : undefined;
  if (declared && r.peek(1).text === ':') return [readRangeFor(r, first, declared)];
  const before = declared ? readVariables(r, start, declared) : r.sees(';') ? [] : readEffects(r);
  if (!declared) r.expect(';');
  const condition = r.sees(';')
    ? r.build.madeUp(first, { kind: 'literal', value: true })
    : readTest(r);
  const span = { ...condition.span };
  r.expect(';');
  const steps = r.sees(')') ? [] : readEffects(r);
  r.expect(')');
  return [
    ...before,
    {
      kind: 'while',
      span,
      condition,
      body: [...readLoopBody(r, first), ...steps],
      stepCount: steps.length,
    },
  ];
}

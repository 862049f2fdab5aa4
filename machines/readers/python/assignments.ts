/** The statements that are an expression, or that store one. */
import type { Evaluate, Expressions } from '../../compile/expressions';
import type { Meaning, StatementMeaning } from '../../compile/ownMeaning';
import { compileStore } from '../../compile/statements';
import {
  conceal,
  isSecret,
  plain,
  type ArrayValue,
  type Plain,
  type Value,
} from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import type { Expression, Statement, Target } from '../../language/tree/syntax';
import { allExpressions } from '../../language/tree/walk';
import { allValues, operation } from '../shared/Builder';
import { notePrinted } from '../shared/running';
import { ARITHMETIC, readExpression, readExpressions } from './expressions';
import { unpacked } from './loops';
import { calculate } from './operators';
import { listFor, placeIn, setItem } from './parts';
import type { Part, Reading } from './Reading';
import { listChanger } from './sharing';
import { itemsOf, kindOf, listOf, NONE, strOf } from './values';

type Store = (expressions: Expressions) => (workspace: Workspace, value: Value) => void;

/** Adds each place that it stores into to `targets`. */
function storeInto(r: Reading, part: Part, targets: Target[]): Store {
  const { node, token, parts = [] } = part;
  if (node.kind === 'tuple' || node.kind === 'list') {
    const inner = parts.map((each) => storeInto(r, each, targets));
    return (expressions) => {
      const stores = inner.map((store) => store(expressions));
      return (workspace, whole) =>
        unpacked(workspace.open(whole), stores.length).forEach((item, at) =>
          stores[at]?.(workspace, isSecret(whole) ? conceal(item) : item),
        );
    };
  }
  if (part.calls === 'slice') r.source.refuse(part, 'storing into a slice');
  if (node.kind !== 'index' && !(token && node.kind === 'variable')) {
    if (/\.\w+$/.test(r.source.quote(part))) r.source.refuse(part, 'attributes');
    r.syntaxError(part, `nothing can be stored in ${r.source.quote(part)}. To compare, use ==.`);
  }
  targets.push(node as Target);
  if (token) return (r.bind(token), (expressions) => compileStore(node, expressions));
  const name = r.source.quote(parts[0] as Part);
  return (expressions) => {
    const values = allValues(parts.map((it) => it.node))(expressions, undefined as never);
    return (workspace, value) => {
      const [whole = '', index = 0] = values(workspace).map((it) => workspace.open(it));
      setItem(name, whole, index, workspace.open(value), listChanger(expressions, workspace));
    };
  };
}

/** `+=` and `*=` change a list itself, so its other names see that too. */
function augmented(r: Reading, sign: string, place: Part, by: Part): Expression {
  const at = r.since(place);
  const [left, right] = [r.build.written(place, { ...place.node }), by.node];
  const own: Meaning = (expressions, usual) =>
    operation([left, right], ([a = 0, b = 0], workspace) => {
      if (kindOf(a) !== 'list' || !'+*'.includes(sign)) return calculate(sign, a, b);
      const list = a as ArrayValue;
      const changed = calculate(
        sign,
        a,
        sign === '+' ? listOf(itemsOf('+= on a list', b)) : b,
      ) as ArrayValue;
      listChanger(expressions, workspace)(list, changed);
      return { ...changed, identity: list.identity };
    })(expressions, usual);
  return r.build.madeUp(at, {
    kind: 'binary',
    operator: ARITHMETIC[sign] ?? '+',
    left,
    right,
    own,
  });
}

/** Such as `int(input("Guess? "))` or `input().lower()`, which the rest of Playtrace knows as an INPUT. */
function questionIn({
  node,
  calls = '',
  parts = [],
}: Part): (Expression & { kind: 'input' }) | undefined {
  if (node.kind === 'input') return node;
  const isTidying =
    /^(int|float|str|\.(lower|upper|strip|casefold))$/.test(calls) && parts.length === 1;
  return isTidying ? questionIn(parts[0] as Part) : undefined;
}

const performing =
  (compile: (expressions: Expressions) => Evaluate<unknown>): StatementMeaning =>
  (expressions) => {
    const perform = compile(expressions);
    return (workspace) => (perform(workspace), 'next');
  };

/** A statement of this kind does nothing but work out a part, which is not among its own. */
export const workingOut = (node: Expression): StatementMeaning =>
  performing((expressions) => expressions.value(node));

function readAlone(r: Reading, part: Part): Statement[] {
  const { node, calls } = part;
  const span = r.source.spanOf(part);
  if (node.kind === 'literal') return [];
  if (node.kind === 'input')
    return [{ kind: 'input', span, targets: [], prompt: node.prompt, own: workingOut(node) }];
  if (node.kind !== 'call') {
    r.source.warn(
      part,
      'no-effect',
      `${r.source.quote(part)} does nothing here.${node.kind === 'binary' && node.operator === '=' ? ' To store a value, use one =.' : ''}`,
    );
    return [{ kind: 'call', span, call: r.build.call(part, [node], () => NONE) }];
  }
  if (calls === 'print') {
    const parts = node.args.filter(
      (it, at) => at < (part.parts?.length ?? 0) || it.kind !== 'literal',
    );
    for (const it of parts) {
      const [gap] = (it.kind === 'literal' && /\{[A-Za-z_]\w*\}/.exec(String(it.value))) || [];
      if (gap && !r.source.quote(part).includes(`{${gap}}`))
        r.source.warn(
          part,
          'no-f',
          `This prints ${gap} as it stands. For its value, put an f before the quotes.`,
        );
    }
    const own = performing((expressions) => {
      const print = expressions.value(node);
      const values = parts
        .slice(0, part.parts?.length)
        .map((it) => [it, expressions.value(it)] as const);
      return (workspace) => {
        print(workspace);
        for (const [it, value] of workspace.detail ? values : [])
          notePrinted(workspace, it, strOf(plain(value(workspace)) as Plain));
      };
    });
    return [{ kind: 'output', span, parts, own }];
  }
  if (calls === 'exit' && node.args.every(({ kind }) => kind === 'literal'))
    return (r.unconsumed.delete(part), [{ kind: 'stop', span, own: workingOut(node) }]);
  // The machine enters a function that is called as a statement without working the call out as a part.
  const isOwn = [...r.names.defs.values()].some(({ key }) => key === node.name.key);
  return [{ kind: 'call', span, call: node, ...(isOwn && { own: node.own }) }];
}

/** An annotation changes nothing, so a plain one is passed over. */
export function skipAnnotation(r: Reading): void {
  if (!r.take('int', 'float', 'str', 'bool', 'list', 'tuple', 'None'))
    r.source.refuse(r.peek(), 'this annotation');
  if (!/list|tuple/.test(r.last.text) || !r.take('[')) return;
  do r.nested(() => skipAnnotation(r));
  while (r.take(','));
  r.expect(']');
}

export function readAssignment(r: Reading): Statement[] {
  const first = r.peek();
  if (first.kind === 'name' && r.peek(1).text === ':' && r.peek(2).kind === 'name') {
    const { at } = r;
    r.at += 2;
    skipAnnotation(r);
    r.tokens = r.tokens.toSpliced(at + 1, r.at - at - 1);
    r.at = at;
    if (r.peek(1).text !== '=') return (r.bind(r.next()), []);
  }
  r.target = r.peek(1).text === '=' ? first.text : undefined;
  const parts = [readExpressions(r)];
  const sign = r.take(...Object.keys(ARITHMETIC).map((it) => `${it}=`))?.text.slice(0, -1);
  if (sign) parts.push(readExpressions(r));
  else while (r.take('=')) parts.push(readExpressions(r));
  r.target = undefined;
  const given = parts.pop() as Part;
  const [place] = parts;
  if (!place) return readAlone(r, given);
  if (sign && /tuple|list/.test(place.node.kind))
    r.syntaxError(place, `${sign}= needs one variable.`);
  const targets: Target[] = [];
  const stores = parts.map((part) => storeInto(r, part, targets));
  const value = sign ? augmented(r, sign, place, given) : given.node;
  if (
    targets.length > 1 &&
    targets
      .flatMap(allExpressions)
      .some(
        (it) =>
          it.kind === 'input' || (it.kind === 'call' && it.name.text && it.name.key !== 'length'),
      )
  )
    r.source.refuse(place, 'a call inside one of several places that are stored into');
  const own = performing((expressions) => {
    const [evaluate, puts] = [expressions.value(value), stores.map((store) => store(expressions))];
    return (workspace) => puts.forEach((put) => put(workspace, evaluate(workspace)));
  });
  const span = r.source.spanOf(r.since(first));
  const question = !sign && place.token && targets.length === 1 && questionIn(given);
  if (question) return [{ kind: 'input', span, targets, prompt: question.prompt, own }];
  const isShared =
    targets.some(({ kind }) => kind === 'index') || (sign === '+' && given.node.kind === 'list');
  return [{ kind: 'assign', span, targets, value, own, isShared }];
}

/** `del words[0]`. */
export function readDelete(r: Reading): Statement {
  const first = r.next();
  const { node, parts = [] } = readExpression(r);
  const at = r.since(first);
  if (node.kind !== 'index') r.source.refuse(at, 'del, except for one item of a list');
  const [args, name] = [parts.map((it) => it.node), r.source.quote(parts[0] as Part)];
  const own: Meaning = (expressions, usual) =>
    operation(args, ([whole = '', index = 0], workspace): Plain => {
      const list = listFor(name, whole);
      listChanger(expressions, workspace)(
        list,
        listOf(itemsOf('', list).toSpliced(placeIn(name, list, index), 1)),
      );
      return NONE;
    })(expressions, usual);
  return {
    kind: 'call',
    span: r.source.spanOf(at),
    call: r.build.special(at, args, own, { stores: args.slice(0, 1), isShared: true }),
  };
}

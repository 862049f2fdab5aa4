/** `try`, `except` and `raise`. In our tree a `try` is an IF, whose later branches a fault leads to. */
import { keptPartOf, notepad } from '../../compile/decisions';
import type { Meaning } from '../../compile/ownMeaning';
import { compileStore } from '../../compile/statements';
import { variable } from '../../language/tree/nodes';
import type { Branch, Statement } from '../../language/tree/syntax';
import { allStatements } from '../../language/tree/walk';
import { explainAs } from '../shared/running';
import { workingOut } from './assignments';
import { CATCHABLE, ERRORS, raised, type ErrorName } from './errors';
import { readArguments } from './expressions';
import type { Reading } from './Reading';
import { readBlock } from './statements';
import { strOf } from './values';

function readErrorName(r: Reading, known: string[]): string {
  const token = r.newName();
  return known.includes(token.text)
    ? token.text
    : r.source.refuse(token, `the error ${token.text}`);
}

function readHandler(r: Reading, tried: Statement[]): Branch {
  const first = r.next();
  const names = r.sees(':', '') ? ['BaseException'] : [];
  const hasBrackets = r.take('(');
  while (!names[0] || (hasBrackets && r.take(','))) names.push(readErrorName(r, CATCHABLE));
  if (hasBrackets) r.expect(')');
  const stores = r.take('as') ? [r.build.written(r.peek(), variable(r.bind(r.newName())))] : [];
  const at = r.since(first);
  const caught = r.build.madeUp(at, { kind: 'literal', value: false });
  const own: Meaning = (expressions) => {
    const loops = allStatements(tried).flatMap((it) =>
      it.kind === 'for' || it.kind === 'forEach' ? it : [],
    );
    const pads = loops.map((loop) => notepad(keptPartOf(loop), expressions));
    const [error, puts] = [
      expressions.value(caught),
      stores.map((it) => compileStore(it, expressions)),
    ];
    return (workspace) => {
      // The loops that the fault left must start afresh next time.
      for (const pad of pads) pad.write(workspace, undefined);
      for (const put of puts) put(workspace, error(workspace));
      explainAs(workspace, 'The error is caught, so these lines run and the program carries on.');
      return true;
    };
  };
  const condition = r.build.special(at, stores, own, { stores });
  return {
    span: r.source.spanOf(at),
    condition,
    catches: { names, caught },
    body: readBlock(r, first),
  };
}

export function readTry(r: Reading): Statement {
  const first = r.next();
  const condition = r.build.call(
    first,
    [],
    (_, workspace) => (
      explainAs(workspace, 'These lines are tried. If one goes wrong, an except may catch it.'),
      true
    ),
  );
  const body = readBlock(r, first);
  const handlers: Branch[] = [];
  for (let isBare = false; r.sees('except');) {
    if (isBare) r.syntaxError(r.peek(), 'an except with no name must be the last.');
    isBare = r.peek(1).text === ':';
    handlers.push(readHandler(r, body));
  }
  const after = handlers[0] && r.take('else') ? readBlock(r, r.last) : [];
  if (r.sees('finally')) r.source.refuse(r.peek(), 'finally');
  if (!handlers[0]) r.syntaxError(first, 'this try needs an except, lined up under it.');
  const span = r.source.spanOf(first);
  return {
    kind: 'if',
    span,
    branches: [{ span, condition, body: [...body, ...after], protects: body.length }, ...handlers],
  };
}

export function readRaise(r: Reading): Statement {
  const first = r.next();
  if (r.sees('')) r.source.refuse(first, 'raise on its own');
  const name = readErrorName(r, Object.keys(ERRORS)) as ErrorName;
  const { pauses } = r;
  const { given = [], named } = r.sees('(') ? readArguments(r) : {};
  const at = r.since(first);
  if (given[1] || named?.size || r.pauses > pauses) r.source.refuse(at, 'this kind of raise');
  const node = r.build.call(
    at,
    given.map((it) => it.node),
    ([reason = '']) => {
      throw raised(name, strOf(reason))`${strOf(reason) || 'The program raised it.'}`;
    },
  );
  return { kind: 'stop', span: r.source.spanOf(at), own: workingOut(node) };
}

/** Reads statements and blocks. */
import type { StatementMeaning } from '../../compile/ownMeaning';
import type { Branch, Expression, Statement } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { explainAs } from '../shared/running';
import { readAssignment, readDelete } from './assignments';
import { readDef, readGlobal, readImport } from './definitions';
import { readExpression, readExpressions } from './expressions';
import { readLoopNames } from './comprehensions';
import { rangeOf } from './functions';
import { walking } from './loops';
import type { Part, Reading } from './Reading';
import { readRaise, readTry } from './tries';

const NOT_READ = new Map(
  Object.entries({
    class: 'classes',
    with: 'with, or files',
    '@': 'decorators',
    assert: 'assert',
    async: 'async',
    nonlocal: 'nonlocal',
  }),
);

/** `enumerate(…)` and the like are worked out at once, which is only faithful where they are used at once. */
function settle(r: Reading): void {
  const [part] = r.unconsumed;
  r.unconsumed.clear();
  if (part && !r.isLearning)
    r.source.refuse(
      part,
      part.calls === 'exit'
        ? 'exit like this'
        : `${part.calls ?? 'a generator'} here. Put it in list(…), or straight after a for`,
    );
}

/** From the colon on. */
export function readBlock(r: Reading, head: Token, isSure = false): Statement[] {
  settle(r);
  if (r.sees('=')) r.syntaxError(r.peek(), '= stores a value. To compare, use ==.');
  if (head.text === 'else' && r.sees('if'))
    r.syntaxError(r.peek(), 'Python writes elif, not else if.');
  if (r.sees('')) {
    const fix = { title: 'Add :', at: { from: r.last.to, to: r.last.to }, text: ':' };
    r.source.mistake(
      r.last,
      `SyntaxError: a colon is missing at the end of this ${head.text} line.`,
      fix,
    );
  }
  r.expect(':');
  const statements: Statement[] = [];
  const line = r.source.lineAt(head.from);
  r.blockDepth += Number(!isSure);
  if (r.peek().kind !== 'newline') statements.push(...readSimpleLine(r));
  else {
    if (r.peek(1).kind !== 'indent')
      r.source.mistake(
        r.peek(1).text ? r.peek(1) : head,
        `IndentationError: the ${head.text} on line ${line} needs an indented line under it.`,
      );
    r.at += 2;
    while (r.peek().kind !== 'dedent') statements.push(...r.nested(() => readStatement(r)));
    r.next();
  }
  r.blockDepth -= Number(!isSure);
  for (const found of isSure ? [] : [...r.space.imports.values()].flat())
    if (found.line >= line && r.isLearning) found.lastLine ??= r.source.lineAt(r.last.from - 1);
  return statements;
}

function readIf(r: Reading): Statement {
  const branches: Branch[] = [];
  do {
    const head = r.next();
    const test = readExpression(r);
    const isMainGuard =
      !branches[0] && /^\(?__name__ ?== ?(["'])__main__\1\)?$/.test(r.source.quote(test));
    branches.push({
      span: r.source.spanOf(r.since(head)),
      condition: test.node,
      body: readBlock(r, head, isMainGuard),
    });
  } while (r.sees('elif'));
  const word = r.take('else');
  const otherwise = word && { span: r.source.spanOf(word), body: readBlock(r, word) };
  return { kind: 'if', span: (branches[0] as Branch).span, branches, otherwise };
}

/** A loop's `else` is an IF after it, which a `break` makes false. */
function readLoop(r: Reading, head: Token, make: (body: Statement[]) => Statement): Statement[] {
  const breaks: { skips?: Expression }[] = [];
  r.loops.push({ breaks });
  const loop = make(readBlock(r, head));
  r.loops.pop();
  const word = r.take('else');
  if (!word) return [loop];
  const condition = r.build.fixed(word, true);
  for (const jump of breaks) jump.skips = condition;
  const own: StatementMeaning = (_, usual) => {
    const decide = usual();
    return (workspace) => {
      const exit = decide(workspace);
      explainAs(
        workspace,
        exit === 'yes'
          ? 'The loop ended without a break, so its else lines run.'
          : 'A break left the loop, so its else lines are skipped.',
      );
      return exit;
    };
  };
  const span = r.source.spanOf(word);
  return [
    loop,
    { kind: 'if', span, branches: [{ span, condition, body: readBlock(r, word) }], own },
  ];
}

/** `range(a, b)` as our FOR from a to b - 1, where the direction can be seen in the line. */
function endsOf(r: Reading, whole: Part) {
  const { calls, parts = [] } = whole;
  const step = parts[2] ? Number(r.source.quote(parts[2])) : 1;
  if (
    calls !== 'range' ||
    r.isVariable('range') ||
    !parts[0] ||
    parts[3] ||
    !/^-?[1-9]\d*$/.test(parts[2] ? r.source.quote(parts[2]) : '1')
  )
    return undefined;
  const nodes = parts.map(({ node }) => node);
  const stop = parts[1] ?? parts[0];
  const checked = (operate: (args: number[]) => number) =>
    r.build.call(whole, nodes, (args) => (rangeOf(args), operate(args.map(Number)))).own;
  const right = r.build.madeUp(whole, { kind: 'literal', value: 1 });
  const to = r.build.madeUp(stop, {
    kind: 'binary',
    operator: step > 0 ? '-' : '+',
    left: stop.node,
    right,
    own: checked(([a = 0, b = a]) => b - Math.sign(step)),
  });
  return {
    from: parts[1] ? parts[0].node : r.build.madeUp(whole, { kind: 'literal', value: 0 }),
    to,
    by: parts[2]?.node,
  };
}

function readFor(r: Reading): Statement[] {
  const head = r.next();
  const { tokens, isUnpacked } = readLoopNames(r);
  const names = tokens.map((token) => (r.space.mentioned.add(token.text), r.bind(token)));
  const whole = readExpressions(r);
  const span = r.source.spanOf(r.since(head));
  const [item, ...others] = names as [(typeof names)[number], ...typeof names];
  const ends = !isUnpacked && endsOf(r, whole);
  if (whole.calls) r.unconsumed.delete(whole);
  return readLoop(r, head, (body) =>
    ends
      ? { kind: 'for', span, counter: item, ...ends, body }
      : {
          kind: 'forEach',
          span,
          item,
          others,
          collection: whole.node,
          body,
          own: walking(names, isUnpacked, whole),
        },
  );
}

function readSimple(r: Reading): Statement[] {
  const first = r.peek();
  const { text } = first;
  const span = r.source.spanOf(first);
  if (r.take('pass')) return [];
  if (r.sees('import', 'from')) return (readImport(r), []);
  if (r.sees('global')) return (readGlobal(r), []);
  if (r.sees('del')) return [readDelete(r)];
  if (r.sees('raise')) return [readRaise(r)];
  if (r.take('break', 'continue')) {
    const loop = r.loops.at(-1) ?? r.syntaxError(first, `${text} only works inside a loop.`);
    const jump: Statement & { kind: 'break' } = { kind: 'break', span };
    loop.breaks.push(jump);
    return [text === 'break' ? jump : { kind: 'continue', span }];
  }
  if (r.take('return')) {
    if (r.space === r.names.top) r.syntaxError(first, 'return only works inside a function.');
    const value = r.sees('', ';') ? undefined : readExpressions(r).node;
    return [{ kind: 'return', span: r.source.spanOf(r.since(first)), value }];
  }
  if (text === 'print' && /text|name|number/.test(r.peek(1).kind))
    r.syntaxError(first, 'print needs brackets, as in print("Hello").');
  if (/^(elif|else|except|finally)$/.test(text))
    r.syntaxError(
      first,
      `this ${text} does not line up with ${/^el/.test(text) ? 'an if' : 'a try'} just above it.`,
    );
  if (text === 'match' && r.peek(1).kind === 'name') r.source.refuse(first, 'match');
  if (
    r.peek(1).text === r.peek(2).text &&
    /^[+-]$/.test(r.peek(1).text) &&
    r.peek(3).kind === 'newline'
  )
    r.syntaxError(first, `Python writes ${text} ${r.peek(1).text}= 1.`);
  if (text === '//') r.syntaxError(first, 'a comment in Python begins with #.');
  return readAssignment(r);
}

function readSimpleLine(r: Reading): Statement[] {
  const statements = readSimple(r);
  while (r.take(';') && r.peek().kind !== 'newline') statements.push(...readSimple(r));
  if (r.peek().kind !== 'newline') r.source.puzzled(r.peek(), 'the end of the line');
  r.next();
  settle(r);
  return statements;
}

export function readStatement(r: Reading): Statement[] {
  const first = r.peek();
  if (first.kind === 'indent')
    r.source.mistake(
      r.peek(1),
      'IndentationError: this line is indented, but the line above it does not end with a colon.',
    );
  const what = NOT_READ.get(first.text);
  if (what) r.source.refuse(first, what);
  switch (first.text) {
    case 'if':
      return [readIf(r)];
    case 'for':
      return readFor(r);
    case 'try':
      return [readTry(r)];
    case 'def':
      return (readDef(r), []);
    case 'while': {
      r.next();
      const condition = readExpression(r).node;
      const span = r.source.spanOf(r.since(first));
      return readLoop(r, first, (body) => ({ kind: 'while', span, condition, body }));
    }
  }
  return readSimpleLine(r);
}

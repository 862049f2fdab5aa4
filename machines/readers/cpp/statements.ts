/** Reads statements. A block's own statements join those round it, as our tree has no bare blocks. */
import type { StatementMeaning } from '../../compile/ownMeaning';
import type { Branch, Expression, Span, Statement, StatementOf } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { asCondition, convert } from './conversions';
import {
  readEnum,
  readFunctionHead,
  readStruct,
  readVariables,
  seesFunction,
} from './declarations';
import { ENGINE } from './engines';
import { readEffects, readExpression } from './expressions';
import { readBraces } from './initialisers';
import { readFor } from './loops';
import type { Reading } from './Reading';
import { readSwitch } from './switches';
import { readType, seesType } from './typeNames';
import { aType, INT, VOID } from './types';

/** The rest of a block whose `{` has been taken. */
export function readUpToBrace(r: Reading): Statement[] {
  const statements: Statement[] = [];
  while (!r.take('}')) statements.push(...readStatement(r));
  return statements;
}

function readBody(r: Reading, head: Token): Statement[] {
  if (r.sees(';') && head.text !== 'do')
    r.source.warn(
      r.peek(),
      'empty-body',
      `This semicolon ends the ${head.text} on line ${r.source.lineAt(head.from)}, so the lines under it are not inside it.`,
    );
  const first = r.peek();
  const read = () => (r.take('{') ? readUpToBrace(r) : readStatement(r));
  // The lines of a for are in one block with its variable.
  const body = head.text === 'for' ? read() : r.inBlock(read);
  const [outer, own, next] = [head, first, r.peek()].map((it) => r.source.spanOf(it)) as [
    Span,
    Span,
    Span,
  ];
  const looksInside =
    next.column === own.column && own.column > outer.column && own.line > outer.line;
  if (looksInside && first.text !== '{' && !r.sees('}', 'else'))
    r.source.warn(
      head,
      'empty-body',
      `Line ${next.line} is indented under this ${head.text}, but is not inside it. Put { and } round its lines.`,
    );
  return body;
}

export function readLoopBody(r: Reading, head: Token): Statement[] {
  r.around.push('loop');
  const body = readBody(r, head);
  r.around.pop();
  return body;
}

export function readTest(r: Reading): Expression {
  if (seesType(r) && r.peek(1).kind === 'name')
    r.source.refuse(r.peek(), 'a declaration inside a condition');
  const value = readExpression(r);
  if (r.sees(','))
    r.source.refuse(r.peek(), 'a comma in a condition. To join two tests, use && or ||');
  if (
    value.statements?.[0]?.kind === 'assign' &&
    /^[^=]*[^=!<>+-]=[^=]/.test(r.source.quote(value))
  )
    r.source.warn(
      value,
      'stores-in-condition',
      `${r.source.quote(value)} stores a value. To compare, use ==.`,
    );
  return asCondition(r, value);
}

function readCondition(r: Reading): Expression {
  if (!r.take('('))
    r.source.mistake(r.last, `The condition after ${r.last.text} goes in brackets.`);
  const condition = readTest(r);
  r.expect(')');
  return condition;
}

function readIf(r: Reading): Statement {
  const branches: Branch[] = [];
  let first = r.peek();
  let otherwise: StatementOf<'if'>['otherwise'];
  while (!otherwise && r.take('if')) {
    const head = r.last;
    const condition = readCondition(r);
    branches.push({ span: r.source.spanOf(r.since(first)), condition, body: readBody(r, head) });
    if (!r.take('else')) break;
    first = r.last;
    if (!r.sees('if')) otherwise = { span: r.source.spanOf(first), body: readBody(r, first) };
  }
  return { kind: 'if', span: (branches[0] as Branch).span, branches, otherwise };
}

function readReturn(r: Reading): Statement {
  const first = r.next();
  const { returns = INT } = r;
  if (returns !== VOID && r.sees(';'))
    r.source.mistake(first, `This function must return ${aType(returns)}.`);
  const given = r.sees(';') ? undefined : r.sees('{') ? readBraces(r, returns) : readExpression(r);
  if (given && returns === VOID)
    r.source[given.type === VOID ? 'refuse' : 'mistake'](
      given,
      given.type === VOID
        ? 'returning a call that gives no value'
        : 'A void function cannot return a value.',
    );
  const value = given && convert(r, given, returns).node;
  const span = r.source.spanOf(r.since(first));
  r.semicolon();
  // Our main program does not work out what it returns.
  const own: StatementMeaning = (expressions, usual) => {
    const [evaluate, leave] = [value && expressions.value(value), usual()];
    return (workspace) => (evaluate?.(workspace), leave(workspace));
  };
  return { kind: 'return', span, value, own };
}

export function readUsing(r: Reading): void {
  r.next();
  const isAll = r.take('namespace');
  if (!r.sees('std') || (isAll && r.peek(1).text === '::'))
    r.source.refuse(r.peek(), 'this kind of using');
  const name = isAll ? (r.next(), '*') : r.takeLibrary().text;
  r.usings = [...r.usings, name];
  r.semicolon();
}

/** What may stand both outside a function and inside one. `define` reads a function's body. */
export function readDeclaration(
  r: Reading,
  define?: (head: ReturnType<typeof readFunctionHead>, first: Token) => void,
): Statement[] {
  const first = r.peek();
  if (r.sees('using')) return (readUsing(r), []);
  if (r.sees('struct', 'enum')) {
    (r.sees('enum') ? readEnum : readStruct)(r);
    if (r.peek().kind === 'name' && r.source.lineAt(r.peek().from) === r.source.lineAt(r.last.from))
      r.source.refuse(r.peek(), 'a variable that is declared with its type');
    return (r.semicolon(), []);
  }
  const marked = r.take('static', 'inline');
  const declared = readType(r);
  // Inside a function, a static variable would keep its value from one call to the next.
  if (marked && !define && !declared.isConst && declared.type !== ENGINE)
    r.source.refuse(marked, 'static variables');
  if (!seesFunction(r)) return readVariables(r, first, declared);
  const head = readFunctionHead(r, declared);
  if (!r.sees('{')) r.semicolon();
  else if (define) define(head, first);
  else
    r.source.mistake(
      head.token,
      `A function cannot be written inside another. Is a } missing above ${head.token.text}?`,
    );
  return [];
}

export function readStatement(r: Reading): Statement[] {
  const first = r.peek();
  const { source } = r;
  switch (first.text) {
    case ';':
      return (r.next(), []);
    case '{':
      return (r.next(), r.inBlock(() => readUpToBrace(r)));
    case 'if':
      return [readIf(r)];
    case 'for':
      return r.inBlock(() => readFor(r));
    case 'switch':
      return [readSwitch(r)];
    case 'return':
      return [readReturn(r)];
    case 'while': {
      r.next();
      const condition = readCondition(r);
      return [
        {
          kind: 'while',
          span: source.spanOf(r.since(first)),
          condition,
          body: readLoopBody(r, first),
        },
      ];
    }
    case 'do': {
      const body = readLoopBody(r, r.next());
      const foot = r.expect('while');
      const condition = readCondition(r);
      const end = source.spanOf(r.since(foot));
      r.semicolon();
      return [{ kind: 'repeat', span: source.spanOf(first), body, test: 'while', condition, end }];
    }
    case 'break':
    case 'continue':
      if (!(first.text === 'break' ? r.around[0] : r.around.includes('loop')))
        source.mistake(first, `${first.text} only works inside a loop.`);
      r.next();
      r.semicolon();
      return [{ kind: first.text, span: source.spanOf(first) }];
    case 'else':
      return source.mistake(
        first,
        'This else has no if just before it. Look for a stray semicolon, or missing { }.',
      );
    case 'case':
    case 'default':
      return source.refuse(first, 'a label that is not directly inside its switch');
  }
  if (first.kind === 'directive') source.refuse(first, `${first.text} inside a function`);
  if (first.kind === 'name' && r.peek(1).text === ':') source.refuse(first, 'goto and its labels');
  if (r.sees('using', 'struct', 'enum', 'static') || seesType(r)) return readDeclaration(r);
  const statements = readEffects(r);
  r.semicolon();
  return statements;
}

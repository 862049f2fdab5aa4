/** Reads an expression, checking its types on the way. */
import type { Statement } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { across, type Range } from '../shared/Source';
import { assignment, convert, readingOf, typed } from './conversions';
import { readDraw } from './engines';
import { IN_THE_LIBRARY } from './headers';
import { constructed, readBraces, sizeOf } from './initialisers';
import { libraryCall, libraryValue } from './library';
import { field, item, member } from './members';
import { binary, choice, unary } from './operators';
import type { FunctionEntry, Reading } from './Reading';
import { extracting, printing, streamMember } from './streams';
import { textOf } from './tokens';
import { closeAngle, readBareType, readTypeInBrackets, seesType } from './typeNames';
import {
  aType,
  BASIC,
  BOOL,
  CHAR,
  DOUBLE,
  FLOAT,
  held,
  INT,
  isIntegral,
  isNumeric,
  LONG,
  NO_POSITION,
  QUOTED,
  real,
  SIZE,
  STRING,
  UNSIGNED,
  wrapped,
  type Type,
  type Typed,
} from './types';

/** From the loosest to the tightest. */
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'].map(
  (it) => it.split(' '),
);

export const wholeNumber = (r: Reading, at: Range, constant: bigint, type: Type): Typed =>
  typed(at, r.build.fixed(at, held(constant)), type, { constant });

function readNumber(r: Reading): Typed {
  const token = r.next();
  const [, digits, ending = ''] = /^(0[0-7]*|[1-9]\d*)(u?l{0,2})$/i.exec(token.text) ?? [];
  if (digits) {
    const value = BigInt(digits[0] === '0' ? `0o${digits}` : digits);
    const types = /u/i.test(ending) ? [UNSIGNED, SIZE] : [INT, LONG];
    const type = types.slice(Number(/l/i.test(ending))).find((it) => wrapped(value, it) === value);
    if (type)
      return wholeNumber(
        r,
        token,
        value,
        /^ll$/i.test(ending) ? (BASIC['long long'] as Type) : type,
      );
  }
  const type = /f$/i.test(token.text) ? FLOAT : DOUBLE;
  const value = Number(token.text.replace(/f$/i, ''));
  if (digits || !/[.e]/i.test(token.text) || /x/i.test(token.text) || !(Math.abs(value) < 1e38))
    r.source.puzzled(token, 'a plain number');
  return typed(token, r.build.fixed(token, real(value, type)), type);
}

function readText(r: Reading): Typed {
  const first = r.peek();
  if (first.kind === 'char') {
    const letter = textOf(r.next(), r.source);
    if (!letter) r.source.mistake(first, "A char cannot be empty. For a space, write ' '.");
    if (!/^[\0-\x7f]$/.test(letter))
      r.source.refuse(
        first,
        `${first.text} as a char. Single quotes hold one plain character, and text goes in double quotes`,
      );
    return typed(first, r.build.fixed(first, letter), CHAR, {
      constant: BigInt(letter.charCodeAt(0)),
    });
  }
  let text = '';
  while (r.peek().kind === 'text') text += textOf(r.next(), r.source);
  return typed(r.since(first), r.build.fixed(r.since(first), text), QUOTED);
}

/** `typeAt` gives the type that a list in braces would have at each place. */
export function readArguments(
  r: Reading,
  typeAt: (place: number) => Type | undefined = () => undefined,
): Typed[] {
  const args: Typed[] = [];
  r.expect('(');
  while (!r.take(')')) {
    if (args.length > 0 && !r.take(',')) r.source.puzzled(r.peek(), 'a comma or )');
    const type = typeAt(args.length);
    args.push(type && r.sees('{') ? readBraces(r, type) : readExpression(r));
  }
  return args;
}

function readCall(r: Reading, token: Token, { key, parameters, returns }: FunctionEntry): Typed {
  const { text } = token;
  if (!r.sees('('))
    r.source.doubt(token, `Without its brackets, ${text} is not called. Write ${text}().`);
  const given = readArguments(r, (place) => parameters[place]?.type);
  const at = r.since(token);
  for (const { usual } of parameters.slice(given.length))
    if (usual) given.push({ ...usual, node: r.build.madeUp(at, { ...usual.node }) });
  const isExact =
    given.length === parameters.length &&
    given.every(({ type }, place) => type.name === parameters[place]?.type.name);
  if (!isExact && IN_THE_LIBRARY.has(text))
    r.source.refuse(at, `this call, which may be to the library's own ${text}`);
  if (given.length !== parameters.length)
    r.source.mistake(
      at,
      `${text} takes ${parameters.length} ${parameters.length === 1 ? 'value' : 'values'}, but this line gives it ${given.length}.`,
    );
  const args = given.map((argument, place) => {
    const { type, isReference, isConst } = parameters[place] as (typeof parameters)[number];
    const isLent = type.kind === 'array' || (isReference && !isConst);
    if (type.kind === 'array' && argument.type.kind === 'quoted')
      r.source.refuse(argument, 'text for an array of char. Use a string');
    if (
      isLent &&
      (argument.type.name !== type.name || !argument.isPlace || (argument.isConst && !isConst))
    )
      r.source.mistake(
        argument,
        `${text} may change this argument, so it must be a variable that is ${aType(type)}.`,
      );
    if (isLent) return argument.node;
    const { node } = convert(r, argument, type);
    // A const reference to a converted value is to a copy.
    return isReference && argument.type.name !== type.name
      ? r.build.call(argument, [node], ([value = 0]) => value)
      : node;
  });
  return typed(
    at,
    r.build.written(at, { kind: 'call', name: r.build.name(token, text, key), args }),
    returns,
  );
}

function readLibrary(r: Reading): Typed {
  const first = r.peek();
  const token = r.takeLibrary();
  const { text: name } = token;
  if (name === 'string' && r.take('::'))
    return (r.expect('npos'), wholeNumber(r, r.since(first), NO_POSITION, SIZE));
  if (name === 'numeric_limits') {
    r.expect('<');
    const type = readBareType(r);
    for (const text of ['>', '::', 'max', '(', ')']) r.expect(text);
    if (type.kind !== 'whole') r.source.refuse(token, `the limits of ${aType(type)}`);
    return wholeNumber(
      r,
      r.since(first),
      2n ** BigInt(type.bits - Number(type.isSigned)) - 1n,
      type,
    );
  }
  if (name === 'time') {
    if (!r.takesTime) r.source.refuse(token, 'time, except as the seed in srand(time(0))');
    r.expect('(');
    if (r.take('&')) r.newName();
    else if (!r.take('0', 'NULL', 'nullptr')) r.source.puzzled(r.peek(), '0 or NULL');
    r.expect(')');
    return typed(r.since(first), r.build.fixed(r.since(first), 0), LONG);
  }
  const value = libraryValue(r, token, name);
  if (value) return value;
  // With `using namespace std`, only `::toupper` is one function and not a family of them.
  const isOneFunction = first.text === '::' || (first.text === name && !r.usings.includes('*'));
  if (/^to(upper|lower)$/.test(name) && isOneFunction && r.sees(')'))
    return typed(token, r.build.fixed(token, ''), { kind: 'manipulator', name });
  if (!r.sees('('))
    r.source.mistake(
      token,
      `${name} is a function of the library. Call it with brackets, or declare a variable of your own above this line.`,
    );
  const { takesTime } = r;
  r.takesTime ||= name === 'srand';
  const args = readArguments(r);
  r.takesTime = takesTime;
  return libraryCall(r, r.since(first), name, args);
}

function cast(r: Reading, at: Range, value: Typed, type: Type): Typed {
  const { node, constant } = convert(r, value, type, true);
  return typed(
    at,
    r.build.call(at, [node], ([given = 0]) => given),
    type,
    { constant },
  );
}

function readPrimary(r: Reading): Typed {
  const first = r.peek();
  if (first.kind === 'number') return readNumber(r);
  if (first.kind === 'text' || first.kind === 'char') return readText(r);
  if (r.sees('[')) r.source.refuse(first, 'lambdas, or a list in [ ]. C++ writes a list in { }');
  if (r.take('true', 'false'))
    return typed(first, r.build.fixed(first, first.text === 'true'), BOOL, {
      constant: BigInt(first.text === 'true'),
    });
  if (r.take('(')) {
    const inner = readExpression(r);
    if (r.sees(',')) r.source.refuse(r.peek(), 'a comma between two values in brackets');
    r.expect(')');
    return { ...inner, ...r.since(first) };
  }
  if (r.take('static_cast')) {
    r.expect('<');
    const type = readBareType(r);
    closeAngle(r);
    const [value, more] = readArguments(r);
    return value && !more
      ? cast(r, r.since(first), value, type)
      : r.source.puzzled(r.last, 'one value');
  }
  if (r.take('sizeof')) {
    const type = readTypeInBrackets(r) ?? readUnary(r).type;
    return wholeNumber(
      r,
      r.since(first),
      sizeOf(type) ?? r.source.refuse(first, `sizeof ${aType(type)}`),
      SIZE,
    );
  }
  if (seesType(r)) {
    const type = readBareType(r);
    if (r.sees('{')) return readBraces(r, type);
    if (!r.sees('(') || (/ /.test(r.source.quote(r.since(first))) && type.kind === 'whole'))
      r.source.puzzled(first, 'a value');
    const args = readArguments(r);
    const isCast = args.length === 1 && (isNumeric(type) || type.kind === 'enum');
    return isCast
      ? cast(r, r.since(first), args[0] as Typed, type)
      : constructed(r, r.since(first), type, args);
  }
  if (r.peekLibrary()) return readLibrary(r);
  if (first.kind !== 'name') r.source.puzzled(first, 'a value');
  const entry = r.find(r.next().text) ?? r.unknown(first);
  if (entry.kind === 'value') return entry.use(first);
  if (entry.kind === 'function') return ((entry.firstCall ??= first), readCall(r, first, entry));
  r.expect('::');
  const named = entry.type.kind === 'enum' && entry.type.members.has(r.peek().text);
  return named
    ? memberOf(r, across(first, r.peek()), entry.type, r.next().text)
    : r.source.puzzled(r.peek(), `one of the values of ${first.text}`);
}

export function memberOf(r: Reading, at: Range, type: Type, name: string): Typed {
  const index = (type.kind === 'enum' && type.members.get(name)) || 0;
  return typed(at, r.build.fixed(at, { kind: 'member', type: type.name, name, index }), type, {
    constant: BigInt(index),
  });
}

function stepped(r: Reading, at: Range, sign: string, place: Typed, givesOld: boolean): Typed {
  if (!isNumeric(place.type) || /bool|enum/.test(place.type.kind))
    r.source.mistake(at, `${sign} needs a number, but this is ${aType(place.type)}.`);
  const old = readingOf(r, place);
  const one = typed(at, r.build.madeUp(at, { kind: 'literal', value: 1 }), INT);
  return assignment(
    r,
    at,
    place,
    compounded(r, at, sign.charAt(0), old, one),
    givesOld ? old.node : undefined,
  );
}

/** The `n + 1` that `n += 1` stores. It stands nowhere in the line, so it is spelled out when shown. */
function compounded(r: Reading, at: Range, sign: string, old: Typed, by: Typed): Typed {
  const value = binary(
    r,
    sign,
    old,
    old.type === STRING && isNumeric(by.type) ? convert(r, by, CHAR) : by,
    at,
  );
  return convert(r, { ...value, node: r.build.madeUp(at, { ...value.node }) }, old.type);
}

function readPostfix(r: Reading): Typed {
  const first = r.peek();
  for (let value = readPrimary(r); ;) {
    if (r.take('[')) {
      const index = readExpression(r);
      r.expect(']');
      value = item(r, r.since(first), value, index);
    } else if (r.take('.')) {
      const name = r.newName();
      const { type } = value;
      const args =
        r.sees('(') && readArguments(r, () => (type.kind === 'vector' ? type.of : undefined));
      const at = r.since(first);
      if (!args)
        value =
          name.text === 'npos' && type === STRING
            ? wholeNumber(r, at, NO_POSITION, SIZE)
            : field(r, at, value, name);
      else if (/cin|cout/.test(type.kind)) value = streamMember(r, at, value, name.text, args);
      else value = member(r, at, value, name, args);
    } else if (r.take('++', '--')) value = stepped(r, r.since(first), r.last.text, value, true);
    else if (r.sees('(') && /engine|distribution/.test(value.type.kind)) value = readDraw(r, value);
    else if (r.sees('->')) r.source.refuse(r.peek(), 'pointers');
    else if (
      r.sees('(') &&
      value.isPlace &&
      r.source.lineAt(value.to) === r.source.lineAt(r.peek().from)
    )
      r.source.mistake(
        value,
        `${r.source.quote(value)} is a variable, so it cannot be called. For one of its items, use [ ].`,
      );
    else return value;
  }
}

function readUnary(r: Reading): Typed {
  const first = r.peek();
  const operand = () => r.nested(() => readUnary(r));
  if (r.sees('*', '&', '~'))
    r.source.refuse(first, first.text === '~' ? '~ on the bits of a number' : 'pointers');
  if (r.take('!', '-', '+', '++', '--')) {
    const value = operand();
    return first.text.length > 1
      ? stepped(r, r.since(first), first.text, value, false)
      : unary(r, r.since(first), first.text, value);
  }
  const type = readTypeInBrackets(r);
  if (!type) return readPostfix(r);
  const value = operand();
  return cast(r, r.since(first), value, type);
}

function readBinary(r: Reading, level = 0): Typed {
  const signs = LEVELS[level];
  if (!signs) return readUnary(r);
  let left = readBinary(r, level + 1);
  for (let sign = r.take(...signs); sign; sign = r.take(...signs)) {
    const { kind } = left.type;
    const wanted = kind === 'cout' ? '<<' : kind === 'cin' && !/&&|\|\|/.test(sign.text) && '>>';
    if (wanted && sign.text !== wanted) {
      const advice = /^[<>]+$/.test(sign.text)
        ? ''
        : ' Put brackets round a calculation or a comparison.';
      r.source.mistake(sign, `${kind} needs ${wanted} here, not ${sign.text}.${advice}`);
    }
    const right = readBinary(r, level + 1);
    if (!wanted && /<<|>>/.test(sign.text) && ![left, right].every(({ type }) => isIntegral(type)))
      r.source.mistake(
        sign,
        `${sign.text} needs ${sign.text === '<<' ? 'cout' : 'cin'} at the start of its statement.`,
      );
    left = wanted
      ? (kind === 'cout' ? printing : extracting)(r, left, right)
      : binary(r, sign.text, left, right);
  }
  return left;
}

/** All but the comma operator. */
export function readExpression(r: Reading): Typed {
  return r.nested(() => {
    const left = readBinary(r);
    if (r.take('?')) {
      const yes = readExpression(r);
      r.expect(':');
      return choice(r, left, yes, readExpression(r));
    }
    const sign = r
      .take('=', '+=', '-=', '*=', '/=', '%=', '&=', '|=', '^=', '<<=', '>>=')
      ?.text.slice(0, -1);
    if (sign === undefined) return left;
    let value = r.sees('{') && !sign ? readBraces(r, left.type) : readExpression(r);
    const at = across(left, value);
    if (sign) value = compounded(r, at, sign, readingOf(r, left), value);
    else if (left.type === STRING && isNumeric(value.type)) value = convert(r, value, CHAR);
    else if (left.isPlace && left.type.kind !== 'array') value = convert(r, value, left.type);
    return assignment(r, at, left, value);
  });
}

/** Expressions with commas between them, each as the statements that it stands for. */
export function readEffects(r: Reading): Statement[] {
  const statements: Statement[] = [];
  do {
    const value = readExpression(r);
    const { node } = value;
    if (value.statements) statements.push(...value.statements);
    else if (node.kind === 'call')
      statements.push({ kind: 'call', span: r.source.spanOf(value), call: node });
    else {
      r.source.warn(
        value,
        'no-effect',
        `${r.source.quote(value)} does nothing here.${node.kind === 'binary' && node.operator === '=' ? ' To store a value, use one =.' : ''}`,
      );
      const call = r.build.call(value, [node], () => true);
      if (node.kind !== 'variable' && node.kind !== 'literal')
        statements.push({ kind: 'call', span: call.span, call });
    }
  } while (r.take(','));
  return statements;
}

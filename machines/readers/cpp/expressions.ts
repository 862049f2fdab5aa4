/** Reads an expression, checking its types on the way. */
import type { Statement } from '../../language/tree/syntax';
import { across, type Range } from '../shared/Source';
import { readArguments, readLibrary, readCall } from './calls';
import { assignment, convert, readingOf, typed } from './conversions';
import { readDraw } from './engines';
import { constructed, readBraces, sizeOf } from './initialisers';
import { wholeNumber, readNumber, readText, memberOf } from './literals';
import { member } from './members';
import { field, item } from './parts';
import { binary, choice, unary } from './operators';
import type { Reading } from './Reading';
import { extracting, streamMember } from './input';
import { printing } from './output';
import { closeAngle, readBareType, readTypeInBrackets, seesType } from './typeNames';
import {
  aType,
  BOOL,
  CHAR,
  INT,
  isIntegral,
  isNumeric,
  NO_POSITION,
  SIZE,
  STRING,
  type Type,
  type Typed,
} from './types';

/** From the loosest to the tightest. */
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'].map(
  (it) => it.split(' '),
);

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
  const advice =
    r.last.text === 'else' ? ' To test it, write else if.' : ' To store a value, use one =.';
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
        `${r.source.quote(value)} does nothing here.${node.kind === 'binary' && node.operator === '=' ? advice : ''}`,
      );
      const call = r.build.call(value, [node], () => true);
      if (node.kind !== 'variable' && node.kind !== 'literal')
        statements.push({ kind: 'call', span: call.span, call });
    }
  } while (r.take(','));
  return statements;
}

/** Reads the declarations of variables, structs, enums and the heads of functions. */
import type { StatementMeaning } from '../../compile/ownMeaning';
import type { Name, Statement } from '../../language/tree/syntax';
import type { Token } from '../shared/Cursor';
import { explainAs } from '../shared/running';
import { isCharArray } from './charArrays';
import { convert, orUndefined, typed } from './conversions';
import { ENGINE, readEngine } from './engines';
import { readExpression } from './expressions';
import { readArguments } from './calls';
import { memberOf } from './literals';
import { blank, charactersOf, constructed, readBraces } from './initialisers';
import type { Declared, FunctionEntry, Reading } from './Reading';
import { AUTO, readType, seesType } from './typeNames';
import { isIntegral, STRING, type Field, type Type, type Typed } from './types';

/** Gives the variable's name in our tree. */
export function declare(
  r: Reading,
  token: Token,
  { type, isConst }: Declared,
  constant?: bigint,
): Name {
  if (
    /void|cin|cout|manipulator|iterator|quoted|engine/.test(type.kind) ||
    type.name.includes('unsigned char')
  )
    r.source.refuse(
      token,
      `a variable that holds ${type.kind === 'quoted' ? 'a pointer to text. Declare it as a string' : type.name}`,
    );
  const name = r.nameFor(token, type);
  r.add(token, {
    ...{ kind: 'value', name },
    use: (at) => {
      const node = r.build.written(at, {
        kind: 'variable',
        name: { ...name, span: r.source.spanOf(at) },
        own: orUndefined,
      });
      return typed(at, node, type, { isPlace: true, isConst, constant });
    },
  });
  return name;
}

/** The `[3][3]` after a name. Only the first size may be left out. */
function readSizes(r: Reading, of: Type, isFirst = true): Type {
  if (!r.take('[')) return of;
  const length = isFirst && r.sees(']') ? undefined : readExpression(r);
  if (length && (!isIntegral(length.type) || (length.constant ?? 0n) < 0n))
    r.source.mistake(length, "An array's size must be a whole number, and not negative.");
  if (length && length.constant === undefined && (r.scopes.length === 1 || !isFirst))
    r.source.refuse(length, 'a size that is not const here');
  r.expect(']');
  const inner = readSizes(r, of, false);
  const innerSize = inner.kind === 'array' ? ` of ${inner.length?.constant}` : '';
  return { kind: 'array', of: inner, length, name: `array of ${inner.name}${innerSize}` };
}

function readInitial(r: Reading, type: Type): Typed | undefined {
  const first = r.peek();
  if (r.sees('(') && type !== AUTO) {
    const args = readArguments(r);
    return constructed(r, r.since(first), type, args);
  }
  const hasSign = r.take('=');
  if (r.sees('{') && type !== AUTO) return readBraces(r, type);
  if (!hasSign) return undefined;
  const value = readExpression(r);
  if (isCharArray(type) && value.type.kind === 'quoted') return charactersOf(r, value, type);
  return type === AUTO ? value : convert(r, value, type);
}

/** `unsigned seed = time(0);` is read, as long as the variable goes to `srand` and nowhere else. */
function readSeed(r: Reading, token: Token, type: Type): Statement {
  r.takesTime = true;
  const value = readInitial(r, type) as Typed;
  r.takesTime = false;
  r.add(token, {
    kind: 'value',
    use: (at) =>
      r.takesTime
        ? (r.timeTokens.add(at.from), typed(at, r.build.fixed(at, 0), value.type))
        : r.source.refuse(at, 'the time, except as the seed for srand'),
  });
  const own: StatementMeaning = () => (workspace) => (
    explainAs(workspace, 'The time is kept as the seed for rand().'),
    'next'
  );
  return {
    kind: 'call',
    span: r.source.spanOf(r.since(token)),
    call: r.build.call(value, [], () => true),
    own,
  };
}

/** `int a = 1, b;` is a statement for each variable. Their type has been read. */
export function readVariables(r: Reading, first: Token, declared: Declared): Statement[] {
  const statements: Statement[] = [];
  if (declared.isReference) r.source.refuse(r.last, 'a reference that is not a parameter');
  do {
    const token = r.newName();
    if (declared.type === ENGINE) {
      readEngine(r, token);
      continue;
    }
    const ahead = r.tokens
      .slice(r.at, r.at + 12)
      .map(({ text }) => text)
      .join(' ');
    if (/^= [^;,]*\btime \(/.test(ahead) && !r.find('time')) {
      statements.push(readSeed(r, token, declared.type));
      continue;
    }
    const sized = readSizes(r, declared.type);
    const mentions = r.at;
    const given = readInitial(r, sized);
    if (
      r.tokens
        .slice(mentions, r.at)
        .some((it, at) => it.text === token.text && r.tokens[mentions + at - 1]?.text !== '.')
    )
      r.source.doubt(
        token,
        `This makes a new ${token.text}, and uses it before it has a value. To change the old one, leave out the type.`,
      );
    if (!given && (sized === AUTO || (declared.isConst && sized !== STRING)))
      r.source.mistake(
        token,
        `${token.text} needs a value here, as it is ${sized === AUTO ? 'auto' : 'const'}.`,
      );
    const value = given ?? blank(r, token, sized, r.scopes.length === 1);
    const type = given && (sized === AUTO || sized.kind === 'array') ? given.type : sized;
    if (sized === AUTO && type.kind === 'array') r.source.refuse(token, 'pointers');
    const name = declare(
      r,
      token,
      { ...declared, type },
      declared.isConst && isIntegral(type) ? given?.constant : undefined,
    );
    const span = r.source.spanOf(r.since(statements.length > 0 ? token : first));
    if (declared.isConst && value)
      statements.push({ kind: 'constant', span, name, value: value.node });
    else statements.push({ kind: 'declare', span, names: [name], value: value?.node });
  } while (r.take(','));
  r.semicolon();
  return statements;
}

export function readStruct(r: Reading): void {
  r.next();
  const token = r.newName();
  const fields: Field[] = [];
  if (!r.take('{')) r.source.refuse(r.since(token), 'this use of struct');
  while (!r.take('}')) {
    if (r.sees(token.text, 'public', 'private'))
      r.source.refuse(r.peek(), 'classes, or a struct that is like one');
    const declared = readType(r);
    do {
      const name = r.newName();
      if (r.sees('(') || declared.isConst || declared.isReference || declared.type.kind === 'void')
        r.source.refuse(name, 'classes, or a struct that is like one');
      if (fields.some((it) => it.name === name.text))
        r.source.mistake(name, `${token.text} has a ${name.text} already.`);
      const type = readSizes(r, declared.type);
      if (type.kind === 'array' && type.length?.constant === undefined)
        r.source.refuse(name, 'a size that is not const here');
      fields.push({ name: name.text, type, initial: readInitial(r, type) });
      if (r.source.quote(r.since(name)).includes('('))
        r.source.refuse(name, 'a field whose first value is worked out');
    } while (r.take(','));
    r.semicolon();
  }
  r.add(token, { kind: 'type', type: { kind: 'struct', name: token.text, fields } });
}

export function readEnum(r: Reading): void {
  r.next();
  const isScoped = !!r.take('class');
  const token = r.sees('{') ? undefined : r.newName();
  const type: Type = {
    kind: 'enum',
    name: token?.text ?? `enum ${r.at}`,
    members: new Map(),
    isScoped,
  };
  if (token) r.add(token, { kind: 'type', type });
  r.expect('{');
  for (let index = 0; !r.take('}'); index++) {
    const name = r.newName();
    if (r.take('='))
      index = Number(readExpression(r).constant ?? r.source.puzzled(r.last, 'a whole number'));
    if (type.members.has(name.text) || (index | 0) !== index)
      r.source.puzzled(name, 'a new name, with a small number');
    type.members.set(name.text, index);
    if (!isScoped) r.add(name, { kind: 'value', use: (at) => memberOf(r, at, type, name.text) });
    if (!r.sees('}')) r.expect(',');
  }
}

/** After a type: `play(int lives)` is a function, and `word(5, '.')` is a variable. */
export function seesFunction(r: Reading): boolean {
  if (r.peek(1).text !== '(') return false;
  r.at += 2;
  const isUnknown =
    r.peek().kind === 'name' && !r.find(r.peek().text) && /^(\w+|[&*<])$/.test(r.peek(1).text);
  const isList =
    r.sees(')') ||
    isUnknown ||
    (seesType(r) && !/^[({]$/.test(r.peek(r.sees('std') ? 3 : 1).text)) ||
    (r.sees('std') && r.scopes.length === 1);
  r.at -= 2;
  return isList;
}

export type Parameter = Declared & { token?: Token };

export function readFunctionHead(r: Reading, { type: returns, isReference }: Declared) {
  const token = r.newName();
  const parameters: Parameter[] = [];
  if (isReference || returns === AUTO)
    r.source.refuse(token, `a function that returns ${isReference ? 'a reference' : 'auto'}`);
  r.expect('(');
  if (r.sees('void') && r.peek(1).text === ')') r.next();
  // These are never given, so they are left out.
  if (token.text === 'main' && r.sees('int')) while (!r.sees(')')) r.next();
  while (!r.take(')')) {
    if (parameters.length > 0) r.expect(',');
    const declared = readType(r);
    const name = r.sees(',', ')', '[') ? undefined : r.newName();
    const type = readSizes(r, declared.type);
    const usual = r.take('=') && readExpression(r);
    if (usual && usual.node.kind !== 'literal')
      r.source.refuse(usual, 'a default that is worked out');
    // An array parameter is a pointer, so its own size says nothing.
    parameters.push({
      ...declared,
      token: name,
      usual,
      type: type.kind === 'array' ? { ...type, length: undefined } : type,
    });
  }
  const signatureOf = (list: Declared[]) =>
    list
      .map((it) => [
        it.type.name,
        it.isReference,
        (it.isReference || it.type.kind === 'array') && it.isConst,
      ])
      .join();
  const known = r.scopes[0]?.get(token.text) ?? r.prototypes.get(token.text);
  if (known?.kind === 'function' && signatureOf(known.parameters) !== signatureOf(parameters))
    r.source.refuse(
      token,
      `two functions called ${token.text}. If this is meant to match its prototype, give both the same parameters`,
    );
  if (known?.kind === 'function' && known.returns.name !== returns.name)
    r.source.mistake(
      token,
      `${token.text} returns ${returns.name} here, but ${known.returns.name} in its prototype.`,
    );
  const entry: FunctionEntry =
    known?.kind === 'function'
      ? known
      : { kind: 'function', key: r.build.freshKey(token.text), returns, parameters };
  if (
    parameters.some((it, at) =>
      entry.parameters !== parameters ? it.usual : !it.usual && parameters[at - 1]?.usual,
    )
  )
    r.source.refuse(token, "defaults here. They go last, in a function's first declaration");
  r.prototypes.set(token.text, entry);
  if (r.scopes.at(-1)?.get(token.text) !== entry) r.add(token, entry);
  return { token, entry, parameters };
}

/** Reads a call, to one of the program's own functions or to the library. */
import type { Token } from '../shared/Cursor';
import { convert, typed } from './conversions';
import { readExpression } from './expressions';
import { IN_THE_LIBRARY } from './headers';
import { readBraces } from './initialisers';
import { libraryValue, libraryCall } from './library';
import { wholeNumber } from './literals';
import type { Reading, FunctionEntry } from './Reading';
import { readBareType } from './typeNames';
import { type Type, type Typed, aType, NO_POSITION, SIZE, LONG } from './types';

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
export function readCall(
  r: Reading,
  token: Token,
  { key, parameters, returns }: FunctionEntry,
): Typed {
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
export function readLibrary(r: Reading): Typed {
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
    r.timeTokens.add(token.from);
    r.expect('(');
    if (r.take('&')) r.newName();
    else if (!r.take('0', 'NULL', 'nullptr')) r.source.puzzled(r.peek(), '0 or NULL');
    r.expect(')');
    return typed(r.since(first), r.build.fixed(r.since(first), 0), LONG);
  }
  if (name === 'NULL') {
    if (!r.takesTime) r.source.refuse(token, 'NULL, except in time(NULL)');
    return wholeNumber(r, token, 0n, LONG);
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

/** `cout` and `cerr`. */
import type { StatementMeaning } from '../../compile/ownMeaning';
import type { Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { fixed, general } from '../shared/decimals';
import { cannotFollow, notePrinted, setStreams, streamsOf, write } from '../shared/running';
import { across } from '../shared/Source';
import { isCharArray } from './charArrays';
import { convert, typed } from './conversions';
import { IN_ORDER } from './order';
import type { Reading } from './Reading';
import {
  aType,
  bigOf,
  BOOL,
  bytesOf,
  fromBytes,
  isNumeric,
  isText,
  STRING,
  type Type,
  type Typed,
} from './types';

export const COUT: Type = { kind: 'cout', name: 'cout' };
export const CERR: Type = { kind: 'cout', name: 'cerr' };
const MOST_PLACES = 50;

function print(workspace: Workspace, value: Plain, { type, node }: Typed): void {
  const { format = {} } = streamsOf(workspace);
  if (type.kind === 'manipulator') {
    if (type.sets) setStreams(workspace, { format: { ...format, [type.sets]: value as number } });
    else write(workspace, String(value));
    return;
  }
  const {
    width = 0,
    fill = ' ',
    precision = 6,
  } = format as { width?: number; fill?: string; precision?: number };
  if (precision < 0 || precision > MOST_PLACES || width > 10000)
    throw cannotFollow('a width or precision of that size');
  let text = String(value);
  if (type.kind === 'real')
    text = format.fixed
      ? fixed(value as number, precision)
      : general(value as number, precision || 1, !!format.showpoint);
  else if (typeof value !== 'string' && !(type === BOOL && format.boolalpha))
    text = String(bigOf(value));
  notePrinted(workspace, node, text);
  if (width > 0) setStreams(workspace, { format: { ...format, width: 0 } });
  write(
    workspace,
    width > 0 ? fromBytes(bytesOf(text)[format.left ? 'padEnd' : 'padStart'](width, fill)) : text,
  );
}

/** `cerr` is no part of the program's output, so it shows as a notice. */
function complain(workspace: Workspace, value: Plain): void {
  const text = typeof value === 'string' ? value.trim() : String(bigOf(value));
  if (text) workspace.say({ kind: 'notice', text });
}

/** Each part is printed before the next is worked out, and only once if the line then waits for a call. */
export function printing(r: Reading, stream: Typed, given: Typed): Typed {
  const part = isCharArray(given.type) ? convert(r, given, STRING) : given;
  const { type } = part;
  if (type.kind === 'array')
    r.source.refuse(part, 'printing a whole array, which gives only its place in memory');
  if (
    type.name === 'unsigned char' ||
    (stream.type === CERR && (type.kind === 'real' || ('sets' in type && type.sets)))
  )
    r.source.refuse(part, `${aType(type)} on ${stream.type.name}`);
  if (!isNumeric(type) && !isText(type) && (type.kind !== 'manipulator' || type.name === 'ws'))
    r.source.mistake(
      part,
      `cout cannot print ${aType(type)}.${type.kind === 'vector' ? ' Print its items in a loop.' : ''}`,
    );
  const at = across(stream, part);
  const prints = r.build.call(
    part,
    [part.node],
    ([value = ''], workspace) => (
      (stream.type === CERR ? complain : print)(workspace, value, part),
      true
    ),
  );
  const node = r.build.call(at, [stream.node, prints], () => true);
  IN_ORDER.add(node);
  const [earlier] = stream.statements ?? [];
  const isShown = type.kind !== 'manipulator' || part.node.kind !== 'literal';
  const parts = [
    ...(earlier?.kind === 'output' ? earlier.parts : []),
    ...(isShown ? [part.node] : []),
  ];
  const own: StatementMeaning = (expressions) => {
    const evaluate = expressions.value(node);
    return (workspace) => (evaluate(workspace), 'next');
  };
  const isChain = earlier?.kind === 'output' || stream.node.kind === 'literal';
  return typed(
    at,
    node,
    stream.type,
    isChain ? { statements: [{ kind: 'output', span: node.span, parts, own }] } : {},
  );
}

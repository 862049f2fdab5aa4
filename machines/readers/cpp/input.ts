/** `cin`. What is typed waits in one buffer, so each read leaves the rest for the next. */
import type { Meaning, StatementMeaning } from '../../compile/ownMeaning';
import { cellAt } from '../../compile/places';
import { compileStore } from '../../compile/statements';
import { cellsOf, type ArrayValue, type Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import type { Statement } from '../../language/tree/syntax';
import { operation } from '../shared/Builder';
import { explainAs, readLine, remark, setStreams, streamsOf } from '../shared/running';
import { across, type Range } from '../shared/Source';
import { isCharArray, withText } from './charArrays';
import { convert, orUndefined, targetOf, typed } from './conversions';
import type { Reading } from './Reading';
import {
  ascii,
  aType,
  BOOL,
  held,
  INT,
  LONG,
  numberOf,
  real,
  STRING,
  VOID,
  wrapped,
  type Type,
  type Typed,
} from './types';

export const CIN: Type = { kind: 'cin', name: 'cin' };

const SPACES = /^[ \t\n\r\f\v]*/;

/** What waits to be read. If there is nothing, the player is asked for a line. */
function unread(workspace: Workspace, target?: string): string {
  const text = streamsOf(workspace).unread || `${readLine(workspace, { target })}\n`;
  setStreams(workspace, { unread: text });
  return text;
}

function consume(workspace: Workspace, pattern: RegExp): string {
  const text = streamsOf(workspace).unread;
  const taken = pattern.exec(text)?.[0] ?? '';
  setStreams(workspace, { unread: text.slice(taken.length) });
  return taken;
}

/** Gives nothing if the line was blank, as the read then goes on to the next. */
type Take = (workspace: Workspace, target?: string) => Plain | undefined;

function takeNumber(workspace: Workspace, type: Type): Plain {
  const [word] = streamsOf(workspace).unread.split(/\s/);
  const digits = consume(
    workspace,
    type.kind === 'real' ? /^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d*)?|\.)?/i : /^[-+]?\d*/,
  );
  function fail(value: Plain, why: string): Plain {
    setStreams(workspace, { hasFailed: true });
    remark(
      workspace,
      `"${word?.slice(0, 40)}" ${why}, so cin has failed. It will skip every read until cin.clear().`,
    );
    return value;
  }
  if (!/\d\.?$/.test(digits)) return fail(type === BOOL ? false : 0, `is not ${aType(type)}`);
  if (type.kind === 'real') return real(Number(digits), type);
  const big = BigInt(digits);
  if (type.kind !== 'whole')
    return big === 0n || big === 1n ? big === 1n : fail(true, 'is not 0 or 1');
  const most = 2n ** BigInt(type.bits - Number(type.isSigned)) - 1n;
  const fits = type.isSigned ? wrapped(big, type) === big : big <= most && -big <= most;
  if (fits) return held(wrapped(big, type));
  return fail(
    held(big < 0n && type.isSigned ? -most - 1n : most),
    `is too large for ${aType(type)}`,
  );
}

const takeWord =
  (type: Type): Take =>
  (workspace, target) => {
    consume(workspace, SPACES);
    unread(workspace, target);
    consume(workspace, SPACES);
    if (!streamsOf(workspace).unread) return undefined;
    if (type.kind === 'manipulator') return '';
    if (type.kind === 'char') return ascii(consume(workspace, /^./s));
    return type === STRING || isCharArray(type)
      ? consume(workspace, /^[^ \t\n\r\f\v]*/)
      : takeNumber(workspace, type);
  };

const takeLine: Take = (workspace, target) => (
  unread(workspace, target),
  consume(workspace, /^[^\n]*\n/).slice(0, -1)
);
const takeCharacter: Take = (workspace, target) => (
  unread(workspace, target),
  ascii(consume(workspace, /^./s))
);

/** One read into one place. As a statement it is an INPUT, and in a condition it says whether all is well. */
function reading(r: Reading, at: Range, stream: Typed, place: Typed, take: Take): Typed {
  const target = place.type.kind === 'manipulator' ? undefined : targetOf(r, place, true);
  const written = target && r.source.quote(place);
  const tries: Meaning<boolean> = (expressions) => {
    const store = target && compileStore(target, expressions);
    const locate = target && expressions.place(target);
    return orUndefined(expressions, () => (workspace) => {
      const where = locate?.(workspace);
      const before = streamsOf(workspace);
      if (before.hasFailed) {
        explainAs(
          workspace,
          'cin failed earlier, so this line reads nothing and does not wait. cin.clear() would mend it.',
        );
        return true;
      }
      const asked = workspace.used.inputs;
      const value = take(workspace, written);
      if (value === undefined) return false;
      const room =
        where && isCharArray(place.type) && workspace.open(cellAt(workspace, where) ?? '');
      store?.(workspace, room ? withText(cellsOf(room as ArrayValue), value) : value);
      if (take === takeLine && before.unread === '\n')
        setStreams(workspace, { skippedLine: r.source.lineAt(at.from) });
      if (asked === workspace.used.inputs && !streamsOf(workspace).hasFailed)
        remark(
          workspace,
          `It does not wait, because ${before.unread === '\n' ? 'the Enter' : 'more'} was left over from what was typed before.`,
        );
      return true;
    });
  };
  const inCondition: Meaning = (expressions) => {
    const [earlier, tryOnce] = [
      expressions.value(stream.node),
      tries(expressions, undefined as never),
    ];
    return (workspace) => {
      earlier(workspace);
      while (!tryOnce(workspace));
      return !streamsOf(workspace).hasFailed;
    };
  };
  const own: StatementMeaning = (expressions) => {
    const tryOnce = tries(expressions, undefined as never);
    return (workspace) => {
      if (tryOnce(workspace)) return 'next';
      explainAs(workspace, 'Nothing was typed, so cin goes on waiting.');
      return 'again';
    };
  };
  const targets = target ? [target] : [];
  const node = r.build.special(
    at,
    [stream.node, ...targets, r.build.madeUp(at, { kind: 'input' })],
    inCondition,
    { stores: targets },
  );
  const before =
    stream.node.kind === 'literal' || (stream.node.kind === 'call' && !stream.node.args[0])
      ? []
      : stream.statements;
  const statement: Statement = { kind: 'input', span: node.span, targets, own };
  return typed(at, node, CIN, before && { statements: [...before, statement] });
}

export function extracting(r: Reading, stream: Typed, place: Typed): Typed {
  const { type } = place;
  if (!/whole|real|char|bool|string/.test(type.kind) && type.name !== 'ws' && !isCharArray(type))
    r.source.mistake(
      place,
      `cin cannot read into ${aType(type)}. After >> comes a variable that holds a number, a char or a string.`,
    );
  return reading(r, across(stream, place), stream, place, takeWord(type));
}

export function getline(r: Reading, at: Range, [stream, place, more]: Typed[]): Typed {
  if (more) r.source.refuse(more, "getline's third argument");
  if (stream?.type !== CIN || place?.type !== STRING)
    r.source.mistake(at, 'getline reads a whole line into a string, as in getline(cin, name).');
  return reading(r, at, stream, place, takeLine);
}

export const cin = (r: Reading, at: Range): Typed =>
  typed(
    at,
    r.build.call(at, [], (_, workspace) => !streamsOf(workspace).hasFailed),
    CIN,
  );

function ignore([count = 1, stop]: Plain[], workspace: Workspace): boolean {
  for (let left = numberOf(count); left > 0 && !streamsOf(workspace).hasFailed; left--) {
    unread(workspace);
    if (ascii(consume(workspace, /^./s)).charCodeAt(0) === stop) break;
  }
  return true;
}

/** `cin.clear()` and the like. */
export function streamMember(
  r: Reading,
  at: Range,
  stream: Typed,
  name: string,
  args: Typed[],
): Typed {
  const [first, second] = args;
  const gives = (
    type: Type,
    sentence: string,
    act: (args: Plain[], workspace: Workspace) => Plain,
    given: Typed[] = [],
  ) => {
    const node = r.build.call(
      at,
      [stream.node, ...given.map((it) => it.node)],
      ([, ...values], workspace) => {
        if (sentence && type === VOID) explainAs(workspace, sentence);
        return act(values, workspace);
      },
    );
    return typed(at, node, type);
  };
  const hasFailed = (workspace: Workspace) => !!streamsOf(workspace).hasFailed;
  function next(take: Take): Typed {
    const own = operation([stream.node], (_, workspace) =>
      hasFailed(workspace) ? -1 : numberOf(take(workspace) ?? 0),
    );
    const asks = r.build.madeUp(at, { kind: 'input' });
    return typed(at, r.build.special(at, [stream.node, asks], own), INT);
  }
  switch (`${stream.type.name}.${name} ${args.length}`) {
    case 'cin.fail 0':
      return gives(BOOL, '', (_, workspace) => hasFailed(workspace));
    case 'cin.good 0':
      return gives(BOOL, '', (_, workspace) => !hasFailed(workspace));
    case 'cin.clear 0':
      return gives(
        VOID,
        'cin can read again.',
        (_, workspace) => (setStreams(workspace, { hasFailed: false }), true),
      );
    case 'cin.sync 0':
      return gives(
        VOID,
        'With g++, this does nothing. cin.ignore throws away what is left.',
        () => true,
      );
    case 'cin.ignore 0':
    case 'cin.ignore 1':
    case 'cin.ignore 2':
      return gives(
        VOID,
        'cin throws away what was left of the typing.',
        ignore,
        [first && convert(r, first, LONG), second && convert(r, second, INT)].filter((it) => !!it),
      );
    case 'cin.get 0':
      return next(takeCharacter);
    case 'cin.peek 0':
      return next((workspace) => ascii(unread(workspace).charAt(0)));
    case 'cin.get 1':
      if (first?.type.kind === 'char') return reading(r, at, stream, first, takeCharacter);
  }
  r.source.refuse(at, `this use of ${stream.type.name}.${name}`);
}

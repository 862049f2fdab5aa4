/** The standard library's functions and named values. */
import { fault } from '../../compile/faults';
import { cellsOf, type ArrayValue, type Plain } from '../../compile/values/values';
import type { Workspace } from '../../compile/workspace';
import { lookUp, orderOf, type Operate } from '../shared/Builder';
import { fixed } from '../shared/decimals';
import { cannotFollow, draw, explainAs } from '../shared/running';
import type { Range } from '../shared/Source';
import { isCharArray, withText } from './charArrays';
import { convert, typed } from './conversions';
import { change } from './members';
import { lengthOf } from './parts';
import { binary, RAND_MAX, unary } from './operators';
import type { Reading } from './Reading';
import { cin, getline } from './input';
import { CERR, COUT } from './output';
import { seedVaries } from './seeds';
import {
  ascii,
  aType,
  bigOf,
  CHAR,
  DOUBLE,
  FLOAT,
  INT,
  isNumeric,
  numberOf,
  promoted,
  QUOTED,
  SIZE,
  real,
  STRING,
  UNSIGNED,
  VOID,
  type Type,
  type Typed,
} from './types';
import { CASES, overRange, swapping } from './algorithms';

const setting = (name: string, sets?: string): Type => ({ kind: 'manipulator', name, sets });

const VALUES: Record<string, [Type, Plain]> = {
  cout: [COUT, true],
  cerr: [CERR, true],
  endl: [setting('endl'), '\n'],
  flush: [setting('flush'), ''],
  ws: [setting('ws'), ''],
  left: [setting('left', 'left'), true],
  right: [setting('right', 'left'), false],
  ...Object.fromEntries(
    ['fixed', 'showpoint', 'boolalpha'].map((it) => [it, [setting(it, it), true]]),
  ),
  RAND_MAX: [INT, RAND_MAX],
  INT_MAX: [INT, RAND_MAX],
  INT_MIN: [INT, -RAND_MAX - 1],
};

export function libraryValue(r: Reading, at: Range, name: string): Typed | undefined {
  const [type, value] = lookUp(VALUES, name) ?? [];
  if (type && value !== undefined) return typed(at, r.build.fixed(at, value), type);
  return name === 'cin' ? cin(r, at) : undefined;
}

interface Simple {
  takes: Type[];
  gives: Type;
  run: (args: never[], workspace: Workspace) => Plain;
}

/** Where a test holds, g++'s library gives the bit that stands for it, and not 1. */
const characterTest = (pattern: RegExp, bit: number): Simple => ({
  ...{ takes: [INT], gives: INT },
  run: ([code = 0]: number[]) => (pattern.test(characterOf(code)) ? bit : 0),
});

function characterOf(code: number): string {
  if (code < 0 || code > 127) throw cannotFollow('a character code that is not ASCII');
  return String.fromCharCode(code);
}

const ofReal = (calculate: (...args: number[]) => number, count = 1): Simple => ({
  ...{ takes: Array<Type>(count).fill(DOUBLE), gives: DOUBLE },
  run: (args: number[]) => real(calculate(...args), DOUBLE),
});

function numberIn(name: 'stoi' | 'stod', text: string): number {
  const pattern = name === 'stoi' ? /^\s*[-+]?\d+/ : /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;
  if (name === 'stod' && /^\s*[-+]?(0x|inf|nan)/i.test(text)) throw cannotFollow(`stod("${text}")`);
  const number = Number(pattern.exec(text)?.[0]);
  if (Number.isNaN(number))
    throw fault`invalid_argument: ${name} needs a number, but ${{ value: text }} does not begin with one. That ends the program.`;
  if (name === 'stoi' && (number | 0) !== number)
    throw fault`out_of_range: ${{ value: text }} is too large for an int. That ends the program.`;
  return name === 'stoi' ? number + 0 : real(number, DOUBLE);
}

const SIMPLE: Record<string, Simple> = {
  toupper: {
    takes: [INT],
    gives: INT,
    run: ([code = 0]: number[]) => CASES.toupper(characterOf(code)).charCodeAt(0),
  },
  tolower: {
    takes: [INT],
    gives: INT,
    run: ([code = 0]: number[]) => CASES.tolower(characterOf(code)).charCodeAt(0),
  },
  isupper: characterTest(/[A-Z]/, 256),
  islower: characterTest(/[a-z]/, 512),
  isalpha: characterTest(/[a-z]/i, 1024),
  isdigit: characterTest(/\d/, 1),
  isspace: characterTest(/\s/, 8192),
  ispunct: characterTest(/[!-/:-@[-`{-~]/, 4),
  isalnum: characterTest(/[a-z\d]/i, 8),
  sqrt: ofReal(Math.sqrt),
  pow: ofReal(Math.pow, 2),
  floor: ofReal(Math.floor),
  ceil: ofReal(Math.ceil),
  fabs: ofReal(Math.abs),
  fmod: ofReal((a = 0, b = 0) => a % b, 2),
  atof: {
    takes: [QUOTED],
    gives: DOUBLE,
    run: ([text = '']: string[]) =>
      /^\s*[-+]?(\.?\d|inf|nan)/i.test(text) ? numberIn('stod', text) : 0,
  },
  atoi: {
    takes: [QUOTED],
    gives: INT,
    run: ([text = '']: string[]) => (/^\s*[-+]?\d/.test(text) ? numberIn('stoi', text) : 0),
  },
  strlen: { takes: [QUOTED], gives: SIZE, run: ([text = '']: string[]) => lengthOf(text) },
  // Only the sign of its answer is fixed, and g++ gives different sizes with different settings.
  strcmp: {
    takes: [QUOTED, QUOTED],
    gives: INT,
    run: ([a = '', b = '']: string[]) => orderOf(ascii(a), ascii(b)),
  },
  round: ofReal((number = 0) => Math.sign(number) * Math.round(Math.abs(number))),
  stoi: {
    takes: [STRING],
    gives: INT,
    run: ([text = '']: string[]) => numberIn('stoi', text),
  },
  stod: {
    takes: [STRING],
    gives: DOUBLE,
    run: ([text = '']: string[]) => numberIn('stod', text),
  },
  setw: { takes: [INT], gives: setting('setw', 'width'), run: ([width = 0]: number[]) => width },
  setprecision: {
    takes: [INT],
    gives: setting('setprecision', 'precision'),
    run: ([digits = 0]: number[]) => digits,
  },
  srand: {
    ...{ takes: [UNSIGNED], gives: VOID },
    run: (_, workspace) => (
      explainAs(workspace, 'This makes rand() give new numbers. Playtrace draws them itself.'),
      true
    ),
  },
};

/** Those whose meaning depends on the types that they are given. */
function overloaded(r: Reading, at: Range, name: string, args: Typed[]): Typed | undefined {
  const [first, second] = args;
  const gives = (type: Type, operate: Operate, more?: Partial<Typed>) =>
    typed(
      at,
      r.build.call(
        at,
        args.map(({ node }) => node),
        operate,
      ),
      type,
      more,
    );
  if (name === 'getline') return getline(r, at, args);
  if (!first) {
    if (name !== 'rand') return undefined;
    r.randUses.push({ at });
    const ends = [0, RAND_MAX].map((value) => r.build.madeUp(at, { kind: 'literal', value }));
    return typed(
      at,
      r.build.call(at, ends, (_, workspace) => draw(workspace, 0, RAND_MAX), 'random'),
      INT,
    );
  }
  const { type, node } = first;
  if (name === 'strcpy' && second && args.length === 2 && isCharArray(type)) {
    const copies: Operate = ([array, text = '']) => withText(cellsOf(array as ArrayValue), text);
    return change(r, at, first, [convert(r, second, QUOTED)], copies);
  }
  if (second && args.length === 2 && type.name === second.type.name) {
    if (name === 'swap') return swapping(r, at, args);
    if (!/^(max|min)$/.test(name) || !isNumeric(type)) return overRange(r, at, name, args);
    return gives(type, ([a = 0, b = 0]) =>
      numberOf(a) < numberOf(b) === (name === 'max') ? b : a,
    );
  }
  if (second) return overRange(r, at, name, args);
  if (name === 'setfill' && type === CHAR)
    return gives(setting(name, 'fill'), ([letter = '']) => letter);
  if (
    name === 'system' &&
    node.kind === 'literal' &&
    /^(cls|clear|pause|color \w+)$/i.test(String(node.value))
  )
    return gives(
      VOID,
      (_, workspace) => (explainAs(workspace, `system("${node.value}") does nothing here.`), true),
    );
  if (!isNumeric(type)) return undefined;
  if (name === 'exit')
    return gives(
      VOID,
      () => true,
      node.kind === 'literal' ? { statements: [{ kind: 'stop', span: r.source.spanOf(at) }] } : {},
    );
  if (name === 'to_string')
    return gives(STRING, ([value = 0]) =>
      type.kind === 'real' ? fixed(value as number, 6) : String(bigOf(value)),
    );
  if (
    name !== 'abs' ||
    (type.kind === 'whole' && !type.isSigned) ||
    (type.kind === 'real' && !r.usings.includes('*'))
  )
    return undefined;
  const zero = typed(at, r.build.madeUp(at, { kind: 'literal', value: 0 }), INT);
  const sides = [
    binary(r, '<', first, zero),
    unary(r, at, '-', first),
    convert(r, first, promoted(type)),
  ].map((it) => it.node);
  return typed(
    at,
    r.build.special(at, [node], (expressions) => {
      const [isBelow, negated, itself] = sides.map((side) => expressions.value(side));
      return (workspace) => (isBelow?.(workspace) ? negated : itself)?.(workspace) ?? 0;
    }),
    promoted(type),
  );
}

export function libraryCall(r: Reading, at: Range, name: string, args: Typed[]): Typed {
  const simple = lookUp(SIMPLE, name);
  if (!simple) {
    const found = overloaded(r, at, name, args);
    if (found && (name !== 'exit' || found.statements))
      return found.statements && name !== 'getline' ? { ...found, type: VOID } : found;
    const [one, other] = args.map(({ type }) => type);
    if (
      /^(min|max)$/.test(name) &&
      args.length === 2 &&
      one &&
      other &&
      isNumeric(one) &&
      isNumeric(other) &&
      one !== other
    )
      r.source.mistake(
        at,
        `${name} needs two values of one type, but has ${aType(one)} and ${aType(other)}.`,
      );
    r.source.refuse(
      at,
      name === 'system'
        ? 'any system command but "cls", "clear" and "pause"'
        : `this use of ${name}`,
    );
  }
  const { takes, gives, run } = simple;
  if (
    args.length !== takes.length ||
    (gives === DOUBLE && args.some(({ type }) => type === FLOAT) && name !== 'pow')
  )
    r.source.refuse(at, `${name} with these arguments`);
  if (/^(to(upp|low)er|is)/.test(name) && args[0]?.type === STRING)
    r.source.mistake(
      at,
      `${name} takes one char, and not a string. Use [0], or a loop over the string.`,
    );
  if (name === 'srand' && seedVaries(r, at)) r.randUses.push({ at, isSeed: true });
  const given = args.map((argument, place) => convert(r, argument, takes[place] as Type).node);
  return typed(at, r.build.call(at, given, run as Operate), gives);
}

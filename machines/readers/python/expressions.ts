/** Reads an expression. */
import type { Meaning } from '../../compile/ownMeaning';
import { placeOf } from '../../compile/places';
import { isTrue } from '../../compile/values/operators';
import { tupleOf, type Plain } from '../../compile/values/values';
import type { BinaryOperator, Expression } from '../../language/tree/syntax';
import { COMPARISONS, lookUp, operation } from '../shared/Builder';
import { remark } from '../shared/running';
import { across, type Range } from '../shared/Source';
import { callMethod, readName } from './calls';
import { findFor, readComprehension } from './comprehensions';
import { areEqual, calculate, contains, isSame, order, signed } from './operators';
import { itemOf, placeIn, sliceOf } from './parts';
import { KEYWORDS, type Part, type Reading } from './Reading';
import { readText } from './texts';
import { float, isNumber, listOf, NONE } from './values';

export const ARITHMETIC: Record<string, BinaryOperator> = {
  '+': '+',
  '-': '-',
  '*': '*',
  '/': '/',
  '//': 'DIV',
  '%': 'MOD',
  '**': '^',
};

export interface Arguments {
  given: Part[];
  named: Map<string, Part>;
}

const NOT_READ: Record<string, string> = {
  '{': 'dictionaries or sets',
  lambda: 'lambda',
  yield: 'yield',
  await: 'await',
  '*': '* before a value',
  '**': '** before a value',
  '~': '~',
};

/** `stopsAt` is given for `any` and `all`. */
export function readArguments(r: Reading, stopsAt?: boolean): Arguments {
  const { given, named }: Arguments = { given: [], named: new Map() };
  r.expect('(');
  const forAt = findFor(r);
  if (forAt) given.push(r.nested(() => readComprehension(r, r.peek(), forAt, ')', stopsAt)));
  while (!r.take(')')) {
    const name = r.peek().kind === 'name' && r.peek(1).text === '=' ? r.newName() : undefined;
    if (name ? named.has(name.text) : named.size > 0)
      r.syntaxError(r.peek(), 'each named argument comes once, after all the others.');
    if (name) named.set(name.text, (r.next(), readExpression(r)));
    else given.push(readExpression(r));
    if (!r.sees(')') && !r.take(',')) r.source.puzzled(r.peek(), 'a comma, a + or )');
  }
  return { given, named };
}

export function gathered(r: Reading, at: Range, kind: 'list' | 'tuple', parts: Part[]): Part {
  const items = parts.map(({ node }) => node);
  const own = operation(items, (values) => (kind === 'list' ? listOf(values) : tupleOf(values)));
  return { ...at, parts, node: r.build.written(at, { kind, items, own }) };
}

function readBracketed(r: Reading): Part {
  const first = r.next();
  const closer = first.text === '(' ? ')' : ']';
  const forAt = findFor(r);
  if (forAt) return [readComprehension(r, first, forAt, closer), r.next()][0] as Part;
  const parts: Part[] = [];
  let hasComma = false;
  while (!r.take(closer)) {
    parts.push(readExpression(r));
    if (r.take(',')) hasComma = true;
    else if (!r.sees(closer)) r.source.puzzled(r.peek(), `a comma or ${closer}`);
  }
  const [only] = parts;
  if (closer === ')' && only && !hasComma) return Object.assign(only, r.since(first));
  return gathered(r, r.since(first), closer === ')' ? 'tuple' : 'list', parts);
}

function readNumber(r: Reading): Part {
  const token = r.next();
  const digits = token.text.replace(/(?<=\d)_(?=\d)/g, '');
  if (/^0+[1-9]\d*$/.test(digits)) r.syntaxError(token, 'a whole number cannot begin with 0.');
  const isWhole = /^\d+$/.test(digits);
  if (
    !/^[\d.e+-]+$/i.test(digits) ||
    !(isWhole ? Number.isSafeInteger : Number.isFinite)(Number(digits))
  )
    r.source.puzzled(token, 'a plain number of at most 15 digits');
  return {
    ...token,
    node: r.build.fixed(token, isWhole ? Number(digits) : float(Number(digits)), Number(digits)),
  };
}

function readAtom(r: Reading): Part {
  const token = r.peek();
  const { kind, text } = token;
  if (kind === 'number') return readNumber(r);
  if (kind === 'text') return readText(r);
  if (r.sees('(', '[')) return readBracketed(r);
  if (r.take('True', 'False', 'None'))
    return { ...token, node: r.build.fixed(token, text === 'None' ? NONE : text === 'True') };
  const what = lookUp(NOT_READ, text);
  if (what) r.source.refuse(token, what);
  if (text === '&' || text === '|')
    r.syntaxError(token, 'Python joins conditions with and and or.');
  return kind === 'name' && !KEYWORDS.has(text) ? readName(r) : r.source.puzzled(token, 'a value');
}

function indexed(r: Reading, at: Range, whole: Part, index: Part): Part {
  const [target, name] = [whole.node, r.source.quote(whole)];
  const own: Meaning = (expressions, usual) =>
    operation([target, index.node], ([value = '', given = 0], workspace) => {
      const place = placeIn(name, value, given);
      const variable = target.kind === 'variable' && expressions.variable(target.name);
      const path = [
        { index: place === given ? (workspace.readings?.get(index.node) ?? place) : place },
      ];
      if (variable)
        workspace.detail?.touched.push({
          place: { ...placeOf(workspace, variable), path },
          use: 'read',
        });
      return itemOf(value, place) as Plain;
    })(expressions, usual);
  return {
    ...at,
    parts: [whole, index],
    node: r.build.written(at, { kind: 'index', target, indexes: [index.node], own }),
  };
}

function readSubscript(r: Reading, whole: Part): Part {
  const ends: (Part | undefined)[] = [];
  do ends.push(r.sees(':', ']') ? undefined : readExpression(r));
  while (ends.length < 3 && r.take(':'));
  r.expect(']');
  const at = r.since(whole);
  if (ends.length === 1)
    return indexed(
      r,
      at,
      whole,
      ends[0] ?? r.syntaxError(r.last, 'an index is missing between [ and ].'),
    );
  const nodes = ends.map((end) => end?.node ?? r.build.madeUp(at, r.build.fixed(at, NONE)));
  return {
    ...at,
    calls: 'slice',
    node: r.build.call(at, [whole.node, ...nodes], ([value = '', ...rest]) =>
      sliceOf(value, ...rest),
    ),
  };
}

function readPower(r: Reading): Part {
  let value = readAtom(r);
  while (r.take('[', '.')) {
    value = r.last.text === '.' ? callMethod(r, value) : readSubscript(r, value);
    if (value.node.kind === 'call' && value.node.isShared) r.pauses++;
  }
  if (r.sees('(')) r.source.puzzled(r.peek(), 'a comma, a + or a *');
  return r.take('**')
    ? arithmetic(
        r,
        '**',
        value,
        r.nested(() => readSigned(r)),
      )
    : value;
}

function readSigned(r: Reading): Part {
  const sign = r.take('-', '+');
  if (!sign) return readPower(r);
  const { node: operand } = r.nested(() => readSigned(r));
  const at = r.since(sign);
  const own = operation([operand], ([value = 0]) => signed(sign.text, value));
  return {
    ...at,
    node:
      sign.text === '-'
        ? r.build.written(at, { kind: 'unary', operator: '-', operand, own })
        : r.build.special(at, [operand], own),
  };
}

function arithmetic(r: Reading, sign: string, left: Part, right: Part): Part {
  const at = across(left, right);
  return {
    ...at,
    node: r.build.binary(at, ARITHMETIC[sign] ?? '+', left.node, right.node, ([a = 0, b = 0]) =>
      calculate(sign, a, b),
    ),
  };
}

function readSum(r: Reading, signs = ['+', '-']): Part {
  const readTerm = () => (signs[0] === '+' ? readSum(r, ['*', '/', '//', '%']) : readSigned(r));
  let left = readTerm();
  while (r.take(...signs)) left = arithmetic(r, r.last.text, left, readTerm());
  if (r.sees('&', '|') && r.peek(1).text === r.peek().text)
    r.syntaxError(r.peek(), 'Python joins conditions with the words "and" and "or".');
  if (r.sees('&', '|', '^', '<<', '>>', '@', ':='))
    r.source.refuse(r.peek(), `the operator ${r.peek().text}`);
  return left;
}

function compared(r: Reading, sign: string, left: Part, right: Part): Expression {
  const at = across(left, right);
  const [operator, holds] = lookUp(COMPARISONS, sign) ?? [];
  if (!operator || !holds) {
    if (sign.includes('in')) r.unconsumed.delete(right);
    return r.build.call(
      at,
      [left.node, right.node],
      ([a = 0, b = 0]) =>
        (sign.includes('in') ? contains(b, a) : isSame(a, b)) !== sign.includes('not'),
    );
  }
  return r.build.binary(at, operator, left.node, right.node, ([a = 0, b = 0], workspace) => {
    if (sign !== '==' && sign !== '!=') return holds(order(sign, a, b));
    if ([a, b].some(isNumber) && [a, b].some((it) => typeof it === 'string' && /^\d+$/.test(it)))
      remark(
        workspace,
        'Text is never equal to a number. int(…) makes a number of what was typed.',
      );
    return holds(Number(!areEqual(a, b)));
  });
}

/** Gives one of its two sides, and not always True or False. */
function joined(
  r: Reading,
  at: Range,
  operator: 'AND' | 'OR',
  left: Expression,
  right: Expression,
): Expression {
  const own: Meaning = (expressions) => {
    const [first, second] = [expressions.value(left), expressions.value(right)];
    return (workspace) =>
      (isTrue(workspace.open(first(workspace))) === (operator === 'AND') ? second : first)(
        workspace,
      );
  };
  return r.build.written(at, { kind: 'binary', operator, left, right, own });
}

function takeComparison(r: Reading): string | undefined {
  if (r.take('is')) return r.take('not') ? 'is not' : 'is';
  if (r.take('not')) return (r.expect('in'), 'not in');
  return r.take('in', ...Object.keys(COMPARISONS))?.text;
}

function readNot(r: Reading): Part {
  const first = r.peek();
  if (r.take('not')) {
    const { node: operand } = r.nested(() => readNot(r));
    return {
      ...r.since(first),
      node: r.build.written(r.since(first), { kind: 'unary', operator: 'NOT', operand }),
    };
  }
  let left = readSum(r);
  let chain: Expression | undefined;
  for (let sign = takeComparison(r); sign; sign = takeComparison(r)) {
    const right = readSum(r);
    const test = compared(r, sign, left, right);
    [left, chain] = [right, chain ? joined(r, r.since(first), 'AND', chain, test) : test];
  }
  return chain ? { ...r.since(first), node: chain } : left;
}

export function readOr(r: Reading, word = 'or'): Part {
  const readSide = () => (word === 'or' ? readOr(r, 'and') : readNot(r));
  let left = readSide();
  while (r.take(word)) {
    const { node } = readSide();
    left = {
      ...r.since(left),
      node: joined(r, r.since(left), word === 'or' ? 'OR' : 'AND', left.node, node),
    };
  }
  return left;
}

export function readExpression(r: Reading): Part {
  return r.nested(() => {
    const yes = readOr(r);
    if (!r.take('if')) return yes;
    const { node: test } = readOr(r);
    r.expect('else');
    const sides = [yes.node, readExpression(r).node];
    const node = r.build.special(r.since(yes), [test, ...sides], (expressions) => {
      const holds = expressions.condition('if', test);
      const [first, second] = sides.map((side) => expressions.value(side));
      return (workspace) => (holds(workspace) ? first : second)?.(workspace) ?? NONE;
    });
    return { ...r.since(yes), node };
  });
}

/** One expression or, with commas, a tuple that has no brackets. */
export function readExpressions(r: Reading): Part {
  const parts = [readExpression(r)];
  if (!r.sees(',')) return parts[0] as Part;
  while (r.take(',') && !r.sees('', '=', ':', ';')) parts.push(readExpression(r));
  return gathered(r, r.since(parts[0] as Part), 'tuple', parts);
}

/** Between what a teacher types for a given value, `5, 3, 8`, and its comment in the program. */
import { typeOfCell } from '../../analysis/declaredType';
import type { Variable } from '../../analysis/scopes';
import type { Program } from '../../compile/compile';
import { declarationOf, GIVEN_COMMENT, nameFilledBy } from '../../language/givenValues';
import { splitLines } from '../../language/lines/splitLines';
import { keyOf } from '../../language/lines/tokens';
import { ADDED_COMMENT } from '../../language/notationComment';
import { spelledIn } from '../../language/notations';
import { parse } from '../../language/parse';
import { UNTRACED_QUESTIONS } from '../../language/print/exams';
import { printExpression, printLiteral } from '../../language/print/printExpression';
import type { Expression, TypeName } from '../../language/tree/syntax';
import { namesIndexed } from './needs';
import { isGiven } from './startingArrays';

const NUMBER = /^-?(0|[1-9]\d*)?(\.\d+)?(?<=\d)$/;
const QUOTED = /^["“”'‘’ꞌ]([^]*)["“”'‘’ꞌ]$/;

/** Commas part the items or, where there are none, spaces do. Neither counts inside quote marks. */
export function itemsIn(text: string): string[] {
  const hasCommas = /[,\t]/.test(text.replace(/["“'‘][^"”'’]*["”'’]/g, ''));
  const item = hasCommas
    ? /\s*(?:["“][^"”]*["”]|['‘][^'’]*['’]|[^,\t]+)/g
    : /["“][^"”]*["”]|['‘][^'’]*['’]|\S+/g;
  return (text.match(item) ?? []).map((each) => each.trim()).filter(Boolean);
}

export const unquoted = (item: string): string => QUOTED.exec(item)?.[1] ?? item;

const isText = (type: TypeName | undefined): boolean =>
  type?.kind === 'array'
    ? isText(typeOfCell(type))
    : type?.kind === 'scalar' && /STRING|CHAR/.test(type.name);

function literalFor(item: string, wantsText: boolean): string {
  const number = item.replace(/^[–−]/, '-');
  if (!wantsText && NUMBER.test(number)) return number;
  if (!wantsText && /^(true|false)$/i.test(item)) return item.toUpperCase();
  return printLiteral(unquoted(item));
}

/** A grid's rows are in brackets, or have semicolons between them. */
function rowsIn(text: string): string[][] {
  const rows = text.replace(/^[[{(\s]+|[\]})\s]+$/g, '').split(/\]\s*,?\s*\[|;/);
  return rows.map(itemsIn).filter(({ length }) => length > 0);
}

const wholeNumber = (part: Expression | undefined) =>
  part?.kind === 'literal' ? Number(part.value) : NaN;

function statementsFor(
  program: Program,
  variable: Variable,
  text: string,
  first: number,
): string[] {
  const { name, type } = variable;
  const rows = rowsIn(text);
  const [row = [], second] = rows;
  const isIndexed = namesIndexed(program).has(keyOf(name));
  const isList = /^[[{]/.test(text) || (!QUOTED.test(text) && /[,;\t]/.test(text));
  const isSpaced = isIndexed && row.length > 1 && row.every((item) => NUMBER.test(item));
  const isArray = type
    ? type.kind === 'array'
    : isList || isSpaced || (row.length > 1 && QUOTED.test(text));
  // One item whose parts are looked at is text, as the digits of a bar code are.
  if (!isArray) return [`SET ${name} = ${literalFor(text, type ? isText(type) : isIndexed)}`];

  const written = rows.map((items) => items.map((item) => literalFor(item, isText(type))));
  const lists = written.map((items) => `[${items.join(', ')}]`);
  const list = second ? `[${lists.join(', ')}]` : (lists[0] ?? '[]');
  if (!declarationOf(program.tree.body, keyOf(name))) {
    const sizes = second ? [rows.length, row.length] : [row.length];
    const bounds = sizes.map((size) => `${first}:${first + size - 1}`).join(', ');
    return [first === 0 ? `SET ${name} = ${list}` : `DECLARE ${name} : ARRAY[${bounds}] = ${list}`];
  }
  // A stack or a queue may start partly full.
  const [bounds] = type?.kind === 'array' ? type.bounds : [];
  const [low, high] = [wholeNumber(bounds?.low), wholeNumber(bounds?.high)];
  return !second && row.length < high - low + 1
    ? written.flat().map((item, at) => `SET ${name}[${low + at}] = ${item}`)
    : [`SET ${name} = ${list}`];
}

/** `typed` is by the key of each variable's name. `first` is for arrays that nothing declares. */
export function givenLinesFor(
  program: Program,
  typed: Record<string, string>,
  first: number,
): string[] {
  return Object.entries(typed).flatMap(([key, text]) => {
    const variable = program.names.globals.variables.get(key);
    if (!variable || text.trim() === '') return [];
    return statementsFor(program, variable, text.trim(), first).map(
      (statement) => GIVEN_COMMENT + spelledIn(program.tree.notation, statement),
    );
  });
}

export interface SplitProgram {
  /** Without the comments that were added after its last line. */
  text: string;
  given: Record<string, string>;
  firstIndex?: number;
}

/** Takes a program apart again, into what the teacher typed. */
export function splitGiven(source: string): SplitProgram {
  const { tree } = parse(source);
  if (tree.notation.language) return { text: source, given: {} };
  const lines = splitLines(source.replace(ADDED_COMMENT, ''));
  const text = lines
    .filter((line, at) => !tree.givenLines?.includes(at + 1) && !line.endsWith(UNTRACED_QUESTIONS))
    .join('\n');
  const given = new Map<string, string>();
  let firstIndex: number | undefined;
  for (const statement of tree.body.filter((each) => isGiven(tree, each))) {
    const key = nameFilledBy(statement)?.key;
    if (!key || !('value' in statement) || !statement.value) continue;
    const { value } = statement;
    const printed = printExpression(value);
    const typed = value.kind === 'list' && value.items[1] ? printed.slice(1, -1) : printed;
    given.set(key, given.has(key) ? `${given.get(key)}, ${typed}` : typed);
    if (statement.kind === 'declare' && statement.type?.kind === 'array') {
      firstIndex = wholeNumber(statement.type.bounds[0]?.low);
    } else if (value.kind === 'list' && !declarationOf(tree.body, key)) firstIndex = 0;
  }
  return { text, given: Object.fromEntries(given), firstIndex };
}

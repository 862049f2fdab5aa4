/** Other values for the data that is written into a program, such as the array that it sorts. */
import { GIVEN_COMMENT } from '../../language/givenValues';
import type { Expression, ExpressionOf, Statement } from '../../language/tree/syntax';
import { allExpressions, expressionsOf, rootVariable } from '../../language/tree/walk';
import type { Chance } from '../../run/chance';
import { otherCharacters, otherNumber } from '../../run/otherValues';
import type { Listing } from './listing';

type Literal = ExpressionOf<'literal'>;

/** The cells of one array, or one value alone. */
export type Datum = Literal[];

/** New text for whole lines, by their old text. Neither has a margin. */
export type Edits = ReadonlyMap<string, string>;

/** The new lines, with a given value as just `arr = [3, 1]`. */
export const describeEdits = (edits: Edits): string[] =>
  [...edits.values()].map((line) =>
    line.startsWith(GIVEN_COMMENT)
      ? line.slice(GIVEN_COMMENT.length).replace(/^(?:DECLARE|SET) ([^:=]+)(?::[^=]*)?=/, '$1=')
      : line,
  );

const literalsIn = (value: Expression): Literal[] => {
  if (value.kind === 'list') return value.items.flatMap(literalsIn);
  return value.kind === 'literal' && typeof value.value !== 'boolean' ? [value] : [];
};

function setBy(statement: Statement): { name: string; isArray: boolean; cells: Literal[] }[] {
  if ((statement.kind !== 'assign' && statement.kind !== 'declare') || !statement.value) return [];
  const [target] = statement.kind === 'assign' ? statement.targets : [];
  const name = target ? rootVariable(target)?.name : 'names' in statement && statement.names[0];
  const isArray = statement.value.kind === 'list' || target?.kind === 'index';
  return name ? [{ name: name.key, isArray, cells: literalsIn(statement.value) }] : [];
}

/**
 * Arrays are data. So are single values, stored or passed, if the run takes nothing from outside,
 * but not a 0 or 1 that starts a count, nor a number that may be the length of something else.
 */
export function dataIn({ program, lines }: Listing, isClosed: boolean): Datum[] {
  const isWritten = ({ span, value }: Literal) =>
    lines[span.line - 1]?.slice(span.column - 1, span.endColumn - 1).replace(/^["']|["']$/g, '') ===
    String(value);
  const set = program.tree.body.flatMap(setBy).filter(({ cells }) => cells.every(isWritten));
  const arrays = [...new Set(set.filter(({ isArray }) => isArray).map(({ name }) => name))].map(
    (name) =>
      set.filter((each) => each.isArray && each.name === name).flatMap(({ cells }) => cells),
  );
  const passed = program.tree.body
    .flatMap(expressionsOf)
    .flatMap(allExpressions)
    .flatMap((part) =>
      part.kind === 'call' && program.names.routines.has(part.name.key) ? part.args : [],
    )
    .flatMap((argument) => (argument.kind === 'literal' ? literalsIn(argument) : []))
    .filter(isWritten);
  const stored = set.flatMap(({ isArray, cells }) => (isArray ? [] : cells));
  const singles = isClosed ? [...stored, ...passed] : [];
  const lengths = [
    ...arrays.map(({ length }) => length),
    ...singles.flatMap(({ value }) => (typeof value === 'string' ? value.length : [])),
  ];
  const isData = ({ value }: Literal) =>
    typeof value === 'string'
      ? value !== ''
      : Number(value) > 1 && !lengths.some((length) => value === length || value === length - 1);
  const data = [
    ...arrays.filter((cells) => new Set(cells.map(({ value }) => value)).size > 1),
    ...singles.filter(isData).map((single) => [single]),
  ];
  if (data.length > 0 || !isClosed) return data;
  // With nothing else to vary, the end of a count stands in for an input.
  return program.tree.body
    .flatMap((statement) => (statement.kind === 'for' ? literalsIn(statement.to) : []))
    .filter(isWritten)
    .map((end) => [end]);
}

type Cell = Literal['value'];

const compare = (a: Cell, b: Cell) => Number(a > b) - Number(a < b);

export const isInOrder = (cells: Cell[]): boolean =>
  cells.length > 2 && cells.every((cell, at) => !at || (cells[at - 1] ?? 0) < cell);

/** Bits and the like, which keep to the values that they have. */
export const hasFewValues = (cells: Cell[]): boolean => new Set(cells).size * 2 <= cells.length;

/** An array that was in order stays in order, with no repeats, as a binary search needs. */
function otherCells(cells: Cell[], chance: Chance): Cell[] {
  const isSorted = isInOrder(cells);
  const numbers = cells.filter((cell) => typeof cell === 'number');
  if (numbers.length < cells.length) {
    const isText = cells.every((cell) => typeof cell === 'string');
    return isSorted || !isText ? cells : chance.shuffle(cells);
  }
  if (hasFewValues(numbers)) return chance.shuffle(numbers);
  const others = chance
    .shuffle(numbers)
    .map((cell) =>
      chance.percent(40) ? Number(otherNumber(String(cell), numbers, chance)) : cell,
    );
  if (!isSorted) return others;
  return new Set(others).size === others.length ? others.sort(compare) : cells;
}

export function otherData(listing: Listing, data: Datum[], chance: Chance): Edits {
  const inArrays: Cell[] = [];
  const others = data.flatMap((datum) => {
    const old = datum.map(({ value }) => value);
    const [only] = old;
    let values: Cell[];
    if (old.length > 1) inArrays.push(...(values = otherCells(old, chance)));
    else {
      const alike = inArrays.filter((cell) => typeof cell === typeof only);
      const other = chance.percent(60) ? chance.pick(alike) : undefined;
      const text = String(only);
      const isText = typeof only === 'string';
      values = [other ?? (isText ? otherCharacters(text, chance) : otherNumber(text, [], chance))];
    }
    return values;
  });
  return editsFor(listing, data, others);
}

/** `values` has one for each literal of the data, in order. */
export function editsFor({ lines }: Listing, data: Datum[], values: Cell[]): Edits {
  const changes = data.flat().map(({ span, value }, at) => ({
    span,
    isText: typeof value === 'string',
    value: values[at],
  }));
  const edited = [...lines];
  for (const { span, isText, value } of changes.sort((a, b) => b.span.column - a.span.column)) {
    const text = edited[span.line - 1] ?? '';
    const quote = Number(isText);
    edited[span.line - 1] =
      text.slice(0, span.column - 1 + quote) + value + text.slice(span.endColumn - 1 - quote);
  }
  return new Map(
    lines.flatMap((text, at) => {
      const other = edited[at] ?? text;
      return other === text ? [] : [[text.trim(), other.trim()] as const];
    }),
  );
}

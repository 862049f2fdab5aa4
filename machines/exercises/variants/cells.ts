/** The starting values that a variant may change, and where they stand in the program's text. */
import { nameFilledBy } from '../../language/givenValues';
import { splitLines } from '../../language/lines/splitLines';
import { parse } from '../../language/parse';
import { printLiteral } from '../../language/print/printExpression';
import type { Expression, Span, Statement, SyntaxTree } from '../../language/tree/syntax';
import {
  allExpressions,
  allStatements,
  expressionsOf,
  rootVariable,
  targetsOf,
} from '../../language/tree/walk';
import { fillsArray, isGiven } from '../given/startingArrays';
import type { Given } from '../../run/candidates';
import { isCode } from '../../run/codes';

export interface Cell {
  /** The variable that it goes into. */
  name: string;
  span: Span;
  value: Given;
  /** A single value may be a size, such as `n`, which has to stay as it is. */
  isSingle: boolean;
}

function literalsIn(part: Expression): Pick<Cell, 'span' | 'value'>[] {
  if (part.kind === 'list') return part.items.flatMap(literalsIn);
  const inner = part.kind === 'unary' ? part.operand : part;
  if (inner.kind !== 'literal' || typeof inner.value === 'boolean') return [];
  return [{ span: part.span, value: inner === part ? inner.value : -inner.value }];
}

/** `10, 9, 8, 7` or `1, 3, 1, 3`. */
function isRegular(values: Given[]): boolean {
  const steps = values.slice(1).map((value, at) => Number(value) - Number(values[at]));
  const repeats = (period: number) =>
    values.length > period + 1 && values.every((value, at) => value === values[at % period]);
  return new Set(steps).size === 1 || repeats(2) || repeats(3);
}

const keysOf = (parts: Expression[]) => new Set(parts.map((part) => rootVariable(part)?.name.key));

/** An array is data unless it looks like part of the method: counters, weights or a table of names. */
export function dataCellsIn(tree: SyntaxTree): Cell[] {
  const filling = tree.body.filter(nameFilledBy);
  if (!tree.givenLines && !filling.some(fillsArray)) return [];
  const others = [tree, ...tree.routines]
    .flatMap(({ body }) => allStatements(body))
    .filter((statement) => !filling.includes(statement));
  const parts = others.flatMap(expressionsOf).flatMap(allExpressions);
  const isOwn = (key: string) => tree.routines.some(({ name }) => name.key === key);
  const changed = keysOf([
    ...others.flatMap(targetsOf),
    ...parts.flatMap((part) => (part.kind === 'call' && isOwn(part.name.key) ? part.args : [])),
  ]);
  const operandsOf = (operators: string[]) =>
    keysOf(
      parts.flatMap((part) =>
        part.kind === 'binary' && operators.includes(part.operator) ? [part.left, part.right] : [],
      ),
    );
  const [multiplied, compared] = [operandsOf(['*']), operandsOf(['=', '<>'])];

  const cellsOf = (statement: Statement): Cell[] =>
    expressionsOf(statement)
      .slice(-1)
      .flatMap(literalsIn)
      .map((literal) => ({
        ...literal,
        name: nameFilledBy(statement)?.text ?? '',
        isSingle: !fillsArray(statement),
      }));
  const keys = filling.map((statement) => nameFilledBy(statement)?.key);
  const groups = [...new Set(keys)].map((key) => {
    const statements = filling.filter((_, at) => keys[at] === key);
    return {
      key,
      cells: statements.flatMap(cellsOf),
      isArray: statements.some(fillsArray),
      isGiven: statements.some((statement) => isGiven(tree, statement)),
    };
  });
  const data = groups.filter(({ key, cells, isArray, isGiven }) => {
    const values = cells.map(({ value }) => value);
    if (!isArray) return isGiven;
    if (new Set(values).size < 2) return false;
    if (changed.has(key)) return true;
    if (values.every((value) => typeof value === 'string')) return isGiven;
    return !(multiplied.has(key) && isRegular(values));
  });
  // What a search looks for has to move with the cell that holds it.
  const held = new Set(data.flatMap(({ cells }) => cells.map(({ value }) => value)));
  const sought = groups.filter(
    ({ key, cells: [cell, another], isArray, isGiven }) =>
      !isArray &&
      !isGiven &&
      !changed.has(key) &&
      compared.has(key) &&
      !another &&
      cell &&
      held.has(cell.value),
  );
  return [...data, ...sought].flatMap(({ cells }) => cells);
}

/** Digits in quote marks that the main program stores or passes, unless they are weights or a table. */
function codeCellsIn({ body, routines }: SyntaxTree): Cell[] {
  const stored = body
    .filter((statement) => nameFilledBy(statement) && !fillsArray(statement))
    .flatMap((statement) => expressionsOf(statement).slice(-1));
  const passed = body
    .flatMap(expressionsOf)
    .flatMap(allExpressions)
    .flatMap((part) =>
      part.kind === 'call' && routines.some(({ name }) => name.key === part.name.key)
        ? part.args
        : [],
    );
  return [...stored, ...passed]
    .flatMap(literalsIn)
    .filter(({ value }) => isCode(value) && !isRegular([...value]))
    .map((literal) => ({ ...literal, name: '', isSingle: true }));
}

/** The data comes first, since released variants list its values in that order. */
export function cellsIn(tree: SyntaxTree): Cell[] {
  if (tree.notation.language) return [];
  const data = dataCellsIn(tree);
  const codes = codeCellsIn(tree).filter(({ span }) => !data.some((cell) => cell.span === span));
  return [...data, ...codes];
}

export const cellsInText = (source: string): Cell[] => cellsIn(parse(source).tree);

/** The program with a new value in each of its cells. Text keeps its kind of quote marks. */
export function withCells(source: string, cells: Cell[], values: Given[]): string {
  if (cells.length === 0) return source;
  const lines = splitLines(source);
  const changes = cells
    .map((cell, at) => ({ ...cell, now: values[at] ?? cell.value }))
    .filter(({ value, now }) => now !== value)
    .sort((a, b) => b.span.column - a.span.column);
  for (const { span, now } of changes) {
    const line = lines[span.line - 1] ?? '';
    const [from, to] = [span.column - 1, span.endColumn - 1];
    const keepsQuotes = typeof now === 'string' && /^['‘ꞌ]/.test(line.slice(from));
    const written = keepsQuotes ? `${line[from]}${now}${line[to - 1]}` : printLiteral(now);
    lines[span.line - 1] = line.slice(0, from) + written + line.slice(to);
  }
  return lines.join('\n');
}

/** The same text for a program and all its variants. */
export function withoutCells(source: string, tree: SyntaxTree): string {
  const cells = cellsIn(tree);
  return withCells(
    source,
    cells,
    cells.map(() => NaN),
  );
}

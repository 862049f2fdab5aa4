/** Puts a stage's values into the line as the student wrote it. */
import { expressionsIn, type ProgramState } from '../analysis/states';
import { splitLines } from '../language/lines/splitLines';
import { spelledIn } from '../language/notations';
import { printExpression } from '../language/print/printExpression';
import type { Expression } from '../language/tree/syntax';
import { allExpressions, subExpressions } from '../language/tree/walk';
import { mainExpression } from './explain';
import type { Moment } from './moment';
import type { Trace } from './trace';
import { stagesOfLine, type Stage, type Worked } from './working';

export type Piece = string | Worked;

/** A part's place in its line. A span may leave out a bracket at either end, which this takes in. */
function rangeOf({ span }: Expression, line: string): [number, number] {
  let [from, to] = [span.column - 1, span.endColumn - 1];
  let [depth, least] = [0, 0];
  for (const character of line.slice(from, to).replace(/"(\\.|[^"])*"|'[^']*'/g, '')) {
    depth += Number(character === '(') - Number(character === ')');
    least = Math.min(least, depth);
  }
  for (let count = least; count < 0; count++) from = line.lastIndexOf('(', from - 1);
  for (let count = least; count < depth; count++) to = line.indexOf(')', to) + 1;
  return [from, to];
}

const outermost = (part: Expression, stage: Stage): Worked[] => {
  const worked = stage.get(part);
  return worked ? [worked] : subExpressions(part).flatMap((inner) => outermost(inner, stage));
};

/** Whether the parts stand on this line as the tree has them. Those of `x += 1` do not. */
function isWrittenOut(wholes: Expression[], number: number, line: string): boolean {
  const parts = wholes.flatMap(allExpressions);
  const names = parts.flatMap((part) => (part.kind === 'variable' ? part : []));
  function standInOrder(siblings: Expression[], [start, end]: [number, number]): boolean {
    const ranges = siblings.map((part) => rangeOf(part, line)).sort(([a], [b]) => a - b);
    return ranges.every(
      ([from, to], at) => from < to && from >= (ranges[at - 1]?.[1] ?? start) && to <= end,
    );
  }
  return (
    parts.every(({ span }) => span.line === number) &&
    names.every((part) => line.slice(...rangeOf(part, line)).includes(part.name.text)) &&
    standInOrder(wholes, [0, line.length]) &&
    parts.every((part) => standInOrder(subExpressions(part), rangeOf(part, line)))
  );
}

function printed(whole: Expression, stage: Stage): Piece[] {
  const values: Worked[] = [];
  const text = printExpression(whole, (part) => {
    const worked = stage.get(part);
    return worked && values.push(worked) ? '\0' : undefined;
  });
  return text.split('\0').flatMap((piece, at) => [piece, ...values.slice(at, at + 1)]);
}

/**
 * A state's line at one stage. With `isBrief` it is only the expressions that change, and so is a
 * line that cannot be worked out where it stands.
 */
export function workedLine(
  state: ProgramState,
  line: string,
  stage: Stage,
  isBrief = false,
): Piece[] {
  const wholes = expressionsIn(state.work);
  const changing = wholes.filter((whole) => outermost(whole, stage).length > 0);
  if (!isWrittenOut(wholes, state.span.line, line))
    return changing.flatMap((whole, at) => [at > 0 ? ', ' : '', ...printed(whole, stage)]);

  const starts = changing.map((whole) => rangeOf(whole, line)[0]);
  const ends = wholes.map((whole) => rangeOf(whole, line)[1]);
  const values = changing
    .flatMap((whole) => outermost(whole, stage))
    .sort((a, b) => a.part.span.column - b.part.span.column);
  const pieces: Piece[] = [];
  let done = isBrief ? Math.min(...starts) : line.search(/\S/);
  for (const value of values) {
    let [from, to] = rangeOf(value.part, line);
    // Brackets that only grouped a part go with it, but those of a call stay.
    const isGrouped =
      /(^|[^\p{L}\p{N}_\s])\s*\($/u.test(line.slice(done, from)) && line[to] === ')';
    if (isGrouped && !value.text.startsWith('-')) [from, to] = [from - 1, to + 1];
    pieces.push(line.slice(done, from), value);
    done = to;
  }
  return [...pieces, line.slice(done, isBrief ? Math.max(...ends) : undefined).trimEnd()];
}

export const textOfLine = (trace: Trace, line: number): string =>
  trace.remember('lines', () => splitLines(trace.program.source))[line - 1] ?? '';

const spelled = ({ notation }: Moment, pieces: Piece[]): Piece[] =>
  pieces.map((piece) =>
    typeof piece === 'string' ? piece : { ...piece, text: spelledIn(notation, piece.text) },
  );

/** The line that runs next, with this many of its stages worked out. */
export function nextLineAt(trace: Trace, moment: Moment, count: number): Piece[] | undefined {
  const step = trace.step(moment.position + 1);
  const stage = stagesOfLine(step, moment.revealed)[count - 1];
  return (
    stage && spelled(moment, workedLine(step.state, textOfLine(trace, step.state.span.line), stage))
  );
}

/** The line that has just run, in brief: its values put in, and then what they came to. */
export function ranLineAt(trace: Trace, moment: Moment): Piece[] | undefined {
  const step = moment.ran && trace.step(moment.position);
  const [first, ...rest] = step ? stagesOfLine(step, moment.revealed) : [];
  if (!step || !first || step.state.work.kind === 'count') return undefined;
  const pieces = workedLine(step.state, textOfLine(trace, step.state.span.line), first, true);
  const main = mainExpression(step.state.work);
  const result = main && !first.has(main) && rest.at(-1)?.get(main);
  const values = pieces.map((piece) =>
    typeof piece === 'string' ? piece : { ...piece, isNew: piece.part === main },
  );
  return spelled(moment, result ? [...values, ' → ', { ...result, isNew: true }] : values);
}

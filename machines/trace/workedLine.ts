/** Puts a step's values into the line as the student wrote it. */
import { expressionsIn } from '../analysis/states';
import { splitLines } from '../language/lines/splitLines';
import { spelledIn } from '../language/notations';
import { examOf, valueIn } from '../language/print/exams';
import { printExpression } from '../language/print/printExpression';
import type { Expression } from '../language/tree/syntax';
import { subExpressions, targetsOf } from '../language/tree/walk';
import { mainExpression } from './explain';
import type { Moment } from './moment';
import type { Step } from './replay';
import type { Trace } from './trace';
import { stagesOf, type Stage, type Worked } from './working';
import { overlap, writtenParts, type Range } from './writtenParts';

export type Piece = string | Worked;

export const textOfLine = (trace: Trace, line: number): string =>
  trace.remember('lines', () => splitLines(trace.program.source))[line - 1] ?? '';

export const plainLine = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.text)).join('');

function inStandardSpelling(whole: Expression, stage: Stage): Piece[] {
  const values: Worked[] = [];
  const text = printExpression(whole, (part) => {
    const worked = stage.get(part);
    return worked && values.push(worked) ? '\0' : undefined;
  });
  return text.split('\0').flatMap((piece, at) => [piece, ...values.slice(at, at + 1)]);
}

/** A stretch of a line, with each of these values in its place. */
function withValues(line: string, [start, end]: Range, values: [Worked, Range][]): Piece[] {
  const pieces: Piece[] = [];
  let done = start;
  for (const [value, range] of values) {
    let [from, to] = range;
    if (from < done) continue;
    // Brackets that only grouped a part go with it, but those of a call stay.
    const isGrouped = /[^\p{L}\p{N}_\s]\s*\($/u.test(line.slice(0, from)) && line[to] === ')';
    if (isGrouped && from > done) [from, to] = [from - 1, to + 1];
    pieces.push(line.slice(done, from), value);
    done = to;
  }
  return [...pieces, line.slice(done, Math.max(end, done))];
}

/** Each stage of a step's line. With `isBrief`, a stage is only the expressions that change. */
export function workedLines(
  trace: Trace,
  step: Step,
  revealed: boolean,
  isBrief = false,
): Piece[][] {
  const { work, span, byHand } = step.state;
  if (byHand || step.request || (step.sentence && step.exit !== 'caught')) return [];
  const line = textOfLine(trace, span.line);
  const wholes = expressionsIn(work);
  const written = trace.remember(`written ${step.state.id}`, () =>
    writtenParts(wholes, span.line, line),
  );
  const ranges = wholes.flatMap((whole): Range[] =>
    written.has(whole) ? [written.get(whole) ?? [0, 0]] : [],
  );
  const standsApart =
    ranges.length === wholes.length &&
    !ranges.some((a) => ranges.some((b) => a !== b && overlap(a, b)));

  const targets = work.kind === 'leave' ? [] : targetsOf(work.statement);
  const isStoredIn = (whole: Expression) => whole.kind === 'variable' && targets.includes(whole);

  function valuesIn(part: Expression, stage: Stage): [Worked, Range][] {
    const [worked, range] = [stage.get(part), written.get(part)];
    return worked && range
      ? [[worked, range]]
      : subExpressions(part).flatMap((inner) => valuesIn(inner, stage));
  }

  function inPlace(stage: Stage): Piece[] {
    const values = wholes
      .flatMap((whole) => valuesIn(whole, stage))
      .sort((a, b) => a[1][0] - b[1][0]);
    if (values.length === 0) return [];
    const shown = wholes.flatMap((whole, at) => (isStoredIn(whole) ? [] : (ranges[at] ?? [])));
    const brief: Range = [Math.min(...shown), Math.max(...shown)];
    return withValues(line, isBrief ? brief : [line.search(/\S/), line.trimEnd().length], values);
  }

  /** `n += 1` has no place for n's value, so it is shown as the `n = n + 1` that it means. */
  function spelledOut(stage: Stage): Piece[] {
    const list = (parts: Expression[]) =>
      parts.flatMap((part, at) => [at > 0 ? ', ' : '', ...inStandardSpelling(part, stage)]);
    const values = list(wholes.filter((whole) => !targets.some((target) => target === whole)));
    return targets.length > 0 ? [...list(targets), ' = ', ...values] : values;
  }

  const { notation } = trace.program.tree;
  return stagesOf(step, wholes, revealed)
    .map(standsApart ? inPlace : spelledOut)
    .filter(
      (pieces, at, all) => pieces.length > 0 && plainLine(pieces) !== plainLine(all[at - 1] ?? []),
    )
    .map((pieces) =>
      pieces.map((piece) =>
        typeof piece === 'string'
          ? piece
          : { ...piece, text: valueIn(examOf({ notation }), spelledIn(notation, piece.text)) },
      ),
    );
}

/** The line that runs next, with this many of its stages worked out. */
export const nextLineAt = (trace: Trace, { position, revealed }: Moment, count: number) =>
  workedLines(trace, trace.step(position + 1), revealed)[count - 1];

/** The line that has just run, in brief: its values put in, and then what they came to. */
export function ranLineAt(trace: Trace, { ran, position, revealed }: Moment): Piece[] | undefined {
  if (!ran || ran.state.work.kind === 'count') return undefined;
  const [first, ...rest] = workedLines(trace, trace.step(position), revealed, true);
  const main = mainExpression(ran.state.work);
  const isMain = (piece: Piece): piece is Worked =>
    typeof piece !== 'string' && piece.part === main;
  if (!first) return undefined;
  // A line with several values, such as an OUTPUT, shows what each came to.
  if (!main)
    return (rest.at(-1) ?? first).map((piece) =>
      typeof piece === 'string' ? piece : { ...piece, isNew: false },
    );
  const result = first.some(isMain) ? undefined : rest.at(-1)?.find(isMain);
  const values = first.map((piece) =>
    typeof piece === 'string' ? piece : { ...piece, isNew: isMain(piece) },
  );
  return result ? [...values, ' → ', { ...result, isNew: true }] : values;
}

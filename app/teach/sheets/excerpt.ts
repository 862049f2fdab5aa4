/** The lines of a program that a sheet prints. */
import type { Scope } from '@/machines/analysis/scopes';
import { mark, type PreparedExercise } from '@/machines/exercises/prepare';
import { splitLines } from '@/machines/language/lines/splitLines';
import { withoutLineNumbers } from '@/machines/language/lines/withoutLineNumbers';
import { ADDED_COMMENT } from '@/machines/language/notationComment';
import { isPrinted } from '@/machines/exercises/given/addedLines';
import { statesBetween } from '@/machines/trace/moment';
import { viewOf } from '@/app/_workbench/exercises/kindViews';

export interface Excerpt {
  /** Unbroken runs of the program, without their blank lines. */
  passages: { line: number; text: string }[][];
  /** Routines that run but only draw. */
  leftOut: string[];
  /** The main program and routines that run in those lines. */
  scopes: Scope[];
}

/** A program up to this long is printed whole. */
const SHORT_PROGRAM = 36;

/**
 * A long program is cut into sections at its routines and handout steps. Whole sections are kept,
 * with the branches not taken, since a list of just the lines that run would be the answer.
 */
export function excerptFor(prepared: PreparedExercise): Excerpt {
  const { trace, exercise } = prepared;
  const { source, tree, displayRoutines } = trace.program;
  const { stretch } = exercise.scenario;
  // The sheet has its own line numbers, and its own places for the notation and given values.
  const texts = splitLines(withoutLineNumbers(source.replace(ADDED_COMMENT, '')));
  const lines = texts.flatMap((text, at) =>
    isPrinted(text) && !tree.givenLines?.includes(at + 1) ? { line: at + 1, text } : [],
  );

  const states = [...statesBetween(trace, stretch.from, stretch.to + 1)];
  const needed = [
    ...mark(prepared, []).items.map(({ line }) => line),
    ...(viewOf(prepared.kind).sheet?.lines?.(prepared) ?? []),
    ...[stretch.from, stretch.to].flatMap((at) => trace.stateAt(at)?.span.line ?? []),
  ];
  const drawing = new Map<string, number>();
  for (const { scope, span } of states) {
    const { routine } = scope;
    if (routine && displayRoutines.has(routine)) drawing.set(routine.name.text, span.line);
    else needed.push(span.line);
  }

  const headings = new Set(tree.handoutSteps.map(({ line }) => line));
  const routines = tree.routines.map(({ span: { line } }) => line - Number(headings.has(line - 1)));
  const starts = [...headings, ...routines];
  const sectionOf = (line: number) =>
    lines.length <= SHORT_PROGRAM ? 0 : starts.filter((start) => start <= line).length;
  const sections = new Set(needed.map(sectionOf));

  const passages: Excerpt['passages'] = [[]];
  for (const each of lines) {
    if (sections.has(sectionOf(each.line))) passages.at(-1)?.push(each);
    else if (passages.at(-1)?.length) passages.push([]);
  }
  const printed = states.filter(({ span }) => sections.has(sectionOf(span.line)));
  return {
    scopes: [...new Set(printed.map(({ scope }) => scope))],
    passages: passages.filter(({ length }) => length > 0),
    leftOut: [...drawing].flatMap(([name, line]) => (sections.has(sectionOf(line)) ? [] : name)),
  };
}

import type { PreparedExercise } from '@/machines/exercises/prepare';
import { splitLines } from '@/machines/language/lines/splitLines';
import { viewOf } from '@/app/_workbench/exercises/kindViews';
import { excerptFor } from './excerpt';

const tidy = (lines: string[]) =>
  lines.map((line) => line.replace(/\/\/.*|\s|\.\.\./g, '')).filter(Boolean);

/** The lines of a program that a student has to come up with. */
function answerTo(sheet: PreparedExercise): string[] {
  if ('puzzle' in sheet)
    return sheet.kind === 'gap'
      ? [sheet.gap.left + sheet.puzzle.key[0] + sheet.gap.right]
      : sheet.puzzle.key;
  return sheet.kind === 'bug' ? splitLines(sheet.exercise.scenario.bug?.fix ?? '') : [];
}

const printedOn = (sheet: PreparedExercise): string[] =>
  viewOf(sheet.kind).sheet?.hidesProgram
    ? splitLines(sheet.exercise.scenario.run.program)
    : excerptFor(sheet)
        .passages.flat()
        .map(({ text }) => text);

/** The places of the sheets whose answer another prints. Of two that print each other's, the first stays. */
export function givenAway(sheets: (PreparedExercise | undefined)[]): number[] {
  const printed = sheets.map((sheet) => new Set(sheet && tidy(printedOn(sheet))));
  const exposed: number[] = [];
  for (const [at, sheet] of [...sheets.entries()].reverse()) {
    const answer = tidy(sheet ? answerTo(sheet) : []);
    const isShown = (lines: Set<string>, other: number) =>
      other !== at && !exposed.includes(other) && answer.every((line) => lines.has(line));
    if (answer.length > 0 && printed.some(isShown)) exposed.unshift(at);
  }
  return exposed;
}

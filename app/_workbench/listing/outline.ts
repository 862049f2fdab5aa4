import type { Program } from '@/machines/compile/compile';
import { splitLines } from '@/machines/language/lines/splitLines';
import { withoutRealLanguage } from '@/machines/language/realLanguages';
import type { HandoutStep, Routine } from '@/machines/language/tree/syntax';
import { allStatements } from '@/machines/language/tree/walk';

/** What the listing knows of a line before anything has run. */
export interface OutlineLine {
  line: number;
  text: string;
  runs: boolean;
  isByHand: boolean;
  band?: HandoutStep;
  opens?: HandoutStep;
  routine?: Routine;
}

const lastLineOf = (routine: Routine): number =>
  routine.end?.line ?? allStatements(routine.body).at(-1)?.span.line ?? routine.span.line;

export function outline({ source, tree, states }: Program): OutlineLine[] {
  const running = new Set(states.map(({ span }) => span.line));
  const english = new Set(states.flatMap(({ span, byHand }) => (byHand ? span.line : [])));
  const openings = new Map(tree.handoutSteps.map((step) => [step.line, step]));
  let band: HandoutStep | undefined;
  const lines = splitLines(withoutRealLanguage(source).trimEnd()).map((text, at): OutlineLine => {
    const line = at + 1;
    band = openings.get(line) ?? band;
    const runs = running.has(line);
    return {
      line,
      text,
      runs,
      isByHand: english.has(line),
      band,
      opens: runs ? undefined : openings.get(line),
    };
  });
  for (const routine of tree.routines) {
    for (const line of lines.slice(routine.span.line - 1, lastLineOf(routine))) {
      line.routine = routine;
    }
  }
  return lines;
}

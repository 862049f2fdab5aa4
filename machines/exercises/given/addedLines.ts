import type { Program } from '../../compile/compile';
import { splitLines } from '../../language/lines/splitLines';
import { SUPPLIED_COMMENT } from '../../language/print/exams';
import { realLanguageOf } from '../../language/realLanguages';

/** A sheet has no blank lines, and names its notation in its heading. */
export const isPrinted = (line: string): boolean =>
  !SUPPLIED_COMMENT.test(line) &&
  !realLanguageOf(line) &&
  !/^\s*((\/\/|#)\s*notation\s*[:=].*)?$/i.test(line);

/** The lines after a scenario's code, which carry its notes, its notation and perhaps its given values. */
export function addedLines({ source, tree }: Program, withGiven = true): number[] {
  const lines = splitLines(source);
  const last = lines.findLastIndex(
    (text, at) => isPrinted(text) && !(withGiven && tree.givenLines?.includes(at + 1)),
  );
  return lines.map((_, at) => at + 1).slice(last + 1);
}

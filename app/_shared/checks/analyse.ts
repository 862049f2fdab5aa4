import type { FileContent } from '@/content/formats/givenFiles';
import { programIn } from '@/content/formats/programIn';
import {
  checkSubmission,
  unopened,
  withAssumption,
  type CheckSetting,
} from '@/content/submissions';
import type { Report } from '@/machines/checks/report';
import { compile } from '@/machines/compile/compile';
import { likelyNotation } from '@/machines/language/editing/likelyNotation';
import {
  notationOf,
  withDefaultNotation,
  withLikelyNotation,
} from '@/machines/language/editing/notationChoice';
import type { NotationName } from '@/machines/language/notations';
import { parse } from '@/machines/language/parse';
import { examOf } from '@/machines/language/print/exams';
import type { Diagnostic, StandardSpelling, Span } from '@/machines/language/tree/syntax';
import { compileByHand } from '@/machines/compile/byHand/compileByHand';
import { diagnosticIn, readingsIn } from '@/machines/rewrite/messages';

export interface Job extends CheckSetting {
  program: string | FileContent;
  /** For a program that names none. It is added to the text, which comes back as `source`. */
  notation?: NotationName;
  /** It has come from outside, so with no `notation` it is read in the one that it looks like. */
  isFile?: boolean;
}

export interface Analysis {
  /** Nothing, for a file that could not be opened. */
  source?: string;
  report: Report;
  diagnostics: Diagnostic[];
  /** The lines that a run traces by hand. */
  english?: Span[];
  readings: StandardSpelling[];
  /** The board whose marks the program bears, if it has no notation. */
  likelyNotation?: NotationName;
}

export function analyse({ program, notation, isFile, ...setting }: Job): Analysis {
  const read = typeof program === 'string' ? { text: program } : programIn(program);
  if ('problem' in read) return { report: unopened(read.problem), diagnostics: [], readings: [] };
  const guess = isFile && !notation ? withLikelyNotation(read.text) : undefined;
  const text = guess?.source ?? withDefaultNotation(read.text, notation);
  const parsed = parse(text);
  const compiled = compile(text, parsed);
  const { diagnostics, errors, states } = compileByHand(text);
  const english = new Map(
    states.flatMap(({ byHand, span }) => (byHand ? [[span.line, span]] : [])),
  );
  const report = withAssumption(checkSubmission(compiled, setting), read.assumption);
  const isRealCode = report.errors.some(({ code }) => code === 'real-code');
  const exam = examOf(parsed.tree);
  return {
    source: text,
    report: { ...report, isTraceable: english.size > 0 && errors.length === 0 },
    // Real code that happens to compile still runs, but the editor says why it is not checked.
    diagnostics: isRealCode ? report.errors : diagnostics.map((each) => diagnosticIn(exam, each)),
    english: [...english.values()],
    readings: readingsIn(exam, parsed.readings, text),
    likelyNotation:
      notationOf(text) || isRealCode || parsed.tree.notation.language
        ? undefined
        : likelyNotation(text),
  };
}

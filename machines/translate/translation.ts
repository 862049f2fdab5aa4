/** What the writers of all code languages share. */
import { TooComplex } from '../analysis/inference';
import type { Program } from '../compile/compile';
import type { Span } from '../language/tree/syntax';

export interface CodeLine {
  text: string;
  /** The line of pseudocode that it does the work of. */
  line?: number;
  /** It is an import, a helper or the like, which a worksheet leaves out. */
  isSupport?: boolean;
  /** It lists words that the game may draw. */
  holdsWords?: boolean;
}

export type Translation =
  { lines: CodeLine[]; problem?: undefined } | { problem: { span: Span; message: string } };

/** Thrown where the code would not behave as the pseudocode does. The message says what to change. */
export class Untranslatable extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

/** Gives the lines that `write` makes, or the reason why there can be none. */
export function tryToTranslate(program: Program, write: () => CodeLine[]): Translation {
  const [error] = program.errors;
  if (error) return { problem: error };
  const { language } = program.tree.notation;
  if (language) {
    const message = `This is ${language} already. Only pseudocode can be written in another language.`;
    return { problem: { span: { line: 1, column: 1, endColumn: 1 }, message } };
  }
  const english = program.states.find(({ byHand }) => byHand);
  if (english) {
    const message =
      'This line is English, so it can only be traced by hand. Write it as pseudocode to get code.';
    return { problem: { span: english.span, message } };
  }
  try {
    return { lines: write() };
  } catch (problem) {
    if (problem instanceof Untranslatable || problem instanceof TooComplex) return { problem };
    throw problem;
  }
}

export const asSupport = (lines: (string | CodeLine)[]): CodeLine[] =>
  lines.map((line) => ({ ...(typeof line === 'string' ? { text: line } : line), isSupport: true }));

export const codeText = (lines: CodeLine[]): string =>
  lines.map(({ text }) => `${text}\n`).join('');

/** The words to offer while a line is typed, and what the one at the cursor means. */
import { BUILT_INS } from '@/machines/compile/builtIns/builtIns';
import { signatureOf } from '@/machines/compile/meaning';
import { colourLine } from '@/machines/language/editing/colour';
import { KEYWORDS } from '@/machines/language/editing/keywords';
import type { Exam } from '@/machines/language/print/exams';
import { meaningIn } from '@/machines/rewrite/help';
import { vocabularyOf } from '@/machines/rewrite/supplied';

const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

export function namesIn(lines: string[]): Set<string> {
  const names = lines
    .flatMap((line) => colourLine(line))
    .flatMap(({ text, kind }) =>
      kind === 'plain' || kind === 'function' ? (text.replace(/<.*>/, '').match(NAME) ?? []) : [],
    );
  return new Set(names.filter((name) => !BUILT_INS.has(name)));
}

export const wordsOfLanguage = (
  exam: Exam | undefined,
): { word: string; example?: string; isFunction?: true }[] =>
  exam
    ? [...vocabularyOf(exam)].map((word) => ({ word }))
    : [
        ...KEYWORDS,
        ...[...BUILT_INS.keys()].map((word) => ({
          word,
          example: signatureOf(word),
          isFunction: true as const,
        })),
      ];

/** Of what the cursor is in, or else of what it has just passed. */
export function meaningNear(line: string, column: number, exam?: Exam) {
  const passed = line.slice(0, column - 1).trimEnd();
  const at = (text: string, place: number) => meaningIn(exam, text, place, () => false);
  // A function's key leaves it with no bracket yet.
  const bracket = /[A-Z]{2}$/.test(passed) ? '(' : '';
  return at(line, column) ?? at(line, passed.length) ?? at(passed + bracket, passed.length);
}

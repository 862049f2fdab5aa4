import { LIMITS, withCommas } from './limits';
import type { Diagnostic, Span } from './tree/syntax';

/** The words of every diagnostic that reading a program can give. */

type Fix = Diagnostic['fix'];

const error = (code: string, span: Span, message: string, fix?: Fix): Diagnostic => ({
  severity: 'error',
  code,
  span,
  message,
  ...(fix && { fix }),
});
export const warning = (...details: Parameters<typeof error>): Diagnostic => ({
  ...error(...details),
  severity: 'warning',
});
const addAfter = (span: Span, text: string, title = `Add ${text.trim()}`): Fix => ({
  title,
  span: { ...span, column: span.endColumn },
  text,
});
const TOP = { line: 1, column: 1, endColumn: 1 };

export const tooManyLines = () =>
  error('too-large', TOP, `A program can have at most ${withCommas(LIMITS.programLines)} lines.`);

export const tooManyBytes = () =>
  error('too-large', TOP, `A program can be at most ${LIMITS.programBytes / 1000} kB.`);

export const tooDeep = (span: Span) =>
  error(
    'too-deep',
    span,
    `This is nested more than ${LIMITS.nesting} deep, which is the limit. Split it into smaller parts.`,
  );

export const chainTooLong = (span: Span) =>
  error(
    'too-deep',
    span,
    `This has more than ${LIMITS.nesting} operators in a row, which is the limit. Split it into smaller parts.`,
  );

export const numberTooLarge = (span: Span) =>
  error(
    'number-too-large',
    span,
    `This number is too large to hold exactly. The limit is ${withCommas(Number.MAX_SAFE_INTEGER)}.`,
  );

export const unreadable = (span: Span, example?: string) =>
  error(
    'unreadable',
    span,
    example
      ? `I can't run this line. Try writing it like this one: ${example}`
      : "I can't run this line, because it is not in any form that I know.",
  );

export const isPlainEnglish = (span: Span) =>
  error('english', span, 'Words in angle brackets are plain English, which only a person can run.');

export const randomAccess = (span: Span) =>
  error(
    'unsupported',
    span,
    'Random-access files are not supported. Use a text file, opened for READ, WRITE or APPEND.',
  );

export const misspeltKeyword = (span: Span, written: string, keyword: string) =>
  error('misspelt-keyword', span, `I don't know the word ${written}. Did you mean ${keyword}?`, {
    title: `Change to ${keyword}`,
    span,
    text: keyword,
  });

export const unclosedText = (span: Span, quote: string) =>
  error(
    'unclosed-text',
    span,
    `This text has no closing quote mark. Add ${quote} where it ends.`,
    addAfter(span, quote),
  );

export const unopenedText = (span: Span) =>
  error('unclosed-text', span, 'Text needs a quote mark at each end. Add one where it begins.');

export const unclosedBracket = (span: Span, opening: string, closing: string, last: Span) =>
  error(
    'unclosed-bracket',
    span,
    `This ${opening} is never closed. Add ${closing} where it ends.`,
    addAfter(last, closing),
  );

export const extraBracket = (span: Span, bracket: string) =>
  error('extra-bracket', span, `This ${bracket} has no opening bracket to go with it.`, {
    title: `Remove ${bracket}`,
    span,
    text: '',
  });

export const missingValue = (span: Span, after: string) =>
  error(
    'missing-value',
    span,
    `Something is missing after ${after}. Add a value or a name.${after === '&' ? ' Text goes in quote marks.' : ''}`,
  );

export const doubleEquals = (span: Span) =>
  error('double-equals', span, '== compares two values. To store a value, use one =.', {
    title: 'Change to =',
    span,
    text: '=',
  });

export const gridWithoutRows = (span: Span) =>
  error('grid-without-rows', span, 'Put each row in square brackets, like this: [[1, 2], [3, 4]]');

export const commentNotDivision = (span: Span, text: string) =>
  warning('comment-not-division', span, '// begins a comment. To divide whole numbers, use DIV.', {
    title: 'Change to DIV',
    span,
    text,
  });

export const unclearArrow = (span: Span) =>
  warning(
    'unclear-arrow',
    span,
    'I read all these dashes as one arrow. If the last is a minus sign, put a space before it.',
    { title: 'Make it a minus sign', span, text: '<- -' },
  );

export const indexTwice = (span: Span) =>
  warning(
    'index-twice',
    span,
    'This index is worked out twice, and could differ the second time. SET it on a line of its own first.',
  );

export const sentenceWorkedOut = (span: Span, quoted: string) =>
  warning(
    'unquoted-sentence',
    span,
    'These words include a variable, so I will show a value and not the words. Text goes in quote marks.',
    { title: 'Add quote marks', span, text: quoted },
  );

export const noFallThrough = (span: Span) =>
  warning(
    'no-fall-through',
    span,
    'This branch has no break, but it will not run on into the next one. Copy in any lines that they share.',
  );

export const tangledBreak = (span: Span) =>
  error(
    'tangled-break',
    span,
    'I cannot follow a break that is this deep inside a branch. Use ELSE to skip the lines after it.',
  );

/** `advice` is for words that hold a variable, whose value may be what was wanted. */
export const unquotedText = (span: Span, quoted: string, advice = 'Text goes in quote marks.') =>
  warning('unquoted-text', span, `I will show these words as they are. ${advice}`, {
    title: 'Add quote marks',
    span,
    text: quoted,
  });

/**
 * `last` is the line that the block seems to end on; `margin` is the block's own indentation.
 * `mark` is the line that it should end after, where the program's comments tell.
 */
export function unclosedBlock(
  span: Span,
  word: string,
  closer: string,
  last: Span,
  margin: string,
  mark?: Span,
) {
  const where = `after line ${(mark ?? last).line}`;
  // An empty block gets a blank line to write on.
  const room = !mark && last.line === span.line ? `\n${margin}  ` : '';
  return error(
    'unclosed-block',
    span,
    `The ${word} on line ${span.line} is never closed. Add ${closer} ${mark ? where : room ? 'after the lines that go inside it' : 'after its last line'}.`,
    addAfter(mark ?? last, `${room}\n${margin}${closer}`, `Add ${closer} ${where}`),
  );
}

export const closedByIndentation: typeof unclosedBlock = (span, word, closer, last, ...rest) => ({
  ...unclosedBlock(span, word, closer, last, ...rest),
  severity: 'warning',
  code: 'closed-by-indentation',
  message: `The ${word} on line ${span.line} has no ${closer}, so I went by its indentation: it ends after line ${last.line}.`,
});

export const missingUntil = (span: Span) =>
  error(
    'unclosed-block',
    span,
    `The loop on line ${span.line} is never closed. End it with UNTIL and the condition for stopping.`,
  );

export const stray = (span: Span, word: string, opener: string) =>
  error('stray-keyword', span, `This ${word} has no ${opener} to belong to.`);

export const closedTooSoon = (span: Span, word: string, line: number) =>
  error(
    'stray-keyword',
    span,
    `The ENDIF on line ${line} ends the IF too soon. Move it below the ${word} part.`,
  );

export const strayCloser: typeof stray = (span, word, opener) => ({
  ...stray(span, word, opener),
  fix: { title: `Remove this ${word}`, span, text: '' },
});

export const wrongCloser = (span: Span, word: string, line: number, closer: string) =>
  error(
    'wrong-closer',
    span,
    `The ${word} on line ${line} is still open. Did you mean ${closer}?`,
    {
      title: `Change to ${closer}`,
      span,
      text: closer,
    },
  );

export const wrongCounter = (span: Span, counter: string, line: number) =>
  error('wrong-counter', span, `The FOR on line ${line} counts with ${counter}.`, {
    title: `Change to ${counter}`,
    span,
    text: counter,
  });

export const afterElse = (span: Span, line: number) =>
  error(
    'after-else',
    span,
    `The ELSE on line ${line} is for everything else, so it must come last. Move this part above it.`,
  );

export const missingLabel = (span: Span) =>
  error('missing-label', span, 'Inside a CASE, begin with a value and a colon: 1 : OUTPUT "One"');

export const notAField = (span: Span) =>
  error('not-a-field', span, 'A TYPE holds only its fields, such as DECLARE Score : INTEGER');

export const misleadingIndentation = (span: Span, word: string, line: number) =>
  warning(
    'misleading-indentation',
    span,
    `This line is inside the ${word} on line ${line}, but its indentation makes it look outside.`,
  );

export const unevenIndentation = (span: Span, inside: boolean, word: string, line: number) =>
  warning(
    'uneven-indentation',
    span,
    inside
      ? `This line is inside the ${word} on line ${line}. Indent it to show that.`
      : `This line comes after the end of the ${word} on line ${line}. Move it left to show that.`,
  );

export const skippedHeading = (span: Span) =>
  warning(
    'heading',
    span,
    'I took this line for a heading or a note, and will not run it. Put // before it to say so.',
    {
      title: 'Make it a comment',
      span: { ...span, endColumn: span.column },
      text: '// ',
    },
  );

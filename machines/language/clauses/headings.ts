import { isUnreadable } from './clause';
import { skippedHeading } from '../problems';
import type { ReadLine } from './readLine';
import type { Comment, Span } from '../tree/syntax';

const TITLE_WORDS =
  /pseudo ?code|assignment|university|college|school|^(name|author|student|date|course|class|title|teacher|instructor|professor|module|purpose|description)\b|\d[/.-]\d+[/.-]\d|\b20\d\d\b/i;
const isTitleCase = (text: string) =>
  text.split(/\s+/).every((word) => /^(\P{Ll}|(of|the|and|or|for)$)/u.test(word));
const KEYWORD =
  /^(declare|const|set\b|let\b|(user)?input|output|print|display|get\b|read\b|call\b)/i;
const SOURCES = /^\W*(references?|sources?|works cited|bibliography)\W*$/i;

const NOT_A_LABEL = /\b(is|not|when|if|try|except|catch|finally|case|until|while|keep|each)\b/i;

/** `Main game loop:` names what follows it, and a template's to-do line says what to write there. */
function isNote(read: ReadLine, text: string | undefined, whole: string): boolean {
  if (/^\s*todo:/i.test(whole)) return text !== undefined || whole.trimEnd().endsWith('.');
  const isLabel = text && text.length < 50 && /^[\p{L}\d /&-]+:$/u.test(text);
  return !!isLabel && !read.clauses[0]?.unread && !NOT_A_LABEL.test(text);
}

const textOf = ({ clauses: [first] }: ReadLine) =>
  first?.bracketed
    ? undefined
    : first?.role === 'statement' && first.statement.kind === 'unreadable'
      ? first.statement.text
      : first?.unread?.text;

function skip(read: ReadLine, span: Span, text: string, comments: Comment[]): void {
  comments.push({ span, text, trailing: false });
  read.clauses = [];
  read.diagnostics = [skippedHeading(span)];
}

/** Turns a line into a comment if it is a note among the code. */
export function dropNote(read: ReadLine, texts: string[], comments: Comment[]): void {
  const span = read.clauses[0]?.span;
  const whole = (span && texts[span.line - 1]) ?? '';
  if (!span || !isNote(read, textOf(read), whole)) return;
  const column = whole.search(/\S/) + 1;
  skip(
    read,
    { line: span.line, column, endColumn: whole.trimEnd().length + 1 },
    whole.trim(),
    comments,
  );
}

/**
 * Turns the title above a program, and the notes below it, into comments. Only lines that cannot
 * run are touched, and only outside START and END or where they look like a title.
 */
export function dropHeadings(reads: ReadLine[], comments: Comment[]): void {
  const has = (role: string) => (read: ReadLine) => read.clauses[0]?.role === role;
  const firstCode = reads.findIndex(({ clauses }) =>
    clauses.some((it) => it.bracketed ?? (!isUnreadable(it) && !it.unread)),
  );
  if (firstCode < 0) return;
  const lastCode = reads.findLastIndex((read) => read.clauses[0] && textOf(read) === undefined);
  const hasStart = reads.slice(firstCode, firstCode + 1).some(has('start'));
  const hasEnd = reads.slice(lastCode, lastCode + 1).some(has('end'));
  const lastLine = reads[lastCode]?.clauses[0]?.span.line ?? 0;
  let sourcesLine = comments.find(
    ({ text, span }) => span.line > lastLine && text.length < 60 && SOURCES.test(text),
  )?.span.line;

  reads.forEach((read, index) => {
    const text = textOf(read);
    const span = read.clauses[0]?.span;
    if (
      text === undefined ||
      !span ||
      (index > firstCode && index < lastCode) ||
      KEYWORD.test(text)
    )
      return;
    const isShort = text.length < 120;
    if (index > lastCode && isShort && SOURCES.test(text)) sourcesLine ??= span.line;
    const isHeading =
      index < firstCode
        ? hasStart ||
          (isShort &&
            (TITLE_WORDS.test(text) ||
              (!read.clauses[0]?.unread && /\p{Ll}/u.test(text) && isTitleCase(text))))
        : hasEnd || span.line >= (sourcesLine ?? Infinity);
    if (isHeading) skip(read, span, text, comments);
  });
}

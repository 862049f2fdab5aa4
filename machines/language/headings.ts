import { isUnreadable } from './clause';
import { skippedHeading } from './problems';
import type { ReadLine } from './readLine';
import type { Comment } from './syntax';

const TITLE_WORDS =
  /pseudo ?code|assignment|university|college|school|^(name|author|student|date|course|class|title|teacher|instructor|professor|module|purpose|description)\b|\d[/.-]\d+[/.-]\d|\b20\d\d\b/i;
const isTitleCase = (text: string) =>
  text.split(/\s+/).every((word) => /^(\P{Ll}|(of|the|and|or|for)$)/u.test(word));
const KEYWORD = /^(declare|const|set\b|let\b|input|output|print|display|get\b|read\b|call\b)/i;
const SOURCES = /^\W*(references?|sources?|works cited|bibliography)\W*$/i;

/**
 * Turns the title above a program, and the notes below it, into comments. Only lines that cannot
 * run are touched, and only outside START and END or where they look like a title.
 */
export function dropHeadings(reads: ReadLine[], comments: Comment[]): void {
  const textOf = ({ clauses: [first] }: ReadLine) =>
    first?.role === 'statement' && first.statement.kind === 'unreadable'
      ? first.statement.text
      : first?.unread?.text;
  const has = (role: string) => (read: ReadLine) => read.clauses[0]?.role === role;
  const firstCode = reads.findIndex(({ clauses }) =>
    clauses.some((it) => !isUnreadable(it) && !it.unread),
  );
  if (firstCode < 0) return;
  const lastCode = reads.findLastIndex((read) => textOf(read) === undefined);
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
    if (!isHeading) return;
    comments.push({ span, text, trailing: false });
    read.clauses = [];
    read.diagnostics = [skippedHeading(span)];
  });
  comments.sort((a, b) => a.span.line - b.span.line);
}

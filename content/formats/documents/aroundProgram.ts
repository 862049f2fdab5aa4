/** Tells the program in a text or document from the name, headings, write-up and sign-off around it. */
import { parse } from '@/machines/language/parse';
import type { Span } from '@/machines/language/tree/syntax';
import { hasText, looksLikeCode, textOf, type Line } from './document';
import { mayBeAStepOf } from './mayBeAStep';

/** The teacher's question, which would otherwise be read as an OUTPUT. */
const QUESTION = /^[^"“'‘]{0,20}\b(write|design|create) (an?|the|some) (algorithm|program|pseudo)/i;
/** A common title, which would otherwise be read as a declaration or a step. */
const GAME_TITLE = /^\W{0,4}(random )?number (\w+ )?game\W{0,4}$/i;

/** Such as IT-140 Module Four, which would otherwise be read as a mistyped IF. */
const COURSE_CODE =
  /^(?!(ADD|SET|LET|FOR|END|IF|DO|GOTO|CASE|WHEN|WAIT|LOOP|SAY|SHOW|GET|PUT|READ)\b)[A-Z]{2,4}[- ]?\d{3,4}\w?\b[^=<>←"“]*$/;
const HEAD_LINES = 10;

const titled = (titles: string) =>
  new RegExp(`^[\\W\\d]{0,12}((my|the) )?(${titles})\\W{0,4}$`, 'i');
const PROGRAM_TITLE = titled('pseudo[ -]?code|algorithm|code|solution|answer');
const WRITE_UP_TITLE = titled(
  'test(s|ing| plan| table| data| cases)?|trace table|evaluation|reflection|conclusion|explanation|' +
    'introduction|description|problem|requirements|flow ?chart|python( code| version)?|references|notes',
);
const NUMBERED_TITLE = titled('(task|question|exercise|part|q) ?\\d+\\w?');
/** Not "Thanks for playing", which the program may be meant to say. */
const SIGN_OFF =
  /^\W?((many )?thanks?( you)?(,? (sir|miss|(mrs?|ms|dr|prof\w*)\b.*|for (reading|marking).*))?\W*$|((kind|best) )?(regards|wishes)\b|(yours )?sincerely\b|(submitted|written) by\b|sent from my\b)/i;

/** As a student would write it in a program, and not in a heading such as "Input validation". */
const PLAINLY_CODE = /^\W*[A-Z]{2,}\b.*[a-z]|[=←"“(]|<-|^\W*(END|ELSE|REPEAT|START|BEGIN)[A-Z ]*$/;

const COMMENT_OR_FENCE = /^\s*(\/\/|#|```|~~~)/;

/** The places, from 0, of the lines that the parser cannot run, and of those that it passes over. */
function parseLines(lines: Line[]): { unread: Set<number>; comments: Set<number> } {
  const code = lines.map((line) => (line.role === 'aside' ? { ...line, text: '' } : line));
  const { diagnostics, tree } = parse(textOf({ lines: code }));
  const unread = diagnostics.filter(({ code }) => code === 'unreadable' || code === 'heading');
  const comments = tree.comments.filter(({ trailing }) => !trailing);
  const placesOf = (all: { span: Span }[]) => new Set(all.map(({ span }) => span.line - 1));
  return { unread: placesOf(unread), comments: placesOf(comments) };
}

function findHeadings(lines: Line[], unread: Set<number>): boolean[] {
  const written = lines.filter(hasText);
  // Bold marks nothing out where most lines are bold.
  const boldCounts = written.filter(({ isBold }) => isBold).length * 2 < written.length;
  return lines.map((line, at) => {
    const text = line.text.trim();
    if (!text || line.role === 'aside') return false;
    if (line.role === 'heading') return unread.has(at) || !PLAINLY_CODE.test(text);
    if (!unread.has(at)) return false;
    if (boldCounts && line.isBold && text.length < 60 && !looksLikeCode(line)) return true;
    return [PROGRAM_TITLE, WRITE_UP_TITLE, NUMBERED_TITLE].some((title) => title.test(text));
  });
}

/**
 * The lines under a heading such as "Evaluation", or above one such as "Pseudocode". A sentence there
 * may well begin with If or Output, so only a keyword in capitals shows that a part is code after all,
 * or an assignment above the program.
 */
function findWriteUp(lines: Line[], isHeading: boolean[]): boolean[] {
  const starts = lines.flatMap((_, at) => (at === 0 || isHeading[at] ? at : []));
  const isTitled = (at: number, title: RegExp) =>
    isHeading[at] && title.test(lines[at]?.text ?? '');
  const programAt = starts.find((at) => isTitled(at, PROGRAM_TITLE)) ?? 0;
  return starts.flatMap((start, index) => {
    const part = lines.slice(start, starts[index + 1]);
    const code = start < programAt ? /^\s*([A-Z]{2}|\w+ ?(=|←|<-))/ : /^\s*[A-Z]{2}/;
    const hasCode = part.some((line) => !line.role && code.test(line.text) && looksLikeCode(line));
    const isWriteUp = !hasCode && (start < programAt || !!isTitled(start, WRITE_UP_TITLE));
    return part.map(() => isWriteUp);
  });
}

/** The places of the lines that are no part of the program. */
export function linesAroundProgram(lines: Line[]): Set<number> {
  const { unread, comments } = parseLines(lines);
  const isText = (line: Line, at: number) =>
    hasText(line) && !COMMENT_OR_FENCE.test(line.text) && (unread.has(at) || !comments.has(at));
  const isHeading = findHeadings(lines, unread);
  const isWriteUp = findWriteUp(lines, isHeading);
  const isApart = lines.map(
    ({ role, text }, at) =>
      role === 'aside' ||
      isHeading[at] ||
      isWriteUp[at] ||
      QUESTION.test(text) ||
      GAME_TITLE.test(text) ||
      (at < HEAD_LINES && COURSE_CODE.test(text)),
  );
  const runs = lines.map((line, at) => isText(line, at) && !isApart[at] && !unread.has(at));
  const [first, last] = [runs.indexOf(true), runs.lastIndexOf(true)];
  // With no program to be found, every line is left for the parser to speak of.
  if (first < 0) return new Set();

  const mayBeAStep = mayBeAStepOf(lines.filter((_, at) => runs[at]));
  const lastHeadingAbove = isHeading.slice(0, first).lastIndexOf(true);
  const start = lines.findIndex(
    (line, at) =>
      at === first ||
      (at > lastHeadingAbove && isText(line, at) && !isApart[at] && mayBeAStep(line)),
  );
  // A name at the foot is known by being at the head too.
  const head = new Set(lines.slice(0, start).flatMap((line) => (hasText(line) ? line.text : [])));
  const end = lines.findIndex(
    ({ text }, at) => at > last && (isHeading[at] || SIGN_OFF.test(text) || head.has(text)),
  );
  const isAround = (line: Line, at: number) =>
    isApart[at] || at < start || (end >= 0 && at >= end && !mayBeAStep(line));
  return new Set(lines.flatMap((line, at) => (isText(line, at) && isAround(line, at) ? at : [])));
}

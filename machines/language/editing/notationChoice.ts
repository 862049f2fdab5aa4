/** Reading and changing the notation of a program's text. */
import { LIMITS } from '../limits';
import { readSource } from '../lines/sourceLines';
import { splitLines } from '../lines/splitLines';
import {
  ADDED_COMMENT,
  commentFor,
  notationComments,
  type NotationComment,
} from '../notationComment';
import { notationNamed, type NotationName } from '../notations';
import { parse } from '../parse';
import { languageOf } from '../realCode';
import { realLanguageOf } from '../realLanguages';
import { allStatements, keysReadIn, keysSetIn } from '../tree/walk';
import { hasSetLines, likelyNotation, soleNotation } from './likelyNotation';
import { isComment } from './typing';

const commentsIn = (source: string): NotationComment[] =>
  /notation/i.test(source) && !realLanguageOf(source)
    ? notationComments(readSource(splitLines(source)).comments)
    : [];

export const notationOf = (source: string): NotationName | undefined =>
  commentsIn(source).find(({ name }) => name)?.name;

/**
 * Gives a notation to a program that names none. The comment goes last, so that every line keeps
 * its number, and from there it travels with the text into runs and links.
 */
export const withDefaultNotation = (source: string, name: NotationName | undefined): string =>
  name && !notationOf(source) && !realLanguageOf(source)
    ? `${source}\n${commentFor(name)}`
    : source;

/** The main program reads a variable that only a routine sets, which local variables would break. */
function reliesOnSharing(source: string): boolean {
  const { body, routines } = parse(source).tree;
  const [main, inner] = [allStatements(body), routines.flatMap((it) => allStatements(it.body))];
  const [setInMain, setInside] = [keysSetIn(main), keysSetIn(inner)];
  return [...keysReadIn(main)].some((key) => setInside.has(key) && !setInMain.has(key));
}

/**
 * For text that is pasted, opened or given to the command, never for a stored program. If it names
 * no notation and bears one board's marks alone, it gets that `notation`, and the user must be told.
 * For the user's `chosen` board, a likeness is enough.
 */
export function withLikelyNotation(
  source: string,
  chosen?: NotationName,
): { source: string; notation?: NotationName } {
  const isOpen = source.length <= LIMITS.programBytes && !notationOf(source) && !languageOf(source);
  const notation = isOpen
    ? (soleNotation(source) ?? (chosen && likelyNotation(source) === chosen ? chosen : undefined))
    : undefined;
  if (!notation || (notationNamed(notation).localVariables && reliesOnSharing(source)))
    return { source };
  return { source: withDefaultNotation(source, notation), notation };
}

const WHOLE_COMMENT = /^(\/\/|#|\/\*.*\*\/$|<!--.*-->$)/;
const WORDS = /notation.*?(?=\s*(\*\/|-->|"""|''')?\s*$)/i;

/** Leaves one comment that names this notation, or none if no name is given. */
export function withNotation(source: string, name: NotationName | undefined): string {
  const comments = commentsIn(source);
  const lines: (string | undefined)[] = splitLines(source);
  if (name && comments.length === 0) return `${commentFor(name)}\n${source}`;
  for (const comment of comments.toReversed()) {
    const { line, column, endColumn } = comment.span;
    const text = lines[line - 1] ?? '';
    const written = text.slice(column - 1, endColumn - 1);
    const isKept = name && comment === comments[0];
    // Part of a longer comment keeps the marks that open or close it.
    const rest = WHOLE_COMMENT.test(written) ? '' : written.replace(WORDS, '');
    const edited = isKept ? written.replace(WORDS, `notation: ${name}`) : rest;
    const result = (text.slice(0, column - 1) + edited + text.slice(endColumn - 1)).trimEnd();
    lines[line - 1] = result || undefined;
  }
  return lines.filter((line) => line !== undefined).join('\n');
}

/** With its notation named on its last line, where that moves no other, and nowhere else. */
export function withLastNotation(source: string, name: NotationName | undefined): string {
  const isLast = ADDED_COMMENT.test(source) && !notationOf(source.replace(ADDED_COMMENT, ''));
  const code = isLast ? source.replace(ADDED_COMMENT, '') : source;
  return withDefaultNotation(notationOf(code) ? withNotation(code, undefined) : code, name);
}

/**
 * The notation of text that an edit has brought in at once, if that is not the `current` one. Text
 * that takes the place of a whole program owes it nothing, and starts from the `chosen` notation.
 */
export function notationOfPaste(
  before: string,
  after: string,
  current: NotationName,
  chosen = current,
) {
  const codeIn = (text: string) =>
    splitLines(text).flatMap((line) => (line.trim() && !isComment(line) ? line.trim() : []));
  const [old, lines] = [codeIn(before), codeIn(after)];
  const added = lines.filter((line) => !old.includes(line));
  const grew = lines.join('').length - old.join('').length;
  const isAtOnce = added.length > 1 || (added.length === lines.length && Math.abs(grew) > 9);
  if (!isAtOnce || added.length * 2 < lines.length || notationOf(after)) return undefined;
  const usual = old.length > 0 && added.length === lines.length ? chosen : current;
  // With no notation a mere likeness is only offered, but here one board has to be chosen.
  const likely = usual === 'Standard' ? undefined : likelyNotation(after);
  const name = hasSetLines(after)
    ? 'Standard'
    : (withLikelyNotation(after).notation ?? likely ?? usual);
  return name === current ? undefined : name;
}

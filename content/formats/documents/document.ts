/** A Word file or web page, as the lines that a reader sees. */
import { UnreadableError } from '../UnreadableError';

export interface Line {
  text: string;
  /** How far from the margin its text starts, in twentieths of a point. */
  left: number;
  /** An aside is beside the main text: in another column, or in a small shape. */
  role?: 'heading' | 'aside';
  isBold?: boolean;
}

export interface Document {
  lines: Line[];
  hasPicture: boolean;
  /** What was left out or guessed, in words for the reader. */
  notes: string[];
}

export const HALF_INCH = 720;
/** Indents closer than this look the same. */
const UNSEEN = 100;

/** Four times the longest program, which leaves room for a write-up. */
const MOST_LINES = 20_000;

/** A reader calls this as it goes, since one byte can make a line. Throws UnreadableError. */
export function checkLineCount(count: number): void {
  if (count <= MOST_LINES) return;
  throw new UnreadableError(
    'This document is over the limit of 20,000 lines. Copy the program into a new file.',
  );
}

export const CROSSED_OUT = 'Crossed-out text was left out.';

export const hasText = ({ text }: Line): boolean => text.trim() !== '';

const KEYWORD =
  /^\W*(\d+\W+)?(input|output|print|display|put|get|read|prompt|ask|set|let|declare|constant|if|else|while|repeat|until|for|next|case|end\w*|call|return|procedure|function|subroutine|increment|decrement|generate)\b/i;

/** A quick guess, for choosing between parts of a document. The parser has the last word. */
export const looksLikeCode = ({ text }: Line): boolean =>
  KEYWORD.test(text.slice(0, 200)) || /[=←]|<-/.test(text);

/**
 * Each distinct indent is one tab deeper than the last. Typed spaces stay spaces: their width on the
 * page is unknown, and the checks never compare them with tabs.
 */
export function textOf({ lines }: Pick<Document, 'lines'>): string {
  const lefts = lines.filter((line) => hasText(line) && !line.role).map(({ left }) => left);
  const levels = new Map<number, number>();
  let [level, levelStart] = [-1, -Infinity];
  for (const left of [...new Set(lefts)].sort((a, b) => a - b)) {
    if (left - levelStart > UNSEEN) [level, levelStart] = [level + 1, left];
    levels.set(left, Math.min(level, 100));
  }
  return lines
    .map(({ text, left, role }) => {
      const margin = role ? '' : '\t'.repeat(levels.get(left) ?? 0);
      return `${margin}${text.replaceAll('\u00a0', ' ')}`.trimEnd();
    })
    .join('\n');
}

/** Takes the tabs off the start of a line, and moves it to the tab stop that they reach. */
export function pastTabs(line: Line, nextStop: (left: number) => number): Line {
  let { left } = line;
  const margin = line.text.slice(0, line.text.search(/[^ \u00a0\t]|$/));
  const tabbed = margin.slice(0, margin.lastIndexOf('\t') + 1);
  // A space is about a twelfth of an inch wide, so a few before a tab change nothing.
  for (const space of tabbed) left = space === '\t' ? nextStop(left) : left + 60;
  return { ...line, left, text: line.text.slice(tabbed.length) };
}

export const stopsEvery = (width: number) => (left: number) =>
  (Math.floor((left + UNSEEN / 2) / width) + 1) * width;

import Papa from 'papaparse';
import { share, wordCount } from '../../formats/tables/table';
import { isTooLong, tidy } from '../entries';
import { isSettingLine, roleOf, sectionName } from './labels';

export const SEPARATORS = {
  none: 'nothing (one entry on each line)',
  tab: 'tabs',
  semicolon: 'semicolons',
  comma: 'commas',
  bar: 'bars (|)',
  space: 'spaces',
  dash: 'a dash',
  equals: 'an equals sign',
  colon: 'a colon',
  'colon-list': 'a colon, then commas',
};

export type Separator = keyof typeof SEPARATORS;

/** These follow the rules of CSV. On a tie, the one less likely to be punctuation comes first. */
export const DELIMITERS = { tab: '\t', semicolon: ';', bar: '|', comma: ',' };
/** These split a line once, into a word and its meaning. */
export const PAIR_MARKS = {
  dash: /(?<=\S) +[-–—] +/,
  equals: /(?<=\S) ?= ?/,
  colon: /: |(?<=\p{L}):(?=\p{L})/u,
};

export const isDelimited = (separator: Separator): separator is keyof typeof DELIMITERS =>
  separator in DELIMITERS;

/** A comma with no space after it, and not inside a number, is not punctuation. */
export const TIGHT_COMMA = /,(?! |\d{3}\b)/;

const cellsOf = (line: string, delimiter: string): string[] =>
  Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];

const FIRST_MARK = /^ *(?:\(?(\d{1,5}|[a-z])[.)](?!\d)|[•◦▪●])/;

/** Puts a tab between the items of a list that runs along a line: `1. otter 2. badger`. */
export function splitListAlongLine(line: string): string {
  const [mark, count] = FIRST_MARK.exec(line) ?? [];
  if (mark === undefined || line.includes('\t')) return line;
  const markAt = (index: number) => {
    if (count === undefined) return mark.trim();
    const next = /\d/.test(count)
      ? Number(count) + index
      : String.fromCharCode(count.charCodeAt(0) + index);
    return mark.trim().replace(count, String(next));
  };
  const items: string[] = [];
  let start = 0;
  for (
    let end;
    (end = line.indexOf(` ${markAt(items.length + 1)}`, start + mark.length)) >= 0;
    start = end + 1
  ) {
    items.push(line.slice(start, end).replace(/[,;]$/, ''));
  }
  return [...items, line.slice(start)].join('\t');
}

export function guessSeparator(text: string): Separator {
  const lines = text
    .slice(0, 100_000)
    .split('\n')
    .filter(
      (line) => line.trim() !== '' && sectionName(tidy(line)) === undefined && !isSettingLine(line),
    )
    .slice(0, 300);
  const scores = (Object.keys(DELIMITERS) as (keyof typeof DELIMITERS)[])
    .map((separator) => ({ separator, score: scoreOf(lines, DELIMITERS[separator]) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const best = scores[0]?.separator;
  if (best && best !== 'comma') return best;
  if (share(lines, (line) => /^[^,:]+:[^,]+,/.test(line)) > 0.6) return 'colon-list';
  const pairs = (Object.keys(PAIR_MARKS) as (keyof typeof PAIR_MARKS)[]).find(
    (mark) => share(lines, (line) => PAIR_MARKS[mark].test(line.split(',')[0] ?? '')) >= 0.8,
  );
  const otherwise = share(lines, isRunOfWords) >= 0.5 ? 'space' : 'none';
  return (lines.length > 1 ? pairs : undefined) ?? best ?? otherwise;
}

/** Too long for one entry, and without a sentence's punctuation or repeated little words. */
function isRunOfWords(line: string): boolean {
  const words = line.trim().split(/ +/);
  const isVaried = new Set(words).size > words.length * 0.9;
  return isTooLong(line.trim()) && words.length > 8 && isVaried && !/[.,!?]/.test(line);
}

/** The part of the lines that a delimiter splits, or 0 if it looks like punctuation. */
function scoreOf(lines: string[], delimiter: string): number {
  const split = lines.filter(
    (line) => line.includes(delimiter) && cellsOf(line, delimiter).length > 1,
  );
  const [first] = split;
  if (first === undefined) return 0;
  const score = split.length / lines.length;
  if (cellsOf(first, delimiter).every((cell) => roleOf(tidy(cell)))) return 2;
  // Columns of uneven lengths may have no delimiters below their first few rows.
  const isTable = score >= 0.5 || (split.length > 1 && lines.slice(0, 4).includes(first));
  if (delimiter === '\t') return isTable || /\S *\t *\S/.test(first) ? score : 0;
  if (delimiter !== ',' || share(split, (line) => TIGHT_COMMA.test(line)) >= 0.5) {
    return isTable ? score : 0;
  }
  const cells = split.flatMap((line) => line.split(',').map(tidy));
  if (share(cells, (cell) => wordCount(cell) === 1) <= 0.5) {
    return lines.length === 1 && cells.length > 2 ? score : 0;
  }
  return score > 0.6 || cells.length > 2 * lines.length ? score : 0;
}

/** A run's lines as rows of the screen, and what can be seen to be amiss on one row alone. */
import { tokensIn, type Line } from './printedLines';

export interface Screen {
  rows: string[];
  /** The row of one place in one line. */
  rowOf: (line: Line, at: number) => number;
}

const breaksIn = (text: string) => text.split('\n').length - 1;

export function screenOf(lines: Line[]): Screen {
  const firstRows = new Map<Line, number>();
  let row = 0;
  const texts = lines.map((line) => {
    const text = line.isOpen && !line.isPrompt ? line.text : `${line.text}\n`;
    firstRows.set(line, row);
    row += breaksIn(text);
    return text;
  });
  return {
    rows: texts
      .join('')
      .trimEnd()
      .split('\n')
      .map((text) => text.trimEnd()),
    rowOf: (line, at) => (firstRows.get(line) ?? 0) + breaksIn(line.text.slice(0, at)),
  };
}

/** The rows that are not questions, with any empty ones between them. */
export function printedRows(lines: Line[]): string[] {
  const { rows, rowOf } = screenOf(lines);
  const asked = lines.flatMap((line) =>
    line.isPrompt && line.pieces.every(({ origin }) => !/worked|chosen/.test(origin))
      ? rowOf(line, line.text.trimEnd().length)
      : [],
  );
  const said = rows.filter((_, at) => !asked.includes(at));
  return said.slice(Math.max(said.findIndex(Boolean), 0), said.findLastIndex(Boolean) + 1);
}

export const numbersIn = (text: string): number[] =>
  tokensIn(text).flatMap((token) => (/^-?\d/.test(token) ? +token : []));

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
/** Two numbers and their result, with no other sum before or after them. */
const SUM = new RegExp(
  String.raw`(?<![\d.)]|[-+x×*/÷^%] *)${NUMBER} *([-+x×*/÷]|plus|minus|times|divided by) *${NUMBER} *(?:=|is|equals) *${NUMBER}(?!\.?\d| *[-+x×*/÷^%])`,
  'gi',
);

/** Such as "1 + 7 = 7". A result may be rounded, and a division may drop its fraction. */
export const hasFalseSum = (row: string): boolean =>
  [...row.matchAll(SUM)].some(([, a = '', sign = '', b = '', shown = '']) => {
    const slack = 10 ** -(shown.split('.')[1]?.length ?? 0);
    let result = +a * +b;
    if (/\+|plus/i.test(sign)) result = +a + +b;
    if (/-|minus/i.test(sign)) result = +a - +b;
    if (/[/÷]|divided/i.test(sign)) result = +a / +b;
    return Math.abs(result - +shown) >= slack;
  });

/** What Python prints by mistake: a result that is not there, a tuple, a list, or an f-string with no f. */
const RAW_FORMS = [/\bNone\b/, /\('.*,.*\)|\(.*, '.*\)/, /\[.*\]/];
const UNFILLED = /\{[a-z_][^{}]*\}/i;

/** A line that shows one of those, where the model's screen does not. */
export const rawLineIn = (lines: Line[], model: string[]): Line | undefined =>
  lines.find(({ text, pieces }) => {
    const values = pieces.flatMap((it) => (it.origin === 'written' ? [] : it.text));
    return [...RAW_FORMS.filter((form) => values.some((it) => form.test(it))), UNFILLED].some(
      (form) => form.test(text) && !model.some((row) => form.test(row)),
    );
  });

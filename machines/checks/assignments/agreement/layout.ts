/** In a pattern or a table, where each thing stands is part of the answer. */
import { screenOf } from './openLines';
import { isSymbol, tokensIn } from './printedLines';
import type { Answer } from './schema';
import type { Try } from './tries';

const isRow = ({ text }: Answer) => !/\p{L}/u.test(text) && (isSymbol(text) || text.includes(' '));

const shapeOf = (text: string) => {
  const tokens = tokensIn(text);
  return ` ${(isSymbol(text) ? tokens : tokens.filter((it) => !isSymbol(it))).join(' ')} `;
};

/** Each of the model's rows has a line of its own, and rows of symbols are set in as far as its are. */
export function isLaidOutAlike({ expected: { answers }, played }: Try): boolean {
  const rows = answers.filter(isRow);
  if (rows.length < 2) return true;
  const screen = screenOf(played.lines);
  const drawn = rows.flatMap(({ text, margin }) => (margin === undefined ? [] : shapeOf(text)));
  // A row that comes again makes another picture, such as a diamond for a triangle.
  if (screen.filter((line) => drawn.includes(shapeOf(line))).length > drawn.length) return false;
  let reached = -1;
  const shifts = rows.map(({ text, margin }) => {
    const from = reached;
    reached = screen.findIndex((line, at) => at > from && shapeOf(line).includes(shapeOf(text)));
    const line = screen[reached];
    return line === undefined ? NaN : margin === undefined ? [] : line.search(/\S/) - margin;
  });
  return shifts.flat().every((shift, _, [first]) => shift === first);
}

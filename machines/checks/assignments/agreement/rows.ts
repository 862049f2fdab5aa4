/** In a pattern or a table, the row that each answer stands on is part of the answer. */
import type { Shown, Wanted } from './labels';
import { isSymbol } from './printedLines';
import type { Answer, Expected } from './schema';
import { numbersIn, screenOf } from './screen';
import { quoted, type Doubt, type Try } from './tries';

/** The model's rows that one line of it prints again and again between two inputs, or that are all symbols. */
export function tableRowsOf({ answers, screen }: Expected): number[] {
  const firstRows = new Map<string, number>();
  const repeated = new Set<string>();
  const keyOf = ({ source, after }: Answer) => `${source} ${after}`;
  for (const answer of answers) {
    const [key, { row }] = [keyOf(answer), answer];
    if (!firstRows.has(key)) firstRows.set(key, row);
    if (firstRows.get(key) !== row) repeated.add(key);
  }
  const rows = answers.flatMap((it) =>
    repeated.has(keyOf(it)) || isDrawn(screen[it.row]) ? it.row : [],
  );
  return new Set(rows).size > 1 ? [...new Set(rows)] : [];
}

function isAmong(some: number[], all: number[]): boolean {
  const left = [...all];
  return some.every((it) => left.includes(it) && left.splice(left.indexOf(it), 1));
}

const marginOf = (row: string) => row.search(/\S/);
const isDrawn = (row = '') => row !== '' && isSymbol(row);

/** From the first of the places to the last, with the rows of symbols that touch those, moved to the edge. */
function pictureIn(rows: string[], places: number[]): string {
  if (places.length === 0) return '';
  let [first, last] = [Math.min(...places), Math.max(...places)];
  while (isDrawn(rows[first - 1])) first--;
  while (isDrawn(rows[last + 1])) last++;
  const picture = rows.slice(first, last + 1);
  const edge = Math.min(...picture.filter((row) => isDrawn(row)).map(marginOf));
  return picture.map((row) => (isSymbol(row) ? row.slice(edge) : 'words')).join('\n');
}

const LAID_OUT = 'Is it laid out as the brief asks?';

/** A brief seldom says whether a row of three is `***` or `* * *`. */
export function spacedOtherwise(tried: Try, lacked: Answer): Doubt | undefined {
  const squeezed = (row = '') => row.replace(/\s/g, '');
  const [{ expected }, own] = [tried, screenOf(tried.played.lines).rows.map(squeezed)];
  const table = tableRowsOf(expected);
  const rows = table.map((row) => squeezed(expected.screen[row]));
  return table.includes(lacked.row) &&
    `\n${own.filter(Boolean).join('\n')}\n`.includes(`\n${rows.join('\n')}\n`)
    ? { doubted: [tried], ask: `Its rows are right but for their spaces. ${LAID_OUT}` }
    : undefined;
}

/** What to ask a person, unless the rows are the model's. `tokens` stand for the wanted ones. */
export function doubtAboutRows(tried: Try, wanted: Wanted[], tokens: Shown[]): string | undefined {
  const { expected, inputs, played } = tried;
  const { rows, rowOf } = screenOf(played.lines);
  const found = new Map<number | undefined, Set<number>>();
  const placesOf = (row?: number) => found.get(row) ?? new Set<number>();
  for (const [at, { line, start }] of tokens.entries()) {
    const row = wanted[at]?.answer.row;
    found.set(row, placesOf(row).add(rowOf(line, start)));
  }
  const table = tableRowsOf(expected).filter((row) => found.has(row));
  const places = new Map(table.map((row) => [row, placesOf(row)]));
  const pairs = [...places].flatMap(([row, own]) =>
    [...own].map((at) => ({ row, at, model: expected.screen[row] ?? '', own: rows[at] ?? '' })),
  );
  // A number that every row has is wording, unless it was typed.
  const isWording = (number: number) =>
    !inputs.some((it) => +it === number) &&
    pairs.every(({ model }) => numbersIn(model).includes(number));
  const neededOn = (row: string) => numbersIn(row).filter((it) => !isWording(it));

  if (new Set(pairs.map(({ at }) => at)).size < places.size)
    return `It prints several of the expected rows on one line. ${LAID_OUT}`;
  const lists = expected.answers.filter(({ text }) => numbersIn(text).length > 2);
  if ([...places.values(), ...lists.map(({ row }) => placesOf(row))].some(({ size }) => size > 1))
    return `It breaks an expected row over several lines. ${LAID_OUT}`;
  const unlike = pairs.find(({ model, own }) =>
    isSymbol(model) ? model.trim() !== own.trim() : !isAmong(neededOn(model), numbersIn(own)),
  );
  if (unlike)
    return `It prints ${quoted(unlike.own.trim())} where ${quoted(unlike.model.trim())} is expected. Is that what the brief asks for?`;
  const answered = new Set(tokens.map(({ line, start }) => rowOf(line, start)));
  const again = rows.find((row, at) => !answered.has(at) && pairs.some(({ own }) => own === row));
  if (again) return `It prints ${quoted(again.trim())} too many times. ${LAID_OUT}`;

  const drawn = pairs.filter(({ model }) => isSymbol(model));
  const [right, shown] = [
    pictureIn(
      expected.screen,
      drawn.map(({ row }) => row),
    ),
    pictureIn(
      rows,
      drawn.map(({ at }) => at),
    ),
  ];
  if (right !== shown) return `Its rows or margins make another shape. ${LAID_OUT}`;
  // Lining up numbers moves a row by a place, and only a shape moves it further.
  const shifts = pairs.map(({ model, own }) => marginOf(own) - marginOf(model));
  return Math.max(...shifts) - Math.min(...shifts) > 1
    ? `Its rows do not start where the expected ones do. ${LAID_OUT}`
    : undefined;
}

/** What a student wrote, as a list of values for each column. */
import type { Names } from '../../../analysis/scopes';
import type { Answers } from '../../answers/marks';
import {
  bare,
  isBlank,
  loosely,
  matches,
  meaning,
  show,
  type Expected,
} from '../../answers/written';
import type { KeyEntry, Table } from '../table';
import { promptTest } from './inputPrompts';

export interface Written {
  row: number;
  text: string;
  is(value: Expected): boolean;
  /** One value, again and again: the third running, or all that its column holds. */
  isCopied: boolean;
  /** It costs nothing to pass over: a variable's value again, or an INPUT's prompt. */
  isOptional: boolean;
  /** It is the key's value in the key's place, so no account may call it wrong or extra. */
  isSound: boolean;
}

export interface WrittenColumn {
  cells: Written[];
  /** How many of the key's values were filled in for the student. */
  given: number;
  /** It has the key's values in another order. */
  isShuffled: boolean;
  /** It is the top of the key's column, and nothing else. */
  isBeginning: boolean;
  /** It is the key's column, but for any values that are left out. */
  hasOnlyGaps: boolean;
}

const EMPTY = /^\(?(empty|blank|nothing)( \w+)?\)?$/i;

/** A cell is held against the same few values many times. */
function testFor(text: string): Written['is'] {
  const known = new Map<string, boolean>();
  return (value) => {
    const answer = known.get(show(value)) ?? matches(text, value);
    known.set(show(value), answer);
    return answer;
  };
}

function isReordering(cells: Written[], values: Expected[]): boolean {
  const left = [...values];
  return (
    cells.length === values.length &&
    // TRUE and FALSE, or 0 and 1, often come in another order after one honest slip.
    new Set(values.map(show)).size >= Math.min(values.length, 3) &&
    cells.some(({ text }, at) => !matches(text, values[at] as Expected)) &&
    cells.every(({ text }) => {
      const at = left.findIndex((value) => matches(text, value));
      return at >= 0 && left.splice(at, 1);
    })
  );
}

/** Every cell is filled from its column's first value to the last row, so a printed line is repeated too. */
function isCopiedDown({ columns, given }: Table, answers: Answers): boolean {
  const rows = answers.slice(given.length).filter((row) => row.some((text) => !isBlank(text)));
  const hasGap = (column: number) =>
    rows.some((row, at) => !row[column]?.trim() && !isBlank(rows[at - 1]?.[column] ?? ''));
  return columns.length > 1 && !columns.some((_, column) => hasGap(column));
}

/** A line that real code prints in several steps may be written in one cell, as the screen has it. */
function inSteps(
  cell: { row: number; text: string },
  column: number,
  { key, rows, layout }: Table,
) {
  const printed = key.entries.flatMap((entries, at) => {
    const entry = entries[column];
    return entry?.real ? { entry, step: key.steps[at]?.number } : [];
  });
  if (printed.some(({ entry }) => matches(cell.text, entry))) return [cell];
  const wanted = loosely(cell.text);
  const ways = printed.flatMap((_, from) => {
    const parts: (typeof cell)[] = [];
    for (const { entry, step } of printed.slice(from)) {
      const row = layout === 'rows' ? rows.findIndex((it) => it.step === step) : cell.row;
      if (bare(show(entry))) parts.push({ row, text: show(entry) });
      const joined = loosely(parts.map(({ text }) => text).join(''));
      if (joined === wanted) return [parts];
      if (!entry.real?.isOpen || !wanted.startsWith(joined)) break;
    }
    return [];
  });
  return ways.find((parts) => parts.some(({ row }) => row >= cell.row)) ?? ways.at(-1) ?? [cell];
}

export function writtenColumns(table: Table, answers: Answers, names: Names): WrittenColumn[] {
  const { key, filled, given: givenRows } = table;
  const isPrompt = promptTest(key);
  const repeatsLines = isCopiedDown(table, answers);
  const copiesValues = answers.some((row, at) =>
    key.columns.some(
      ({ place }, column) => place && row[column] && row[column] === answers[at - 1]?.[column],
    ),
  );
  return key.columns.map(({ start, place }, column) => {
    const entries = key.entries.flatMap((row): KeyEntry | [] => row[column] ?? []);
    const given = filled.slice(0, givenRows.length).filter((row) => row[column]?.isChange).length;
    const changes = entries.filter(({ isChange }) => isChange);
    const asked = changes.slice(given);
    const model = changes[given - 1] ?? start;
    const hasEmptyText = entries.some(({ value }) => value === '');
    const dashIsValue = entries.some((entry) => matches('-', entry));

    function isSame(text: string, above: string | undefined): boolean {
      if (above === undefined) return model !== undefined && matches(text, model);
      const value = entries[0] && meaning(above, entries[0].value, names);
      return bare(above) === bare(text) || (value !== undefined && matches(text, { value }));
    }
    const texts = answers
      .map((cells, row) => ({ row, text: cells[column]?.trim() ?? '' }))
      .slice(givenRows.length)
      .filter(({ text }) => bare(text) !== '' && (dashIsValue || !isBlank(text)))
      .flatMap((cell) => (place ? cell : inSteps(cell, column, table)));
    const repeats = texts.map(({ text }, at) => isSame(text, texts[at - 1]?.text));
    const isConstant = texts.length > 1 && asked.length > 1 && repeats.slice(1).every(Boolean);
    const cells = texts.map(({ row, text }, at): Written => {
      const isRepeat = repeats[at] ?? false;
      return {
        ...{ row, text, is: testFor(text) },
        isSound: false,
        isCopied: isConstant || (isRepeat && (repeats[at - 1] ?? false)),
        isOptional: place
          ? isRepeat || (hasEmptyText && EMPTY.test(text))
          : isPrompt(text) || (isRepeat && repeatsLines),
      };
    });
    const needed = cells.filter(({ isOptional }) => !isOptional);
    const strays = needed.findIndex(({ is }, at) => !asked[at] || !is(asked[at]));
    for (const [at, cell] of needed.entries()) {
      const { step } = table.rows[cell.row] ?? {};
      const entry = key.entries[key.steps.findIndex(({ number }) => number === step)]?.[column];
      cell.isSound =
        table.layout === 'rows'
          ? Boolean(entry?.isChange && cell.is(entry))
          : strays < 0 || at < strays;
    }
    const found = asked.reduce(
      (count, value) => count + Number(needed[count]?.is(value) ?? false),
      0,
    );
    return {
      hasOnlyGaps: found === needed.length,
      cells,
      given,
      isShuffled: [asked, entries].some((values) => isReordering(cells, values)),
      isBeginning: [asked, asked.filter(({ isRepeat }) => !isRepeat)].some((values) =>
        (place || copiesValues ? needed : cells.filter(({ text }) => !isPrompt(text))).every(
          ({ is }, at) => values[at] && is(values[at]),
        ),
      ),
    };
  });
}

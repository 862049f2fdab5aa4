import { lowerCase } from '@/machines/language/characters';
import type { Subject } from '@/machines/trace/words';
import { filledCells, type Assumption, type Sheet } from '../../formats/tables/table';
import { UnreadableError } from '../../formats/UnreadableError';
import { quoted } from '../entries';
import { TOO_MANY_ENTRIES } from '../limits';
import { ListBuilder, type WordList } from '../listText';
import { withoutClutter } from './clutter';
import { describeLayout } from './describeLayout';
import { findEntries, type Found } from './findEntries';
import { guessLayout } from './guessLayout';
import type { Layout, WordTable } from './layout';
import type { Separator } from './separators';
import type { Source } from './source';
import { textTable, withCellsSplit } from './textTable';

/** The teacher's corrections. Whatever is left out is guessed. */
export interface Choices extends Partial<Layout> {
  separator?: Separator;
  /** From 0. Without it, every sheet is read. */
  sheet?: number;
}

export interface Understanding extends WordList {
  /** The subjects with their flagged entries still in, for the editor to point out. */
  draft: Subject[];
  assumptions: Assumption[];
  /** The first title row that was left out, as a name for the list. */
  title?: string;
  /** The table and how it was read, when there is just one. */
  view?: { table: WordTable; layout: Layout };
}

/** Throws UnreadableError past the limit on entries. */
export function understand(source: Source, choices: Choices = {}): Understanding {
  const tables = tablesOf(source, choices);
  const readings = tables.map((table) => readTable(withoutClutter(table), choices));
  const [only] = readings;
  if (only && readings.length === 1) {
    const assumptions = [...source.assumptions, ...only.assumptions];
    return { ...collect(only.found), assumptions, title: titleOf(only.view), view: only.view };
  }
  const names = (tables as Sheet[]).map(({ name }) => name);
  const found = readings.flatMap((reading, index) =>
    reading.found.map((item) => ({ ...item, subject: item.subject || (names[index] ?? '') })),
  );
  const assumptions = readings.flatMap((reading, index) =>
    reading.assumptions.map(({ line, message }) => ({
      line,
      message: `Sheet ${quoted(names[index] ?? '')}: ${message}`,
    })),
  );
  const message = `Read all ${names.length} sheets. A word with no subject takes the name of its sheet.`;
  return {
    ...collect(found),
    assumptions: [
      ...source.assumptions,
      ...(names.length > 0 ? [{ message }, ...assumptions] : []),
    ],
  };
}

const LONGEST_TITLE = 60;

function titleOf({ table, layout }: { table: WordTable; layout: Layout }): string | undefined {
  const title = table.rows
    .slice(0, layout.skip)
    .map((row) =>
      filledCells(row)
        .join(' ')
        .replace(/^#+\s*|:$/g, ''),
    )
    .find(Boolean);
  return title && title.length <= LONGEST_TITLE ? title : undefined;
}

function tablesOf(source: Source, { separator, sheet }: Choices): WordTable[] {
  if (source.kind === 'json') return [source.table];
  if (source.kind === 'text') {
    const table = textTable(source.text, separator ?? source.separator);
    return [separator ? table : withCellsSplit(table)];
  }
  const { sheets } = source;
  return (sheet === undefined ? sheets : sheets.slice(sheet, sheet + 1)).map(withCellsSplit);
}

function readTable(table: WordTable, choices: Choices) {
  const guess = table.layout ?? guessLayout(table.rows, choices.skip);
  const { skip = guess.skip, header = guess.header } = choices;
  const layout = { skip, header, ...chooseColumns(guess, choices) };
  const findings = findEntries(table, layout);
  const assumptions = [
    ...table.assumptions,
    ...describeLayout(table, layout, findings.header),
    ...findings.assumptions,
  ];
  return { found: findings.found, assumptions, view: { table, layout } };
}

/** Choosing for one job the column that was guessed for the other swaps the two. */
function chooseColumns(guess: Layout, choices: Choices): Pick<Layout, 'words' | 'subjects'> {
  const { words = guess.words, subjects = guess.subjects } = choices;
  if (words !== subjects) return { words, subjects };
  if (choices.words === undefined) {
    return { words: guess.subjects === 'none' ? 'all' : guess.subjects, subjects };
  }
  return { words, subjects: guess.words === 'all' || guess.words === words ? 'none' : guess.words };
}

function collect(found: Found[]): WordList & { draft: Subject[] } {
  const list = new ListBuilder();
  const draft = new Map<string, Subject>();
  let current: Subject | undefined;
  for (const { line, subject, text } of found) {
    if (subject !== current?.name) {
      list.startSubject(subject, line);
      current = draft.get(lowerCase(subject)) ?? { name: subject, words: [] };
      draft.set(lowerCase(subject), current);
    }
    if (text !== undefined) {
      list.add(text, line);
      current.words.push(text);
    }
    if (list.overflowed) throw new UnreadableError(TOO_MANY_ENTRIES, line);
  }
  return { ...list.finish(), draft: [...draft.values()] };
}

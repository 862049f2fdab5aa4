/** The one question that is put to a person: the model's answers beside all that the program printed. */
import { shorten } from '../../../compile/values/print';
import type { Note } from '../../report';
import { exampleOf } from '../../runnable';
import { tableRowsOf } from './rows';
import type { Answer } from './schema';
import { printedRows } from './screen';
import type { Try } from './tries';

const LONGEST_ROW = 400;
const MOST_ROWS = 10;

const inWords = ({ text, label = '', kind }: Answer) =>
  kind === 'value' && /\p{L}{2}/u.test(label) ? `${text} (${label.replace(/\W+$/, '')})` : text;

const expectedOf = ({ expected }: Try) =>
  expected.answers.filter(({ kind }) => kind === 'message').map(({ text }) => text);

/** Where it is too long, its middle goes: answers come at the end as often as the start. */
const cutDown = (text: string) =>
  text.length > LONGEST_ROW
    ? `${text.slice(0, LONGEST_ROW / 2)} … ${text.slice(-LONGEST_ROW / 2)}`
    : text;

/** A table or a pattern keeps its rows and margins. Of a long one, rows that the other has too are left out. */
function asBlock(rows: string[], other: string[]): string {
  const start =
    Math.max(rows.indexOf(other[0] ?? ''), 0) - Math.max(other.indexOf(rows[0] ?? ''), 0);
  const differs = (at: number) => at in rows && rows[at] !== other[at - start];
  const isKept = (at: number) => rows.length <= MOST_ROWS || [at - 1, at, at + 1].some(differs);
  const kept = rows.flatMap((row, at) =>
    isKept(at) ? row : at === 0 || isKept(at - 1) ? '…' : [],
  );
  const half = MOST_ROWS / 2;
  if (kept.length > MOST_ROWS) kept.splice(half, kept.length - MOST_ROWS, '…');
  return kept.map((row) => (row ? `\n    ${shorten(row, 120)}` : '\n')).join('');
}

const asRow = (rows: string[], none: string) =>
  ` ${cutDown(rows.flatMap((row) => row.trim() || []).join(' / ')) || none}`;

function runFor(tried: Try, messages: string): string {
  const { inputs, draws = [], expected, played } = tried;
  const lacked = messages && expectedOf(tried).length === 0 ? `not “${messages}”` : [];
  const { screen, answers } = expected;
  const printed = printedRows(played.lines);
  const rows = screen.slice(answers[0]?.row, (answers.at(-1)?.row ?? 0) + 1);
  const isTable = tableRowsOf(expected).length > 0;
  const wanted = isTable
    ? asBlock(rows, printed)
    : asRow(answers.map(inWords).concat(lacked), 'no answer');
  const got = isTable ? asBlock(printed, rows) : asRow(printed, 'nothing');
  const isSame = isTable && rows.join('\n') === printed.join('\n');
  const lines = [
    inputs.length > 0 && `Typing ${shorten(inputs.join(', '), 80)}`,
    draws.length > 0 && `Picking ${shorten(draws.join(', '), 80)}`,
    isSame ? '  Got just what is expected' : `  Expected:${wanted}\n  Got:${got}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Every run is shown, the doubted ones first, since a yes clears them all. */
export function sideBySide(doubted: Try[], all: Try[], message: string): Note {
  const messages = shorten([...new Set(all.flatMap(expectedOf))].join(' or '), 100);
  const shown = [...new Set([...doubted, ...all])];
  const rows = shown.map((it) => runFor(it, messages));
  const example = shown[0] && exampleOf(shown[0].played.seen);
  return { message, output: rows.join('\n'), isComparison: true, example };
}

/** The one question that is put to a person: the model's answers beside all that the program printed. */
import { shorten } from '../../../compile/values/print';
import type { Note } from '../../report';
import { exampleOf } from '../../runnable';
import { tableRowsOf } from './rows';
import type { Answer } from './schema';
import { printedRows } from './screen';
import type { Try } from './tries';

const LONGEST_ROW = 400;
const MOST_ROWS = 16;

const inWords = ({ text, label = '', kind }: Answer) =>
  kind === 'value' && /\p{L}{2}/u.test(label) ? `${text} (${label.replace(/\W+$/, '')})` : text;

const expectedOf = ({ expected }: Try) =>
  expected.answers.filter(({ kind }) => kind === 'message').map(({ text }) => text);

/** Where it is too long, its middle goes: answers come at the end as often as the start. */
const cutDown = (text: string) =>
  text.length > LONGEST_ROW
    ? `${text.slice(0, LONGEST_ROW / 2)} … ${text.slice(-LONGEST_ROW / 2)}`
    : text;

/** A table or a pattern keeps its rows and margins. */
function asBlock(rows: string[]): string {
  const half = MOST_ROWS / 2;
  const kept = rows.length > MOST_ROWS ? [...rows.slice(0, half), '…', ...rows.slice(-half)] : rows;
  return kept.map((row) => `\n    ${shorten(row, 120)}`.trimEnd() || '\n').join('');
}

const asRow = (rows: string[], none: string) =>
  ` ${cutDown(rows.flatMap((row) => row.trim() || []).join(' / ')) || none}`;

function runFor(tried: Try, messages: string): string {
  const { inputs, draws = [], expected, played } = tried;
  const lacked = messages && expectedOf(tried).length === 0 ? `not “${messages}”` : [];
  const { screen, answers } = expected;
  const printed = printedRows(played.lines);
  const [wanted, got] =
    tableRowsOf(expected).length > 0
      ? [screen.slice(answers[0]?.row, (answers.at(-1)?.row ?? 0) + 1), printed].map(asBlock)
      : [asRow(answers.map(inWords).concat(lacked), 'no answer'), asRow(printed, 'nothing')];
  const lines = [
    inputs.length > 0 && `Typing ${shorten(inputs.join(', '), 80)}`,
    draws.length > 0 && `Picking ${shorten(draws.join(', '), 80)}`,
    `  Expected:${wanted}`,
    `  Got:${got}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Every run is shown, the doubted ones first, since a yes clears them all. */
export function sideBySide(doubted: Try[], all: Try[], message: string): Note {
  const messages = shorten([...new Set(all.flatMap(expectedOf))].join(' or '), 100);
  const shown = [...new Set([...doubted, ...all])];
  const rows = shown.map((it) => runFor(it, messages));
  return { message, output: rows.join('\n'), example: shown[0] && exampleOf(shown[0].played.seen) };
}

/** A kept run beside what a student's program did with it, and what can be said of one. */
import { shorten } from '../../../compile/values/print';
import type { StageResult } from '../../report';
import { exampleOf } from '../../runnable';
import { afterInputs } from '../breakdown';
import type { Played } from './playRun';
import type { Recording } from './recording';
import { printedRows } from './screen';

export type Try = Recording['run'] & { played: Played };

/** What a person must look at, where nothing is plainly wrong. */
export interface Doubt {
  doubted: Try[];
  /** A question, if there is a more exact one than whether the answers are given. */
  ask?: string;
}

export const USUAL_QUESTION =
  'Does what was printed mean what is expected, each time, with nothing wrong in it?';

const LINES_SHOWN = 12;

export const quoted = (text: string): string => `“${shorten(text, 100)}”`;

export const inTurn = (lines: string[]): string => shorten(lines.map(quoted).join(', then '), 200);

/** A sentence to add, if a line of mere wording ends with a variable's name where its value may have been meant. */
export function quotesAdvice({ played: { seen, lines } }: Try): string {
  const variables = [...seen.program.names.globals.variables.values()];
  const { text } =
    lines
      .flatMap(({ isPrompt, pieces }) =>
        isPrompt || pieces.some(({ origin }) => origin !== 'written') ? [] : pieces.slice(-1),
      )
      .find((it) => it.origin === 'written' && variables.some(({ name }) => name === it.text)) ??
    {};
  return text ? ` "${text}" in quotes prints that word. For its value, take the quotes off.` : '';
}

function noteOn({ played: { seen, lines } }: Try, says: string) {
  const printed = printedRows(lines).filter(Boolean);
  const output = printed.slice(-LINES_SHOWN).map((text) => shorten(text, 200));
  if (printed.length > LINES_SHOWN) output.unshift('…');
  const numbers = seen.run.draws.filter((draw) => typeof draw === 'number');
  const drawn = numbers.length > 0 ? ` RANDOM gave ${shorten(numbers.join(', '), 40)}.` : '';
  const said = afterInputs(seen.run.inputs, seen, says);
  const message = said.endsWith('?') ? said : said + drawn;
  return { message, output: output.join('\n') || undefined, example: exampleOf(seen) };
}

export const problem = (tried: Try, says: string): StageResult => ({
  status: 'problems',
  note: noteOn(tried, says),
});

export const question = (tried: Try, says: string): StageResult => ({
  status: 'undecided',
  questions: [noteOn(tried, says)],
});

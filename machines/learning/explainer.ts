/** An explainer: a program of a few lines, and short cards that are tied to its steps. */
import * as v from 'valibot';
import { compile } from '../compile/compile';
import { ExerciseError } from '../exercises/ExerciseError';
import { splitLines } from '../language/lines/splitLines';
import { tokenise } from '../language/lines/tokens';
import { checksum } from '../trace/checksum';
import { runSchema } from '../trace/run';
import { Trace } from '../trace/trace';
import { fromOne, fromZero } from '../trace/wholeNumbers';
import { unknownValueIn } from './cardText';
import { ASKINGS, nextStepOn, oneQuestion, type OneQuestion } from './oneQuestion';

export const MOST_CARDS = 30;
export const MOST_WORDS = 25;
export const LONGEST_CARD = 300;
/** An example is tiny, so a run that is longer than this is taken to be endless. */
export const MOST_STEPS = 2000;

const short = v.pipe(v.string(), v.maxLength(LONGEST_CARD));

export const cardSchema = v.object({
  /** `backticks` mark code, and {braces} a value from the run. */
  text: short,
  /** The run goes on until this line has run. Left out, it stays where the last card left it. */
  line: v.optional(fromOne),
  /** An unmarked question about that step. */
  asks: v.optional(v.picklist(ASKINGS)),
  /** Invites a change to one value in the program, and runs it again to the end. */
  change: v.optional(v.object({ line: fromZero, from: short, to: short })),
  /** The student gives the inputs. */
  plays: v.optional(v.literal(true)),
  /** Constructs, as `constructs.ts` names them. */
  teaches: v.optional(v.array(v.string())),
});

export const explainerSchema = v.object({
  title: short,
  ...v.pick(runSchema, ['program', 'inputs', 'draws']).entries,
  board: v.optional(v.string()),
  /** For a game that is played before its code can be read. */
  hidesProgram: v.optional(v.literal(true)),
  /** The program is shown as its flowchart. */
  isChart: v.optional(v.literal(true)),
  cards: v.pipe(v.array(cardSchema), v.minLength(1), v.maxLength(MOST_CARDS)),
});

export type Explainer = v.InferOutput<typeof explainerSchema>;
export type Card = v.InferOutput<typeof cardSchema>;

export interface PreparedCard extends Card {
  explainer: Explainer;
  trace: Trace;
  position: number;
  question?: OneQuestion;
  /** The line to change, on either side of its value. */
  around?: [left: string, right: string];
}

/** Cards can be reworded, added and taken out without undoing anyone's work. */
export const explainerId = ({ program, inputs }: Explainer): string =>
  checksum(JSON.stringify(['explainer', program, inputs]));

export const wordsIn = (text: string): number => text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;

const runOf = ({ inputs, draws }: Explainer, program: string): Trace =>
  new Trace(compile(program), { inputs, draws, seed: 1 }).record(MOST_STEPS);

function around(program: string, { line, from }: NonNullable<Card['change']>) {
  const text = splitLines(program)[line - 1] ?? '';
  const tokens = tokenise(text, line);
  const start = tokens.findLast(
    ({ column }) =>
      text.startsWith(from, column - 1) &&
      tokens.some(({ endColumn }) => endColumn === column + from.length),
  );
  if (!start || from === '') return undefined;
  const at = start.column - 1;
  return [text.slice(0, at), text.slice(at + from.length)] satisfies PreparedCard['around'];
}

/** Throws ExerciseError. */
export function prepareExplainer(explainer: Explainer): PreparedCard[] {
  const trace = runOf(explainer, explainer.program);
  const [error] = trace.program.errors;
  if (error)
    throw new ExerciseError(
      `Line ${error.span.line} of the program has a mistake. ${error.message}`,
    );
  let position = 0;
  return explainer.cards.map((card, at): PreparedCard => {
    const { line, asks, change, plays, text } = card;
    function need<T>(thing: T | undefined, trouble: string): T {
      if (thing === undefined) throw new ExerciseError(`Card ${at + 1}: ${trouble}`);
      return thing;
    }
    if (line) {
      const why = trace.status === 'waiting' ? ' The program needs another input.' : '';
      const when = position > 0 ? ' after the card before' : '';
      position = need(nextStepOn(trace, line, position), `line ${line} does not run${when}.${why}`);
    }
    const unknown = unknownValueIn(text, trace, position, !!(change ?? plays));
    if (unknown) need(undefined, `${unknown} has no value here.`);
    const question = line && asks ? oneQuestion(trace, position, asks) : undefined;
    return {
      ...{ ...card, explainer, trace, position },
      question:
        asks &&
        need(question, 'there is nothing to ask here. Choose a line that works something out.'),
      around:
        change &&
        need(
          around(explainer.program, change),
          change.from
            ? `line ${change.line} has no “${change.from}” to change.`
            : 'say which value to change.',
        ),
    };
  });
}

export function tryToPrepareExplainer(explainer: Explainer) {
  try {
    return { cards: prepareExplainer(explainer) };
  } catch (error) {
    if (error instanceof ExerciseError) return { problem: error.message };
    throw error;
  }
}

/** The run with the student's value in the card's line, or why there is none. */
export function changedRun({ explainer, change, around }: PreparedCard, value: string) {
  const [left = '', right = ''] = around ?? [];
  if (value.trim() === '') return { problem: 'Type a value in the box.' };
  const lines = splitLines(explainer.program).with((change?.line ?? 1) - 1, left + value + right);
  const trace = runOf(explainer, lines.join('\n'));
  const problem = trace.program.errors[0]?.message ?? trace.problem?.message;
  if (problem) return { problem };
  return trace.status === 'running'
    ? { problem: 'With that, it goes on far too long to show.' }
    : { trace };
}

/** A question that belongs to no explainer, as a card. */
export function questionCard(question: OneQuestion): PreparedCard {
  const { trace, exercise } = question;
  const explainer = { ...trace.run, title: '', cards: [] };
  return { text: '', explainer, trace, position: exercise.scenario.stretch.to, question };
}

/** Every card that teaches a construct, in order. */
export function cardsOn(
  construct: string,
  explainers: Explainer[],
  shown = (each: Explainer) => each,
): PreparedCard[] {
  const teaches = (card: Card) => card.teaches?.includes(construct);
  return explainers
    .filter(({ cards }) => cards.some(teaches))
    .flatMap((each) => prepareExplainer(shown(each)))
    .filter(teaches);
}

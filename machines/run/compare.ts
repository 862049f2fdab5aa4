/** The first difference between what a program does and what a model does. */
import { printValue, shorten } from '../compile/values/print';
import type { Cell } from '../compile/values/values';
import type { Observation } from './observation';
import type { Limits } from './play';

/** A printed line, with the prompts that were answered since the one before, in any order. */
interface Printed {
  text: string;
  after: string;
}

/** Reads a screen as it grows. */
class Transcript {
  readonly printed: Printed[] = [];
  private asked: string[] = [];
  private read = 0;

  /** The prompts answered after the last printed line. */
  get lastAsked(): string {
    return JSON.stringify(this.asked.sort());
  }

  of({ screen }: Observation): this {
    for (const { kind, text, prompt = '' } of screen.slice(this.read)) {
      if (kind === 'input') this.asked.push(prompt);
      if (kind !== 'output') continue;
      this.printed.push({ text, after: this.lastAsked });
      this.asked = [];
    }
    this.read = screen.length;
    return this;
  }
}

const transcripts = new WeakMap<Observation, Transcript>();

function transcriptOf(seen: Observation): Transcript {
  const transcript = transcripts.get(seen) ?? new Transcript();
  transcripts.set(seen, transcript);
  return transcript.of(seen);
}

export const printedBy = (seen: Observation): Printed[] => transcriptOf(seen).printed;

const isSame = (a: Printed | undefined, b: Printed | undefined) =>
  a?.text === b?.text && a?.after === b?.after;

/** Stops a run as soon as it has printed something that the model did not. */
export const atFirstWrongLine =
  (model: Observation): Limits['stopsAt'] =>
  (_, seen) => {
    if (seen.screen.at(-1)?.step !== seen.position) return false;
    const printed = printedBy(seen);
    return !isSame(
      printed.at(-1),
      printed.length > 0 ? printedBy(model)[printed.length - 1] : undefined,
    );
  };

/** One of the main program's variables at the end, as it is printed. */
export function lastValue({ program, snapshot }: Observation, key: string): string {
  const variable = program.names.globals.variables.get(key);
  return printValue(variable && (snapshot.context.globals[variable.slot] as Cell));
}

const quoted = (text: string) => `“${shorten(text, 80)}”`;
const savedBy = ({ saves }: Observation) => JSON.stringify([...saves].sort());

/** A variable whose last value is part of what the program is for. */
export interface Result {
  key: string;
  name: string;
}

/** A sentence about the first thing that is wrong. There is none if the two runs agree. */
export function compare(got: Observation, model: Observation, results: Result[] = []) {
  const [own, theirs] = [transcriptOf(got), transcriptOf(model)];
  const isFinished = model.ending === 'finished';
  const at = own.printed.findIndex((line, place) => !isSame(line, theirs.printed[place]));
  if (at >= 0) {
    const [shown, wanted] = [own.printed[at]?.text ?? '', theirs.printed[at]?.text];
    if (wanted === shown) return `It shows ${quoted(shown)} without asking for the right inputs.`;
    if (wanted !== undefined)
      return `It shows ${quoted(shown)}, but should show ${quoted(wanted)}.`;
    return `It shows ${quoted(shown)}, but should ${isFinished ? 'have finished' : 'ask for an input'}.`;
  }
  if (got.ending === 'givenUp') return 'It goes round a loop and does not come out.';
  const { fault } = got.snapshot.context;
  if (fault && fault.message !== model.snapshot.context.fault?.message) {
    return `It stops on line ${fault.span.line}. ${fault.message}`;
  }
  const does = got.ending === 'waiting' ? 'asks for another input' : 'finishes';
  const missing = theirs.printed[own.printed.length];
  if (missing) return `It ${does}, but should show ${quoted(missing.text)}.`;
  if (got.ending !== model.ending) {
    return `It ${does}, but should ${model.ending === 'waiting' ? 'ask for another input' : 'stop'}.`;
  }
  if (isFinished && own.lastAsked !== theirs.lastAsked) {
    return 'It finishes without asking for the right inputs.';
  }
  if (savedBy(got) !== savedBy(model)) return 'It does not save the right values.';
  const wrong =
    isFinished && results.find(({ key }) => lastValue(got, key) !== lastValue(model, key));
  if (!wrong) return undefined;
  const [left, wanted] = [got, model].map((each) => shorten(lastValue(each, wrong.key), 80));
  return `It leaves ${wrong.name} as ${left}, but it should be ${wanted}.`;
}

import { shorten } from '../../compile/values/print';
import { explain } from '../explain';
import { viewChanges, viewValue } from '../view';
import { LONGEST_VALUE } from './changes';
import { quoted, type Move } from './effects';
import type { Happening } from './happenings';
import { code, listOf, say } from './phrase';
import { WEIGHT, type Candidate } from './weights';

/** The first and last lines of an account: what was typed, and where the program stopped. */
/** The INPUT, and what became of it if a function asked. */
export function tellInput({ trace, start, revealed }: Move, all: Happening[]) {
  if (trace.nextInput(start) !== start) return undefined;
  const step = trace.step(start + 1);
  const { said = [] } = step.after;
  const { line } = step.state.span;
  const text = said.find(({ kind }) => kind === 'input')?.text ?? '';
  const [write] = step.writes;
  const stored = viewValue(write?.after, revealed);
  let typed = stored.kind === 'number' && stored.text === text ? code(text) : quoted(text);
  if (stored.kind === 'hidden') typed = say`a secret`;
  else if (text === '') typed = say`nothing`;

  const depth = step.before.frame?.waiting ? step.before.frame.depth : 0;
  const handedTo = all
    .flatMap((each) => (each.kind === 'step' ? each.step : []))
    .find(({ before, exit }) => before.resumed && (before.frame?.depth ?? 0) < depth && exit);
  const changes = handedTo?.exit === 'next' ? handedTo.writes : [];
  const candidate: Candidate = {
    kind: 'input',
    words: say`you typed ${typed} at line ${line}`,
    line,
    steps: [step.number],
    weight: WEIGHT.always,
  };
  const refusal = said.find(({ kind }) => kind === 'notice');
  if (step.request?.byHand) {
    candidate.words = say`you traced line ${line} by hand. ${explain(step, revealed).sentence.replace(/^Traced by hand(: y|\. )/, (_, end: string) => (end === ': y' ? 'Y' : ''))}`;
  } else if (refusal) {
    candidate.words = say`you typed ${typed}, which line ${line} could not use. ${refusal.text}`;
  } else if (handedTo && changes.length > 0) {
    const stores = viewChanges(handedTo, revealed).map(({ name, after }) =>
      after.kind === 'hidden'
        ? code(name)
        : say`${code(name)} to ${code(shorten(after.text, LONGEST_VALUE))}`,
    );
    candidate.line = handedTo.state.span.line;
    candidate.words = say`you typed ${typed}, and line ${candidate.line} set ${listOf(stores)}`;
    candidate.steps.push(handedTo.number);
  } else if (write && step.state.work.kind === 'ask') {
    const target = code(step.request?.target ?? write.place.variable.name);
    // Real code may take only a part of what was typed, or change it.
    const isChanged =
      step.state.work.statement.own && 'value' in stored && `${stored.value}` !== text;
    const did = isChanged
      ? say`set ${target} to ${code(shorten(stored.text, LONGEST_VALUE))}`
      : say`stored it in ${target}`;
    candidate.words = say`you typed ${typed}, and line ${line} ${did}`;
  }
  return candidate;
}

export function tellEnd({ trace, end, revealed }: Move): Candidate {
  const ending = { kind: 'end' as const, steps: [end] };
  const problem = end === trace.length ? trace.problem : undefined;
  if (problem) {
    const { line } = problem.span;
    const message = revealed ? problem.message : problem.discreetMessage;
    const words = say`line ${line} could not go on. ${message}`;
    return { ...ending, line, words, weight: WEIGHT.always };
  }
  const next = trace.stateAt(end);
  const line = (next ?? trace.stateAt(end - 1))?.span.line ?? 1;
  const weight = WEIGHT.minor;
  if (!next) return { ...ending, line, weight, words: say`after line ${line}, the program ended` };
  const request = trace.requestAt(end);
  if (!request) return { ...ending, line, weight, words: say`line ${line} runs next` };
  let asks = request.prompt ? say`asks ${quoted(request.prompt)}` : say`waits for you to type`;
  if (request.byHand) asks = say`waits for you to trace it by hand`;
  return { ...ending, line, weight: WEIGHT.nextQuestion, words: say`now line ${line} ${asks}` };
}

/** The question that Predict asks about one step. Every answer comes from the trace. */
import type { Program } from '../../compile/compile';
import type { ProgramState } from '../../analysis/states';
import { printValue } from '../../compile/values/print';
import { isMember } from '../../compile/values/values';
import { spelledIn } from '../../language/notations';
import { printExpression } from '../../language/print/printExpression';
import { splitLines } from '../../language/lines/splitLines';
import { explain } from '../../trace/explain';
import { shortNames } from '../../trace/pictures/shortNames';
import type { Step } from '../../trace/replay';
import { viewPlace } from '../../trace/view';
import { printedBy, singleValueAt } from '../table/columns';
import { knownAt } from '../answers/known';
import type { Question } from '../answers/question';
import { asksForSubjects } from '../supplied';
import { bare, matches, show, type Expected } from '../answers/written';

type Asking = Pick<Question, 'kind' | 'prompt' | 'choices' | 'answer' | 'accepts'>;

const LONGEST_TYPED = 60;
const END = 'end';

const expecting = (expected: Expected) => ({
  answer: show(expected),
  accepts: (text: string) => matches(text, expected),
});

const canBeTyped = (expected: Expected) =>
  bare(show(expected)) !== '' && show(expected).length <= LONGEST_TYPED;

/** Nothing, where the only place to go is the line below. */
export function askLine({ state, next }: Step, program: Program): Asking | undefined {
  const { source, tree } = program;
  const states = program.states.filter(({ span }) => !tree.givenLines?.includes(span.line));
  const { line } = state.span;
  const lineOf = (to: ProgramState | undefined) => to?.span.line ?? Infinity;
  const decided = state.exits
    .filter(({ kind }) => kind === 'yes' || kind === 'no')
    .map(({ to }) => lineOf(states.find(({ id }) => id === to)));
  const below = states.find(({ scope, span }) => scope === state.scope && span.line > line);
  const exits = decided.length > 0 ? decided : [below, next].map(lineOf);
  if (decided.length === 0 && lineOf(next) === line) return undefined;
  if (new Set(exits).size < 2 || !exits.includes(lineOf(next))) return undefined;

  // The decoy is a line nearby, chosen without looking at which way the step goes.
  const decoy = states
    .filter(({ scope, span }) => scope === state.scope && ![line, ...exits].includes(span.line))
    .map(lineOf)
    .sort((a, b) => Math.abs(a - line - 0.5) - Math.abs(b - line - 0.5))
    .slice(0, 1);
  const texts = splitLines(source);
  const choice = (number: number) =>
    number === Infinity
      ? { value: END, label: 'None: the program ends' }
      : { value: String(number), label: `Line ${number}: ${texts[number - 1]?.trim()}` };
  const answer = choice(lineOf(next)).value;
  return {
    kind: 'line',
    prompt: `Which line runs after line ${line}?`,
    choices: [...exits, ...decoy].sort((a, b) => a - b).map(choice),
    answer,
    accepts: (text) => bare(text) === answer,
  };
}

function ask(step: Step, program: Program, prefersLine: boolean): Asking | undefined {
  const { work, span } = step.state;
  if (step.exit === 'yes' || step.exit === 'no') {
    // The variables show whether a lone variable is TRUE, so that is no question.
    const isWorked = work.kind === 'test' && !/variable|field/.test(work.condition.kind);
    const line = prefersLine || !isWorked ? askLine(step, program) : undefined;
    if (line || work.kind !== 'test') return line;
    // A `try` or a loop's `else` has no condition to work out.
    if (step.sentence) return undefined;
    const spelled = (text: string) => spelledIn(program.tree.notation, text);
    return {
      kind: 'condition',
      prompt: `On line ${span.line}, is “${printExpression(work.condition)}” ${spelled('TRUE or FALSE')}?`,
      choices: [true, false].map(printValue).map((value) => ({ value, label: spelled(value) })),
      ...expecting({ value: step.exit === 'yes' }),
    };
  }
  if (prefersLine && /call|return/.test(step.exit)) return askLine(step, program);
  const printed = printedBy(step);
  if (printed && canBeTyped(printed)) {
    return { kind: 'output', prompt: `What does line ${span.line} print?`, ...expecting(printed) };
  }
  const place = step.writes[0]?.place;
  const value = place && step.exit === 'next' ? singleValueAt(step.after, place) : undefined;
  if (!place || value === undefined || !canBeTyped({ value })) return undefined;
  const prompt = `What does ${viewPlace(place, true)} hold after line ${span.line}?`;
  const { answer, accepts } = expecting({ value, place });
  // A grid shows Miss as M.
  const short = isMember(value) && shortNames(program.names).get(value.name)?.toLowerCase();
  return {
    kind: 'value',
    prompt,
    answer,
    accepts: (text) => accepts(text) || bare(text).toLowerCase() === short,
  };
}

/** Nothing, for a step whose result comes from outside the program or would be unfair to ask. */
export function questionAt(
  step: Step,
  program: Program,
  prefersLine: boolean,
): Question | undefined {
  const { before, after, state } = step;
  const isUnknowable = before.used !== after.used || asksForSubjects(step);
  // A line that resumes after a call needs a result that no variable shows.
  if (isUnknowable || before.resumed || step.exit === 'fault') return undefined;
  const asking = ask(step, program, prefersLine);
  if (!asking) return undefined;
  const explanation = explain(step, true, program.tree.notation);
  return {
    ...asking,
    step: step.number,
    line: state.span.line,
    known: knownAt(step),
    tries: 2,
    about: { step, program },
    explanation,
  };
}

/** Says what a step did, from its statement and values alone, so it stays true for any program. */
import { isReference } from '../compile/context';
import type { Counted, Simple, Work } from '../analysis/states';
import { HIDDEN } from '../compile/outcome';
import { shorten } from '../compile/values/print';
import { isArray, plain, type Cell } from '../compile/values/values';
import { spelledIn, STANDARD_NOTATION } from '../language/notations';
import { SIGNS } from '../language/print/exams';
import { printExpression } from '../language/print/printExpression';
import type { Expression } from '../language/tree/syntax';
import { describeFileStep } from './fileViews';
import type { Moment } from './moment';
import type { Step } from './replay';
import { Trace } from './trace';
import { viewChanges, viewPlace, viewReading, viewValue } from './view';
import { showWorking } from './working';

export interface Explanation {
  /** The line's expression, worked out in stages. Empty where there is nothing to work out. */
  working: string[];
  /** What came of it. */
  sentence: string;
}

const quoted = (text = '') => `"${shorten(text, 60)}"`;

const inWords = (items: string[]) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');

const goesTo = ({ next }: Step) => (next ? `line ${next.span.line} is next` : 'the program ends');

function describeChanges(step: Step, revealed: boolean): string {
  const changes = viewChanges(step, revealed).map(({ name, before, after }) => {
    if (after.kind === 'hidden') return `${name} gets a hidden value`;
    if (
      after.kind === 'array' &&
      before.kind === 'array' &&
      after.length === before.length + 1 &&
      after.text.length > 40
    )
      return `${name} now has ${after.length} items, and ends with ${after.cell(after.low + before.length).text}`;
    if (after.kind === 'array' || after.kind === 'record') {
      const isShort = after.text.length <= 40;
      const whole =
        after.kind === 'array' ? `an array of ${after.length} items` : `a ${after.type} record`;
      return `${name} is now ${isShort ? after.text : whole}`;
    }
    if (before.kind === 'unset' || before.kind === 'hidden') return `${name} is now ${after.text}`;
    if (before.text === after.text) return `${name} is set to ${after.text} again`;
    return `${name} changes from ${before.text} to ${after.text}`;
  });
  return `${inWords(changes)}.`;
}

function describeTest({ statement, condition }: Extract<Work, { kind: 'test' }>, step: Step) {
  const holds = step.exit === 'yes';
  const opening = `The condition is ${holds ? 'TRUE' : 'FALSE'}, so`;
  if (statement.kind === 'if') {
    if (holds) return `${opening} the lines inside run.`;
    if (statement.branches.at(-1)?.condition !== condition)
      return `${opening} the next one is tried.`;
    if (statement.otherwise)
      return `${opening} the ${(condition.exam && SIGNS[condition.exam].ELSE) ?? 'ELSE'} part runs.`;
    return `${opening} the lines inside are skipped and ${goesTo(step)}.`;
  }
  const repeats = holds !== (statement.kind === 'repeat' && statement.test === 'until');
  if (!repeats) return `${opening} the loop is left and ${goesTo(step)}.`;
  return `${opening} the loop ${statement.kind === 'while' ? 'runs' : 'goes round again'}.`;
}

function describeCount(statement: Counted, step: Step, revealed: boolean): string {
  const isFor = statement.kind === 'for';
  const name = (isFor ? statement.counter : statement.item).text;
  const last = isFor && viewValue(step.readings.get(statement.to), revealed).text;
  if (step.exit === 'no') {
    // Python's `range` names the value after its last.
    const way = isFor && statement.to.exam === 'Python' ? 'in its range' : `on the way to ${last}`;
    const reason = isFor ? `${name} has no more values ${way}` : 'There are no more items';
    return `${reason}, so the loop is left and ${goesTo(step)}.`;
  }
  if (step.writes[1]) return `${describeChanges(step, revealed)} The loop runs.`;
  const value = viewChanges(step, revealed)[0]?.after.text;
  if (value === HIDDEN) return `${name} gets a hidden value, and the loop runs.`;
  const isLast = value === last;
  const onward = !isFor ? '' : isLast ? ', its last value' : `, on its way to ${last}`;
  return `${name} is now ${value}${onward}, so the loop runs.`;
}

function describeCall(step: Step, revealed: boolean): string {
  const { frame } = step.after;
  if (!frame) return '';
  const { routine, variables } = frame.scope;
  const given = [...variables.values()].slice(0, routine.parameters.length).map((variable) => {
    const slot = frame.slots[variable.slot];
    if (isReference(slot)) return `${variable.name} is ${viewPlace(slot.place, revealed)} itself`;
    const copy = viewChanges(step, revealed).find((change) => change.variable === variable)?.after;
    const isBulky = copy?.kind === 'array' || copy?.kind === 'record';
    const held = plain(slot as Cell);
    if (isArray(held) && held.identity) return `${variable.name} is the same list, not a copy`;
    return `${variable.name} is ${isBulky ? 'a copy' : copy?.text}`;
  });
  const opening = frame.waiting
    ? `This line waits while ${routine.name.text} works out a value`
    : `${routine.name.text} starts`;
  return given.length > 0 ? `${opening}. In it, ${inWords(given)}.` : `${opening}.`;
}

function describeReturn(step: Step, revealed: boolean): string {
  const { frame } = step.before;
  const name = frame?.scope.routine.name.text;
  const result = frame?.waiting && step.after.resumed?.get(frame.waiting.call);
  if (result === undefined) return `${name} is done, so ${goesTo(step)}.`;
  const given = mainExpression(step.state.work);
  const { kind, text } = given ? viewReading(step, given, revealed) : viewValue(result, revealed);
  const value = kind === 'hidden' ? 'a hidden value' : shorten(text, 40);
  return `${name} hands ${value} back to line ${frame?.callLine}.`;
}

function describeSimple(statement: Simple, step: Step, revealed: boolean): string {
  const list = (parts: Expression[]) => inWords(parts.map((part) => printExpression(part)));
  const named = (name: Expression) => viewValue(step.readings.get(name), revealed).text;
  const aboutFile = describeFileStep(step, revealed);
  if (aboutFile)
    return step.writes.length > 0 ? `${aboutFile} ${describeChanges(step, revealed)}` : aboutFile;
  switch (statement.kind) {
    case 'output':
      return step.after.said
        ? `The program prints ${quoted(step.after.said.at(-1)?.text)}.`
        : 'This prints nothing.';
    case 'declare': {
      if (statement.value) return describeChanges(step, revealed);
      const names = inWords(statement.names.map(({ text }) => text));
      const [exists, it] = statement.names.length > 1 ? ['exist', 'them'] : ['exists', 'it'];
      return `${names} now ${exists}, with nothing in ${it} yet.`;
    }
    case 'constant':
      return `${describeChanges(step, revealed)} It can never change.`;
    case 'save':
      return `The program saves ${list(statement.values)} as ${named(statement.name)}.`;
    case 'load':
      return `From the save ${named(statement.name)}: ${describeChanges(step, revealed)}`;
    case 'deleteSave':
      return `The save ${named(statement.name)} is deleted.`;
    case 'return':
    case 'stop':
      return 'The program ends here.';
    case 'call':
      return step.writes[0]
        ? describeChanges(step, revealed)
        : 'Its result is not stored anywhere.';
    default:
      return describeChanges(step, revealed);
  }
}

function describeByHand(step: Step, revealed: boolean): string {
  const { exit, writes, after } = step;
  const changes = writes.length > 0 ? ` ${describeChanges(step, revealed)}` : '';
  if (exit === 'again') return `Traced by hand.${changes || ` ${after.said?.at(-1)?.text}`}`;
  const said = exit === 'next' ? 'you carried this line out' : `you said ${exit}`;
  return `Traced by hand: ${said}, so ${goesTo(step)}.${changes}`;
}

function describe(step: Step, revealed: boolean): string {
  const { work } = step.state;
  const { fault, said } = step.after;
  if (fault) return revealed ? fault.message : fault.discreetMessage;
  if (step.sentence)
    return step.exit === 'caught' ? `${step.sentence} So ${goesTo(step)}.` : step.sentence;
  if (step.request?.byHand) return describeByHand(step, revealed);
  if (step.exit === 'call') return describeCall(step, revealed);
  if (step.exit === 'return' || work.kind === 'leave') return describeReturn(step, revealed);
  switch (work.kind) {
    case 'do':
      return describeSimple(work.statement, step, revealed);
    case 'ask': {
      if (!step.request)
        return step.writes[0] ? describeChanges(step, revealed) : 'Nothing is stored.';
      const typed = `The player typed ${quoted(said?.find(({ kind }) => kind === 'input')?.text)}`;
      if (step.exit === 'again') return `${typed}, which does not fit, so the line asks again.`;
      return work.target ? `${typed}. ${describeChanges(step, revealed)}` : `${typed}.`;
    }
    case 'test':
      return describeTest(work, step);
    case 'count':
      return describeCount(work.statement, step, revealed);
    case 'choose':
      return 'This value is compared with each label in turn.';
    case 'match': {
      const { text } = viewReading(step, work.statement.subject, revealed);
      return step.exit === 'yes'
        ? `${text} matches this label, so its lines run.`
        : `${text} does not match this label, so ${goesTo(step)}.`;
    }
    case 'jump':
      return work.statement.kind === 'break'
        ? `The loop is left at once, so ${goesTo(step)}.`
        : `The rest of this round is skipped, so ${goesTo(step)}.`;
  }
}

/** The expression that a state's step turns on. */
export function mainExpression(work: Work): Expression | undefined {
  if (work.kind === 'test') return work.condition;
  if (work.kind === 'choose') return work.statement.subject;
  if (work.kind !== 'do') return undefined;
  const { statement } = work;
  if (statement.kind === 'call') return statement.call;
  if (statement.kind === 'output')
    return statement.parts.length > 1 ? undefined : statement.parts[0];
  return 'value' in statement ? statement.value : undefined;
}

export function explain(step: Step, revealed: boolean, notation = STANDARD_NOTATION): Explanation {
  const expression = mainExpression(step.state.work);
  const working =
    expression && !step.state.byHand && (!step.sentence || step.exit === 'caught')
      ? showWorking(expression, step, revealed)
      : [];
  const spelled = (text: string) => spelledIn(notation, text);
  return {
    working: working.length > 1 ? working.map(spelled) : [],
    sentence: spelled([describe(step, revealed), step.remark].filter(Boolean).join(' ')),
  };
}

/** Of the step that led to a moment, if one did. */
export const explainAt = (trace: Trace, { ran, position, revealed, notation }: Moment) =>
  ran && explain(trace.step(position), revealed, notation);

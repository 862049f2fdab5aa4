/** Every misreading of a single line. */
import type { ProgramState } from '../../../../analysis/states';
import { expressionsIn } from '../../../../analysis/states';
import type { Place } from '../../../../compile/context';
import { placeOf } from '../../../../compile/places';
import { plain, type Value } from '../../../../compile/values/values';
import { printExpression } from '../../../../language/print/printExpression';
import type { Expression } from '../../../../language/tree/syntax';
import { allExpressions } from '../../../../language/tree/walk';
import type { Step } from '../../../../trace/replay';
import type { Trace } from '../../../../trace/trace';
import { holding, stepFrom, valueIn } from '../../../../trace/whatIf';
import { LIMITS } from '../../../limits';
import { loopAt } from '../../layouts';
import { editsTo, moved, type Edit } from './edits';
import { withEdits, type Misreading } from './misreading';

type OfLine = (state: ProgramState, trace: Trace) => Omit<Misreading, 'line'>[];

const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

function editsInWords(edits: Edit[]): string {
  return listed(
    edits.map(({ part, as }) =>
      as.kind === 'literal' && as.value === ''
        ? `left out ${printExpression(part)}`
        : `had ${printExpression(as)} in place of ${printExpression(part)}`,
    ),
  );
}

const edited: OfLine = (state, trace) =>
  editsTo(state).map((edits) => ({
    says: () => editsInWords(edits),
    takes: (step) => withEdits(trace, step, edits),
  }));

/** The step, but storing just this value. */
const storing = (step: Step, from: Step['after'], place: Place, value: Value): Step => ({
  ...step,
  writes: [{ place, before: undefined, after: value }],
  after: holding(from, place, value),
});

/** `SET First = Second` taken to change Second. */
const backwards: OfLine = ({ work, scope }, trace) => {
  if (work.kind !== 'do' || work.statement.kind !== 'assign') return [];
  const { value: source, targets: [target] = [] } = work.statement;
  const variable = source.kind === 'variable' && scope.find(source.name);
  if (!target || !variable) return [];
  function takes(step: Step) {
    const value = valueIn(trace, step, target as Expression);
    if (value === undefined || !variable) return undefined;
    return storing(step, step.before, placeOf(step.before, variable), value);
  }
  return [{ says: () => `copied ${printExpression(target)} into ${variable.name}`, takes }];
};

/** The next time that a loop's line runs. */
function nextVisit(trace: Trace, from: Step): Step | undefined {
  let step: Step | undefined = from;
  for (let count = 0; step?.next && count < LIMITS.steps; count++) {
    step = stepFrom(trace, { state: step.next, before: step.after, number: 0 });
    if (step?.state === from.state) return step;
  }
  return undefined;
}

/** A WHILE or a REPEAT that is left one turn late, or one turn early. A FOR has its ends edited. */
const turns: OfLine = (state, trace) => {
  const { round } = loopAt(state) ?? {};
  if (!round || state.work.kind !== 'test') return [];
  const leave = round === 'yes' ? 'no' : 'yes';
  const forced = new WeakSet<Step>();
  function by(exit: 'yes' | 'no', step: Step): Step {
    const to = state.exits.find(({ kind }) => kind === exit)?.to;
    const taken = { ...step, exit, next: trace.program.states.find(({ id }) => id === to) };
    if (exit === round) forced.add(taken);
    return taken;
  }
  return [
    {
      says: () => 'went round its loop once too often',
      takes(step, earlier) {
        if (earlier && forced.has(earlier)) return by(leave, step);
        return step.exit === leave ? by(round, step) : step;
      },
    },
    {
      says: () => 'left its loop one turn too soon',
      takes: (step) =>
        step.exit === round && nextVisit(trace, step)?.exit === leave ? by(leave, step) : step,
    },
  ];
};

/** What many write under a FOR loop's counter, while they work with its true value. */
const counters: OfLine = ({ work, scope }, trace) => {
  if (work.kind !== 'count' || work.statement.kind !== 'for') return [];
  const { counter: name, by, span } = work.statement;
  const variable = scope.find(name);
  if (!variable) return [];
  const counter: Expression = { kind: 'variable', name, span };
  const cells = trace.program.states
    .flatMap((state) => (state.scope === scope ? expressionsIn(state.work) : []))
    .flatMap(allExpressions)
    .filter(
      (part) =>
        part.kind === 'index' &&
        part.indexes.some((index) => index.kind === 'variable' && index.name.key === name.key),
    );
  const written = [...cells, moved(counter, -1), moved(counter, 1)].map(
    (as): Omit<Misreading, 'line'> => ({
      says: () => `put ${printExpression(as)} in the ${name.text} column`,
      writes(entry, step) {
        const after = { ...step, before: step.after, readings: new Map() };
        return { ...entry, value: plain(valueIn(trace, after, as)) ?? entry.value };
      },
    }),
  );
  const following: Expression = by
    ? { kind: 'binary', span, left: counter, operator: '+', right: by }
    : moved(counter, 1);
  const pastTheEnd: Omit<Misreading, 'line'> = {
    says: () => `stored one more value in ${name.text} as its loop ended`,
    takes(step) {
      const value = step.exit === 'no' ? valueIn(trace, step, following) : undefined;
      if (value === undefined) return step;
      return storing(step, step.after, placeOf(step.after, variable), value);
    },
  };
  return [...written, pastTheEnd];
};

export function misreadingsOfLine(state: ProgramState, trace: Trace): Misreading[] {
  const { line } = state.span;
  return [turns, backwards, edited, counters]
    .flatMap((ofLine) => ofLine(state, trace))
    .map(({ says, takes, writes }) => ({
      line,
      says: () => `line ${line} ${says()}`,
      takes: (step, earlier) => (takes && step.state === state ? takes(step, earlier) : step),
      writes: (entry, step) => (writes && step.state === state ? writes(entry, step) : entry),
    }));
}

/** Every misreading of a single line. */
import type { ProgramState } from '../../../../analysis/states';
import type { Place } from '../../../../compile/context';
import { placeOf } from '../../../../compile/places';
import { plain, type Value } from '../../../../compile/values/values';
import { printExpression } from '../../../../language/print/printExpression';
import type { Expression, ExpressionOf } from '../../../../language/tree/syntax';
import { targetsOf } from '../../../../language/tree/walk';
import type { Step } from '../../../../trace/replay';
import type { Trace } from '../../../../trace/trace';
import { holding, stepFrom, valueIn } from '../../../../trace/whatIf';
import { LIMITS } from '../../../limits';
import { loopAt } from '../../layouts';
import { editsTo, moved, partsOf, type Edit } from './edits';
import { withEdits, type Misreading } from './misreading';

interface OnLine extends Pick<Misreading, 'says' | 'writes'> {
  takes?: Misreading['takes'];
  /** What the misreading goes on to do to other lines' steps. */
  elsewhere?: Misreading['takes'];
}

type OfLine = (state: ProgramState, trace: Trace) => OnLine[];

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

/** A WHILE or a REPEAT that is left at the wrong turn. A FOR has its ends edited. */
const turns: OfLine = (state, trace) => {
  const { loop, round } = loopAt(state) ?? {};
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
    loop?.kind === 'repeat'
      ? { says: () => 'never went back to the top of its loop', takes: (step) => by(leave, step) }
      : {
          says: () => 'ran its lines only once, as an IF does',
          takes: (step, earlier) => (earlier?.exit === round ? by(leave, step) : step),
        },
    {
      says: () => 'left its loop one turn too soon',
      takes: (step) =>
        step.exit === round && nextVisit(trace, step)?.exit === leave ? by(leave, step) : step,
    },
  ];
};

/** The variable that a FOR or a SET gives a value to. */
function setBy({ work }: ProgramState): ExpressionOf<'variable'> | undefined {
  if (work.kind === 'count' && work.statement.kind === 'for')
    return { kind: 'variable', name: work.statement.counter, span: work.statement.span };
  const [target] = work.kind === 'do' ? targetsOf(work.statement) : [];
  return target?.kind === 'variable' ? target : undefined;
}

/** The student works with an index's true value, but writes its item or the number beside it, and may print that. */
const recorded: OfLine = (state, trace) => {
  const variable = setBy(state);
  if (!variable) return [];
  const { key, text } = variable.name;
  const items = trace.program.states
    .flatMap((each) => (each.scope === state.scope ? partsOf(each) : []))
    .filter(
      (part) =>
        part.kind === 'index' &&
        part.indexes.some((index) => index.kind === 'variable' && index.name.key === key),
    );
  const near = state.work.kind === 'count' ? [moved(variable, -1), moved(variable, 1)] : [];
  const printing = (as: Expression) => (step: Step) => {
    const { work } = step.state;
    const parts =
      work.kind === 'do' && work.statement.kind === 'output' ? work.statement.parts : [];
    const own = parts.filter((part) => part.kind === 'variable' && part.name.key === key);
    return withEdits(
      trace,
      step,
      own.map((part) => ({ part, as })),
    );
  };
  return [...items, ...near].flatMap((as) =>
    [undefined, printing(as)].map((elsewhere) => ({
      says: () => `put ${printExpression(as)} in the ${text} column`,
      writes(entry, step) {
        const after = { ...step, before: step.after, readings: new Map() };
        return { ...entry, value: plain(valueIn(trace, after, as)) ?? entry.value };
      },
      elsewhere,
    })),
  );
};

/** The number after a FOR loop's last, which its counter never holds. */
const pastTheEnd: OfLine = (state, trace) => {
  const { work, scope, span } = state;
  const counter = setBy(state);
  const variable = counter && scope.find(counter.name);
  if (!variable || work.kind !== 'count' || work.statement.kind !== 'for') return [];
  const { by } = work.statement;
  const following: Expression = by
    ? { kind: 'binary', span, left: counter, operator: '+', right: by }
    : moved(counter, 1);
  const takes = (step: Step) => {
    const value = step.exit === 'no' ? valueIn(trace, step, following) : undefined;
    if (value === undefined) return step;
    return storing(step, step.after, placeOf(step.after, variable), value);
  };
  return [{ says: () => `stored one more value in ${variable.name} as its loop ended`, takes }];
};

export function misreadingsOfLine(state: ProgramState, trace: Trace): Misreading[] {
  const { line } = state.span;
  return [turns, backwards, edited, recorded, pastTheEnd]
    .flatMap((ofLine) => ofLine(state, trace))
    .map(({ says, takes, writes, elsewhere }) => ({
      line,
      isOfValue: !state.exits.some(({ kind }) => kind === 'yes'),
      says: () => `line ${line} ${says()}`,
      takes(step, earlier) {
        const read = step.state === state ? takes : elsewhere;
        return read ? read(step, earlier) : step;
      },
      writes: (entry, step) => (writes && step.state === state ? writes(entry, step) : entry),
    }));
}

/** `used-before-set`: a variable is read when it has no value. */
import { storesOf } from '../analysis/places';
import type { Program } from '../compile/compile';
import type { Variable } from '../analysis/scopes';
import { expressionsIn, type ProgramState } from '../analysis/states';
import type { Expression, ExpressionOf, Span } from '../language/tree/syntax';
import { allExpressions, subExpressions } from '../language/tree/walk';
import type { Drive, ProgramDriver } from './driver';
import { promptAdvice, unansweredPrompts } from './prompts';
import type { Finding, Note, Primer } from './report';

type Read = ExpressionOf<'variable'>;

interface UnsetRead {
  state: ProgramState;
  read: Read;
  variable: Variable;
  drive?: Drive;
}

/** A limit, as each variable needs a pass over the whole machine. */
const MOST_SEARCHES = 50;

/** The variables that are read however the rest of the expression turns out. */
function certainReads(expression: Expression, driver: ProgramDriver): Read[] {
  if (expression.kind === 'variable') return [expression];
  let parts = subExpressions(expression);
  if (expression.kind === 'binary' && ['AND', 'OR'].includes(expression.operator)) {
    parts = [expression.left];
  } else if (expression.kind === 'call') {
    const parameters = driver.program.names.routines.get(expression.name.key)?.routine.parameters;
    parts = parts.filter((_, at) => !parameters?.[at]?.byReference);
  }
  return parts.flatMap((part) => certainReads(part, driver));
}

/** The read that a drive faulted on, if that is how it ended. */
export function unsetReadIn(drive: Drive): UnsetRead | undefined {
  const step = drive.steps.at(-1);
  const span = step?.after.fault?.span;
  if (!step || !span || !step.after.fault?.message.includes('no value yet')) return undefined;
  const parts = expressionsIn(step.state.work).flatMap(allExpressions);
  const read = parts.filter((part) => part.kind === 'variable').find((it) => it.span === span);
  const variable = read && step.state.scope.find(read.name);
  return variable && { state: step.state, read, variable, drive };
}

/** Reads whose variable has no value yet, whichever path first reaches them. */
function readsWithNoValue(driver: ProgramDriver): UnsetRead[] {
  const { program, effectsOf } = driver;
  const start = program.states.filter(({ id }) => id === program.initial);
  const found: UnsetRead[] = [];
  const settled = new Set<Variable>();
  let searches = 0;
  // This goes outwards from the start, so a line that is met sooner can also run sooner.
  const cameFrom = new Map<ProgramState, ProgramState | undefined>(
    start.map((it) => [it, undefined]),
  );
  for (const [state, previous] of cameFrom) {
    for (const next of driver.successors(state)) if (!cameFrom.has(next)) cameFrom.set(next, state);
    const { work, scope, exits } = state;
    const stores = storesOf(work);
    const parts =
      work.kind === 'match' ? [] : expressionsIn(work).filter((it) => !stores.includes(it));
    const calls = exits.some(({ kind }) => kind === 'call');
    for (const read of parts.flatMap((part) => certainReads(part, driver))) {
      const variable = scope.find(read.name);
      const isParameter = scope.routine?.parameters.some(({ name }) => name.key === read.name.key);
      if (!variable || isParameter || settled.has(variable)) continue;
      settled.add(variable);
      const sets = (other: ProgramState) =>
        effectsOf(other).writes.has(variable) && (other !== state || calls);
      // Nearly always, the shortest way here sets it.
      let setter = previous;
      while (setter && !sets(setter)) setter = cameFrom.get(setter);
      if (setter) continue;
      if (searches++ >= MOST_SEARCHES) return found;
      const others = [...driver.reachable(start, (other) => other === state)].filter(sets);
      if (!driver.reachable(others, () => false).has(state)) found.push({ state, read, variable });
    }
  }
  return found;
}

/** "the chosen number" reads as a name, but one that nothing sets is more likely to be English. */
const isEnglish = ({ read, variable }: UnsetRead): boolean =>
  !variable.isSet && !variable.type && /\s/.test(read.name.text);

const neverSetAt = ({ line, column }: Span, { diagnostics }: Program) =>
  diagnostics.find(
    ({ code, span }) => code === 'never-set' && span.line === line && span.column === column,
  );

export const nameMeantAt = (span: Span, program: Program) => neverSetAt(span, program)?.fix?.text;

export function findUnset(driver: ProgramDriver): {
  problems: Finding[];
  notes: Note[];
  primers: Primer[];
} {
  const { program, uncertainLines, effectsOf } = driver;
  const seen = driver.drives.flatMap((drive) => unsetReadIn(drive) ?? []);
  const shortestFirst = seen.toSorted(
    (a, b) => (a.drive?.steps.length ?? 0) - (b.drive?.steps.length ?? 0),
  );
  const result: ReturnType<typeof findUnset> = { problems: [], notes: [], primers: [] };
  const prompts = unansweredPrompts(driver);
  const reported = new Set<Variable>();
  // Real code has parts that may not be worked out, so only what a run shows counts.
  const isReal = !!program.tree.notation.language;

  for (const unset of [...shortestFirst, ...(isReal ? [] : readsWithNoValue(driver))]) {
    const { state, read, variable, drive } = unset;
    const [name, { line }] = [read.name.text, read.span];
    if (reported.has(variable) || uncertainLines.maySet(name, line)) continue;
    if (drive && !uncertainLines.isStructureSure && driver.isUncertain(drive.steps)) continue;
    reported.add(variable);
    const example = drive?.example(drive.steps.length);
    if (!isReal && isEnglish(unset)) {
      const message = `I can't tell what “${name}” stands for here. Use the name of a variable that has been given a value.`;
      result.notes.push({ line, message, example });
      continue;
    }
    const setter = program.states.find((other) => effectsOf(other).writes.has(variable));
    const meant = nameMeantAt(read.span, program);
    let message = `${name} is used here, but nothing ever gives it a value.${meant ? ` Did you mean ${meant}?` : ''}`;
    if (!meant) message += variable.advice ?? '';
    if (setter) {
      message = `${name} is used here before it has a value. Line ${setter.span.line} gives it one, but has not run yet. Ask for it or set it first.`;
    }
    const above = meant ? [] : prompts.filter(({ span }) => span.line < line);
    message += promptAdvice(above, driver, [name]);
    if (isReal) message = drive?.snapshot.context.fault?.message ?? message;
    result.problems.push({ code: 'used-before-set', line, message, example });
    if (isReal) continue;

    const isAskedForInside = [...(driver.loops.get(state)?.states ?? [])].some(
      (inner) => inner.work.kind === 'ask' && effectsOf(inner).writes.has(variable),
    );
    if (isAskedForInside) result.primers.push({ name, line });
  }
  return result;
}

/** `used-before-set`: a variable is read when it has no value. */
import type { Variable } from '../compile/scopes';
import { expressionsIn, type ProgramState } from '../compile/states';
import { splitLines } from '../language/sourceLines';
import type { Expression, ExpressionOf } from '../language/syntax';
import { allExpressions, subExpressions } from '../language/walk';
import type { Drive, Rig } from './drive';
import { storesOf } from './effects';
import type { Finding, Note, Primer } from './report';

type Read = ExpressionOf<'variable'>;

export interface UnsetRead {
  state: ProgramState;
  read: Read;
  variable: Variable;
  drive?: Drive;
}

/** Each needs a pass over the whole machine. */
const MOST_SEARCHES = 300;

/** The variables that are read however the rest of the expression turns out. */
function certainReads(expression: Expression, rig: Rig): Read[] {
  if (expression.kind === 'variable') return [expression];
  let parts = subExpressions(expression);
  if (expression.kind === 'binary' && ['AND', 'OR'].includes(expression.operator)) {
    parts = [expression.left];
  } else if (expression.kind === 'call') {
    const parameters = rig.program.names.routines.get(expression.name.key)?.routine.parameters;
    parts = parts.filter((_, at) => !parameters?.[at]?.byReference);
  }
  return parts.flatMap((part) => certainReads(part, rig));
}

/** The read that a drive faulted on, if that is how it ended. */
export function unsetReadIn(drive: Drive): UnsetRead | undefined {
  const step = drive.steps.at(-1);
  const span = step?.after.fault?.span;
  if (!step || !span) return undefined;
  const parts = expressionsIn(step.state.work).flatMap(allExpressions);
  const read = parts.filter((part) => part.kind === 'variable').find((it) => it.span === span);
  const variable = read && step.state.scope.find(read.name);
  return variable && { state: step.state, read, variable, drive };
}

/** Reads that no path can reach for the first time with a value in hand. */
function readsWithNoValue(rig: Rig): UnsetRead[] {
  const { program, effectsOf } = rig;
  const start = program.states.filter(({ id }) => id === program.initial);
  const found: UnsetRead[] = [];
  const searched = new Set<Variable>();
  for (const state of rig.reachable(start, () => false)) {
    const stores = storesOf(state.work);
    const parts = expressionsIn(state.work).filter((part) => !stores.includes(part));
    const calls = state.exits.some(({ kind }) => kind === 'call');
    for (const read of state.work.kind === 'match'
      ? []
      : parts.flatMap((it) => certainReads(it, rig))) {
      const variable = state.scope.find(read.name);
      if (!variable || searched.has(variable) || searched.size >= MOST_SEARCHES) continue;
      // The search goes outwards from the start, so this is the variable's earliest read.
      searched.add(variable);
      const isParameter = state.scope.routine?.parameters.some(
        (it) => it.name.key === read.name.key,
      );
      const sets = (other: ProgramState) =>
        effectsOf(other).writes.has(variable) && (other !== state || calls);
      const before = rig.reachable(start, (other) => other === state);
      if (!isParameter && ![...before].some(sets)) found.push({ state, read, variable });
    }
  }
  return found;
}

/** "IF guess is correct" reads as a comparison with a variable, but it is a line of English. */
function isEnglish({ read: { span, name }, variable }: UnsetRead, lines: string[]): boolean {
  if (variable.isSet || variable.type) return false;
  const before = lines[span.line - 1]?.slice(0, span.column - 1) ?? '';
  return /\b(is|are|isn't)(\s+not)?\s+$/i.test(before) || /\s/.test(name.text);
}

export function findUnset(rig: Rig): { problems: Finding[]; notes: Note[]; primers: Primer[] } {
  const { program, doubts, effectsOf } = rig;
  const lines = splitLines(program.source);
  const seen = rig.drives.flatMap((drive) => unsetReadIn(drive) ?? []);
  const shortestFirst = seen.toSorted(
    (a, b) => (a.drive?.steps.length ?? 0) - (b.drive?.steps.length ?? 0),
  );
  const result: ReturnType<typeof findUnset> = { problems: [], notes: [], primers: [] };
  const reported = new Set<Variable>();

  for (const unset of [...shortestFirst, ...readsWithNoValue(rig)]) {
    const { state, read, variable, drive } = unset;
    const [name, { line }] = [read.name.text, read.span];
    if (reported.has(variable) || doubts.maySet(name, line)) continue;
    reported.add(variable);
    const example = drive?.example(drive.steps.length);
    if (isEnglish(unset, lines)) {
      const message = `I can't tell what “${name}” stands for here. Compare values instead, as in IF guess < secret.`;
      result.notes.push({ line, message, example });
      continue;
    }
    const setter = program.states.find((other) => effectsOf(other).writes.has(variable));
    const hint = program.diagnostics.find(
      ({ fix }) => fix?.span.line === line && fix.span.column === read.span.column,
    )?.fix;
    let message = `${name} is used here, but nothing ever gives it a value.${hint ? ` Did you mean ${hint.text}?` : ''}`;
    if (setter) {
      message = `${name} is used here before it has a value. Line ${setter.span.line} gives it one, but has not run yet. Ask for it or set it first.`;
    }
    result.problems.push({ code: 'used-before-set', line, message, example });

    const isAskedForInside = [...(rig.loops.get(state)?.states ?? [])].some(
      (inner) => inner.work.kind === 'ask' && effectsOf(inner).writes.has(variable),
    );
    if (isAskedForInside) result.primers.push({ name, line });
  }
  return result;
}

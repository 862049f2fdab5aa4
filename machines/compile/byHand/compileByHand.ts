/** Lets the student be the computer for lines of English. Only the Write page compiles this way. */
import { bindingsOf } from '../../analysis/places';
import type { Variable } from '../../analysis/scopes';
import { expressionsIn, type HandStep, type ProgramState } from '../../analysis/states';
import { printExpression } from '../../language/print/printExpression';
import { printMatch } from '../../language/print/printStatement';
import { languageOf } from '../../language/realCode';
import type { Diagnostic, Expression } from '../../language/tree/syntax';
import { allExpressions, targetsOf } from '../../language/tree/walk';
import { compile, type Program } from '../compile';
import { cellAt, placeOf } from '../places';
import type { Perform } from '../statements';
import type { Workspace } from '../workspace';
import { Notebook } from './answers';
import { IS_IT_THIS, IS_IT_TRUE, readEnglish } from './readEnglish';

/** The handout writes `WHILE condition` and `OUTPUT error_message`, and sets neither name. */
function placeholderStep({ work, scope }: ProgramState, hasEnglish: boolean): HandStep | undefined {
  const isUnset = (part: Expression | undefined, ending: RegExp) => {
    const variable = part?.kind === 'variable' && scope.find(part.name);
    return variable && !variable.isSet && !variable.type && ending.test(variable.name);
  };
  if (work.kind === 'test' && isUnset(work.condition, /condition\d*$/i)) {
    return { question: IS_IT_TRUE, text: printExpression(work.condition) };
  }
  if (work.kind !== 'do' || work.statement.kind !== 'output' || !hasEnglish) return undefined;
  const [only, ...more] = work.statement.parts;
  const isMessage = only && more.length === 0 && isUnset(only, /(message|msg|prompt|.result)$/i);
  return isMessage ? { text: `OUTPUT ${printExpression(only)}` } : undefined;
}

/** The variables that a line of code takes values from. */
export function variablesReadBy({ work, scope }: ProgramState, { names }: Program): Variable[] {
  if (work.kind === 'leave') return [];
  const parts = expressionsIn(work).flatMap(allExpressions);
  const stored: Expression[] = [...targetsOf(work.statement)];
  for (const part of parts) {
    const callee = part.kind === 'call' && names.routines.get(part.name.key);
    for (const { parameter, argument } of callee ? bindingsOf(part, callee) : []) {
      if (parameter.byReference) stored.push(argument);
    }
  }
  const read = parts.flatMap((part) =>
    part.kind === 'variable' && !stored.includes(part) ? (scope.find(part.name) ?? []) : [],
  );
  return [...new Set(read)];
}

function performByHand(program: Program, hasInstructions: boolean) {
  const notebook = new Notebook(program.names);

  function ask(workspace: Workspace, { scope }: ProgramState, byHand: HandStep) {
    const { question } = byHand;
    const [verdict = '', ...settings] = workspace.ask({ byHand }).split('\n');
    const fits = question ? verdict === 'yes' || verdict === 'no' : verdict === 'done';
    const refusal = fits
      ? notebook.store(settings, scope, workspace)
      : 'That answer was for another line, so this one asks again.';
    if (refusal) workspace.say({ kind: 'notice', text: refusal });
    return refusal ? 'again' : verdict === 'yes' || verdict === 'no' ? verdict : 'next';
  }

  return (state: ProgramState, perform: Perform): Perform => {
    const { byHand } = state;
    if (byHand) return (workspace) => ask(workspace, state, byHand);
    // An instruction that was passed may be the line that gives a variable its value.
    const read = hasInstructions ? variablesReadBy(state, program) : [];
    return (workspace) => {
      const missing = read.filter((it) => cellAt(workspace, placeOf(workspace, it)) === undefined);
      if (missing.length === 0) return perform(workspace);
      const needs = missing.map(({ name }) => name);
      const text = `Line ${state.span.line} needs a value for ${needs.join(' and ')}`;
      ask(workspace, state, { text, needs });
      return 'again';
    };
  };
}

/** As `compile`, but a line of English is a step to trace by hand, and no longer an error. */
export function compileByHand(source: string): Program {
  // A line of real code that cannot run is not English.
  if (languageOf(source)) return compile(source);
  const { parsed, steps } = readEnglish(source);
  const program = compile(source, parsed);
  const { states } = program;
  for (const state of states) {
    const { work } = state;
    if (work.kind === 'test') state.byHand = steps.get(work.condition);
    if (work.kind === 'ask') state.byHand = steps.get(work.statement);
    if (work.kind === 'choose') state.byHand = steps.get(work.statement.subject);
    if (work.kind === 'match') {
      const { matches } = work.branch;
      // With English for its subject, a label has no value to be compared with.
      const asked = steps.has(work.statement.subject)
        ? { text: matches.map(printMatch).join(' or '), question: IS_IT_THIS }
        : undefined;
      state.byHand = (matches[0] && steps.get(matches[0].value)) ?? asked;
    }
  }
  const hasInstructions = states.some(({ byHand }) => byHand && byHand.question !== IS_IT_TRUE);
  for (const hasEnglish of [false, true]) {
    if (hasEnglish && !states.some(({ byHand }) => byHand)) return program;
    for (const state of states) state.byHand ??= placeholderStep(state, hasEnglish);
  }

  for (const { id, exits } of states) {
    if (!exits.some(({ kind }) => kind === 'again')) exits.push({ kind: 'again', to: id });
  }
  program.byHand = performByHand(program, hasInstructions);
  const lines = new Set(states.flatMap(({ byHand, span }) => (byHand ? span.line : [])));
  const mayBeSetByHand = ({ code, fix, span }: Diagnostic) =>
    /^(never-set|bare-word)$/.test(code) && (lines.has(span.line) || (hasInstructions && !fix));
  program.diagnostics = program.diagnostics.filter((it) => !mayBeSetByHand(it));
  return program;
}

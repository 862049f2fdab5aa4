/** Words for a decision, and for what it led to. */
import type { Variable } from '../../analysis/scopes';
import { expressionsIn } from '../../analysis/states';
import { shorten } from '../../compile/values/print';
import { printExpression } from '../../language/print/printExpression';
import type { Step } from '../replay';
import { viewReading, viewValue } from '../view';
import { LONGEST_VALUE } from './changes';
import { decidingPart, tellCondition } from './conditions';
import type { Effect } from './effects';
import type { Decision } from './happenings';
import { code, listOf, say, type Phrase } from './phrase';
import { variablesIn } from '../structure';

export const lastTest = ({ steps }: Decision): Step => steps.at(-1) as Step;

/** The tests that settled it: the one that held, or else all of them. */
export const decidingTests = (decision: Decision): Step[] =>
  lastTest(decision).exit === 'yes' ? [lastTest(decision)] : decision.steps;

export const variablesRead = (decision: Decision): Variable[] =>
  decidingTests(decision).flatMap((step) => {
    const { work } = step.state;
    if (work.kind === 'test') return variablesIn(step.state, [decidingPart(work.condition, step)]);
    const parts = work.kind === 'match' ? [work.statement.subject] : expressionsIn(work);
    return variablesIn(step.state, parts);
  });

export function goesRound(decision: Decision): boolean {
  const { statement } = decision;
  const stopsIfTrue = statement.kind === 'repeat' && statement.test === 'until';
  return (lastTest(decision).exit === 'yes') !== stopsIfTrue;
}

export function tellTests(decision: Decision, revealed: boolean): Phrase {
  const tests = decidingTests(decision);
  const step = lastTest(decision);
  const { work, span } = step.state;
  const opening = `on line ${span.line}, `;
  if (work.kind === 'match') {
    const { subject, span } = work.statement;
    const { kind, text } = viewReading(step, subject, revealed);
    const value = kind === 'hidden' ? [] : say` was ${code(shorten(text, LONGEST_VALUE))}, which`;
    const name = code(printExpression(subject));
    return step.exit === 'yes'
      ? say`on line ${span.line}, ${name}${value} matched line ${step.state.span.line}`
      : say`on line ${span.line}, ${name}${value} matched no label`;
  }
  if (work.kind === 'count') {
    const [write] = step.writes;
    const { kind, text } = viewValue(write?.after, revealed);
    if (!write) return say`${opening}there were no values left`;
    const value = kind === 'hidden' ? say`a hidden value` : code(shorten(text, LONGEST_VALUE));
    return say`${opening}${code(write.place.variable.name)} became ${value}`;
  }
  const lines = listOf(tests.map(({ state }) => say`${state.span.line}`));
  if (tests.length > 2) return say`the conditions on lines ${lines} were all FALSE`;
  const told = tests.map((test) =>
    test.state.work.kind === 'test' ? tellCondition(test.state.work.condition, test, revealed) : [],
  );
  return say`on ${tests.length > 1 ? 'lines' : 'line'} ${lines}, ${listOf(told)}`;
}

/** What follows "so", where the lines that ran did nothing worth telling. */
export function tellPath(decision: Decision, hasRun: boolean): Phrase {
  const { statement, wasInside } = decision;
  const { exit, next } = lastTest(decision);
  if (statement.kind === 'if' || statement.kind === 'case') {
    const isSkipped = exit === 'no' && !statement.otherwise;
    if (isSkipped) return say`the lines inside were skipped`;
    return next ? say`line ${next.span.line} ran next` : say`the program ended`;
  }
  const isUnderWay = wasInside || hasRun || statement.kind === 'repeat';
  if (goesRound(decision)) return isUnderWay ? say`the loop went round again` : say`the loop began`;
  return isUnderWay ? say`the loop ended` : say`the loop was skipped`;
}

export function tellEffects(effects: Effect[], call: Step | undefined): Phrase {
  const routine = call?.after.frame?.scope.routine.name.text;
  const told = listOf(effects.map(({ subject, did }) => say`${subject} ${did}`));
  if (!call || !routine) return told;
  const ran = say`line ${call.state.span.line} ran ${code(routine)}`;
  return effects.length > 0 ? say`${ran}, and ${told}` : ran;
}

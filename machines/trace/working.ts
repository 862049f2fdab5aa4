/** A line worked out in stages, as on paper: `BadGuesses < 6`, then `2 < 6`, then `TRUE`. */
import { shorten } from '../compile/values/print';
import { valueIn } from '../language/print/exams';
import { printExpression } from '../language/print/printExpression';
import type { Expression } from '../language/tree/syntax';
import { allExpressions, subExpressions, targetsOf } from '../language/tree/walk';
import type { Step } from './replay';
import { isBulky, viewReading, viewValue, HIDDEN_VALUE, type ValueView } from './view';

const LONGEST_VALUE = 40;

/** A part of a line that has become its value. It is new in the stage that worked it out. */
export interface Worked {
  part: Expression;
  text: string;
  isNew: boolean;
}

/** The parts that one stage replaces. A part that the step never reached stays as it is written. */
export type Stage = Map<Expression, Worked>;

const isName = (part: Expression): boolean =>
  part.kind === 'variable' || (part.kind === 'field' && isName(part.target));

/** Whether a negative value would be misread here, as in `-3 ^ 2` or `5 - -3`. */
function needsBrackets(around: Expression | undefined): boolean {
  if (around?.kind !== 'binary') return around?.kind === 'unary';
  return /^([-+*/^]|MOD|DIV)$/.test(around.operator);
}

/** First every name becomes its value. Then, at each stage, whatever has only values inside it. */
export function stagesOf(step: Step, wholes: Expression[], revealed: boolean): Stage[] {
  const { work, scope } = step.state;
  const targets = work.kind === 'leave' ? [] : targetsOf(work.statement);
  const containers = wholes
    .flatMap(allExpressions)
    .flatMap((part) => ('target' in part ? part.target : []));
  // A call that stands as a statement has no value to become.
  const unused = work.kind === 'do' && work.statement.kind === 'call' ? [work.statement.call] : [];
  const stored = wholes
    .flatMap(allExpressions)
    .flatMap((part) => (part.kind === 'call' && part.stores) || []);
  const kept = new Set([...targets, ...containers, ...unused, ...stored]);
  const storesSecret = step.writes.some(
    ({ after }) => viewValue(after, revealed).kind === 'hidden',
  );

  function valueOf(part: Expression): ValueView | undefined {
    if (kept.has(part) || !step.readings.has(part) || part.kind === 'literal') return undefined;
    const value = viewReading(step, part, revealed);
    // NOT_FOUND is its own value, and the name of a grid or a secret says more than its value.
    if (part.kind === 'variable' && !scope.find(part.name)) return undefined;
    if (isName(part)) return isBulky(value) || value.kind === 'hidden' ? undefined : value;
    if (value.text === printExpression(part)) return undefined;
    return storesSecret && step.exit === 'next' && wholes.includes(part) ? HIDDEN_VALUE : value;
  }

  const found: { part: Expression; text: string; round: number }[] = [];
  function roundOf(part: Expression, around?: Expression): number {
    // What a line had worked out before it waited for a function is not worked out again.
    const isKnown = isName(part) || step.before.resumed?.has(part);
    const inner = isKnown
      ? 0
      : Math.max(0, ...subExpressions(part).map((each) => roundOf(each, part)));
    const value = valueOf(part);
    if (!value) return inner;
    const round = isKnown ? 1 : Math.max(inner, 1) + 1;
    const text = shorten(value.text, LONGEST_VALUE);
    found.push({
      part,
      round,
      text: text.startsWith('-') && needsBrackets(around) ? `(${text})` : text,
    });
    return round;
  }
  for (const whole of wholes) roundOf(whole);

  const rounds = [...new Set(found.map(({ round }) => round))].sort((a, b) => a - b);
  return rounds.map((now) => {
    const done = found.filter(({ round }) => round <= now);
    return new Map(
      done.map(({ part, text, round }) => [part, { part, text, isNew: round === now }]),
    );
  });
}

/** One expression and its stages, as text in the standard spelling. */
export function showWorking(whole: Expression, step: Step, revealed: boolean): string[] {
  const print = (stage: Stage) =>
    printExpression(whole, (part) => {
      const text = stage.get(part)?.text;
      return text && valueIn(part.exam, text);
    });
  const stages = [new Map(), ...stagesOf(step, [whole], revealed)].map(print);
  return stages.filter((text, at) => text !== stages[at - 1]);
}

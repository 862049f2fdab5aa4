/** The variables, cells and results that a step took values from. */
import { expressionsIn } from '../analysis/states';
import type { Place } from '../compile/context';
import { placeOf } from '../compile/places';
import { printExpression } from '../language/print/printExpression';
import type { Expression } from '../language/tree/syntax';
import { subExpressions, targetsOf } from '../language/tree/walk';
import type { Step } from './replay';
import { viewPlace, viewReading, viewSpot, viewValue, type Spot, type ValueView } from './view';

export interface Read {
  part: Expression;
  /** As the line names it, with its indexes worked out: `Items[2]`. */
  name: string;
  value: ValueView;
  /** Nothing, for what one of the program's own functions handed back. */
  spot?: Spot;
  /** A line of a text file, counted from 0. */
  fileLine?: { file: string; index: number };
  /** It only chose a cell, and is no part of the value that was stored. */
  isIndex: boolean;
}

/** With `follows`, a BYREF parameter stands for the caller's variable. */
function placeRead(part: Expression, step: Step, follows: boolean): Place | undefined {
  if (part.kind === 'variable') {
    const variable = step.state.scope.find(part.name);
    return (
      variable && (follows ? placeOf(step.before, variable) : { variable, depth: 0, path: [] })
    );
  }
  if (part.kind !== 'index' && part.kind !== 'field') return undefined;
  const whole = placeRead(part.target, step, follows);
  if (!whole) return undefined;
  if (part.kind === 'field') return { ...whole, path: [...whole.path, { field: part.field.text }] };
  const indexes = part.indexes.flatMap((index) => step.readings.get(index) ?? []);
  if (indexes.length < part.indexes.length) return undefined;
  return { ...whole, path: [...whole.path, ...indexes.map((index) => ({ index }))] };
}

const indexesIn = (part: Expression): Expression[] => [
  ...('target' in part ? indexesIn(part.target) : []),
  ...(part.kind === 'index' ? part.indexes : []),
];

function linesRead(
  { before, after }: Step,
  part: Expression | undefined,
  revealed: boolean,
): Read[] {
  return [...(after.files?.values() ?? [])].flatMap(({ name: file, lines, linesRead }) => {
    if (!part || linesRead <= (before.files?.get(file)?.linesRead ?? 0)) return [];
    const [index, name] = [linesRead - 1, `Line ${linesRead} of ${file}`];
    return {
      part,
      name,
      value: viewValue(lines?.[index], revealed),
      fileLine: { file, index },
      isIndex: false,
    };
  });
}

export function readsOf(step: Step, routines: ReadonlyMap<string, unknown>, revealed: boolean) {
  const { work } = step.state;
  const targets: Expression[] = work.kind === 'leave' ? [] : targetsOf(work.statement);

  function within(part: Expression, isIndex: boolean): Read[] {
    const inIndexes = () => indexesIn(part).flatMap((index) => within(index, true));
    if (targets.includes(part)) return inIndexes();
    if (step.readings.has(part)) {
      const value = viewReading(step, part, revealed);
      const [place, written] = [placeRead(part, step, true), placeRead(part, step, false)];
      if (place && written) {
        const [name, spot] = [viewPlace(written, revealed), viewSpot(place, revealed)];
        return [{ part, name, value, spot, isIndex }, ...inIndexes()];
      }
      if (part.kind === 'call' && routines.has(part.name.key))
        return [{ part, name: printExpression(part), value, isIndex }];
    }
    return subExpressions(part).flatMap((inner) => within(inner, isIndex));
  }

  if (step.state.byHand) return [];
  const parts = work.kind === 'match' ? [work.statement.subject] : [];
  const wholes = [...parts, ...expressionsIn(work)];
  return [
    ...linesRead(step, wholes[0], revealed),
    ...wholes.flatMap((part) => within(part, false)),
  ];
}

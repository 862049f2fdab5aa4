/** The values that a student needs in sight to answer, so that they need not hunt for them. */
import { expressionsIn } from '../../analysis/states';
import type { Context, Place } from '../../compile/context';
import { cellAt, placeOf } from '../../compile/places';
import { printValue, shorten } from '../../compile/values/print';
import { isArray, isRecord, plain, type Plain } from '../../compile/values/values';
import type { Routine } from '../../language/tree/syntax';
import { printExpression } from '../../language/print/printExpression';
import { allExpressions } from '../../language/tree/walk';
import type { Step } from '../../trace/replay';
import { viewHeld, viewValue } from '../../trace/view';
import { heldAt, nameOf, type Column } from '../table/columns';

const LONGEST = 60;
const MOST_FOR_A_TABLE = 12;

/** Nothing for a record or a long array, of which only the parts in use are shown. */
function inBrief(value: Plain | undefined): string | undefined {
  if (value === undefined || isRecord(value)) return undefined;
  if (!isArray(value)) return shorten(printValue(value), LONGEST);
  const text = value.size <= LONGEST && value.depth === 1 ? printValue(value) : undefined;
  if (!text || text.length > LONGEST) return undefined;
  return value.low === 0 ? text : `${text}, from index ${value.low}`;
}

/** What one line's variables hold as it begins: `Lives = 3`. */
export function knownAt({ state, before, readings }: Step, revealed = true): string[] {
  const known = expressionsIn(state.work)
    .flatMap(allExpressions)
    .flatMap((part) => {
      const variable = part.kind === 'variable' && state.scope.find(part.name);
      const whole = part.kind === 'index' ? plain(readings.get(part.target)) : undefined;
      // Outside a condition, the cell may be the very thing that is asked for.
      const isCell = state.work.kind === 'test' && isArray(whole) && !inBrief(whole);
      const read = part.kind === 'field' || isCell ? plain(readings.get(part)) : undefined;
      const text = inBrief(variable ? heldAt(before, placeOf(before, variable)) : read);
      if (text === undefined) return [];
      const cell = variable ? cellAt(before, placeOf(before, variable)) : readings.get(part);
      const view = variable ? viewHeld(variable, cell, revealed) : viewValue(cell, revealed);
      const isMasked = view.text !== viewValue(cell, true).text;
      return `${printExpression(part)} = ${isMasked ? view.text : text}`;
    });
  return [...new Set(known)];
}

/** A name for a place that begins with the name of whatever the place is part of. */
const pathOf = ({ variable, path }: Place): string =>
  [
    variable.routine,
    variable.name,
    ...path.map((key) => ('field' in key ? key.field : printValue(key.index))),
    '',
  ]
    .join('/')
    .toLowerCase();

function placesRead({ state, before, readings, touched }: Step): Place[] {
  return [
    ...[...readings.keys()].flatMap((part) => {
      const variable = part.kind === 'variable' && state.scope.find(part.name);
      return variable ? placeOf(before, variable) : [];
    }),
    ...touched.flatMap(({ place, use }) => (use === 'read' ? place : [])),
  ];
}

/** What the steps read before they set it, where a table has no column to show it in. */
export function knownBefore(steps: Step[], columns: Column[], drawing: Set<Routine>): string[] {
  const start: Context | undefined = steps[0]?.before;
  const settled = new Set(columns.flatMap(({ place }) => (place ? pathOf(place) : [])));
  const known: string[] = [];
  for (const step of steps) {
    const { routine } = step.state.scope;
    if (!start || known.length >= MOST_FOR_A_TABLE) break;
    for (const place of routine && drawing.has(routine) ? [] : placesRead(step)) {
      const name = pathOf(place);
      const isOld = place.depth <= (start.frame?.depth ?? 0);
      if (!isOld || [...settled].some((each) => name.startsWith(each) || each.startsWith(name)))
        continue;
      const text = inBrief(heldAt(start, place));
      if (text === undefined) continue;
      settled.add(name);
      known.push(`${nameOf(place)} = ${text}`);
    }
    for (const { place } of step.writes) settled.add(pathOf(place));
  }
  return known;
}

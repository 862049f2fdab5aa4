/** Tries a loop's condition on chosen values, before the loop has a body to play. */
import { placeOf, setCell } from '../../../compile/places';
import type { Value } from '../../../compile/values/values';
import { surveyOf } from '../../../run/endless';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { SILENT } from '../../../run/worlds';
import { variablesIn } from '../../../trace/structure';
import type { Note } from '../../report';
import { isSameName } from '../names';

const isCalled = (name: string) => (variable: { name: string }) => isSameName(variable.name, name);

/** The first loop whose condition reads this variable. */
const loopTesting = ({ program }: Observation, name: string) =>
  [...surveyOf(program).loops.values()].find(({ test, statement }) =>
    variablesIn(test, [statement.condition]).some(isCalled(name)),
  );

/** Whether that loop asks for anything. Nothing, if there is no such loop. */
export function loopAsks(seen: Observation, tested: string): boolean | undefined {
  const loop = loopTesting(seen, tested);
  const { effectsOf } = surveyOf(seen.program);
  return loop && [...loop.states].some((state) => effectsOf(state).readsOutside);
}

/** The warning on that loop, if a semicolon or a missing brace cuts it off from its lines. */
export function loopCutOff(seen: Observation, tested: string): Note | undefined {
  const line = loopTesting(seen, tested)?.test.span.line;
  const { message } =
    seen.program.diagnostics.find((it) => it.code === 'empty-body' && it.span.line === line) ?? {};
  return message ? { line, message } : undefined;
}

/** The loop is the one that tests the first name. Nothing, if its condition cannot be tried. */
export function loopGoesOn(seen: Observation, values: [string, Value][]): boolean | undefined {
  const loop = loopTesting(seen, values[0]?.[0] ?? '');
  const context = { ...seen.snapshot.context, fault: undefined };
  const { scope } = loop?.test ?? {};
  while (context.frame && context.frame.scope !== scope) context.frame = context.frame.caller;
  if (!loop || !scope || (scope.routine && !context.frame)) return undefined;
  for (const [name, value] of values) {
    const variable = scope.visibleVariables().find(isCalled(name));
    if (variable) setCell(context, placeOf(context, variable), value);
  }
  const snapshot = seen.program.machine.resolveState({ value: loop.test.id, context });
  const [step] = play(
    seen.program,
    SILENT,
    { steps: 1, keepsSteps: true },
    { ...seen, snapshot },
  ).steps;
  return step?.exit === 'yes' || step?.exit === 'no' ? step.exit === loop.again : undefined;
}

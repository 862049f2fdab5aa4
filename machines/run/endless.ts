/** Proves a loop endless: the variables that decide it repeat, with nothing new coming in. */
import { Effects } from '../analysis/effects';
import { surveyLoops, type LoopFacts } from '../analysis/loops';
import type { ProgramState } from '../analysis/states';
import { allErrorsOf, type Program } from '../compile/assemble';
import type { Context } from '../compile/context';
import { cellAt, placeOf } from '../compile/places';
import { same } from '../compile/values/operators';
import type { Cell } from '../compile/values/values';

/** Two identical laps prove a loop endless, but an example with three is easier to follow. */
const LAPS_SHOWN = 3;

const surveys = new WeakMap<
  Program,
  { effectsOf: Effects['ofState']; loops: Map<ProgramState, LoopFacts> }
>();

/** What each state reads and changes, and each WHILE or REPEAT loop by the state that tests it. */
export function surveyOf(program: Program) {
  let survey = surveys.get(program);
  if (survey) return survey;
  const { ofState: effectsOf } = new Effects(program);
  const errorLines = new Set(allErrorsOf(program).map(({ span }) => span.line));
  surveys.set(
    program,
    (survey = { effectsOf, loops: surveyLoops(program, effectsOf, errorLines) }),
  );
  return survey;
}

const depthOf = ({ frame }: Context) => frame?.depth ?? 0;

/** Gives a function that is told each step, and says when a loop has proved to be endless. */
export function watchLoops(program: Program) {
  const { loops } = surveyOf(program);
  const laps = new Map<LoopFacts, { cells: Cell[]; context: Context; count: number }>();
  return (state: ProgramState, next: ProgramState | undefined, before: Context, after: Context) => {
    for (const [loop, { context }] of laps) {
      const deeper = depthOf(before) - depthOf(context);
      if (deeper < 0 || (deeper === 0 && !loop.states.has(state))) laps.delete(loop);
    }
    const loop = loops.get(state);
    if (!loop || loop.isUnknown || depthOf(after) > depthOf(before)) return false;
    const last = laps.get(loop);
    laps.delete(loop);
    if (!next || !loop.states.has(next)) return false;
    const cells = [...loop.deciders].map((variable) => cellAt(after, placeOf(after, variable)));
    const { inputs, draws, loads } = after.used;
    const repeats =
      last !== undefined &&
      depthOf(last.context) === depthOf(after) &&
      inputs === last.context.used.inputs &&
      after.files === last.context.files &&
      after.streams?.unread === last.context.streams?.unread &&
      after.streams?.hasFailed === last.context.streams?.hasFailed &&
      (!loop.isFresh || (draws === last.context.used.draws && loads === last.context.used.loads)) &&
      cells.every((cell, at) => same(cell, last.cells[at]));
    const count = repeats ? last.count + 1 : 1;
    laps.set(loop, { cells, context: after, count });
    return count >= LAPS_SHOWN;
  };
}

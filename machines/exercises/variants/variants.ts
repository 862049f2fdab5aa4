/** Numbered variants: the same lines run in the same order, on different words and numbers. */
import { compile } from '../../compile/compile';
import { Candidates, type Given } from '../../run/candidates';
import { Chance } from '../../run/chance';
import { isCode } from '../../run/codes';
import { checksum } from '../../trace/checksum';
import type { Subject } from '../../trace/words';
import { nameOf, stepsIn } from '../table/columns';
import type { Exercise } from '../exercise';
import { KINDS } from '../kinds';
import { mark, prepareExercise, type PreparedExercise } from '../prepare';
import { traceOf, type Scenario } from '../scenario';
import { tryToPrepare } from '../tryToPrepare';
import { cellsIn, dataCellsIn, withCells, withoutCells } from './cells';
import { newCells, newCodes } from './newCells';
import { SegmentedRun, type Point } from './segments';
import { search } from './search';
import { withValues } from './withValues';

export const MOST_VARIANTS = 30;

/** The search ends after this many attempts, or steps, that bring nothing new. */
const GIVE_UP_AFTER = { attempts: 60, attemptsAtDigits: 200, steps: 400_000 };
const STEPS_PER_ATTEMPT = 40_000;

export const canVary = ({ kind }: Pick<Exercise, 'kind'>): boolean => KINDS[kind].asksAboutSteps;

/** Variants must have one shape, with marks on the same lines, so that a class's can be compared. */
function keyOf(prepared: PreparedExercise): { shape: string; answers: string } {
  const { source, tree } = prepared.trace.program;
  const { items } = mark(prepared, []);
  return {
    shape: JSON.stringify([withoutCells(source, tree), items.map(({ line }) => line)]),
    answers: JSON.stringify(items.map(({ expected }) => expected)),
  };
}

function placesWritten(scenario: Scenario): string[] {
  return stepsIn(traceOf(scenario), scenario.stretch).flatMap(({ writes }) =>
    writes.map(({ place }) => nameOf(place)),
  );
}

function changed(exercise: Exercise, end: Point, cells: Given[]): Exercise {
  const { run, from = 0, position } = end;
  const { inputs, draws } = run;
  const stretch = { from, to: position };
  const scenario = withValues(exercise.scenario, { inputs, draws, stretch, cells });
  if (!exercise.columns.some((name) => name.includes('['))) return { ...exercise, scenario };
  // A column for one cell of an array moves to whichever cell is written in its place.
  const [before, after] = [placesWritten(exercise.scenario), placesWritten(scenario)];
  const moved = exercise.columns.map((name) => after[before.indexOf(name)] ?? name);
  // A whole array keeps its cells in order, whichever of them are written.
  const columns = moved.every((name) => exercise.columns.includes(name)) ? exercise.columns : moved;
  return { ...exercise, columns, scenario: { ...scenario, columns } };
}

/**
 * Variant 1, which is the exercise itself, and then every other that can be found, each with its
 * own answers. They are the same every time. An attempt that fails yields nothing, so that the
 * caller can pause. Throws ExerciseError.
 */
export function* findVariants(
  exercise: Exercise,
  words: readonly Subject[],
): Generator<PreparedExercise | undefined> {
  const original = prepareExercise({ ...exercise, variant: 1 });
  yield original;
  if (!canVary(exercise)) return;

  const { run, stretch } = exercise.scenario;
  const segmented = new SegmentedRun(original.trace.program, exercise.scenario);
  const askers = [...new Set(segmented.segments.flatMap(({ opening }) => opening?.state ?? []))];
  const { tree } = original.trace.program;
  const hasCode = [...run.inputs, ...cellsIn(tree).map(({ value }) => value)].some(isCode);
  // Codes are varied digit by digit only once all else has run out, so released variants keep their numbers.
  let variesDigits = false;
  let cells = dataCellsIn(tree);
  const key = keyOf(original);
  const answers = new Set([key.answers]);
  const stale = new Set<Given>(run.draws);
  let seed = Number.parseInt(checksum(JSON.stringify([run.inputs, run.draws.map(String)])), 16);
  let pinned = new Set<string>();
  let last = { attempts: 0, stepsTried: segmented.stepsTried };

  while ((hasCode || askers.length + cells.length > 0) && answers.size < MOST_VARIANTS) {
    const isOutOfSteps =
      segmented.stepsTried - last.stepsTried > GIVE_UP_AFTER.steps + 8 * stretch.to;
    const mostAttempts = GIVE_UP_AFTER[variesDigits ? 'attemptsAtDigits' : 'attempts'];
    if (isOutOfSteps || ++last.attempts > mostAttempts) {
      if (variesDigits || !hasCode) return;
      variesDigits = true;
      cells = cellsIn(tree);
      last = { attempts: 1, stepsTried: segmented.stepsTried };
    }
    const chance = new Chance(seed++ % 2 ** 31);
    const candidates = new Candidates(chance, run.program, words, stale, variesDigits);
    // Should no new starting values keep to the path, new inputs alone still might.
    const keepsCells = askers.length > 0 && last.attempts > 20 && last.attempts % 5 === 0;
    const vary = variesDigits ? newCodes : newCells;
    const values = keepsCells ? [] : vary(cells, candidates, last.attempts);
    if (cells.length > 0) segmented.tryOn(compile(withCells(run.program, cells, values)));
    const end = search(
      segmented,
      candidates,
      pinned,
      segmented.stepsTried + STEPS_PER_ATTEMPT + 3 * stretch.to,
      cells.map(({ value }, at) => ({ was: value, now: values[at] ?? value, need: 'input' })),
    );
    const prepared =
      end &&
      tryToPrepare({ ...changed(exercise, end, values), variant: answers.size + 1 }).prepared;
    const found = prepared && keyOf(prepared);
    if (end && found?.shape === key.shape && !answers.has(found.answers)) {
      answers.add(found.answers);
      for (const draw of end.run.draws) stale.add(draw);
      last = { attempts: 0, stepsTried: segmented.stepsTried };
      yield prepared;
    } else {
      // Some inputs decide the path only much later, so try leaving a few of them alone.
      const isFree = end !== undefined || last.attempts % 2 === 1;
      pinned = new Set(isFree ? [] : askers.filter(() => candidates.roll(0, 1) === 0));
      yield undefined;
    }
  }
}

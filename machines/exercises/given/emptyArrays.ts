/** The given lines that make an array which a program fills without ever declaring it. */
import type { Program } from '../../compile/compile';
import { asNumeric } from '../../compile/values/typed';
import { plain } from '../../compile/values/values';
import { GIVEN_COMMENT } from '../../language/givenValues';
import { keyOf } from '../../language/lines/tokens';
import { spelledIn } from '../../language/notations';
import type { Trace } from '../../trace/trace';
import { needsOf } from './needs';

/** By how many indexes an array takes, the highest that is tried. */
const ROOM = [0, 999, 49, 9];

/** The indexes of every cell that the run sets, by its variable's name. */
function cellsSetIn(trace: Trace): Map<string, number[][]> {
  const cells = new Map<string, number[][]>();
  for (const { writes } of trace.steps(1, trace.length)) {
    for (const { variable, path } of writes.map(({ place }) => place)) {
      if (variable.routine || path.length === 0) continue;
      const indexes = path.flatMap((key) =>
        'index' in key ? Number(asNumeric(plain(key.index))) : [],
      );
      if (!cells.has(variable.name)) cells.set(variable.name, []);
      cells.get(variable.name)?.push(indexes);
    }
  }
  return cells;
}

/**
 * Each is just large enough for what the run puts in it. `given` is by the key of each variable's
 * name, and `run` tries the program with some lines added.
 */
export function emptyArrayLines(
  program: Program,
  given: Record<string, string>,
  run: (lines: string[]) => Trace,
): string[] {
  const arrays = [...needsOf(program).arrays].filter(
    ([{ name }]) => !(Object.hasOwn(given, keyOf(name)) && given[keyOf(name)]?.trim()),
  );
  if (arrays.length === 0) return [];
  const linesFor = (cells?: Map<string, number[][]>) =>
    arrays.map(([{ name }, count]) => {
      const bounds = Array.from({ length: count }, (_, at) => {
        const used = cells?.get(name)?.map((indexes) => indexes[at] ?? 1);
        if (!used) return `0:${cells ? 0 : (ROOM[count] ?? 3)}`;
        return `${Math.min(1, ...used)}:${Math.max(...used)}`;
      });
      const statement = `DECLARE ${name} : ARRAY[${bounds.join(', ')}]`;
      return GIVEN_COMMENT + spelledIn(program.tree.notation, statement);
    });

  const roomy = run(linesFor());
  const lines = linesFor(cellsSetIn(roomy));
  // With room to spare, a cell that is read too early has no value, which says more than no index.
  const fitted = run(lines);
  return fitted.problem && fitted.length <= roomy.length ? linesFor() : lines;
}

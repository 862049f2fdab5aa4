import type { Stretch } from '../../trace/trace';
import type { Run } from '../../trace/run';
import type { Scenario } from '../scenario';
import { cellsInText, withCells } from './cells';
import type { Given } from '../../run/candidates';

type Values = Pick<Run, 'inputs' | 'draws'> & { stretch: Stretch; cells?: Given[] };

/** Leaves out any sentence with a number in it, or with one of the run's own words. */
export function generalised(prose: string, run: Scenario['run'], alsoSpecific?: RegExp): string {
  const cells = cellsInText(run.program).map(({ value }) => value);
  const given = [...run.inputs, ...run.draws, ...cells].map((each) =>
    String(each).trim().toLowerCase(),
  );
  const spaced = (text: string) =>
    ` ${text
      .toLowerCase()
      .split(/[^\p{L}\p{M}]+/u)
      .join(' ')} `;
  const isSpecific = (sentence: string) =>
    /\d/.test(sentence) ||
    alsoSpecific?.test(sentence) ||
    given.some((each) => /^\p{L}{2}/u.test(each) && spaced(sentence).includes(spaced(each)));
  return (prose.match(/[^.?!]+[.?!]*/g) ?? [])
    .filter((sentence) => !isSpecific(sentence))
    .join('')
    .trim();
}

/** A scenario on other values, without whatever was written about the old ones. */
export function withValues(scenario: Scenario, values: Values): Scenario {
  const { inputs, draws, stretch, cells = [] } = values;
  const { aim, run } = scenario;
  const program =
    cells.length > 0 ? withCells(run.program, cellsInText(run.program), cells) : run.program;
  return {
    ...scenario,
    aim: generalised(aim, run),
    notes: '',
    bug: undefined,
    run: { ...run, program, inputs, draws },
    stretch,
  };
}

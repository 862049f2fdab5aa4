/** What to say of a run that neither asked for anything nor came to its end. */
import type { ProgramState } from '../../analysis/states';
import { shorten } from '../../compile/values/print';
import { asExact } from '../../compile/values/typed';
import { plain } from '../../compile/values/values';
import { withCommas } from '../../language/limits';
import { allExpressions } from '../../language/tree/walk';
import { surveyOf } from '../../run/endless';
import type { Observation } from '../../run/observation';
import { play } from '../../run/play';
import { scripted } from '../../run/worlds';
import type { Step } from '../../trace/replay';
import { whyStuck } from '../endless';
import type { Example, StageResult } from '../report';
import { exampleOf } from '../runnable';

const STEPS_WATCHED = 2_000;

export const isBroken = ({ ending }: Observation): boolean =>
  !['waiting', 'finished', 'stopped'].includes(ending);

/** How far apart the two sides of each comparison of numbers are. */
function gapsIn({ state: { work }, readings }: Step): number[] {
  return (work.kind === 'test' ? allExpressions(work.condition) : []).map((part) => {
    if (part.kind !== 'binary' || !/[<=>]/.test(part.operator)) return 0;
    const [a, b] = [part.left, part.right].map((side) => asExact(plain(readings.get(side))));
    return typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) : 0;
  });
}

/** The loop that a given-up run is in, if none of its tests comes nearer to changing. */
function runawayLoop(seen: Observation): ProgramState | undefined {
  const limits = { steps: STEPS_WATCHED, keepsSteps: true };
  const { steps, ending } = play(seen.program, scripted({}), limits, seen);
  if (ending !== 'givenUp') return undefined;
  const gapsAt = new Map<ProgramState, number[][]>();
  for (const step of steps.filter(({ exit }) => exit !== 'call'))
    if (!gapsAt.get(step.state)?.push(gapsIn(step))) gapsAt.set(step.state, [gapsIn(step)]);
  const closesIn = (state: ProgramState) => {
    const [first = [], ...later] = gapsAt.get(state) ?? [];
    return first.some((_, at) =>
      later.every((gaps, lap) => (gaps[at] ?? 0) < ((later[lap - 1] ?? first)[at] ?? 0)),
    );
  };
  const loop = [...surveyOf(seen.program).loops.values()].find(
    ({ test, again }) =>
      (gapsAt.get(test)?.length ?? 0) > 3 &&
      steps.every(({ state, exit }) => state !== test || exit === again || exit === 'call'),
  );
  const tests = [...(loop?.states ?? [])].filter((state) => (gapsAt.get(state)?.length ?? 0) > 3);
  return tests.some(closesIn) ? undefined : loop?.test;
}

const culprits = new WeakMap<Observation, ProgramState | undefined>();

/** The line that faulted, or the test of the loop that does not end. */
export function culpritOf(seen: Observation): ProgramState | undefined {
  if (seen.ending !== 'givenUp') return seen.ending === 'blocked' ? undefined : seen.state;
  if (!culprits.has(seen)) culprits.set(seen, runawayLoop(seen));
  return culprits.get(seen);
}

/** Begins a message with the word that was drawn and what was typed. */
export function afterInputs(inputs: string[], { run }: Observation, says: string): string {
  const word = run.draws.findLast((draw) => typeof draw === 'string');
  const typed = inputs.map((input) => (input.trim() ? input : '(nothing)'));
  const given = [
    word !== undefined && `the word “${word}”`,
    typed.length > 12 && `${typed.length} inputs, ending with ${typed.at(-1)}`,
    typed.length > 0 &&
      typed.length <= 12 &&
      `the ${typed.length > 1 ? 'inputs' : 'input'} ${shorten(typed.join(', '), 120)}`,
  ].filter(Boolean);
  if (given.length > 0) return `With ${given.join(' and ')}, ${says}`;
  return says.replace(/^[a-z]+ /, (first) => first.charAt(0).toUpperCase() + first.slice(1));
}

/** `from` is where the move began. A loop is shown for its first few turns from there. */
export function breakdownOf(
  seen: Observation,
  { inputs = seen.run.inputs, from = 0, example = exampleOf(seen) as Example } = {},
): StageResult {
  const culprit = culpritOf(seen);
  const line = (culprit ?? seen.state)?.span.line;
  const { fault, streams } = seen.snapshot.context;
  if (seen.ending === 'blocked') {
    const message = fault?.message ?? `I cannot check this until line ${line} can run.`;
    return { status: 'undecided', note: { line, message } };
  }
  if (seen.ending === 'givenUp') example = { ...example, step: Math.min(example.step, from + 500) };
  const steps = withCommas(seen.position - from);
  let says = `the loop on line ${line} goes round for ever.`;
  if (fault) says = `the program stops at line ${line}. ${fault.message}`;
  else if (seen.ending === 'givenUp' && culprit)
    says = `the loop on line ${line} is still going round after ${steps} steps, and is no nearer to its end.`;
  else if (seen.ending === 'givenUp')
    says = `the program was still running after ${steps} steps, so I stopped it. Run it yourself.`;
  const loop = !fault && culprit && surveyOf(seen.program).loops.get(culprit);
  const why = loop && whyStuck(loop);
  if (why) says += ` ${why}.`;
  if (streams?.skippedLine)
    says += ` Line ${streams.skippedLine} did not wait, as cin >> had left its Enter behind. cin.ignore() takes that away.`;
  const note = { line, message: afterInputs(inputs, seen, says), example };
  return { status: culprit ? 'problems' : 'undecided', note };
}

/** Plays one of a teacher's runs, passing over the questions that are taken to be extras. */
import type { Program } from '../../../compile/assemble';
import type { Observation } from '../../../run/observation';
import { play } from '../../../run/play';
import { scripted } from '../../../run/worlds';
import { pathAt } from '../../sites';
import { isBroken } from '../breakdown';
import { choicesAt, hasFailedToRead } from '../script/extraQuestions';
import type { Turn } from '../script/turn';
import { joinOpenLines } from './openLines';
import { linesOf, type Line } from './printedLines';
import type { KeptRun } from './schema';

export const STEPS_IN_A_RUN = 20_000;
const MOST_EXTRAS = 200;

export interface Played extends Pick<Turn, 'seen' | 'left'> {
  lines: Line[];
  /** For each of the run's inputs that was taken, the variable that took it. */
  takers: string[];
  /** Those of the takers whose answer is never tested or worked with. */
  idle: Set<string>;
  ranges: string[];
}

const takerAt = ({ need, snapshot, state }: Observation) =>
  pathAt(snapshot.context.frame) +
  ((need?.kind === 'input' && need.target?.toLowerCase().replace(/\[.*/, '')) || state?.id);

/**
 * With `mayEnd`, a new question after the last input, such as "Again?", is answered too. One of the
 * `usual` takers, which take the task's inputs in other runs, is not new.
 */
export function playRun(
  program: Program,
  run: KeptRun,
  extras: string[] = [],
  mayEnd = false,
  usual: string[] = [],
): Played {
  const draws = scripted(run);
  const [lines, takers, idle, left]: [Line[], string[], Set<string>, Played['left']] = [
    [],
    [],
    new Set(),
    new Map(),
  ];
  const ranges: string[] = [];

  function runOn(from?: Observation, answer?: string): Observation {
    const answers = [answer];
    const number: typeof draws.number = (low, high, asking) => {
      ranges[asking.index] = `${low} to ${high}`;
      return draws.number(low, high, asking);
    };
    const limits = {
      steps: STEPS_IN_A_RUN - (from?.position ?? 0),
      keepsSteps: true,
      provesEndless: true,
    };
    return play(program, { ...draws, number, input: () => answers.pop() }, limits, from);
  }
  function keep(leg: Observation, asked = takers.length): Observation {
    for (const [at, step] of leg.steps.entries())
      lines.push(...linesOf(program, step, at === 0 ? asked : takers.length));
    for (const call of leg.calls) if (call.left) left.set(call.scope, call.left);
    return leg;
  }

  let seen = keep(runOn());
  while (seen.need?.kind === 'input' && seen.run.inputs.length < run.inputs.length + MOST_EXTRAS) {
    const [taker, choices, input] = [takerAt(seen), choicesAt(seen), run.inputs[takers.length]];
    if (input !== undefined && !extras.includes(taker)) {
      if (choices.length === 1) idle.add(taker);
      seen = keep(runOn(seen, input), takers.push(taker) - 1);
      continue;
    }
    if (takers.includes(taker) || usual.includes(taker)) break;
    const isLast = input === undefined && mayEnd;
    if (!isLast && !extras.includes(taker)) break;
    const waiting = seen;
    const getsOn = (leg: Observation) =>
      !leg.screen.some(({ kind }) => kind === 'notice') &&
      !hasFailedToRead(leg) &&
      (isLast || !isBroken(leg)) &&
      !(isLast && leg.need && takers.includes(takerAt(leg)));
    let leg: Observation | undefined;
    // A number that it needs is most likely how many inputs are to come.
    const count = String(Math.max(run.inputs.length - takers.length, 1));
    const answers = choices[0] === 'Sam' ? ['Sam', count] : [...choices, '1'];
    for (const answer of answers) if (getsOn((leg = runOn(waiting, answer)))) break;
    // A name that cannot be worked with shows that this question was meant to be one of the run's.
    if (!leg || (isBroken(leg) && !extras.includes(taker) && choices.length > 1)) break;
    seen = keep(leg);
  }
  return {
    seen,
    left,
    lines: joinOpenLines(program, lines),
    takers,
    idle,
    ranges: ranges.filter(Boolean),
  };
}

const gistOf = ({ lines }: Played, skipped: number, hasCounts: boolean) =>
  lines
    .filter(({ isPrompt, after }) => !isPrompt && after !== skipped)
    .flatMap(({ pieces }) => pieces.filter(({ origin }) => hasCounts || origin !== 'counted'))
    .map(({ text }) => text)
    .join('\n');

/** After this input, it shows nothing that it does not show after those that it takes. */
export function isSilentAfter({ lines }: Played, at: number, askedAgain: number[]): boolean {
  const usual = lines.flatMap(({ after, text }) => (askedAgain.includes(after - 1) ? [] : text));
  return lines.every(({ after, text }) => after !== at + 1 || usual.includes(text));
}

/** Whether an input was turned away: it is asked for again, and leaving it out changes nothing else. */
export function isAskedAgain(
  played: Played,
  run: KeptRun,
  at: number,
  extras: string[] = [],
): boolean {
  const { seen, takers } = played;
  if (at >= takers.length || takers[at] !== (takers[at + 1] ?? takerAt(seen))) return false;
  const inputs = run.inputs.slice(0, takers.length).toSpliced(at, 1);
  const without = playRun(seen.program, { ...run, inputs }, extras, seen.ending === 'finished');
  // Tries may be counted, but an input that is counted with no remark has been taken.
  const hasCounts = played.lines.every(({ after, isPrompt }) => after !== at + 1 || isPrompt);
  return (
    without.seen.ending === seen.ending &&
    without.takers.length === inputs.length &&
    gistOf(without, -1, hasCounts) === gistOf(played, at + 1, hasCounts)
  );
}

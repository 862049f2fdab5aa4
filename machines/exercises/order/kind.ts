import { compile } from '../../compile/compile';
import { examOf } from '../../language/print/exams';
import type { Trace } from '../../trace/trace';
import type { Exercise } from '../exercise';
import { ExerciseError } from '../ExerciseError';
import type { ExerciseKind } from '../kind';
import { examplesFrom, isShowable } from '../puzzle/examples';
import { atDepth, depthOf, linesAfter, listingOf, type Listing } from '../puzzle/listing';
import {
  firstStepOn,
  heldAtStart,
  judgedByRunning,
  judgeProgram,
  linesRunIn,
  remembering,
  type Judgement,
  type Puzzle,
  type Try,
} from '../puzzle/puzzle';
import { lineSetting } from '../puzzle/settings';
import { slipsIn } from '../../run/slips';
import { Trials, type Trial } from '../puzzle/trials';
import { partFrom, partsOf, type Part } from './parts';
import { shuffled, without } from './tiles';

export interface OrderTask {
  puzzle: Puzzle;
  /** The lines to choose from, right and wrong, as they are first laid out. */
  tiles: string[];
  /** Each has been seen to fail in the place of the line that it resembles. */
  wrongLines: string[];
  /** How far the part is indented in the program. An answer's own indentation starts at none. */
  depth: number;
  lastLine: number;
}

/** Each costs a compile, and a run or more. */
const MOST_SLIPS_TRIED = 10;

/** At most one for a line, and only ones that the examples or the scenario's own run rule out. */
function wrongLinesFor(
  listing: Listing,
  part: Part,
  trials: Trials,
  key: Try,
  fill: (answer: Try) => string[],
) {
  const conditions = new Set(
    listing.program.states.flatMap(({ work, span }) => (work.kind === 'test' ? span.line : [])),
  );
  const texts = key.map((line) => line.trim());
  // Conditions and working lines come before the ones that only set a starting value.
  const rankOf = (line: number, text: string) =>
    conditions.has(line) ? -0.5 : Number(/(=|←|<-) ?\d+$/.test(text)) * 1.5;
  const slips = part.lines
    .flatMap((line, at) => {
      const own = texts[at] ?? '';
      const slips = trials.dataLines.has(line)
        ? []
        : slipsIn(own, conditions.has(line), examOf(listing.program.tree));
      return slips.map((text, rank) => ({ at, text, rank: rank + rankOf(line, own) }));
    })
    .sort((a, b) => a.rank - b.rank);
  const shown = trials.all.filter((trial, at) => at === 0 || isShowable(trial));
  const found = new Map<number, { text: string; trial: Trial }>();
  let tried = 0;
  for (const { at, text } of slips) {
    if (found.size === (key.length < 7 ? 2 : 3) || tried === MOST_SLIPS_TRIED) break;
    if (found.has(at) || texts.includes(text)) continue;
    if ([...found.values()].some((other) => other.text === text)) continue;
    tried++;
    const lines = fill(key.with(at, atDepth(text, depthOf(key[at] ?? ''))));
    const trial = trials.catches(lines, shown);
    if (!trial) continue;
    found.set(at, { text, trial: trials.catches(lines, [trials.withRealWords(trial)]) ?? trial });
  }
  return [...found.values()];
}

function prepare({ scenario, orderLine, orderLast }: Exercise, trace: Trace): OrderTask {
  const { stretch } = scenario;
  const listing = listingOf(trace);
  const part =
    orderLine && orderLast
      ? partFrom(listing, orderLine, orderLast)
      : partsOf(listing, linesRunIn(trace, stretch)).find(
          ({ first }) => first === (orderLine ?? first),
        );
  if (!part) {
    throw new ExerciseError(
      orderLine
        ? `No lines to put in order begin at line ${orderLine}. Choose another part.`
        : 'This stretch has too few lines to put in order. Pick a longer one.',
    );
  }
  const depthAt = (line: number) => depthOf(listing.lines[line - 1] ?? '');
  const depth = depthAt(part.first);
  const key = part.lines.map((line) =>
    atDepth(listing.code.get(line) ?? '', depthAt(line) - depth),
  );
  const [before, after] = [listing.lines.slice(0, part.first - 1), listing.lines.slice(part.last)];
  const fill = (answer: Try) => [
    ...before,
    ...answer.map((line) => atDepth(line, depthOf(line) + depth)),
    ...after,
  ];
  // A line that is to be moved has lost its comment, and must still be given each trial's data.
  const bare = {
    ...listing,
    lines: listing.lines.map((text, at) =>
      part.lines.includes(at + 1) ? atDepth(listing.code.get(at + 1) ?? '', depthOf(text)) : text,
    ),
  };
  const trials = new Trials(bare, scenario, trace);
  const whole = compile(fill(key).join('\n'));
  if (whole.errors.length > 0 || trials.firstFailure(fill(key), whole, trials.all.slice(0, 1))) {
    throw new ExerciseError(
      `Lines ${part.first} to ${part.last} cannot be moved about one at a time. Choose another part.`,
    );
  }
  const wrong = wrongLinesFor(listing, part, trials, key, fill);
  const wrongLines = wrong.map(({ text }) => text);
  const tiles = shuffled([...key.map((line) => line.trim()), ...wrongLines]);

  function judge(answer: Try): Judgement {
    const isOwn = without(answer, tiles).length === 0;
    if (isOwn && answer.length === key.length) return judgeProgram(trials, fill(answer));
    const message = isOwn
      ? `The answer has ${key.length} lines, and you have placed ${answer.length}.`
      : 'Use only the lines that you were given.';
    return { outcome: 'refused', message };
  }
  const puzzle: Puzzle = {
    ...{ before, key },
    after: linesAfter(listing, part.last),
    line: part.first,
    step: firstStepOn(trace, stretch, part.first, part.last),
    examples: examplesFrom(
      trials,
      stretch,
      wrong.map(({ trial }) => trial),
    ),
    held: heldAtStart(trace),
    trialCount: trials.all.length,
    judge: remembering(judge),
  };
  return { puzzle, tiles, wrongLines, depth, lastLine: part.last };
}

export const order: ExerciseKind<OrderTask> = {
  ...judgedByRunning,
  name: 'Put in order',
  editsLines: true,
  idea: 'The order of the lines',
  summary: 'Build it from shuffled lines.',
  prepare,
  settings: lineSetting('orderLine'),
};

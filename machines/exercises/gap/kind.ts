import { expressionsIn } from '../../analysis/states';
import { compile, type Program } from '../../compile/compile';
import { ifText } from '../../compile/bareWords';
import { printValue } from '../../compile/values/print';
import { asNumeric } from '../../compile/values/typed';
import { plain } from '../../compile/values/values';
import { tokenise } from '../../language/lines/tokens';
import { SIGNS } from '../../language/print/exams';
import { printExpression } from '../../language/print/printExpression';
import { allExpressions } from '../../language/tree/walk';
import type { Trace } from '../../trace/trace';
import type { Exercise } from '../exercise';
import { ExerciseError } from '../ExerciseError';
import type { ExerciseKind } from '../kind';
import { numbersIn } from '../puzzle/edges';
import { examplesFrom, showableIn } from '../puzzle/examples';
import { linesAfter, listingOf, type Listing } from '../puzzle/listing';
import {
  firstStepOn,
  heldAtStart,
  judgedByRunning,
  judgeProgram,
  remembering,
  type Judgement,
  type Puzzle,
  type Try,
} from '../puzzle/puzzle';
import { lineSetting } from '../puzzle/settings';
import { slipsIn } from '../../run/slips';
import { LARGE_NUMBER, Trials, type Trial } from '../puzzle/trials';
import { placesIn, type Place } from './places';

export interface GapTask {
  puzzle: Puzzle;
  gap: Pick<Place, 'left' | 'right' | 'isCondition'>;
  /** One more is shown after each failed try. */
  hints: string[];
  /** The names that the first hint gives away. */
  hintedNames: string[];
}

const MOST_PLACES_TRIED = 8;

const filled = ({ lines }: Listing, { line, left, right }: Place, text: string): string[] =>
  lines.with(line - 1, `${left}${text}${/^\w/.test(right) ? ' ' : ''}${right}`);

/** What a student might write who has only looked at the one run. */
function fixedValuesFor(place: Place, trace: Trace, step: number): string[] {
  if (place.isCondition) return ['TRUE', 'FALSE'];
  const [write] = trace.step(step).writes;
  const value = asNumeric(plain(write?.after));
  return [value === undefined || typeof value === 'object' ? '0' : printValue(value)];
}

/** The text can be cut out and put back, and a fixed value in its place is seen to fail. */
function isFair(listing: Listing, place: Place, trials: Trials, fixedValues: string[]): boolean {
  const respelt = filled(listing, place, `(${printExpression(place.expression)})`);
  const program = compile(respelt.join('\n'));
  return (
    program.errors.length === 0 &&
    !trials.firstFailure(respelt, program, trials.all.slice(0, 1)) &&
    fixedValues.every((value) => trials.catches(filled(listing, place, value)))
  );
}

/** Short runs that rule out the slips which the scenario's own run lets through. */
function tellingTrials(listing: Listing, place: Place, trials: Trials): Trial[] {
  const [own] = trials.all;
  const short = showableIn(trials);
  if (!own || short.length === 0) return [];
  const { text, isCondition } = place;
  // Both sides of each boundary, since a slip may move it either way.
  const lowered = [...text.matchAll(/\b\d+\b/g)].map(
    ({ 0: digits, index }) =>
      text.slice(0, index) + (+digits - 1) + text.slice(index + digits.length),
  );
  const shown = [own];
  for (const slip of [...lowered, ...slipsIn(text, isCondition)].slice(0, 8)) {
    const trial = trials.catches(filled(listing, place, slip), [...shown, ...short]);
    if (trial && !shown.includes(trial)) shown.push(trial);
  }
  return shown;
}

function hintsFor({ expression, text }: Place): Pick<GapTask, 'hints' | 'hintedNames'> {
  const names = allExpressions(expression).flatMap((part) => {
    const own = part.kind === 'call' && part.exam && SIGNS[part.exam][`${part.name.text}()`];
    return own ? own.replace('.', '') : 'name' in part ? part.name.text : [];
  });
  const tokens = tokenise(text, 1);
  const list = new Intl.ListFormat('en-GB').format(new Set(names));
  if (tokens.length === 1)
    return {
      hints: ['One answer is just the name of a variable.', `It starts with “${text[0]}”.`],
      hintedNames: [],
    };
  const half = text.slice(0, (tokens[Math.ceil(tokens.length / 2)]?.column ?? 2) - 1).trim();
  const hints = [`One answer uses ${list}.`, `One answer starts with “${half}”.`];
  return { hints, hintedNames: names };
}

/** Someone who has used the right names already is not told them. */
export function hintsAfter({ hints, hintedNames }: GapTask, tries: Try[]): string[] {
  const usesNames = ([typed = '']: Try) =>
    hintedNames.every((name) => tokenise(typed, 1).some(({ key }) => key === name.toLowerCase()));
  const first = Number(hintedNames.length > 0 && tries.some(usesNames));
  return hints.slice(first, first + tries.length);
}

/** A slip of the fingers, which would otherwise cost a mark when the line ran. */
const unknownNameOn = ({ states, names }: Program, line: number) =>
  states
    .filter(({ span }) => span.line === line)
    .flatMap(({ work, scope }) =>
      expressionsIn(work)
        .flatMap(allExpressions)
        .flatMap((part) => (part.kind === 'variable' ? part.name : []))
        .filter((name) => !names.fixed.has(name.key) && !scope.find(name)?.isSet)
        .map((name) => ({ word: name.text, advice: scope.find(name)?.advice })),
    )[0];

/** Quotes are offered only in a program that has some text. */
function aboutUnknown(word: string, advice: string | undefined, { source }: Program): string {
  const missing = `The program has no variable called “${word}” here.`;
  if (advice && advice !== ifText(word)) return missing + advice;
  if (!advice || !/["']/.test(source)) return `${missing} Check its spelling.`;
  return word.length === 1
    ? `A letter needs quotes, like "${word}".`
    : `${missing} Check its spelling.${advice}`;
}

const refuse = (message: string): Judgement => ({ outcome: 'refused', message });

/** The usual trials know only the program's numbers, so they let `AND Bags < 10` through. */
function judgeAtEdges(
  listing: Listing,
  line: number,
  trials: Trials,
  lines: string[],
  program: Program,
): Judgement {
  const numbers = numbersIn(program, line);
  const largest = Math.max(...numbers);
  const isNew = numbersIn(listing.program).every((known) => Math.abs(known - largest) > 1);
  let isUntested = false;
  for (const trial of trials.around(numbers)) {
    if ('outOfReach' in trial) {
      isUntested ||= isNew && largest > LARGE_NUMBER && trial.outOfReach <= (largest + 1) * 10;
      continue;
    }
    const failure = trials.firstFailure(lines, program, [trial]);
    if (failure) return { outcome: 'fails', ...failure };
  }
  return isUntested
    ? refuse(
        `${largest} is too large a number to test here. Write an answer that does not need it.`,
      )
    : { outcome: 'works' };
}

function judgeFor(listing: Listing, place: Place, trials: Trials) {
  return ([typed = '']: Try): Judgement => {
    const text = typed.replace(/[\r\n\u2028\u2029\u0085\v\f]+/g, ' ').trim();
    if (!text) return refuse(`Type the missing part in the gap.`);
    const tokens = tokenise(text, 1);
    const lines = filled(listing, place, text);
    const program = compile(lines.join('\n'));
    const [error] = program.errors;
    const [opening] = tokenise(place.left, 1);
    const repeatsLine =
      /^(if|else|while|until|set|for|return|output)$/.test(tokens[0]?.key ?? '') &&
      tokens[0]?.key === opening?.key;
    const addsSteps = program.states.length !== listing.program.states.length;
    if (repeatsLine || tokens.some(({ kind }) => kind === 'comment') || (addsSteps && !error)) {
      return refuse(`Type only the missing part. The rest of the line is already there.`);
    }
    const unknown = unknownNameOn(program, place.line);
    if (unknown) {
      const { word, advice } = unknown;
      const isText = new RegExp(`["']${word.replace(/\W/g, '.')}["']`).test(place.text);
      return refuse(aboutUnknown(word, isText ? ifText(word) : advice, listing.program));
    }
    if (error) return refuse(error.message);
    const judgement = judgeProgram(trials, lines, program);
    if (judgement.outcome !== 'works') return judgement;
    const isFixed = tokens.every(({ kind, key }) => kind !== 'word' || /^(true|false)$/.test(key));
    if (isFixed) {
      return refuse(
        'A fixed value fits only the values written here. Work it out from the variables.',
      );
    }
    return text === place.text
      ? judgement
      : judgeAtEdges(listing, place.line, trials, lines, program);
  };
}

function prepare({ scenario, gapLine }: Exercise, trace: Trace): GapTask {
  const { stretch } = scenario;
  const listing = listingOf(trace);
  const usual = new Trials(listing, scenario, trace);
  const places = placesIn(listing, trace, stretch).filter(({ line }) => line === (gapLine ?? line));
  for (const place of places.slice(0, MOST_PLACES_TRIED)) {
    const { line, left, right, text, isCondition } = place;
    const trials = usual.dataLines.has(line) ? new Trials(listing, scenario, trace, line) : usual;
    const step = firstStepOn(trace, stretch, line);
    if (!isFair(listing, place, trials, fixedValuesFor(place, trace, step))) continue;
    const puzzle: Puzzle = {
      before: listing.lines.slice(0, line - 1),
      after: linesAfter(listing, line),
      ...{ line, step, key: [text] },
      examples: examplesFrom(trials, stretch, tellingTrials(listing, place, trials)),
      held: heldAtStart(trace),
      trialCount: trials.all.length,
      judge: remembering(judgeFor(listing, place, trials)),
    };
    return { puzzle, gap: { left, right, isCondition }, ...hintsFor(place) };
  }
  throw new ExerciseError(
    gapLine
      ? `Running the program cannot tell a right answer from a wrong one on line ${gapLine}. Choose another line.`
      : 'This stretch has no condition or expression that changes what the program does. Pick a longer one.',
  );
}

export const gap: ExerciseKind<GapTask> = {
  ...judgedByRunning,
  name: 'Fill the gap',
  editsLines: true,
  summary: 'Write the missing part.',
  prepare,
  settings: lineSetting('gapLine'),
};

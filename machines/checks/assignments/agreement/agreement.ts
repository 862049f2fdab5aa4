/** The check that a program does what the model does in each of a teacher's runs. */
import type { Program } from '../../../compile/assemble';
import { printValue, shorten } from '../../../compile/values/print';
import type { StageResult } from '../../report';
import { breakdownOf, isBroken } from '../breakdown';
import { spellingAdvice } from '../names';
import { variableAt } from '../script/turn';
import { compareMessages } from './messages';
import { isAskedAgain, isSilentAfter, playRun } from './playRun';
import type { Line } from './printedLines';
import { printedIn, type Recording } from './recording';
import { hasFalseSum, rawLineIn, screenOf } from './screen';
import { sideBySide } from './sideBySide';
import {
  inTurn,
  problem,
  question,
  quoted,
  quotesAdvice,
  USUAL_QUESTION,
  type Doubt,
  type Try,
} from './tries';
import { compareValues } from './values';

const MOST_WAYS = 12;
const STEPS_IN_ALL = 300_000;

const isInStep = ({ played: { seen, takers }, inputs, expected }: Try) =>
  takers.length === inputs.length && seen.ending === (expected.isFinished ? 'finished' : 'waiting');

/** It takes too few inputs or too many. The one that it treats otherwise is named, if that is plain. */
function outOfStep(tried: Try, extras: string[]): StageResult {
  const { played, expected, inputs } = tried;
  const taken = [...played.takers.keys()];
  const refused = taken.filter((at) => isAskedAgain(played, tried, at, extras));
  const named = (at: number) => quoted(inputs[at] ?? '');
  const isUnasked = played.seen.run.inputs.length === 0;
  if (played.seen.ending === 'finished') {
    if (isUnasked)
      return problem(tried, 'the program ends without asking for anything. Use INPUT to ask.');
    const bad = taken.findLast((at) => expected.explained.includes(at) && !refused.includes(at));
    return bad === undefined
      ? problem(tried, 'the program ends, but should ask for another input.')
      : problem(tried, `the program takes ${named(bad)}, but should ask for that input again.`);
  }
  const isAnswered = (at: number) => played.lines.some((it) => it.after === at + 1 && !it.isPrompt);
  const good = refused.filter((at) => isAnswered(at) && !expected.askedAgain.includes(at));
  return good.length === 1 && taken.length > 1
    ? problem(tried, `the program asks again after ${named(good[0] ?? 0)}, but should take it.`)
    : problem(tried, `the program asks for ${isUnasked ? 'an' : 'another'} input, but should end.`);
}

const gistOf = (text: string) => text.toLowerCase().replace(/ \/ |[\s,:;!?"]|\.(?!\d)/g, '');
const isSameValue = (one: string, other: string) =>
  one.replaceAll('"', '') === other.replaceAll('"', '') ||
  Math.abs(+one - +other) <= Math.abs(+one) * 1e-12;

/** What is extra, missing or different. Both texts are as `printedIn` gives them. */
function differenceIn(got: string, wanted: string): string {
  const [mine = [], right = []] = [got, wanted].map((text) => text.split(' / ').filter(gistOf));
  const isSame = (one = '', other = '') => gistOf(one) === gistOf(other);
  // The lines that agree, at the start and at the end, are set aside.
  const isAnyRight = mine.some((line) => right.some((it) => isSame(line, it)));
  while (mine.length > 0 && isSame(mine[0], right[0])) [mine, right].forEach((it) => it.shift());
  while (mine.length > 0 && isSame(mine.at(-1), right.at(-1)))
    [mine, right].forEach((it) => it.pop());
  const also = isAnyRight ? 'also ' : '';
  if (mine.length === 0) return `should ${also}print ${inTurn(right)}, but it does not.`;
  if (right.length === 0) return `${also}prints ${inTurn(mine)}, but it should not.`;
  return `prints ${inTurn(mine)} where it should print ${inTurn(right)}.`;
}

function compareEnding(tried: Try, extras: string[]): StageResult | undefined {
  const { played, expected } = tried;
  if (isBroken(played.seen)) return breakdownOf(played.seen);
  if (!isInStep(tried)) return outOfStep(tried, extras);
  for (const [name, right] of Object.entries(expected.values)) {
    const value = variableAt(played, name);
    const found = value === undefined ? 'has no value' : `became ${shorten(printValue(value), 80)}`;
    if (!isSameValue(right, printValue(value)))
      return problem(
        tried,
        `${name} ${found} but should be ${shorten(right, 80)}.${spellingAdvice(played.seen.program, name)}`,
      );
  }
  const { printed } = expected;
  if (printed === undefined || gistOf(printed) === gistOf(printedIn(played))) return undefined;
  // Some boards ask with OUTPUT and some inside INPUT, so a question counts only if the model printed it.
  const wanted = printed.split(' / ').map(gistOf);
  const counts = ({ text, isPrompt, pieces }: Line) =>
    !isPrompt ||
    wanted.includes(gistOf(text)) ||
    pieces.some(({ origin }) => /worked|chosen/.test(origin));
  const own = played.lines
    .flatMap((line) => (line.text && counts(line) ? line.text : []))
    .join(' / ');
  return gistOf(printed) === gistOf(own)
    ? undefined
    : problem(tried, `the program ${differenceIn(own, printed)}${quotesAdvice(tried)}`);
}

/** Where the model says why it asks again, the program shows nothing that it had not shown before. */
function silentRefusal(tried: Try): StageResult | undefined {
  const { played, expected, inputs } = tried;
  const silent = expected.explained.find(
    (at) => at + 1 < inputs.length && isSilentAfter(played, at, expected.askedAgain),
  );
  if (silent === undefined) return undefined;
  return question(
    tried,
    `the program asks again after ${quoted(inputs[silent] ?? '')}, and does not say why. Is that all that the brief asks for?`,
  );
}

/** Whatever its answers, a program is not ticked while it prints something that looks like a slip. */
function oddityIn(tried: Try): Doubt | undefined {
  const [{ lines }, { screen }] = [tried.played, tried.expected];
  const sum = !screen.some(hasFalseSum) && screenOf(lines).rows.find(hasFalseSum);
  const raw = rawLineIn(lines, screen)?.text;
  const says = sum ? `${quoted(sum.trim())}, which does not add up` : raw && quoted(raw.trim());
  return says ? { doubted: [tried], ask: `It prints ${says}. Is that all right?` } : undefined;
}

function compareAnswers(tries: Try[], brief: string): StageResult[] {
  const found = [compareValues(tries), compareMessages(tries, brief), ...tries.map(oddityIn)]
    .flat()
    .filter((it) => it !== undefined);
  const doubts = found.filter((it) => 'doubted' in it);
  if (found.length === 0 || doubts.length < found.length)
    return found.filter((it) => 'status' in it);
  // A yes clears every doubt, so an exact question will do only if each doubt has one.
  const ask = (doubts.every((it) => it.ask) && doubts[0]?.ask) || USUAL_QUESTION;
  const doubted = doubts.flatMap((it) => it.doubted);
  return [{ status: 'undecided', questions: [sideBySide(doubted, tries, ask)] }];
}

function compareAll(tries: Try[], extras: string[], brief: string): StageResult {
  const drawsOtherwise = ({ played, expected }: Try) =>
    played.ranges.length > 0 &&
    played.ranges.some((range, at) => range !== (expected.ranges[at] ?? expected.ranges.at(-1)));
  const odd = tries.find(drawsOtherwise);
  const fair = odd ? tries.filter(({ played }) => isBroken(played.seen)) : tries;
  const found = fair.flatMap((tried) => compareEnding(tried, extras) ?? []);
  if (odd) {
    const [range, usual] = [odd.played, odd.expected].map(({ ranges }) =>
      [...new Set(ranges)].join(' and '),
    );
    found.push(
      question(
        odd,
        `the program picks from ${range}, where I expected ${usual ? `picks from ${usual}` : 'no RANDOM'}. Can it give every result that the brief allows, and no other?`,
      ),
    );
  }
  if (found.length === 0) {
    const silent = tries.flatMap((tried) => silentRefusal(tried) ?? []);
    found.push(...compareAnswers(tries, brief), ...silent.slice(0, 1));
  }
  const questions = found.flatMap((result) => result.questions ?? []);
  return (
    found.find(({ status }) => status === 'problems') ??
    found.find(({ note }) => note) ??
    (questions.length > 0 ? { status: 'undecided', questions } : { status: 'pass' })
  );
}

function triedIn({ inputs, expected }: Recording['run']): string {
  const answers = [
    ...expected.answers.map(({ text }) => text),
    ...Object.entries(expected.values).map((it) => it.join(' = ')),
  ];
  const gives = answers.length > 0 ? ` → ${shorten(answers.join(', '), 80)}` : '';
  return `${inputs.length > 0 ? `Typing ${shorten(inputs.join(', '), 80)}` : 'A run with no inputs'}${gives}`;
}

/** A program may ask for more than the model does, such as a name. Each way to pass over that is tried. */
export function checkAgreement(
  program: Program,
  runs: Recording['run'][],
  brief: string,
): StageResult {
  const shortestFirst = runs.toSorted((a, b) => a.inputs.length - b.inputs.length);
  const ways: string[][] = [[]];
  const idle = new Set<string>();
  let best = { result: { status: 'pass' } as StageResult, score: -Infinity };
  let steps = 0;
  for (const extras of ways) {
    const tries: Try[] = [];
    for (const run of shortestFirst.toReversed()) {
      const usual = tries.flatMap(({ played }) => played.takers);
      const played = playRun(program, run, extras, run.expected.isFinished, usual);
      tries.unshift({ ...run, played });
    }
    const result = compareAll(tries, extras, brief);
    const isSettled = result.status === 'pass' || result.questions !== undefined;
    const inStep = tries.filter(isInStep);
    // A run may take the right number of inputs by chance, which is no reason to pass over one.
    const isBorneOut =
      extras.length === 0 ||
      inStep.length > tries.length / 2 ||
      inStep.some((tried) => compareAll([tried], extras, brief).status !== 'problems');
    const fit = isBorneOut
      ? extras.reduce((sum, it) => sum + (idle.has(it) ? 0.1 : -1), inStep.length)
      : -Infinity;
    const score = isSettled && tries.every(isInStep) ? Infinity : fit;
    if (score > best.score) best = { result, score };
    steps += tries.reduce((sum, { played }) => sum + played.seen.position, 0);
    if (score === Infinity || steps > STEPS_IN_ALL) break;
    for (const { played } of tries) for (const taker of played.idle) idle.add(taker);
    const takers = [...new Set(tries.flatMap(({ played }) => played.takers))];
    const more = takers
      .sort((a, b) => Number(idle.has(b)) - Number(idle.has(a)))
      .map((taker) => [...extras, taker].sort())
      .filter((way) => !ways.some((known) => known.join() === way.join()));
    // The likeliest ways go first: those that pass over only what is never used.
    const isLikely = (way: string[]) => way.every((taker) => idle.has(taker));
    ways.splice(ways.indexOf(extras) + 1, 0, ...more.filter(isLikely));
    ways.push(...more.filter((way) => !isLikely(way)));
    ways.length = Math.min(ways.length, MOST_WAYS);
  }
  return { ...best.result, tried: runs.map(triedIn) };
}

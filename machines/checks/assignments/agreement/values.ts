/**
 * Looks for the model's values in what a student's program prints. A part of a line is believed
 * only if all that it prints, in every run, is an answer. So a number that is right by chance, in
 * a menu or an echo, earns nothing.
 */
import type { StageResult } from '../../report';
import { isPlainWhichIsWhich, type Shown, type Wanted } from './labels';
import { isSymbol, tokensIn, tokensOf } from './printedLines';
import { doubtAboutRows, spacedOtherwise } from './rows';
import { numbersIn, screenOf } from './screen';
import { problem, quoted, quotesAdvice, USUAL_QUESTION, type Doubt, type Try } from './tries';

type Match = (wanted: Wanted, shown: Shown) => boolean;

const isNumber = (text: string) => /^-?\d/.test(text);
const placesIn = (text: string) => text.split('.')[1]?.length ?? 0;

const isExactly: Match = ({ text, answer }, { text: shown }) => {
  if (answer.kind === 'words') return text.toLowerCase() === shown.toLowerCase();
  if (text === shown || !isNumber(text) || !isNumber(shown)) return text === shown;
  // A zero at the end of two places or more was asked for, as in a price.
  if (/\.\d+0$/.test(text)) return false;
  const isFraction = placesIn(text) + placesIn(shown) > 0;
  return isFraction && Math.abs(+text - +shown) <= Math.abs(+text) * 1e-12;
};

/** One is the other to fewer decimal places, though not to none, or has zeros in front. */
const isNearly: Match = (wanted, shown) => {
  if (!isNumber(wanted.text) || !isNumber(shown.text)) return isExactly(wanted, shown);
  const places = Math.min(placesIn(wanted.text) || 2, placesIn(shown.text) || 2);
  return Math.abs(+wanted.text - +shown.text) <= 0.5000001 * 10 ** -places;
};

const wantedIn = ({ expected }: Try): Wanted[] =>
  expected.answers
    .filter(({ kind }) => kind !== 'message')
    .flatMap((answer) => tokensIn(answer.text).map((text) => ({ text, answer })));

const shownIn = ({ played }: Try): Shown[] =>
  played.lines.flatMap((line) =>
    tokensOf(line).map(({ text, piece, at: start }, at) => {
      const sort = line.pieces[piece]?.origin === 'written' ? at : [isSymbol(text), isNumber(text)];
      return { text, line, start, source: `${line.site} ${piece} ${sort}`, piece };
    }),
  );

/** What stands for each wanted token. `isOrdered` keeps all in order, and otherwise each series. */
function pairUp(wanted: Wanted[], shown: Shown[], matches: Match, isOrdered = false) {
  const used = new Set<Shown>();
  const reached = new Map<number, number>();
  return wanted.map((each) => {
    const series = isOrdered ? 0 : each.answer.source;
    for (let at = reached.get(series) ?? 0; at < shown.length; at++) {
      const token = shown[at] as Shown;
      if (used.has(token) || !matches(each, token)) continue;
      reached.set(series, at + 1);
      return used.add(token) && token;
    }
    return undefined;
  });
}

function groupsOf<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items)
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

interface Compared {
  tried: Try;
  wanted: Wanted[];
  shown: Shown[];
}

/** The tokens of one source that are no answer in this run. */
function surplusOf(tokens: Shown[], wanted: Wanted[], matches: Match): Shown[] {
  const paired = new Set(pairUp(wanted, tokens, matches));
  return tokens.filter((token) => !paired.has(token));
}

function believed(runs: Compared[], matches: Match): Compared[] {
  const doubted = new Set(
    runs.flatMap(({ wanted, shown }) =>
      groupsOf(shown, ({ source }) => source).flatMap(
        (tokens) => surplusOf(tokens, wanted, matches)[0]?.source ?? [],
      ),
    ),
  );
  return runs.map((run) => ({
    ...run,
    shown: run.shown.filter(({ source }) => !doubted.has(source)),
  }));
}

const lackedIn = ({ wanted, shown }: Compared, matches: Match) =>
  wanted[pairUp(wanted, shown, matches).indexOf(undefined)];

const answersIn = ({ tried }: Compared) =>
  quoted(tried.expected.answers.map(({ text }) => text).join(', '));

/** Such as AB12, whose letters and digits must stay together. */
const isKeptWhole = ({ tried: { expected, played } }: Compared) =>
  expected.answers
    .filter(({ kind }) => kind === 'value')
    .flatMap(({ text }) => text.split(' ').filter((word) => tokensIn(word).length > 1))
    .every((word) => played.lines.some(({ text }) => text.includes(word)));

/** Without an input in a heading, say, that only happens to be one of the answers. */
function withoutChance({ wanted, shown, tried }: Compared): Shown[] {
  const isGiven = ({ line, piece }: Shown) => line.pieces[piece]?.origin !== 'worked';
  return [...new Set(shown.filter(isGiven).map(({ source }) => source))].reduce((kept, given) => {
    const rest = kept.filter(({ source }) => source !== given);
    return lackedIn({ tried, wanted, shown: rest }, isExactly) ? kept : rest;
  }, shown);
}

/** Every value is there, so only how it is shown can be in doubt. */
function doubtAbout(run: Compared): Doubt | undefined {
  const [{ tried, wanted }, shown] = [run, withoutChance(run)];
  const inOrder = pairUp(wanted, shown, isExactly, true);
  const isInOrder = inOrder.every(Boolean);
  const tokens = (isInOrder ? inOrder : pairUp(wanted, shown, isExactly)) as Shown[];
  const ask = doubtAboutRows(tried, wanted, tokens);
  const isPlain = isPlainWhichIsWhich(tried, wanted, tokens, shownIn(tried), isInOrder);
  return !ask && isPlain && isKeptWhole(run) ? undefined : { doubted: [tried], ask };
}

/** A series, such as a table or a countdown, that goes on for longer than the model's. */
function overrunIn(run: Compared): StageResult | Doubt | undefined {
  let doubt: Doubt | undefined;
  for (const series of groupsOf(run.wanted, ({ answer }) => answer.source)) {
    const givers = groupsOf(run.shown, ({ source }) => source).filter((tokens) =>
      pairUp(series, tokens, isNearly).every(Boolean),
    );
    const extras = givers.map((tokens) => surplusOf(tokens, run.wanted, isNearly));
    const [extra] = extras.every(({ length }) => length > 0) ? extras.flat() : [];
    if (!extra || series.length < 2) continue;
    // With many more, they may well be its working.
    if (extras.some(({ length }) => length >= series.length - 1)) {
      const ask = `It also prints ${quoted(extra.line.text.trim())}, and more. Is that what the brief asks for?`;
      doubt ??= { doubted: [run.tried], ask };
      continue;
    }
    const isRepeat = series.some((it) => isNearly(it, extra));
    const says = isRepeat
      ? ' too many times. The answers are'
      : ', which is not one of the answers:';
    return problem(run.tried, `the program prints ${quoted(extra.text)}${says} ${answersIn(run)}.`);
  }
  return doubt;
}

/** "None" or "free" may stand for 0, and "37 pounds 80" for 37.80. */
function mayBeWorded({ tried: { played } }: Compared, { text }: Wanted): boolean {
  if (text === '0')
    return played.lines.some((it) => it.isInBranch && !it.isPrompt && !/\d/.test(it.text));
  const [whole, fraction] = (+text).toFixed(2).split('.').map(Number);
  const isSplit = (row: string) =>
    numbersIn(row).some((it, at, all) => it === whole && all[at + 1] === fraction);
  return text.includes('.') && screenOf(played.lines).rows.some(isSplit);
}

function missing({ tried, wanted, shown }: Compared, { answer }: Wanted): StageResult {
  const series = [...new Set(wanted.map((it) => it.answer))].filter(
    ({ source }) => source === answer.source,
  );
  const before = series[series.indexOf(answer) - 1];
  const label = /\p{L}{2}/u.test(answer.label ?? '') && answer.label?.replace(/\W+$/, '');
  const place = before
    ? ` after ${quoted(before.text)}`
    : label
      ? ` (to go with ${quoted(label)})`
      : '';
  const [other, ...more] = surplusOf(shown, wanted, isNearly).filter(
    ({ text, line, piece }) =>
      isNumber(text) && !line.isPrompt && /worked|counted/.test(line.pieces[piece]?.origin ?? ''),
  );
  const instead = other && !more[0] ? ` It prints ${quoted(other.line.text.trim())}.` : '';
  return problem(
    tried,
    `the program should print ${quoted(answer.whole ?? answer.text)}${place}, but it does not.${instead}${quotesAdvice(tried)}`,
  );
}

/** Where a part of a line that gives the answer in other runs gives something else. */
function straysIn(runs: Compared[]): Doubt[] {
  const groups = runs.flatMap((run) =>
    groupsOf(run.shown, ({ source }) => source).map((tokens) => ({
      ...{ tried: run.tried, source: tokens[0]?.source },
      stray: surplusOf(tokens, run.wanted, isNearly)[0],
    })),
  );
  return groups.flatMap(({ tried, source, stray }) =>
    stray?.line.pieces[stray.piece]?.origin === 'worked' &&
    groups.filter((it) => it.source === source && !it.stray).length * 2 >= runs.length
      ? {
          doubted: [tried],
          ask: `With ${quoted(tried.inputs.join(', '))}, it also prints ${quoted(stray.line.text.trim())}. ${USUAL_QUESTION}`,
        }
      : [],
  );
}

export function compareValues(tries: Try[]): (StageResult | Doubt)[] {
  const runs = tries.map((tried) => ({ tried, wanted: wantedIn(tried), shown: shownIn(tried) }));
  const sure = believed(runs, isExactly);
  if (sure.every((run) => !lackedIn(run, isExactly)))
    return sure.flatMap((run) => doubtAbout(run) ?? []);

  const found: (StageResult | Doubt)[] = [];
  for (const run of runs) {
    const lacked = lackedIn(run, isNearly);
    if (lacked && !mayBeWorded(run, lacked))
      found.push(spacedOtherwise(run.tried, lacked.answer) ?? missing(run, lacked));
    const overrun = overrunIn(run);
    if (overrun) found.push(overrun);
  }
  if (found.length > 0) return found;
  const isRounded = believed(runs, isNearly).every((run) => !lackedIn(run, isNearly));
  const ask = 'Is each answer right, and rounded and written as the brief asks?';
  if (isRounded) return [{ doubted: tries, ask }];
  const strays = straysIn(runs);
  return strays.length > 0 ? strays : [{ doubted: tries }];
}

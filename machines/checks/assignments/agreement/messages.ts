/**
 * Judges the messages that the model chooses between, such as Pass and Fail. The model's own words
 * are recognised. Other words are compared between runs, and then left to a person.
 */
import { shorten } from '../../../compile/values/print';
import type { StageResult } from '../../report';
import { hasWords } from '../script/plainWords';
import { isSymbol, joinedUp, tokensIn, type Line, type Piece } from './printedLines';
import { inTurn, problem, quoted, type Doubt, type Try } from './tries';

/** Without "a" and "the". A lone capital, as in a grade, is not that word. */
const wordsOf = (text: string) =>
  tokensIn(text.replace(/n['’]t\b/gi, ' not').replace(/(?<=\p{L})['’](?=\p{L})/gu, ''))
    .filter((token) => !isSymbol(token))
    .map((word) => (word.length > 1 ? word.toLowerCase() : word))
    .filter((word, _, all) => all.length === 1 || !/^(an?|the)$/.test(word));

/** Pieces that touch, such as "Fizz" & "Buzz", make one word. */
const wordsIn = (pieces: Piece[]) => wordsOf(joinedUp(pieces));

/** Each message's own words: without a beginning or an end that all of them share. */
function phrasesOf(messages: string[]): Map<string, string[]> {
  let phrases = messages.map(wordsOf);
  const shares = (at: number) =>
    phrases.length > 1 &&
    phrases.every((words) => words.length > 1 && words.at(at) === phrases[0]?.at(at));
  while (shares(0)) phrases = phrases.map((words) => words.slice(1));
  while (shares(-1)) phrases = phrases.map((words) => words.slice(0, -1));
  return new Map(messages.map((message, at) => [message, phrases[at] ?? []]));
}

function isWithin(phrase: string[], words: string[]): boolean {
  let from = 0;
  return phrase.length > 0 && phrase.every((word) => (from = words.indexOf(word, from) + 1) > 0);
}

/** A run, or what follows one of its inputs. */
interface Part {
  tried: Try;
  after?: number;
  wanted: string[];
  lines: Line[];
}

const messagesIn = ({ expected }: Try) => expected.answers.filter(({ kind }) => kind === 'message');

function partsOf(tried: Try): Part[] {
  const { lines } = tried.played;
  const whole = { tried, lines, wanted: messagesIn(tried).map(({ text }) => text) };
  const turns = tried.inputs.map((_, at) => ({
    tried,
    after: at + 1,
    wanted: messagesIn(tried).flatMap(({ after, text }) => (after === at + 1 ? text : [])),
    lines: lines.filter(({ after }) => after === at + 1),
  }));
  // A program may save its replies for the end, or give them sooner than the model does.
  return [
    whole,
    ...turns.filter((it) => it.wanted.length < 2 && it.lines.some(({ isPrompt }) => !isPrompt)),
  ];
}

/** What it says, apart from inputs and values that it rightly repeats. */
function sayingOf({ tried, lines, after }: Part): string {
  const values = new Set(
    tried.expected.answers.flatMap(({ kind, text }) => (kind === 'value' ? text : [])),
  );
  const said = lines.flatMap(({ pieces }) =>
    pieces.filter(
      ({ origin, text }) =>
        origin === 'written' || (!/typed|counted/.test(origin) && !values.has(text)),
    ),
  );
  return JSON.stringify([after === undefined, said.map(({ text }) => text)]);
}

const inputsOf = ({ tried: { inputs, draws = [] }, after }: Part) =>
  shorten((inputs.length > 0 ? inputs.slice(0, after) : draws).join(', '), 60);
const inWords = (wanted: string[]) => (wanted.length > 0 ? inTurn(wanted) : 'no message');

export function compareMessages(tries: Try[], brief: string): StageResult | Doubt | undefined {
  const phrases = phrasesOf([...new Set(tries.flatMap(messagesIn).map(({ text }) => text))]);
  if (phrases.size === 0) return undefined;
  const isWhole = (words: string[], message: string) =>
    [wordsOf(message), phrases.get(message)].some((it) => it?.join() === words.join());
  const isReply = ({ after, isPrompt, pieces }: Line) => {
    const words = wordsIn(pieces.filter(({ origin }) => origin !== 'typed'));
    return after > 0 && !isPrompt && [...phrases.keys()].some((it) => isWhole(words, it));
  };
  /** Wording that every run prints, such as a title, says nothing of any one. */
  const isRoutine = (line: Line, text: string) =>
    !line.isInBranch &&
    !isReply(line) &&
    tries.length > 1 &&
    tries.every(({ played }) =>
      played.lines.some(
        (it) => it.site === line.site && it.pieces.some((piece) => piece.text === text),
      ),
    );
  const ownPieces = (line: Line) =>
    line.pieces.filter(
      ({ origin, text }) => origin !== 'typed' && !(origin === 'written' && isRoutine(line, text)),
    );

  /** The message whose words a line has. A longer one outranks any that it contains. */
  function messagesOn(line: Line): string[] {
    const words = wordsIn(ownPieces(line));
    const found = [...phrases].filter(([, phrase]) => isWithin(phrase, words));
    return found
      .filter(
        ([, phrase]) =>
          !found.some(([, other]) => other.length > phrase.length && isWithin(phrase, other)),
      )
      .map(([message]) => message);
  }
  const isWordForWord = (line: Line, message: string) => isWhole(wordsIn(ownPieces(line)), message);
  const agrees = ({ lines, wanted }: Part) =>
    lines.flatMap(messagesOn).join('\n') === wanted.join('\n');

  const parts = tries.flatMap(partsOf);
  const wrong = parts.filter((part) => part.after === undefined && !agrees(part));
  if (wrong.length === 0) return undefined;

  for (const { tried, lines, wanted } of wrong) {
    const isOutOfPlace = (line: Line) =>
      messagesOn(line).some((it) => !wanted.includes(it) && isWordForWord(line, it));
    const line = lines.find(isOutOfPlace);
    const instead = wanted.length > 0 ? `The answer is ${inWords(wanted)}.` : 'It should not.';
    if (line) return problem(tried, `the program prints ${quoted(line.text)}. ${instead}`);
    // Where a loop gives the model's very words, their order is a fact.
    const said = lines.flatMap((each) =>
      messagesOn(each).map((it) => isWordForWord(each, it) && it),
    );
    const isSeries = new Set(wanted).size < wanted.length;
    const wrongAt = said.findIndex((it, at) => it !== wanted[at]);
    if (isSeries && said.every(Boolean) && said.length === wanted.length)
      return problem(
        tried,
        `the program prints ${quoted(`${said[wrongAt]}`)} where it should print ${quoted(`${wanted[wrongAt]}`)}.`,
      );
    if (isSeries && said.every(Boolean) && wanted.every((it) => said.includes(it)))
      return problem(
        tried,
        `the program’s messages, without any values, are ${inTurn(said.map(String))}. They should be ${inWords(wanted)}.`,
      );
  }

  // Beside a value, or before asking again, a message is needed only if the brief has it.
  const isNeeded = ({ tried: { expected }, wanted, after = 0 }: Part) =>
    wanted.some((message) => hasWords(brief, phrases.get(message)?.join(' ') ?? message)) ||
    (wanted.length > 0 &&
      expected.answers.every(({ kind }) => kind !== 'value') &&
      !expected.askedAgain.some((at) => after === 0 || at === after - 1));
  const mayAnswer = (line: Line) =>
    ownPieces(line).length > 0 ||
    (line.after > 0 && [...phrases.values()].some((it) => isWithin(it, wordsOf(line.text))));
  const mute = wrong.find((it) => isNeeded(it) && !it.lines.some(mayAnswer));
  if (mute)
    return problem(
      mute.tried,
      `the program gives no answer. It should say ${inWords(mute.wanted)}, or the like.`,
    );
  const bySaying = new Map<string, Part>();
  for (const part of parts.toSorted((a, b) => Number(agrees(b)) - Number(agrees(a)))) {
    const twin = bySaying.get(sayingOf(part)) ?? part;
    bySaying.set(sayingOf(part), twin);
    const differs = twin.wanted.join('\n') !== part.wanted.join('\n');
    if (differs && wrong.some(({ tried }) => tried === part.tried) && [part, twin].some(isNeeded)) {
      const here = part.after ? ` after ${part.tried.inputs[part.after - 1]}` : '';
      return problem(
        part.tried,
        `the program says the same${here} as it does for ${inputsOf(twin) || 'another run'}. The answer is ${inWords(part.wanted)} here, and ${inWords(twin.wanted)} there.`,
      );
    }
  }

  return { doubted: wrong.map(({ tried }) => tried) };
}

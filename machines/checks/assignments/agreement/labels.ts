/** Whether right values are also plainly given as the right things. Only the model's words are known. */
import { labelOf, type Line } from './printedLines';
import type { Answer } from './schema';
import { numbersIn } from './screen';
import type { Try } from './tries';

export interface Wanted {
  text: string;
  answer: Answer;
}

export interface Shown {
  text: string;
  source: string;
  line: Line;
  /** Where it begins in the line. */
  start: number;
  /** Its place among the line's pieces. */
  piece: number;
}

const wordsIn = (text = ''): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const wordsBy = ({ line, piece }: Shown) => wordsIn(labelOf(line, piece));
const pieceOf = ({ line, piece }: Shown) => line.pieces[piece];

/** It repeats an input, after another on its line: which of them is meant depends on the words. */
const isSecondInput = (token: Shown) =>
  pieceOf(token)?.origin === 'typed' &&
  token.line.pieces.slice(0, token.piece).some(({ origin }) => origin === 'typed');

/** Such as "68 C is 20 F". An input is usually repeated before what is made of it. */
const isBeforeInput = (token: Shown) =>
  token.line.pieces
    .slice(token.piece + 1)
    .some(({ origin, text }) => origin === 'typed' && /^-?\d/.test(text));

/** Such as "2 by 2 is 14": as many numbers as the model shows there, but other ones. */
function repeatsOtherwise(model: string, { line }: Shown): boolean {
  const [own = [], right = []] = [line.text, model].map((it) => numbersIn(it).sort());
  return own.length > 2 && own.length === right.length && own.join() !== right.join();
}

/** `tokens` stand for the wanted ones, and are among `all` that the run printed. */
export function isPlainWhichIsWhich(
  { expected, inputs }: Try,
  wanted: Wanted[],
  tokens: Shown[],
  all: Shown[],
  isInOrder: boolean,
): boolean {
  const labels = [...new Set(wanted.map(({ answer }) => answer.label))];
  const ownWords = new Map(
    labels.map((label) => [
      label,
      wordsIn(label).filter((word) =>
        labels.every((it) => it === label || !wordsIn(it).includes(word)),
      ),
    ]),
  );
  const names = (label: string | undefined, token: Shown, others: Shown[] = []) =>
    (ownWords.get(label) ?? []).some(
      (word) => wordsBy(token).includes(word) && others.every((it) => !wordsBy(it).includes(word)),
    );
  const named = tokens.filter((token, at) => names(wanted[at]?.answer.label, token));
  const isWorkedOut = (token: Shown) =>
    /^-?\d/.test(token.text) && /worked|counted/.test(pieceOf(token)?.origin ?? '');
  const figures = [...new Map(all.filter(isWorkedOut).map((it) => [it.source, it])).values()];

  return tokens.every((token, at) => {
    const { text, answer } = wanted[at] as Wanted;
    const model = expected.screen[answer.row] ?? '';
    if (isSecondInput(token) || repeatsOtherwise(model, token)) return false;
    // One test the wrong way round makes a highest and a lowest, or two tallies, change places.
    const twins = figures.filter(
      (other) =>
        other.source !== token.source &&
        other.text !== text &&
        pieceOf(token)?.picked !== pieceOf(other)?.picked &&
        named.every(({ source }) => source !== other.source),
    );
    const isNamed = names(answer.label, token, twins);
    const isNamedAsRival = wanted.some(
      (rival) =>
        rival.text !== text &&
        rival.answer.label !== answer.label &&
        names(rival.answer.label, token),
    );
    if (!isInOrder) return isNamed && !isNamedAsRival;
    const mayBeSwapped =
      (twins.length > 0 && wordsBy(token).length > 0) ||
      (isBeforeInput(token) && !numbersIn(model).some((it) => inputs.includes(String(it))));
    return isNamed || !(isNamedAsRival || mayBeSwapped);
  });
}

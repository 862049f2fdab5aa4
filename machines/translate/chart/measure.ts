/** Sizes without a browser, so that a chart is the same on screen, on paper and in a test. */
import { splitCharacters } from '../../language/characters';
import type { Shape } from './shapes';

export const TYPE_SIZES = { code: 12, prose: 13.5, caption: 10.5, label: 11.5 };
export type Typeface = keyof typeof TYPE_SIZES;

export const LINE_HEIGHT = 16;
/** How far a parallelogram leans, and how far in a subroutine's second lines are. */
export const INSET = 9;

/** Enough for all that `printable` keeps, since a trace table may be set from the chart alone. */
const MOST_LINES = 18;
const GAP_SIZE = 22;
const LINE_WIDTHS = { box: [130, 155, 180, 205, 230], decision: [80, 105, 130, 160, 200] };

/** In ems. Proportional letters are taken a little wide, to allow for any font. */
function advance(character: string, face: Typeface): number {
  if (character >= '\u1100') return /[\u2010-\u2027]/.test(character) ? 0.7 : 1.25;
  if (face === 'code') return 0.605;
  if (/[ijl.,:;!'| ]/.test(character)) return 0.3;
  if (/[ftrI()[\]/]/.test(character)) return 0.41;
  if (/[mwMW@%]/.test(character)) return 0.95;
  return /\p{Ll}/u.test(character) ? 0.6 : 0.72;
}

export const textWidth = (text: string, face: Typeface): number =>
  splitCharacters(text).reduce((sum, character) => sum + advance(character, face), 0) *
  TYPE_SIZES[face];

const LONGEST_WORD = 30;
const LONGEST_CLAUSE = 28;

/** XML has no way to write a control character or half a surrogate pair. */
export const printable = (text: string): string =>
  (text.length > 400 ? `${text.slice(0, 400)}…` : text).replace(
    /[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    '\ufffd',
  );

/** The parts between which a line may break. A short comparison is kept in one piece. */
function piecesOf({ text, kind, isProse }: Shape): string[] {
  const shown = printable(text);
  if (kind !== 'decision' || isProse) return wordsOf(shown);
  return shown
    .split(/(?<= AND | OR )|(?<= )(?=from )/)
    .flatMap((clause) => (clause.length <= LONGEST_CLAUSE ? [clause] : wordsOf(clause)));
}

function wordsOf(text: string): string[] {
  return text.split(/(?<= )(?! )/).flatMap((word) => {
    if (word.length <= LONGEST_WORD) return [word];
    return word.split(/(?<=[([])/).flatMap((part) => {
      const characters = splitCharacters(part);
      return Array.from({ length: Math.ceil(characters.length / LONGEST_WORD) }, (_, at) =>
        characters.slice(at * LONGEST_WORD, (at + 1) * LONGEST_WORD).join(''),
      );
    });
  });
}

function wrap(pieces: string[], face: Typeface, width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line && textWidth((line + piece).trimEnd(), face) > width) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  return [...lines, line.trimEnd()];
}

export interface TextLine {
  text: string;
  face: Typeface;
}

export interface Size {
  width: number;
  height: number;
  lines: TextLine[];
}

function sizeAround({ kind, states }: Shape, lines: TextLine[]): Size {
  const widths = lines.map(({ text, face }) => textWidth(text, face));
  const textHeight = lines.length * LINE_HEIGHT;
  const even = (length: number) => Math.ceil(length / 2) * 2;
  if (kind === 'decision') {
    const height = even(textHeight * 1.6 + 20);
    // A line further from the middle has less of the diamond's width to itself.
    const needs = widths.map((width, at) => {
      const reach = (Math.abs(at - (lines.length - 1) / 2) + 0.4) * LINE_HEIGHT;
      return (width + 8) / (1 - (2 * reach) / height);
    });
    return { width: even(Math.max(110, ...needs)), height, lines };
  }
  if (kind === 'gap') {
    const [words = 0] = widths;
    return { width: even(GAP_SIZE + (words && words + 12)), height: GAP_SIZE, lines };
  }
  const margin = kind === 'process' || kind === 'note' ? 22 : 18 + 2 * INSET;
  // Handout steps share a width, so that they read as one column.
  const isStep =
    lines.at(-1)?.face === 'prose' && kind !== 'subroutine' && states[0] && !states[0].byHand;
  const least = kind === 'terminator' ? 84 : isStep ? 240 : 110;
  const width = even(Math.max(least, Math.max(...widths) + margin));
  return { width, height: textHeight + (lines.length > 1 ? 10 : 14), lines };
}

/** Tries several wrappings, and keeps the most compact. */
export function measure(shape: Shape): Size {
  const face = shape.kind === 'gap' ? 'label' : shape.isProse ? 'prose' : 'code';
  const pieces = piecesOf(shape);
  const caption: TextLine[] = wrap(wordsOf(printable(shape.caption ?? '')), 'caption', 240).flatMap(
    (text) => (text ? { text, face: 'caption' } : []),
  );
  const options = LINE_WIDTHS[shape.kind === 'decision' ? 'decision' : 'box'].map((width) => {
    const wrapped = wrap(pieces, face, width);
    const isCut = wrapped.length > MOST_LINES;
    const texts = isCut ? [...wrapped.slice(0, MOST_LINES - 1), '…'] : wrapped;
    const size = sizeAround(shape, [
      ...caption,
      ...texts.map((text): TextLine => ({ text, face })),
    ]);
    return {
      size,
      cost:
        size.width +
        (shape.kind === 'decision' ? 2.6 : 10) * size.height +
        (isCut ? 1e6 / width : 0),
    };
  });
  return options.reduce((best, option) => (option.cost < best.cost ? option : best)).size;
}

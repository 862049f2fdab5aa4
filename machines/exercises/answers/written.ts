/** Reading what a student wrote, as a fair examiner would. */
import type { Names } from '../../analysis/scopes';
import type { Place } from '../../compile/context';
import { readDecimal } from '../../compile/values/numbers';
import { asText, printNumber, printValue } from '../../compile/values/print';
import { isTooLarge, readUndeclared } from '../../compile/values/typed';
import { isMember, isTyped, type Plain } from '../../compile/values/values';
import { lowerCase } from '../../language/characters';
import { viewHeld } from '../../trace/view';

export interface Expected {
  value: Plain;
  /** Only for a printed line: the punctuation to ignore. Capitals are then ignored too. */
  wording?: string;
  /** The variable that holds it, whose -1 may be spelt NOT_FOUND. */
  place?: Place;
}

/** Undoes what a phone's keyboard does to quotes, minus signs and three periods. */
const straighten = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/[‘’`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[−–]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();

const unquote = (text: string) => /^(["'])([^]*)\1$/.exec(text)?.[2] ?? text;

/** Without spaces or the quotes around it. */
export const bare = (text: string): string => unquote(straighten(text)).replace(/\s/g, '');

/** A dash is the usual way to write "nothing here". */
export const isBlank = (text: string): boolean => /^[-—]?$/.test(straighten(text));

export const readNumber = (text: string): number | undefined =>
  /^not_?found$/i.test(bare(text)) ? -1 : readDecimal(bare(text).replace(/,(?=\d{3}\b)/g, ''));

function readBoolean(text: string): boolean | undefined {
  if (/^t(rue)?$/i.test(bare(text))) return true;
  return /^f(alse)?$/i.test(bare(text)) ? false : undefined;
}

/** A recurring fraction may be rounded, to two places or more. */
function isNumber(text: string, value: number): boolean {
  const number = readNumber(text);
  const places = (digits: string) => digits.split('.')[1]?.length ?? 0;
  if (number === undefined) return false;
  const given = places(bare(text));
  const isRounded = places(printNumber(value)) > 6 && given >= 2 && given < 15;
  return printNumber(number) === printNumber(isRounded ? Number(value.toFixed(given)) : value);
}

/** Bare, in lower case, and without the punctuation that is to be ignored. */
export const loosely = (line: string, ignored = ''): string =>
  lowerCase(bare(line)).replace(/[,:;!?"]|\.(?!\d)/g, (mark) =>
    ignored.includes(mark) ? '' : mark,
  );

export function matches(text: string, { value, wording }: Expected): boolean {
  if (typeof value === 'number') return isNumber(text, value);
  // A typed 007 is both the number 7 and the text "007", so either is right.
  if (isTyped(value) && value.number !== undefined && !isTooLarge(value.number)) {
    return isNumber(text, value.number);
  }
  if (typeof value === 'boolean') return readBoolean(text) === value;
  const tidy =
    wording !== undefined || isMember(value) ? (line: string) => loosely(line, wording) : bare;
  return [asText(value), `"${asText(value)}"`].some((form) => tidy(form) === tidy(text));
}

/** The value that a student means, where one like `model` belongs. */
export function meaning(text: string, model: Plain, { fixed }: Names): Plain | undefined {
  if (typeof model === 'number') return readNumber(text);
  if (isTyped(model)) return readUndeclared(bare(text));
  if (typeof model === 'boolean') return readBoolean(text);
  if (typeof model !== 'string') return fixed.get(lowerCase(bare(text)));
  return /\s/.test(model) ? unquote(straighten(text)) : bare(text);
}

/** As an answer key shows it: a printed line has no quotes. */
export const show = ({ value, wording, place }: Expected): string => {
  if (value === -1 && place) return viewHeld(place.variable, value, true).text;
  return wording === undefined ? printValue(value) : asText(value);
};

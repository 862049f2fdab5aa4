/** Reading what a student wrote, as a fair examiner would. */
import type { Names } from '../../analysis/scopes';
import type { Place } from '../../compile/context';
import { readDecimal } from '../../compile/values/numbers';
import { asText, printNumber, printValue } from '../../compile/values/print';
import { asNumeric, isTooLarge, readUndeclared } from '../../compile/values/typed';
import { isMember, isTyped, type Plain } from '../../compile/values/values';
import { lowerCase } from '../../language/characters';
import { spelledIn } from '../../language/notations';
import { viewHeld } from '../../trace/view';

export interface Expected {
  value: Plain;
  /** Only for a printed line: the punctuation to ignore. Capitals are then ignored too. */
  wording?: string;
  /** Only for what real code prints, whose numbers are written in one way. It may leave its line open. */
  real?: { isOpen: boolean };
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

const readNumber = (text: string): number | undefined =>
  /^not_?found$/i.test(bare(text)) ? -1 : readDecimal(bare(text).replace(/,(?=\d{3}\b)/g, ''));

function readBoolean(text: string): boolean | undefined {
  if (/^t(rue)?$/i.test(bare(text))) return true;
  return /^f(alse)?$/i.test(bare(text)) ? false : undefined;
}

/** A recurring fraction may be rounded, to two places or more, or cut off with three periods. */
function isNumber(text: string, value: number): boolean {
  const digits = bare(text).replace(/\.{3}$/, '');
  const number = readNumber(digits);
  const places = (written: string) => written.split('.')[1]?.length ?? 0;
  if (number === undefined) return false;
  const given = places(digits);
  const isRounded = places(printNumber(value)) > 6 && given >= 2 && given < 15;
  if (isRounded && digits !== bare(text) && printNumber(value).startsWith(digits)) return true;
  return printNumber(number) === printNumber(isRounded ? Number(value.toFixed(given)) : value);
}

/** Bare, in lower case, and without the punctuation that is to be ignored. */
export const loosely = (line: string, ignored = ''): string =>
  lowerCase(bare(line)).replace(/[,:;!?"]|\.(?!\d)/g, (mark) =>
    ignored.includes(mark) ? '' : mark,
  );

/** Whether the text is this value and nothing more. */
export function isJust(text: string, { value, wording, place }: Expected): boolean {
  if (typeof value === 'number') return isNumber(text, value);
  // A typed 007 is both the number 7 and the text "007", so either is right.
  if (isTyped(value) && value.number !== undefined && !isTooLarge(value.number)) {
    return isNumber(text, value.number);
  }
  // C++ prints a bool as 1 or 0.
  const isDigit = place?.variable.notation?.language === 'C++' && bare(text) === `${Number(value)}`;
  if (typeof value === 'boolean') return isDigit || readBoolean(text) === value;
  const tidy =
    wording !== undefined || isMember(value) ? (line: string) => loosely(line, wording) : bare;
  return [asText(value), `"${asText(value)}"`].some((form) => tidy(form) === tidy(text));
}

/** The result of `4+7=11`, `11 = 4+7` or `11 (4+7)`, or the inside of `(11)`, as a key shows a repeat. */
function withoutWorking(written: string): string {
  const text = straighten(written);
  const [, before, inside = ''] = /^(.*?)\s*\((.+)\)$/.exec(text) ?? [];
  if (before === '' && !inside.includes(')')) return inside;
  if (before && /[-+*×÷/&<>=]|MOD|DIV/i.test(inside) && !before.includes('=')) return before;
  const sides = text.split(/(?<![<>!])=|←|→|<-|->/);
  const [first = '', last = ''] = [sides[0], sides.at(-1)];
  return /[\w)"]\s*[-+*×÷/&]\s*[\w("]/.test(last) ? first : last;
}

/** One word or sign after a number. */
const UNIT = /(?<=\d)\s*([cmk]?m[23]|[\p{L}%°]+(\/\p{L}+)?)\.?$/u;

/** `4`, from `£4` or `4 kg`. */
const withoutUnit = (text: string) =>
  straighten(text)
    .replace(/\p{Sc}/u, '')
    .replace(UNIT, '')
    .replace(/(?<=\d)\.$/, '');

/** A sum and its equals sign, in the middle of a printed line. */
const WORKING = /\(?\d[\d.()\s]*([-+*x×÷/][\d.()\s]+)+=\s*/g;

/** `7-3`, with no answer after it. */
export const isUnfinishedSum = (text: string): boolean =>
  /^\(?-?\d[\d.()]*([-+*x×÷/]\(?\d[\d.()]*)+=?$/.test(bare(text));

const NUMBER = /\d+(\.\d+(\.{3})?)?/g;

const numbersIn = (line: string): string[] => straighten(line).match(NUMBER) ?? [];

/** A printed line with each of its decimals as the key has it, where they are the same number. */
function withDecimalsOf(shown: string, line: string): string {
  const wanted = numbersIn(shown);
  return line.replace(NUMBER, (number) => {
    const own = wanted.shift();
    return own && number.includes('.') && isNumber(number, Number(own)) ? own : number;
  });
}

/** The items of a printed list, and any words around it, whatever stands between them. */
const itemsIn = (line: string) =>
  lowerCase(straighten(line))
    .split(/[\s,:[\]{}()"']+/)
    .filter(Boolean)
    .join();

/** Whether a student's answer is this value, with or without working, a unit or a list's brackets. */
export function matches(text: string, expected: Expected): boolean {
  const shown = show(expected);
  if (text === shown) return true;
  const forms = [text, withoutWorking(text)];
  const number = asNumeric(expected.value);
  if (expected.wording === undefined) {
    const units = typeof number === 'number' ? forms.map(withoutUnit) : [];
    // A division's working gives two results: `11 r 0`.
    const results =
      /^(\d+)?\s*r(?:em|emainder)?\.?\s*(\d+)$/i.exec(withoutWorking(text).trim())?.slice(1) ?? [];
    return [...forms, ...units, ...results.filter(Boolean)].some((form) => isJust(form, expected));
  }
  const decimals = numbersIn(shown).filter((number) => /\.\d*0$/.test(number));
  if (expected.real && !decimals.every((number) => numbersIn(text).includes(number))) return false;
  if (/\[.*\]/.test(shown) && itemsIn(text) === itemsIn(shown)) return true;
  // Spaces do not matter, until they join two numbers into one.
  if (numbersIn(text).length < numbersIn(shown).length && /\d\s+\d/.test(shown)) return false;
  const alone = readDecimal(shown);
  if (alone !== undefined && matches(text, { value: alone })) return true;
  const line = straighten(text)
    .replace(WORKING, (sum) => (shown.includes('=') ? sum : ''))
    .replace(/[\p{Sc}"]/gu, (sign) => (shown.includes(sign) ? sign : ''));
  const numbered = withDecimalsOf(shown, line);
  return [...forms, line, numbered, numbered.replace(UNIT, '')].some((form) =>
    isJust(form, expected),
  );
}

/** The value that a student means, where one like `model` belongs. */
export function meaning(text: string, model: Plain, { fixed }: Names): Plain | undefined {
  const result = withoutWorking(text);
  if (typeof model === 'number') return readNumber(withoutUnit(result));
  if (typeof model === 'boolean') return readBoolean(result);
  if (isTyped(model))
    return readUndeclared(bare(model.number === undefined ? result : withoutUnit(result)));
  if (typeof model !== 'string') return fixed.get(lowerCase(bare(result)));
  return /\s/.test(model) ? unquote(straighten(result)) : bare(result);
}

/** As an answer key shows it: a printed line has no quotes. */
export const show = ({ value, wording, place }: Expected): string => {
  const notation = place?.variable.notation;
  if (place && notation && (typeof value === 'boolean' || place.variable.isChar))
    return spelledIn(notation, viewHeld(place.variable, value, true).text);
  if (value === -1 && place) return viewHeld(place.variable, value, true).text;
  return wording === undefined ? printValue(value) : asText(value);
};

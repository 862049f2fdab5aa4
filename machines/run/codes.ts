/** Digits that a program may take apart, such as an ISBN. A nearby number is no use in their place. */
import type { Chance } from './chance';

export const isCode = (value: string | number): value is string =>
  typeof value === 'string' && /^\d[\d -]+\dX?$/.test(value);

/**
 * With up to `changes` of its digits changed. A 0 leaves a total as it is and a repeat leaves a
 * digit as it is, which earns no mark, so both keep their places. Bits stay bits.
 */
export function otherCode(code: string, changes: number, chance: Chance): string {
  const isBits = !/[2-9]/.test(code);
  const parts = isBits ? [...code] : (code.match(/(.)\1*/g) ?? []);
  const places = parts.flatMap((part, at) => ((isBits ? /[01]/ : /[1-9]/).test(part) ? at : []));
  for (const at of chance.shuffle(places).slice(0, changes)) {
    const neighbours = [parts[at - 1]?.[0], parts[at + 1]?.[0]];
    const digits = isBits ? [...'01'] : [...'123456789'].filter((it) => !neighbours.includes(it));
    parts[at] = (parts[at] ?? '').replace(/\d/g, chance.pick(digits) ?? '');
  }
  return parts.join('');
}

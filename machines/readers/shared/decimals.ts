/** Numbers as C and Python write them. JavaScript rounds an exact half up, and they round it to even. */

/** Enough digits to tell an exact half from a number that is only near one. */
const ALL = 100;

/** Whether the digits after the first `kept` are exactly a half, and the last one kept is even. */
const roundsDown = (digits: string, kept: number) =>
  /^50*$/.test(digits.slice(kept)) && Number(digits[kept - 1] ?? 0) % 2 === 0;

export const signOf = (number: number): string => (number < 0 || Object.is(number, -0) ? '-' : '');

/** As `%.2f` does. */
export function fixed(number: number, places: number): string {
  const size = Math.abs(number);
  if (size >= 1e21) return `${BigInt(number)}${places ? '.' : ''}${'0'.repeat(places)}`;
  const exact = size.toFixed(ALL);
  const point = exact.indexOf('.');
  const isCut = roundsDown(exact.replace('.', ''), point + places);
  return (
    signOf(number) + (isCut ? exact.slice(0, point + (places && places + 1)) : size.toFixed(places))
  );
}

export const exponentOf = (power: number): string =>
  `e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;

/** As `%g` does, which is how `cout` prints. */
export function general(number: number, digits: number, keepsZeros = false): string {
  const size = Math.abs(number);
  const [exact = '', exactPower] = size.toExponential(ALL).split('e');
  const [front = '', written] = roundsDown(exact.replace('.', ''), digits)
    ? [exact.slice(0, digits > 1 ? digits + 1 : 1), exactPower]
    : size.toExponential(digits - 1).split('e');
  const power = Number(written);
  const trimmed = (text: string) => {
    if (keepsZeros) return text.includes('.') ? text : `${text}.`;
    return text.includes('.') ? text.replace(/\.?0*$/, '') : text;
  };
  if (power < -4 || power >= digits) return signOf(number) + trimmed(front) + exponentOf(power);
  return trimmed(fixed(number, digits - 1 - power));
}

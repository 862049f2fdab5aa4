/** The little of each module that beginners' games use. */
import { isTyped, type Plain } from '../../compile/values/values';
import { cannotFollow, draw, explainAs, shuffled } from '../shared/running';
import { raised } from './errors';
import { numberFor, rangeOf } from './functions';
import { known, type Known } from './methods';
import { itemOf, lengthOf, listFor } from './parts';
import { NONE, float, int, isWhole, itemsOf, kindOf, listOf, textFor, wholeFor } from './values';

const draws = { like: 'random' } as const;
/** A decimal is drawn as a whole number of these parts. */
const PARTS = 2 ** 30;
const doesNothing = (name: string, check: (value: Plain) => void) =>
  known(
    1,
    1,
    ([value]: [Plain], { workspace }) => (
      check(value),
      explainAs(workspace, `${name} does nothing here.`),
      name === 'os.system' ? 0 : NONE
    ),
  );
const ofNumber = (name: string, run: (number: number) => Plain) =>
  known(1, 1, ([value]: [Plain]) => run(numberFor(name, value)));
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** `sys.exit` is a statement of our tree, so it is not here. */

export const MODULES: Record<string, Record<string, Known | { value: Plain }>> = {
  random: {
    randint: known(
      2,
      2,
      (args: Plain[], { workspace }) => {
        if (args.some(isTyped) || (typeof args[0] === 'string' && isWhole(args[1])))
          throw cannotFollow(
            'randint on anything but whole numbers. input() gives text, / gives a decimal, and int(…) mends both',
          );
        const [low = 0, high = 0] = args.map((it) => wholeFor('randint', it));
        if (low > high)
          throw raised(
            'ValueError',
          )`randint needs the smaller number first, but ${{ value: low }} is more than ${{ value: high }}.`;
        return draw(workspace, low, low + int(high - low));
      },
      draws,
    ),
    randrange: known(
      1,
      3,
      (args: Plain[], { workspace }) => {
        if (!args.every(isWhole))
          throw cannotFollow(
            'randrange on anything but whole numbers, which each version of Python treats differently',
          );
        const { start, step, length } = rangeOf(args);
        if (length === 0)
          throw raised(
            'ValueError',
          )`randrange has no number to pick. Its second number must be the larger.`;
        return step === 1
          ? draw(workspace, start, start + int(length) - 1)
          : start + step * draw(workspace, 0, int(length) - 1);
      },
      draws,
    ),
    choice: known(
      1,
      1,
      ([whole]: [Plain], { workspace }) => {
        if (lengthOf('choice', whole) === 0)
          throw raised('IndexError')`choice has nothing to pick from.`;
        return itemOf(whole, draw(workspace, 0, lengthOf('', whole) - 1)) as Plain;
      },
      draws,
    ),
    shuffle: known(
      1,
      1,
      ([whole]: [Plain], { workspace, change }) => {
        if (kindOf(whole) !== 'list' && lengthOf('shuffle', whole) < 2) return NONE;
        return (
          change(
            listFor('What is shuffled', whole),
            listOf(shuffled(workspace, itemsOf('', whole))),
          ),
          NONE
        );
      },
      { ...draws, changes: true },
    ),
    sample: known(
      2,
      2,
      ([whole, count]: [Plain, Plain], { workspace }) => {
        const [left, length] = [itemsOf('sample', whole), wholeFor('sample', count)];
        if (length < 0 || length > left.length)
          throw raised(
            'ValueError',
          )`sample cannot pick ${{ value: count }} from ${{ value: left.length }} items.`;
        return listOf(
          Array.from({ length }).flatMap(() => left.splice(draw(workspace, 0, left.length - 1), 1)),
        );
      },
      draws,
    ),
    random: known(
      0,
      0,
      (_: [], { workspace }) => float(draw(workspace, 0, PARTS - 1) / PARTS),
      draws,
    ),
    uniform: known(
      2,
      2,
      (args: Plain[], { workspace }) => {
        const [low = 0, high = 0] = args.map((it) => numberFor('uniform', it));
        return float(low + (high - low) * (draw(workspace, 0, PARTS - 1) / PARTS));
      },
      draws,
    ),
    seed: known(
      0,
      1,
      (_: [], { workspace }) => (
        explainAs(workspace, 'Playtrace draws its own random numbers.'),
        NONE
      ),
    ),
  },
  math: {
    pi: { value: float(Math.PI) },
    floor: ofNumber('floor', (number) => int(Math.floor(number))),
    ceil: ofNumber('ceil', (number) => int(Math.ceil(number))),
    sqrt: ofNumber('sqrt', (number) => {
      if (number < 0)
        throw raised('ValueError', 'math domain error')`A negative number has no square root.`;
      return float(Math.sqrt(number));
    }),
  },
  string: {
    ascii_lowercase: { value: LETTERS },
    ascii_uppercase: { value: LETTERS.toUpperCase() },
    ascii_letters: { value: LETTERS + LETTERS.toUpperCase() },
    digits: { value: '0123456789' },
  },
  time: {
    sleep: doesNothing('sleep', (value) => {
      if (numberFor('sleep', value) < 0)
        throw raised('ValueError')`sleep cannot wait for a negative time.`;
    }),
  },
  os: {
    name: { value: 'posix' },
    system: doesNothing('os.system', (value) => {
      if (!/^(cls|clear)$/.test(textFor('system', value)))
        throw cannotFollow('any command but cls and clear');
    }),
  },
  sys: {},
};

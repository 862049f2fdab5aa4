import { characterCount, sliceCharacters } from '../../language/characters';
import { fault } from '../faults';
import { comparable, tidy } from '../values/numbers';
import { order } from '../values/operators';
import { asText } from '../values/print';
import { checkedText } from '../values/values';
import type { BuiltIn } from './builtIn';
import { atLeast, indexedText } from './text';

/** Functions on numbers and text that no built-in game uses, so a play page need not load them. */
export const OTHERS: Record<string, BuiltIn> = {
  STRING: {
    parameters: ['value'],
    returns: 'text',
    run: (call) => checkedText(asText(call.any(0))),
  },
  ROUND: {
    parameters: ['number', 'places?'],
    returns: 'rounded',
    run(call) {
      const number = call.number(0);
      const scale = 10 ** Math.max(-15, Math.min(15, call.whole(1, 0)));
      if (Number.isInteger(number) && scale >= 1) return number;
      return tidy((Math.sign(number) * Math.round(comparable(Math.abs(number) * scale))) / scale);
    },
  },
  ABS: {
    parameters: ['number'],
    returns: 'magnitude',
    run: (call) => Math.abs(call.number(0)),
  },
  SQRT: {
    parameters: ['number'],
    returns: 'calculated',
    run(call) {
      const value = call.number(0);
      if (value < 0) throw fault`${{ value }} is below zero, so it has no square root.`;
      return tidy(Math.sqrt(value));
    },
  },
  MIN: {
    parameters: ['a', 'b'],
    returns: 'anyArgument',
    run: (call) => call.any(order(call.any(0), call.any(1)) <= 0 ? 0 : 1),
  },
  MAX: {
    parameters: ['a', 'b'],
    returns: 'anyArgument',
    run: (call) => call.any(order(call.any(0), call.any(1)) >= 0 ? 0 : 1),
  },
  MID: {
    looksInside: 'fromOne',
    parameters: ['text', 'start', 'count'],
    returns: 'text',
    readsPart: true,
    run(call) {
      const start = atLeast(1, call, 1) - 1;
      return sliceCharacters(indexedText(call), start, start + atLeast(0, call, 2));
    },
  },
  ASC: {
    parameters: ['character'],
    returns: 'count',
    run(call) {
      const value = call.text(0);
      const code = characterCount(value) === 1 ? value.codePointAt(0) : undefined;
      if (code === undefined) throw fault`${call.name} needs one character, not ${{ value }}.`;
      return code;
    },
  },
  CHR: {
    parameters: ['code'],
    returns: 'text',
    run(call) {
      const value = atLeast(0, call, 0);
      const exists = value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);
      if (!exists) throw fault`No character has the code ${{ value }}.`;
      return String.fromCodePoint(value).normalize();
    },
  },
};

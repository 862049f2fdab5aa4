import { fault } from '../faults';
import { checkedNumber, comparable, readDecimal } from '../values/numbers';
import { asNumeric } from '../values/typed';
import type { Plain } from '../values/values';
import type { BuiltIn, BuiltInCall } from './builtIn';

function asNumber(given: Plain): number | undefined {
  const value = asNumeric(given);
  if (typeof value === 'string') return readDecimal(value);
  return typeof value === 'number' ? value : undefined;
}

function converted(call: BuiltInCall): number {
  const value = call.any(0);
  const number = asNumber(value);
  if (number === undefined) throw fault`${call.name} cannot turn ${{ value }} into a number.`;
  return checkedNumber(number);
}

export const NUMBERS: Record<string, BuiltIn> = {
  INT: {
    parameters: ['value'],
    returns: 'whole',
    run: (call) => Math.trunc(comparable(converted(call))) + 0,
  },
  REAL: {
    parameters: ['text'],
    returns: 'number',
    run: converted,
  },
  IS_INTEGER: {
    parameters: ['value'],
    returns: 'boolean',
    isPublic: true,
    run: (call) => Number.isSafeInteger(asNumber(call.any(0))),
  },
  IS_NUMBER: {
    parameters: ['value'],
    returns: 'boolean',
    isPublic: true,
    run: (call) => asNumber(call.any(0)) !== undefined,
  },
};

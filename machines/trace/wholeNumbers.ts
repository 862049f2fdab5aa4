/** The whole numbers that stored formats hold. */
import * as v from 'valibot';

export const integer = v.pipe(v.number(), v.safeInteger());
export const fromZero = v.pipe(integer, v.minValue(0));
export const fromOne = v.pipe(integer, v.minValue(1));

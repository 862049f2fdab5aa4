/** The limits on what an assignment holds. */
import * as v from 'valibot';

export const text = v.pipe(v.string(), v.maxLength(20_000));
export const identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const listOf = <T extends v.GenericSchema>(item: T, most = 50) =>
  v.pipe(v.array(item), v.maxLength(most));

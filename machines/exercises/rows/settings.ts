import * as v from 'valibot';

/** Row by row's own field of an exercise. It shares a trace table's columns. */
export const rowSettings = {
  /** The harder setting: it also asks which line runs next. */
  asksLines: v.optional(v.literal(true)),
};

/** That setting, in a short address. */
export const HARDER = 'ask=lines';

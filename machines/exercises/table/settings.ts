import * as v from 'valibot';
import { fromOne } from '../../trace/wholeNumbers';

/**
 * `rows`: a row for each change, with line numbers. `columns`: each column is a sequence.
 * `exam`: no line numbers, and a row for each time round a loop.
 */
export const TABLE_LAYOUTS = ['rows', 'columns', 'exam'] as const;
export type TableLayout = (typeof TABLE_LAYOUTS)[number];

/** The trace table's fields of an exercise. The stored format has them for every kind. */
export const tableSettings = {
  columns: v.array(v.string()),
  layout: v.picklist(TABLE_LAYOUTS),
  /** A mark for each column, or the total to scale to. Left out, each value has a mark. */
  marks: v.optional(v.union([v.literal('columns'), fromOne])),
  /** How many of the first rows are filled in for the student. They have no marks. */
  givenRows: v.optional(fromOne),
  /** The student is shown the program's flowchart, and not its lines. */
  fromChart: v.optional(v.literal(true)),
};

export type TableSettings = v.InferOutput<v.ObjectSchema<typeof tableSettings, undefined>>;

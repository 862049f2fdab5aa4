import { askedInTurn } from '../answers/question';
import { ExerciseError } from '../ExerciseError';
import type { ExerciseKind } from '../kind';
import { LIMITS } from '../limits';
import { columnsInAddress, columnsToAddress, withoutIndexes } from '../table/kind';
import { buildTable, type Table } from '../table/table';
import { questionsFor, type RowQuestion } from './questions';
import { HARDER } from './settings';

export interface RowsTask {
  table: Table;
  questions: RowQuestion[];
}

/** As many as a result can hold answers for. */
const MOST_QUESTIONS = 1000;

export const rows: ExerciseKind<RowsTask> = {
  ...askedInTurn,
  name: 'Row by row',
  summary: 'Fill in a table, with hints.',
  asksAboutSteps: true,
  prepare({ columns, asksLines }, trace, steps) {
    const table = buildTable(trace, steps, { columns, layout: 'rows' }, LIMITS.rows * 2);
    const questions = questionsFor(trace, table, asksLines);
    if (questions.length <= MOST_QUESTIONS) return { table, questions };
    throw new ExerciseError(
      `This would ask ${questions.length} questions, and the limit is ${MOST_QUESTIONS}. Pick a shorter stretch.`,
    );
  },
  settings: {
    forId: ({ columns, asksLines = false }) => [columns, asksLines],
    forFamily: ({ columns, asksLines = false }) => [withoutIndexes(columns), asksLines],
    toAddress: ({ columns, asksLines }) => [
      ...(asksLines ? [HARDER] : []),
      ...columnsToAddress(columns),
    ],
    fromAddress: (parts) => ({
      ...columnsInAddress(parts),
      ...(parts.get('ask') === 'lines' && { asksLines: true }),
    }),
  },
};

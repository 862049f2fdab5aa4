import type { ExerciseKind } from '../kind';
import { markTable } from './marking/markTable';
import { textOf } from './layouts';
import { TABLE_LAYOUTS, type TableSettings } from './settings';
import { buildTable, type Table } from './table';

/** Nothing for an exercise that leaves them out, so that its id is not changed by their existence. */
const optional = ({ marks, givenRows, fromChart }: TableSettings) => [
  ...(marks || givenRows ? [marks ?? null, givenRows ?? 0] : []),
  ...(fromChart ? ['flowchart'] : []),
];

/** A variant may change other cells of an array. */
export const withoutIndexes = (columns: string[]): string[] =>
  columns.map((name) => name.replace(/\[.*\]/, ''));

export const columnsToAddress = (columns: string[] = []): string[] =>
  columns.map((column) => `column=${encodeURIComponent(column)}`);

export const columnsInAddress = (parts: URLSearchParams): { columns?: string[] } =>
  parts.has('column') ? { columns: parts.getAll('column') } : {};

export const table: ExerciseKind<{ table: Table }> = {
  name: 'Trace table',
  summary: 'Fill in the whole table.',
  asksAboutSteps: true,
  answering: 'form',
  prepare: (exercise, trace, steps) => ({ table: buildTable(trace, steps, exercise) }),
  mark({ trace, table }, answers) {
    const { layout, rows, columns } = table;
    const marks = markTable(trace, table, answers);
    const extras = marks.cells
      .filter(({ verdict }) => verdict === 'extra')
      .map(({ row, column }) => ({
        label: `Row ${row + 1}${layout === 'rows' ? `, line ${rows[row]?.line}` : ''}: ${columns[column]}`,
        given: answers[row]?.[column] ?? '',
      }));
    return { ...marks, extras };
  },
  modelAnswers: ({ table }) => textOf(table.filled),
  settings: {
    forId: (exercise) => [exercise.columns, exercise.layout, ...optional(exercise)],
    forFamily: (exercise) => [
      exercise.layout,
      withoutIndexes(exercise.columns),
      ...optional(exercise),
    ],
    toAddress: ({ columns, layout = 'rows', marks, givenRows, fromChart }) => [
      ...(fromChart ? ['flowchart'] : []),
      ...(layout === 'rows' ? [] : [`layout=${layout}`]),
      ...(marks ? [`marks=${marks}`] : []),
      ...(givenRows ? [`given=${givenRows}`] : []),
      ...columnsToAddress(columns),
    ],
    fromAddress(parts) {
      const [marks, given] = [parts.get('marks'), parts.get('given')];
      return {
        ...columnsInAddress(parts),
        layout: TABLE_LAYOUTS.find((layout) => layout === parts.get('layout')) ?? 'rows',
        ...(parts.has('flowchart') && { fromChart: true as const }),
        ...(marks && { marks: marks === 'columns' ? marks : Number(marks) }),
        ...(given && given !== '0' && { givenRows: Number(given) }),
      };
    },
  },
};

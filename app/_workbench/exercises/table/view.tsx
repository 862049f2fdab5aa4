import type { KindView, SheetView } from '../kindView';
import { PrintedTable } from './PrintedTable';
import { paperFor } from './paper';
import { TableExercise } from './TableExercise';
import { TableSettings } from './TableSettings';
import { totalOf } from '@/machines/exercises/table/marking/totals';

export const tableSheet: SheetView<'table' | 'rows'> = {
  Answers: PrintedTable,
  isWide: ({ table }) => paperFor(table).isWide,
  total: ({ table }) => totalOf(table),
  instructions: ({ table }) => table.instructions,
  lines: ({ table }) => table.rows.map(({ line }) => line),
};

export const table: KindView<'table'> = {
  Screen: TableExercise,
  Settings: TableSettings,
  sheet: tableSheet,
};

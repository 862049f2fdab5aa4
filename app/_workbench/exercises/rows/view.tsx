import type { KindView } from '../kindView';
import { tableSheet } from '../table/view';
import { RowsExercise } from './RowsExercise';
import { RowsSettings } from './RowsSettings';

/** Paper cannot answer back, so it has the whole table. */
export const rows: KindView<'rows'> = {
  Screen: RowsExercise,
  Settings: RowsSettings,
  sheet: tableSheet,
};

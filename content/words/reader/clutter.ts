/** What a file holds that is never a word: lines that set something, and a spreadsheet's errors. */
import { filledCells, type Assumption, type Row } from '../../formats/tables/table';
import { quoted } from '../entries';
import { isSettingLine } from './labels';
import type { WordTable } from './layout';

const FORMULA_ERROR = /^#(ERROR_#?)?(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!|NAME\?|ERROR!)$/;

export function withoutClutter(table: WordTable): WordTable {
  if (table.isExact) return table;
  let setting: Assumption | undefined;
  let error: Assumption | undefined;
  let afterGap = false;
  const rows: Row[] = [];
  for (const row of table.rows) {
    const { line } = row;
    const cells = row.cells.map((cell) => {
      if (!FORMULA_ERROR.test(cell)) return cell;
      error ??= { line, message: `Left out the errors of formulas, such as ${quoted(cell)}.` };
      return '';
    });
    const [first, second] = filledCells({ ...row, cells });
    afterGap ||= row.afterGap;
    if (first === undefined) continue;
    if (second === undefined && isSettingLine(first)) {
      setting ??= { line, message: `Left out lines like ${quoted(first)}, which are not words.` };
      continue;
    }
    rows.push({ line, cells, afterGap });
    afterGap = false;
  }
  const assumptions = [
    ...table.assumptions,
    ...[setting, error].filter((each) => each !== undefined),
  ];
  return { ...table, rows, assumptions };
}

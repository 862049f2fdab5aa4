import { filledCells, widthOf, type Assumption, type Row } from '../../formats/tables/table';
import { hasLetter, quoted } from '../entries';
import { roleOf } from './labels';
import type { Layout, WordTable } from './layout';

const listed = (names: string[]): string =>
  names.length > 4 ? `${names.slice(0, 4).join(', ')} and more` : names.join(', ');

/** Says how a table was read, wherever it could have been read in another way. */
export function describeLayout(table: WordTable, layout: Layout, header?: Row): Assumption[] {
  if (table.isExact) return [];
  const titles = table.rows.slice(0, layout.skip).map((row) => ({
    line: row.line,
    message: `Left out ${quoted(filledCells(row).join(' '))} as a title.`,
  }));
  const rows = table.rows.slice(layout.skip);
  const line = (header ?? rows[0])?.line;
  return [
    ...titles,
    ...describeColumns(rows, layout, header).map((message) => ({ line, message })),
  ];
}

function describeColumns(rows: Row[], { words, subjects }: Layout, header?: Row): string[] {
  const name = (column: number) => {
    const label = header?.cells[column];
    return `column ${column + 1}${label ? ` (${quoted(label)})` : ''}`;
  };
  const headers = header ? listed(filledCells(header).map(quoted)) : '';
  if (words === 'all') {
    if (subjects !== 'none')
      return [`Took ${name(subjects)} as the subject of the words beside it.`];
    if (header) return [`Took each column as a subject, named in the first row: ${headers}.`];
    return widthOf(rows) > 1 ? ['Took every separated item as a word of its own.'] : [];
  }
  const unused = new Set<number>();
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (column !== words && column !== subjects && hasLetter(cell)) unused.add(column);
    });
  }
  const isNamed =
    roleOf(header?.cells[words] ?? '') === 'words' &&
    (subjects === 'none' || roleOf(header?.cells[subjects] ?? '') === 'subjects');
  const messages = header ? [`Left out ${headers} as a header.`] : [];
  if (!isNamed && (unused.size > 0 || subjects !== 'none')) {
    const andSubjects = subjects === 'none' ? '' : ` and the subjects from ${name(subjects)}`;
    messages.push(
      `Took the words from ${name(words)}${andSubjects}${header ? '' : ', with no header'}.`,
    );
  }
  if (unused.size > 0) messages.push(`Left out ${listed([...unused].map(name))}.`);
  return messages;
}

import { widthOf, type Row } from '@/content/formats/tables/table';
import styles from './Tables.module.css';

interface Props {
  label: string;
  rows: Row[];
  /** What is taken from a column, if anything. */
  jobOf: (column: number) => string | undefined;
  /** Why nothing is taken from a row, if so. */
  partOf: (row: Row, index: number) => 'Title' | 'Header' | 'Left out' | undefined;
}

export const MOST_COLUMNS = 50;

/** Rows of a list, with what is taken from each column. */
export function TablePreview({ label, rows, jobOf, partOf }: Props) {
  const uses = Array.from(
    { length: Math.min(MOST_COLUMNS, widthOf(rows)) },
    (_, column) => jobOf(column) ?? 'Left out',
  );

  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.rows}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            {uses.map((use, column) => (
              <th key={column} scope="col" data-use={use}>
                {use}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const part = partOf(row, index);
            return (
              <tr key={index} data-part={part}>
                <th scope="row">{part ?? row.line}</th>
                {uses.map((use, column) => (
                  <td key={column} data-use={use}>
                    {row.cells[column]?.slice(0, 80)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

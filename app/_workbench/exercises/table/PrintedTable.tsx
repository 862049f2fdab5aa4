import { classes } from '@/app/_shared/ui/classes';
import { markingRule } from '@/machines/exercises/table/marking/rule';
import type { SheetProps } from '../kindView';
import styles from '../parts/printed.module.css';
import { LINE_COLUMN, paperFor } from './paper';
import { TableHead } from './TableHead';

/** A table with more rows than this has lower ones, to stay on one page. */
const MOST_ROOMY_ROWS = 16;

export function PrintedTable({ prepared: { table }, isKey }: SheetProps<'table' | 'rows'>) {
  const { columns, start, rows, layout, height, given, filled } = table;
  const key = filled.map((row) =>
    row.map((cell) => cell && (cell.isChange ? cell.text : `(${cell.text})`)),
  );
  const shown = isKey ? [...given, ...key.slice(given.length)] : given;
  const { parts } = paperFor(table);
  const hasLines = layout === 'rows';
  // The parts of a table are lined up by their rows' numbers.
  const corner = hasLines ? 'Line' : parts.length > 1 && 'Row';
  const rule = isKey && markingRule(table);

  return (
    <>
      {parts.map(({ from, widths }) => {
        const names = columns.slice(from, from + widths.length);
        return (
          <table
            key={from}
            className={classes(
              isKey ? styles.filled : styles.blank,
              height > MOST_ROOMY_ROWS && styles.long,
            )}
          >
            {from > 0 && <caption>The same rows, with more columns</caption>}
            <colgroup>
              {[...(corner ? [LINE_COLUMN] : []), ...widths].map((width, at) => (
                <col key={at} style={{ width: `${width}mm` }} />
              ))}
            </colgroup>
            <TableHead columns={names} corner={corner} />
            <tbody>
              {start.some(Boolean) && (
                <tr className={styles.start}>
                  {corner && <th scope="row">Start</th>}
                  {names.map((name, at) => (
                    <td key={name}>{start[from + at]}</td>
                  ))}
                </tr>
              )}
              {Array.from({ length: isKey ? shown.length : height }, (_, row) => (
                <tr
                  key={row}
                  className={given[row] && styles.start}
                  data-spare={(parts.length === 1 && row >= filled.length) || undefined}
                >
                  {corner && <th scope="row">{hasLines ? rows[row]?.line : row + 1}</th>}
                  {names.map((name, at) => (
                    <td key={name}>{shown[row]?.[from + at]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        );
      })}
      {rule && (
        <section className={styles.marking}>
          <h4>How to mark it</h4>
          <p>{rule.counting}</p>
          <ol>
            {rule.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

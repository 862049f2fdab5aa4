import { ArrowRight } from 'lucide-react';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import type { Table } from '@/machines/exercises/table/table';
import { classes } from '@/app/_shared/ui/classes';
import styles from './Grid.module.css';
import { moveInGrid } from './moveInGrid';
import { TableHead } from './TableHead';

interface Props {
  name: string;
  table: Table;
  height: number;
  cell: (row: number, column: number) => ReactNode;
  /** Rows are being added, and only the last few need be in sight. */
  isGrowing?: boolean;
  ref?: Ref<HTMLDivElement>;
}

/** The frame of a trace table, whatever is in its cells. */
export function Grid({ name, table, height, cell, isGrowing, ref }: Props) {
  const { layout, columns, start, rows, given } = table;
  const hasLines = layout === 'rows';
  const scroller = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => scroller.current as HTMLDivElement);
  const [isWider, setWider] = useState(false);
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const observer = new ResizeObserver(() => setWider(box.scrollWidth > box.clientWidth + 1));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return (
    <>
      {isWider && (
        <p aria-hidden className={styles.more}>
          Scroll across for all {columns.length} columns <ArrowRight />
        </p>
      )}
      <div
        ref={scroller}
        role="group"
        aria-label={name}
        tabIndex={0}
        className={classes(styles.scroller, isGrowing && styles.growing)}
      >
        <table className={styles.grid} onKeyDown={moveInGrid}>
          <TableHead
            columns={columns}
            corner={hasLines ? 'Line' : <span className="visually-hidden">Row</span>}
          />
          <tbody>
            {start.some(Boolean) && (
              <tr className={styles.start}>
                <th scope="row">Start</th>
                {start.map((value, column) => (
                  <td key={column}>
                    <span>{value}</span>
                  </td>
                ))}
              </tr>
            )}
            {Array.from({ length: height }, (_, row) => (
              <tr key={row} className={given[row] && styles.given}>
                <th scope="row">
                  {hasLines ? rows[row]?.line : <span className="visually-hidden">{row + 1}</span>}
                </th>
                {columns.map((_, column) => (
                  <td key={column}>
                    {given[row] ? <span>{given[row][column]}</span> : cell(row, column)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

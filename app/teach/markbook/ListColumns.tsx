import type { ReactNode } from 'react';
import {
  Choice,
  columnOptions,
  TableChoices,
  TopRowChoices,
} from '@/app/_shared/tables/TableChoices';
import { TablePreview } from '@/app/_shared/tables/TablePreview';
import type { Layout } from '@/content/classLists/entries';
import { MOST_STUDENTS } from './classList';
import type { ListReading } from './useListReading';

interface Props extends ListReading {
  onChange: (change: Partial<Layout>) => void;
  /** Any choice that comes before the columns. */
  children: ReactNode;
}

/** A class list as a table, with the columns that are taken marked and open to change. */
export function ListColumns({ table: { rows }, layout, listed, onChange, children }: Props) {
  const { skip, header, names, surnames, ids } = layout;
  const columns = columnOptions(rows, skip);
  const hasTwo = typeof surnames === 'number';
  const jobs = { [ids]: 'Ids', [surnames]: 'Surnames', [names]: hasTwo ? 'First names' : 'Names' };
  return (
    <>
      <TablePreview
        label="The list as it was read"
        rows={rows.slice(0, MOST_STUDENTS)}
        jobOf={(column) => jobs[column]}
        partOf={(row, at) => {
          if (listed.has(row)) return undefined;
          return at < skip ? 'Title' : header && at === skip ? 'Header' : 'Left out';
        }}
      />
      <TableChoices>
        {children}
        <Choice
          label="Names are in"
          value={names}
          options={columns}
          onPick={(column) =>
            onChange({ names: column, surnames: column === surnames ? names : surnames })
          }
        />
        <Choice
          label="Surnames are"
          value={surnames}
          options={[['last', 'Last in the name'], ['first', 'First in the name'], ...columns]}
          onPick={(column) =>
            onChange(
              column !== names
                ? { names, surnames: column }
                : hasTwo
                  ? { names: surnames, surnames: names }
                  : {},
            )
          }
        />
        <Choice
          label="Ids are in"
          value={ids}
          options={[['none', 'No column'], ...columns]}
          onPick={(ids) => onChange({ ids })}
        />
        <TopRowChoices skip={skip} header={header} onChange={onChange} />
      </TableChoices>
    </>
  );
}

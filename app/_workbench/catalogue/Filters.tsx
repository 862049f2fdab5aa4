import type { ReactNode } from 'react';
import { LEVELS } from '@/machines/exercises/scenario';
import styles from './Catalogue.module.css';
import { FILTERS, type Entry, type Filter, type Narrowing } from './entry';

interface Props {
  entries: Entry[];
  filters: Filter[];
  example: string;
  chosen: Narrowing;
  onChoose: (changes: Narrowing) => void;
  /** Goes at the far end of the row. */
  children: ReactNode;
}

function optionsFor(name: Filter, entries: Entry[]): readonly string[] {
  const values = [...new Set(entries.flatMap(FILTERS[name].valuesOf))];
  if (name === 'Level') return LEVELS;
  return name === 'Concept' ? values.sort() : values;
}

export function Filters({ entries, filters, example, chosen, onChoose, children }: Props) {
  return (
    <div className={styles.filters}>
      <label className={styles.search}>
        Search
        <input
          type="search"
          placeholder={example}
          value={chosen.search ?? ''}
          onChange={({ target }) => onChoose({ search: target.value })}
        />
      </label>
      {filters.map((name) => (
        <label key={name}>
          {FILTERS[name].label}
          <select
            value={chosen[name] ?? ''}
            onChange={({ target }) => onChoose({ [name]: target.value })}
          >
            <option value="">All</option>
            {optionsFor(name, entries).map((value) => (
              <option key={value}>{value}</option>
            ))}
          </select>
        </label>
      ))}
      <div className={styles.end}>{children}</div>
    </div>
  );
}

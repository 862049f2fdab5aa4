/** The controls with which a teacher corrects how a table was read. */
import { useId, type ReactNode } from 'react';
import { widthOf, type Row } from '@/content/formats/tables/table';
import { MOST_COLUMNS } from './TablePreview';
import styles from './Tables.module.css';

export type Option<Value> = [value: Value, text: string];

const MOST_TITLES = 20;

export const TableChoices = ({ children }: { children: ReactNode }) => (
  <div className={styles.choices}>{children}</div>
);

/** Each column, known by its first cell under the titles. */
export const columnOptions = (rows: Row[], skip: number): Option<number>[] =>
  Array.from({ length: Math.min(MOST_COLUMNS, widthOf(rows)) }, (_, index) => {
    const top = rows[skip]?.cells[index];
    return [index, `Column ${index + 1}${top ? `: ${top.slice(0, 24)}` : ''}`];
  });

interface TopRows {
  skip: number;
  header: boolean;
}

export function TopRowChoices({
  skip,
  header,
  onChange,
}: TopRows & { onChange: (change: Partial<TopRows>) => void }) {
  return (
    <>
      <Choice
        label="Title rows to leave out"
        value={skip}
        options={Array.from({ length: MOST_TITLES + 1 }, (_, count) => [
          count,
          String(count || 'None'),
        ])}
        onPick={(skip) => onChange({ skip })}
      />
      <label className={styles.tick}>
        <input
          type="checkbox"
          checked={header}
          onChange={({ target }) => onChange({ header: target.checked })}
        />
        The first row is a header
      </label>
    </>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: Option<NoInfer<Value>>[];
  onPick: (value: Value) => void;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onPick,
}: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ target }) => onPick(options[target.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

import { useState } from 'react';
import { LIMITS } from '@/machines/exercises/limits';
import { TABLE_LAYOUTS, type TableLayout } from '@/machines/exercises/table/settings';
import { MOST_MARKS } from '@/machines/exercises/table/table';
import parts from '@/app/_shared/ui/parts.module.css';
import type { SettingsProps } from '../kindView';
import { ColumnChoices } from './ColumnChoices';
import styles from './TableSettings.module.css';

const LAYOUT_NAMES: Record<TableLayout, string> = {
  rows: 'A row for each change, with line numbers',
  columns: 'A column for each variable, no line numbers',
  exam: 'As in an exam: a row for each time round a loop',
};

const USUAL_TOTAL = 6;

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** It can be emptied on the way to another number. Leaving it shows the number that is in force. */
function WholeNumber({ label, value, min, max, onChange }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      required
      aria-label={label}
      className={styles.number}
      {...{ min, max }}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
    />
  );
}

export function TableSettings({ exercise, onChange }: SettingsProps) {
  const { marks, givenRows = 0 } = exercise;
  const set = (choices: Partial<typeof exercise>) => onChange({ ...exercise, ...choices });
  const markings = [
    { name: 'One for each value', value: undefined },
    { name: 'One for each column', value: 'columns' as const },
    { name: 'Out of a total', value: typeof marks === 'number' ? marks : USUAL_TOTAL },
  ];

  return (
    <>
      <label className={parts.tick}>
        <input
          type="checkbox"
          checked={exercise.fromChart ?? false}
          onChange={({ target }) => set({ fromChart: target.checked || undefined })}
        />
        From its flowchart alone, as in an exam
      </label>
      <details className={parts.more}>
        <summary>Columns and layout</summary>
        <div className={parts.stack}>
          <ColumnChoices {...{ exercise, onChange }} />
          <fieldset className={parts.field}>
            <legend>Layout</legend>
            {TABLE_LAYOUTS.map((layout) => (
              <label key={layout} className={parts.tick}>
                <input
                  type="radio"
                  name="layout"
                  checked={layout === exercise.layout}
                  onChange={() => set({ layout })}
                />
                {LAYOUT_NAMES[layout]}
              </label>
            ))}
            <label className={parts.tick}>
              Rows filled in already
              <WholeNumber
                label="Rows filled in already"
                value={givenRows}
                min={0}
                max={LIMITS.rows}
                onChange={(count) => set({ givenRows: count || undefined })}
              />
            </label>
          </fieldset>
          <fieldset className={parts.field}>
            <legend>Marks</legend>
            {markings.map(({ name, value }) => (
              <div key={name} className={parts.row}>
                <label className={parts.tick}>
                  <input
                    type="radio"
                    name="marks"
                    checked={value === marks}
                    onChange={() => set({ marks: value })}
                  />
                  {name}
                </label>
                {typeof value === 'number' && value === marks && (
                  <WholeNumber
                    label="Total marks"
                    value={value}
                    min={1}
                    max={MOST_MARKS}
                    onChange={(total) => set({ marks: total })}
                  />
                )}
              </div>
            ))}
          </fieldset>
        </div>
      </details>
    </>
  );
}

import parts from '@/app/_shared/ui/parts.module.css';
import type { SettingsProps } from '../kindView';
import { ColumnChoices } from '../table/ColumnChoices';

export function RowsSettings({ exercise, onChange }: SettingsProps) {
  return (
    <>
      <label className={parts.tick}>
        <input
          type="checkbox"
          checked={exercise.asksLines ?? false}
          onChange={({ target }) =>
            onChange({ ...exercise, asksLines: target.checked || undefined })
          }
        />
        Harder: also ask which line runs next
      </label>
      <details className={parts.more}>
        <summary>Columns</summary>
        <div className={parts.stack}>
          <ColumnChoices {...{ exercise, onChange }} />
        </div>
      </details>
    </>
  );
}

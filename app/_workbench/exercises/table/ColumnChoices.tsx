import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { LIMITS } from '@/machines/exercises/limits';
import { traceOf, type Scenario } from '@/machines/exercises/scenario';
import { columnsIn } from '@/machines/exercises/table/columns';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import type { SettingsProps } from '../kindView';
import styles from './TableSettings.module.css';

function columnsOffered(scenario: Scenario): string[] {
  const { from, to } = scenario.stretch;
  const stretch = { from, to: Math.min(to, from + LIMITS.steps) };
  return [
    ...new Set([...columnsIn(traceOf({ ...scenario, stretch }), stretch), ...scenario.columns]),
  ];
}

/** A ticked column goes after the one that is offered before it, so an array stays in order. */
function toggled(offered: string[], columns: string[], name: string): string[] {
  if (columns.includes(name)) return columns.filter((each) => each !== name);
  const before = offered.slice(0, offered.indexOf(name)).findLast((each) => columns.includes(each));
  return columns.toSpliced(before === undefined ? 0 : columns.indexOf(before) + 1, 0, name);
}

export function ColumnChoices({ exercise, onChange }: SettingsProps) {
  const { scenario, columns } = exercise;
  const offered = useMemo(() => columnsOffered(scenario), [scenario]);
  const set = (chosen: string[]) => onChange({ ...exercise, columns: chosen });
  const [picked, setPicked] = useState<string>();
  const at = Math.max(columns.indexOf(picked ?? ''), 0);
  const moving = columns[at];

  function move(by: number): void {
    if (moving === undefined || columns[at + by] === undefined) return;
    setPicked(moving);
    set(columns.toSpliced(at, 1).toSpliced(at + by, 0, moving));
  }

  return (
    <>
      <fieldset className={parts.field}>
        <legend>Columns</legend>
        <div className={styles.choices}>
          {offered.map((name) => (
            <label key={name} className={parts.tick}>
              <input
                type="checkbox"
                checked={columns.includes(name)}
                onChange={() => set(toggled(offered, columns, name))}
              />
              <code className={parts.code}>{name}</code>
            </label>
          ))}
        </div>
      </fieldset>
      {columns.length > 1 && (
        <fieldset className={parts.field}>
          <legend>Order</legend>
          <div className={styles.order}>
            {columns.map((name) => (
              <label key={name}>
                <input
                  type="radio"
                  name="moving"
                  aria-label={`Move ${name}`}
                  checked={name === moving}
                  onChange={() => setPicked(name)}
                />
                <code className={parts.code}>{name}</code>
              </label>
            ))}
          </div>
          <div className={parts.row}>
            <Button data-repeats aria-disabled={at === 0} onClick={() => move(-1)}>
              <ArrowLeft aria-hidden /> Move left
            </Button>
            <Button data-repeats aria-disabled={at === columns.length - 1} onClick={() => move(1)}>
              Move right <ArrowRight aria-hidden />
            </Button>
            <span aria-live="polite" className={parts.quiet}>
              {moving} is column {at + 1} of {columns.length}
            </span>
          </div>
        </fieldset>
      )}
    </>
  );
}

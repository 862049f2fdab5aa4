import { useEffect, useMemo, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { LEVELS, type Scenario } from '@/machines/exercises/scenario';
import type { Stretch } from '@/machines/trace/trace';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import styles from './scenarios.module.css';
import { StretchEnd } from './StretchEnd';
import { landmarksIn, type Recording } from './stretches';

export type Details = Pick<Scenario, 'title' | 'aim' | 'level' | 'notes'>;

export const NO_DETAILS: Details = { title: '', aim: '', level: 'Core', notes: '' };

interface Props {
  details: Details;
  onDetails: (changes: Partial<Details>) => void;
  recording: Recording;
  stretch: Stretch;
  onStretch: (side: keyof Stretch, position: number) => void;
  /** What saving would give, or why it cannot be saved. It stands beside the button. */
  outcome: { summary: string; leftOut?: string } | { problem: string };
  onSave: () => void;
  /** Fields that go under the title. */
  children?: ReactNode;
  /** Goes under the start and stop. */
  more?: ReactNode;
}

export function ScenarioForm(props: Props) {
  const { details, onDetails, recording, stretch, outcome } = props;
  const [hasTried, setHasTried] = useState(false);
  const hasTitle = details.title.trim() !== '';
  const titleField = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // The dialog around the form opens after this, and takes the focus as it does.
    queueMicrotask(() => titleField.current?.focus());
  }, []);
  const landmarks = useMemo(() => landmarksIn(recording), [recording]);
  const end = (name: string, side: keyof Stretch) => (
    <StretchEnd
      {...{ name, recording, landmarks }}
      position={stretch[side]}
      onChange={(at) => props.onStretch(side, at)}
    />
  );

  function save(event: FormEvent) {
    event.preventDefault();
    setHasTried(true);
    if (!hasTitle) titleField.current?.focus();
    else if (!('problem' in outcome)) props.onSave();
  }

  return (
    <form className={parts.stack} noValidate onSubmit={save}>
      <label className={parts.field}>
        <span>Title</span>
        <input
          ref={titleField}
          required
          maxLength={80}
          value={details.title}
          onChange={({ target }) => onDetails({ title: target.value })}
        />
      </label>
      {hasTried && !hasTitle && <Notice tone="problem">Give the scenario a title.</Notice>}
      {props.children}
      {recording.length > 0 && end('Start', 'from')}
      {recording.length > 0 && end('Stop', 'to')}
      {props.more}
      <details className={parts.more}>
        <summary>Aim, level and notes</summary>
        <div className={parts.stack}>
          <label className={parts.field}>
            <span>Aim, which students see</span>
            <input
              maxLength={200}
              value={details.aim}
              onChange={({ target }) => onDetails({ aim: target.value })}
            />
          </label>
          <label className={parts.field}>
            <span>Level</span>
            <select
              value={details.level}
              onChange={({ target }) => onDetails({ level: LEVELS[target.selectedIndex] })}
            >
              {LEVELS.map((level) => (
                <option key={level}>{level}</option>
              ))}
            </select>
          </label>
          <label className={parts.field}>
            <span>Notes, for you alone</span>
            <textarea
              rows={3}
              maxLength={4000}
              value={details.notes}
              onChange={({ target }) => onDetails({ notes: target.value })}
            />
          </label>
        </div>
      </details>
      <div className={styles.save}>
        <Button type="submit" look="primary" aria-disabled={'problem' in outcome}>
          Save scenario
        </Button>
        <div role="status">
          <p>{'problem' in outcome ? outcome.problem : outcome.summary}</p>
          {'leftOut' in outcome && outcome.leftOut && (
            <p tabIndex={0} className={styles.leftOut}>
              {outcome.leftOut}
            </p>
          )}
        </div>
      </div>
    </form>
  );
}

import styles from './ClassCheck.module.css';

interface Choice {
  id: string;
  title: string;
  group?: string;
}

interface Props<T> {
  assignments: T[];
  chosen: T | undefined;
  /** Nothing has been chosen yet, not even "Any program". */
  isUnanswered?: boolean;
  onChange: (assignment: T | undefined) => void;
}

/** No id has a space in it. */
const UNANSWERED = ' ';

export function CheckAs<T extends Choice>(props: Props<T>) {
  const { assignments, chosen, isUnanswered, onChange } = props;
  const isListed = !chosen || assignments.some(({ id }) => id === chosen.id);
  const all = isListed ? assignments : [...assignments, chosen];
  const optionsIn = (name?: string) =>
    all
      .filter(({ group }) => group === name)
      .map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ));
  return (
    <label className={styles.checkAs}>
      Check as
      <select
        value={isUnanswered ? UNANSWERED : (chosen?.id ?? '')}
        onChange={({ target }) => onChange(assignments.find(({ id }) => id === target.value))}
      >
        {isUnanswered && (
          <option value={UNANSWERED} disabled>
            Choose…
          </option>
        )}
        <option value="">Any program</option>
        {optionsIn(undefined)}
        {[...new Set(all.flatMap(({ group }) => group ?? []))].map((name) => (
          <optgroup key={name} label={name}>
            {optionsIn(name)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

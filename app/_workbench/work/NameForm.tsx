import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { LONGEST_NAME } from '@/content/names';
import styles from './work.module.css';

interface Props {
  label: string;
  start?: string;
  /** What the button says. */
  action: string;
  /** It is the likeliest thing to do, so it takes the focus. */
  isFirst?: boolean;
  onName: (name: string) => void;
}

export function NameForm({ label, start = '', action, isFirst = true, onName }: Props) {
  const [name, setName] = useState(start);
  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        onName(name);
      }}
    >
      <label className={parts.field}>
        <span>{label}</span>
        <input
          required
          ref={isFirst ? focusSoon : undefined}
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          autoComplete="off"
          placeholder="First name and surname"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <Button look={isFirst ? 'primary' : 'plain'} type="submit">
        {action}
      </Button>
    </form>
  );
}

/** A dialog takes the focus as it opens, which is after its fields have appeared. */
function focusSoon(field: HTMLInputElement | null): void {
  requestAnimationFrame(() => field?.focus());
}

import { useId, useState, type ComponentProps } from 'react';
import styles from './Markbook.module.css';

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  /** Why a whole entry cannot be saved, if it cannot. */
  refusalOf?: (text: string) => string | undefined;
  onCommit: (text: string) => void;
}

/** Saves on Enter or on leaving, never part of an entry. Escape gives the entry up. */
export function CommittedField({ value, refusalOf, onCommit, ...input }: Props) {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const id = useId();

  function commit(): void {
    if (typed === undefined) return;
    const found = refusalOf?.(typed);
    setRefusal(found);
    if (found) return;
    if (typed !== value) onCommit(typed);
    setTyped(undefined);
  }

  function retype(text: string | undefined): void {
    setTyped(text);
    setRefusal(undefined);
  }

  return (
    <>
      <input
        {...input}
        value={typed ?? value}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && id}
        onChange={({ target }) => retype(target.value)}
        // It is still the active element if the teacher only went to another window.
        onBlur={({ target }) => target !== document.activeElement && commit()}
        onKeyDown={(event) => {
          if (event.key === 'Enter') commit();
          if (event.key !== 'Escape' || typed === undefined) return;
          event.preventDefault();
          retype(undefined);
        }}
      />
      {refusal && (
        <small id={id} role="alert" className={styles.refusal}>
          {refusal}
        </small>
      )}
    </>
  );
}

import type { Ref } from 'react';
import { findNotationName, NOTATION_NAMES, type NotationName } from '@/machines/language/notations';
import styles from './ClassCheck.module.css';

interface Props {
  ref?: Ref<HTMLSelectElement>;
  notation: NotationName | undefined;
  /** What choosing none is called. Without this, it stands for Standard. */
  unchosen?: string;
  onChange: (notation: NotationName | undefined) => void;
}

export function NotationPicker({ ref, notation, unchosen, onChange }: Props) {
  const names = NOTATION_NAMES.filter((name) => unchosen || name !== 'Standard');
  return (
    <label className={styles.checkAs}>
      <span>Notation</span>
      <select
        ref={ref}
        value={names.find((name) => name === notation) ?? ''}
        onChange={({ target }) => onChange(findNotationName(target.value))}
      >
        <option value="">{unchosen ?? 'Standard'}</option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

import type { Ref } from 'react';
import { findNotationName, NOTATION_NAMES, type NotationName } from '@/machines/language/notations';
import {
  findRealLanguage,
  REAL_LANGUAGES,
  type RealLanguage,
} from '@/machines/language/realLanguages';
import styles from './ClassCheck.module.css';

interface Props {
  ref?: Ref<HTMLSelectElement>;
  notation: NotationName | undefined;
  /** What choosing none is called. Without this, it stands for Standard. */
  unchosen?: string;
  onChange: (notation: NotationName | undefined) => void;
  /** Given where C++ and Python can be chosen too. */
  real?: { language: RealLanguage | undefined; choose: (language: RealLanguage) => void };
}

export function NotationPicker({ ref, notation, unchosen, onChange, real }: Props) {
  const names = NOTATION_NAMES.filter((name) => unchosen || name !== 'Standard');
  return (
    <label className={styles.checkAs}>
      <span>{real ? 'Language' : 'Notation'}</span>
      <select
        ref={ref}
        value={real?.language ?? names.find((name) => name === notation) ?? ''}
        onChange={({ target }) => {
          const language = findRealLanguage(target.value);
          if (language) real?.choose(language);
          else onChange(findNotationName(target.value));
        }}
      >
        <optgroup label="Pseudocode">
          <option value="">{unchosen ?? 'Standard'}</option>
          {names.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </optgroup>
        {real && (
          <optgroup label="Real code">
            {REAL_LANGUAGES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        )}
      </select>
    </label>
  );
}

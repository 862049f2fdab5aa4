import { findRealLanguage, type RealLanguage } from '@/machines/language/realLanguages';

interface Props {
  label: string;
  className?: string;
  languages: readonly RealLanguage[];
  /** Nothing, for pseudocode. */
  language: RealLanguage | undefined;
  onChange: (language: RealLanguage | undefined) => void;
}

export function LanguagePicker({ label, className, languages, language, onChange }: Props) {
  return (
    <label className={className}>
      {label}
      <select
        value={language ?? ''}
        onChange={({ target }) => onChange(findRealLanguage(target.value))}
      >
        <option value="">Pseudocode</option>
        {languages.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

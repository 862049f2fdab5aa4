import { CODE_EDITORS } from '@/app/_workbench/writing/realCode';
import type { Program } from '@/machines/compile/compile';
import { variablesNeeded } from '@/machines/exercises/given/needs';
import { colourLine } from '@/machines/language/editing/colour';
import { hasSetLines } from '@/machines/language/editing/likelyNotation';
import {
  notationOf,
  withDefaultNotation,
  withNotation,
} from '@/machines/language/editing/notationChoice';
import { reindent } from '@/machines/language/editing/typing';
import { splitLines } from '@/machines/language/lines/splitLines';
import { withoutLineNumbers } from '@/machines/language/lines/withoutLineNumbers';
import { Editor } from '@/app/_shared/editor/Editor';
import parts from '@/app/_shared/ui/parts.module.css';
import { likelyRealLanguage } from '@/machines/language/realCode';
import {
  realLanguageOf,
  withoutRealLanguage,
  withRealLanguage,
} from '@/machines/language/realLanguages';
import styles from './Editor.module.css';

interface Props {
  label: string;
  text: string;
  /** The text as it was last run. */
  program: Program | undefined;
  onChange: (text: string) => void;
}

export const LANGUAGE = { id: 'pseudocode', colourLine, reindent };

/** Its code starts on line 1, with any comment that names its notation at the end. */
function asPasted(text: string): string {
  const name = notationOf(text);
  const code = name ? withNotation(text, undefined).trimEnd() : text;
  return withDefaultNotation(withoutLineNumbers(code.replace(/^\s*\n/, '')), name);
}

export function ProgramField({ label, text: source, program, onChange }: Props) {
  const [language, text] = [realLanguageOf(source), withoutRealLanguage(source)];
  const lineCount = splitLines(text).length;
  // A variable that nothing sets has a field of its own below.
  const needed = program ? variablesNeeded(program).map(({ name }) => name) : [];
  const messages = (program?.diagnostics ?? []).filter(
    ({ code, span, message, fix }) =>
      span.line <= lineCount &&
      code !== 'never-called' &&
      !(code === 'never-set' && !fix && needed.some((name) => message.includes(name))),
  );

  function change(next: string): void {
    const isPaste = Math.abs(splitLines(next).length - lineCount) > 1;
    const pasted = isPaste ? likelyRealLanguage(next) : undefined;
    const isCode = pasted ?? (isPaste && hasSetLines(next) ? undefined : language);
    onChange(isCode ? withRealLanguage(next, isCode) : isPaste ? asPasted(next) : next);
  }

  return (
    <div className={parts.field}>
      <span aria-hidden>{label}</span>
      <Editor
        isPlain
        {...{ label, messages }}
        className={styles.program}
        language={language ? CODE_EDITORS[language] : LANGUAGE}
        placeholder="Paste pseudocode, with or without its line numbers, or C++ or Python."
        value={text}
        onChange={change}
      />
    </div>
  );
}

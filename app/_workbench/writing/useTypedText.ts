import { useState } from 'react';
import { useExam } from '@/app/_shared/notation/chosenExam';
import { notationOf, withDefaultNotation } from '@/machines/language/editing/notationChoice';
import { ADDED_COMMENT } from '@/machines/language/notationComment';
import {
  realLanguageOf,
  withoutRealLanguage,
  withRealLanguage,
} from '@/machines/language/realLanguages';

/**
 * A program's text without the last line that names its notation or language. Out of the editor, that line
 * cannot be deleted by accident along with everything else.
 */
export function useTypedText(source: string) {
  const exam = useExam();
  /** It ends in a comment that was typed, which must not vanish under the cursor. */
  const [asTyped, setAsTyped] = useState<string>();
  const named = notationOf(source);
  const language = realLanguageOf(source);
  const text =
    named && source !== asTyped ? source.replace(ADDED_COMMENT, '') : withoutRealLanguage(source);
  const notation = named ?? (text.trim() || language ? undefined : exam);

  /** The whole program, after an edit to its text. */
  function sourceOf(edited: string): string {
    if (language) return withRealLanguage(edited, language);
    if (notationOf(edited)) setAsTyped(edited);
    return withDefaultNotation(edited, named && text === source ? undefined : notation);
  }

  return { text, notation, sourceOf };
}

/** What the editor knows about C++ and Python: their colours and their indentation. */
import type { EditorLanguage } from '@/app/_shared/editor/types';
import { COLOUR_CODE } from '@/machines/language/editing/colourCode';
import { reindentCode } from '@/machines/language/editing/typingCode';
import { REAL_FORMS, type RealLanguage } from '@/machines/language/realLanguages';

function editorFor(language: RealLanguage): EditorLanguage {
  const { id, comment } = REAL_FORMS[language];
  return {
    id,
    colourLine: COLOUR_CODE[language],
    setUp: (monaco) =>
      monaco.languages.setLanguageConfiguration(id, {
        comments: { lineComment: comment },
        autoClosingPairs: [],
      }),
    reindent: reindentCode,
    indentWidth: 4,
    tabIndents: true,
    options: {
      autoIndent: 'keep',
      renderFinalNewline: 'on',
      quickSuggestions: false,
      bracketPairColorization: { enabled: false },
    },
  };
}

export const CODE_EDITORS: Record<RealLanguage, EditorLanguage> = {
  'C++': editorFor('C++'),
  Python: editorFor('Python'),
};

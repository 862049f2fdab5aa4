/** What the editor knows about the language: colours, indentation, completion, hover and Format. */
import type { editor, languages } from 'monaco-editor/editor';
import { colourLine } from '@/machines/language/editing/colour';
import { format } from '@/machines/language/editing/format';
import { reindent } from '@/machines/language/editing/typing';
import type { EditorLanguage, Monaco } from '@/app/_shared/editor/types';
import type { Exam } from '@/machines/language/print/exams';
import { meaningIn } from '@/machines/rewrite/help';
import { namesIn, wordsOfLanguage } from './completions';

const ID = 'pseudocode';

/** Monaco's providers serve the whole page, which has one such editor. */
let exam: Exam | undefined;

export const helpIn = (shown: Exam | undefined): void => void (exam = shown);

function pieceAt(model: editor.ITextModel, lineNumber: number, column: number) {
  let end = 1;
  return colourLine(model.getLineContent(lineNumber)).find(
    ({ text }) => (end += text.length) > column,
  )?.kind;
}

function completions({
  languages: { CompletionItemKind: Kind },
}: Monaco): languages.CompletionItemProvider {
  return {
    provideCompletionItems(model, position) {
      const { lineNumber, column } = position;
      const { startColumn, endColumn } = model.getWordUntilPosition(position);
      const piece = pieceAt(model, lineNumber, Math.min(startColumn, column - 1));
      if (piece === 'text' || piece === 'comment') return { suggestions: [] };
      const range = {
        startLineNumber: lineNumber,
        endLineNumber: lineNumber,
        startColumn,
        endColumn,
      };
      const offer = (label: string, kind: languages.CompletionItemKind, detail?: string) => {
        return { label, kind, detail, range, insertText: label };
      };
      const words = wordsOfLanguage(exam).map(({ word, example, isFunction }) =>
        offer(word, isFunction ? Kind.Function : Kind.Keyword, example),
      );
      const otherLines = model.getLinesContent().toSpliced(lineNumber - 1, 1);
      const names = [...namesIn(otherLines)].map((name) => offer(name, Kind.Variable));
      return { suggestions: [...names, ...words] };
    },
  };
}

const ROUTINE = /^\s*(?:procedure|function|subroutine|def)\s+(\w+)/gim;

const hover: languages.HoverProvider = {
  provideHover(model, { lineNumber, column }) {
    const isOwn = (key: string) =>
      [...model.getValue().matchAll(ROUTINE)].some(([, name]) => name?.toLowerCase() === key);
    const meaning = meaningIn(exam, model.getLineContent(lineNumber), column, isOwn);
    if (!meaning) return undefined;
    return {
      contents: [{ value: `\`\`\`${ID}\n${meaning.form}\n\`\`\`` }, { value: meaning.help }],
    };
  },
};

function setUp(monaco: Monaco): void {
  monaco.languages.setLanguageConfiguration(ID, {
    comments: { lineComment: '//' },
    brackets: [
      ['(', ')'],
      ['[', ']'],
    ],
    autoClosingPairs: [],
  });
  monaco.languages.registerCompletionItemProvider(ID, completions(monaco));
  monaco.languages.registerHoverProvider(ID, hover);
  monaco.languages.registerDocumentFormattingEditProvider(ID, {
    provideDocumentFormattingEdits: (model) => [
      { range: model.getFullModelRange(), text: format(model.getValue()) },
    ],
  });
}

export const pseudocode: EditorLanguage = {
  id: ID,
  colourLine,
  setUp,
  reindent,
  tabIndents: true,
  options: {
    // Monaco's own rules are skipped whenever its colouring lags behind the typing.
    autoIndent: 'keep',
    // Left to itself, Monaco dims an empty last line's number until it cannot be read.
    renderFinalNewline: 'on',
    quickSuggestions: true,
    // Enter always starts a new line, so that a new name is never swapped for an old one.
    acceptSuggestionOnEnter: 'off',
    suggest: { matchOnWordStartOnly: true, filterGraceful: false },
    bracketPairColorization: { enabled: false },
    unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false },
  },
};

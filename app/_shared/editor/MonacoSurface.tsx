import MonacoEditor from '@monaco-editor/react';
import {
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import styles from './Editor.module.css';
import { replaceAll, type Edit } from './edits';
import { monaco } from './monaco';
import { lineEndings, markMessages, rangeOf, registerLanguage } from './monacoLanguage';
import { followPageTheme, THEME } from './monacoTheme';
import type { EditorProps } from './types';

const LEAVING = 'Press Escape and then Tab to leave.';

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  autoDetectHighContrast: false,
  editContext: false,
  fixedOverflowWidgets: true,
  fontSize: 14,
  lineHeight: 22,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 16,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  padding: { top: 10, bottom: 10 },
  scrollBeyondLastLine: false,
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    useShadows: false,
    // Otherwise the line numbers stay scrolled by the bar's height when a long line goes.
    ignoreHorizontalScrollbarInContentHeight: true,
    horizontalScrollbarSize: 10,
  },
  quickSuggestions: false,
  detectIndentation: false,
  wordBasedSuggestions: 'off',
};

type CodeEditor = monaco.editor.IStandaloneCodeEditor;

const textOf = (editor: CodeEditor) => editor.getValue({ lineEnding: '\n', preserveBOM: false });

function applyEdits(editor: CodeEditor, edits: Edit[]): void {
  const model = editor.getModel();
  if (!model || edits.length === 0) return;
  const operations = edits.map(({ span, text }) => ({
    range: rangeOf(model, span),
    text,
    forceMoveMarkers: true,
  }));
  editor.executeEdits('playtrace', operations);
}

function applyAsUndoStep(editor: CodeEditor, edits: Edit[]): void {
  editor.pushUndoStop();
  applyEdits(editor, edits);
  editor.pushUndoStop();
}

function replaceText(editor: CodeEditor, text: string): void {
  const view = editor.saveViewState();
  applyAsUndoStep(editor, [replaceAll(text)]);
  editor.restoreViewState(view);
}

function letEscapeFreeTab(editor: CodeEditor): void {
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    editor.updateOptions({ tabFocusMode: keyCode === monaco.KeyCode.Escape });
  });
}

export function MonacoSurface({ ref, language, value, documentId, ...props }: EditorProps) {
  const { label, placeholder, messages, notes } = props;
  const [editor, setEditor] = useState<CodeEditor>();
  /** The text that the page already has, so that its own changes are not reported back to it. */
  const known = useRef({ documentId, text: '' });

  const options = useMemo(
    () => ({
      ...OPTIONS,
      fontFamily: getComputedStyle(document.body).getPropertyValue('--mono'),
      ariaLabel: language.tabIndents ? `${label}. ${LEAVING}` : label,
      placeholder,
      tabFocusMode: !language.tabIndents,
      tabSize: language.indentWidth ?? 2,
      ...language.options,
    }),
    [language, label, placeholder],
  );

  useLayoutEffect(() => {
    const unmounted = new AbortController();
    followPageTheme(unmounted.signal);
    return () => unmounted.abort();
  }, []);

  // The wrapper's `value` prop is applied after painting, when it can undo newer keystrokes.
  useLayoutEffect(() => {
    if (!editor) return;
    const isSameDocument = known.current.documentId === documentId;
    const text = value.replace(/\r\n?/g, '\n');
    known.current = { documentId, text };
    if (textOf(editor) === text) return;
    if (isSameDocument) return replaceText(editor, text);
    editor.setValue(text);
    editor.setScrollTop(0);
  }, [editor, value, documentId]);

  const onEdited = useEffectEvent((event: monaco.editor.IModelContentChangedEvent) => {
    if (!editor) return;
    const [before, after] = [known.current.text, textOf(editor)];
    if (after === before) return;
    // Monaco cannot be edited from inside its own event. A microtask still precedes the next key.
    if (props.allows?.(after) === false) return queueMicrotask(() => replaceText(editor, before));
    known.current.text = after;
    props.onChange(after);
    if (event.isUndoing || event.isRedoing) return;
    const isEnter = event.changes.some(({ text }) => /^\r?\n[ \t]*$/.test(text));
    const isInsertion = event.changes.some(({ text }) => text.trim());
    queueMicrotask(() => {
      if (!(isEnter || isInsertion) || editor.inComposition || textOf(editor) !== after) return;
      const line = editor.getPosition()?.lineNumber ?? 1;
      applyEdits(editor, language.reindent?.({ before, after, line, isEnter }) ?? []);
    });
  });
  const onCursorLine = useEffectEvent((line: number) => props.onCursorLine?.(line));

  // Disposing of the editor, which the wrapper does, removes these listeners.
  useLayoutEffect(() => {
    editor?.onDidChangeModelContent((event) => onEdited(event));
    editor?.onDidChangeCursorPosition(({ position }) => onCursorLine(position.lineNumber));
    if (editor && language.tabIndents) letEscapeFreeTab(editor);
  }, [editor, language]);

  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (!editor || !model) return;
    markMessages(model, messages);
    const endings = editor.createDecorationsCollection(lineEndings(model, messages, notes ?? []));
    return () => endings.clear();
  }, [editor, messages, notes, documentId]);

  useImperativeHandle(ref, () => ({
    edit: (edits) => editor && applyAsUndoStep(editor, edits),
    goTo(lineNumber, column = 1, isOffer = false) {
      if (isOffer && editor?.hasTextFocus()) return;
      editor?.setPosition({ lineNumber, column });
      editor?.revealLineInCenterIfOutsideViewport(lineNumber);
      if (!isOffer) editor?.focus();
    },
  }));

  const onLoaded = useEffectEvent(() => props.onLoaded?.());
  useLayoutEffect(() => editor && onLoaded(), [editor]);

  return (
    <>
      {/* Inert until the listeners are on, so that no keystroke goes unheard. */}
      <div className={styles.monaco} inert={!editor}>
        <MonacoEditor
          defaultValue={value}
          language={language.id}
          theme={THEME}
          options={options}
          loading={null}
          beforeMount={() => registerLanguage(language)}
          onMount={setEditor}
        />
      </div>
      {language.tabIndents && <p className={styles.leaving}>{LEAVING}</p>}
    </>
  );
}

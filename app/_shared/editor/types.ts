import type * as monaco from 'monaco-editor/editor';
import type { Ref } from 'react';
import type { Piece } from '@/machines/language/editing/colour';
import type { Keystroke } from '@/machines/language/editing/typing';
import type { Edit, EditorSpan } from './edits';

export type Monaco = typeof monaco;

export interface EditorLanguage {
  id: string;
  colourLine: (text: string) => { text: string; kind: Piece['kind'] | 'heading' }[];
  /** Runs once, when Monaco has loaded: the place to register completion, hover and the like. */
  setUp?: (monaco: Monaco) => void;
  /** Gives the changes of margin that should follow a keystroke, from the top down. */
  reindent?: (keystroke: Keystroke) => Edit[];
  /** How many spaces a level is, if not 2. */
  indentWidth?: number;
  /** Tab indents. Escape and then Tab still leaves the editor. */
  tabIndents?: boolean;
  options?: monaco.editor.IEditorOptions;
}

/** A program's Diagnostic fits this as it is. */
export interface EditorMessage {
  severity: 'error' | 'warning' | 'info';
  span: EditorSpan;
  message: string;
  fix?: Edit & { title: string };
}

/** Faint text shown after the end of a line. */
export interface LineNote {
  line: number;
  text: string;
}

export interface EditorHandle {
  /** Changes the text as one step that the user can undo. */
  edit: (edits: Edit[]) => void;
  /** Puts the cursor there and takes the focus. An offer takes no focus, and yields to a user who has it. */
  goTo: (line: number, column?: number, isOffer?: boolean) => void;
  /** On a touch screen, types at the cursor. What it types may depend on the line up to there. */
  type?: (typingAfter: (before: string) => { text: string; erases?: number }) => void;
}

export interface EditorProps {
  ref?: Ref<EditorHandle>;
  label: string;
  /** Must stay the same object. */
  language: EditorLanguage;
  /** When this and the value change together, the undo history starts again. */
  documentId?: string;
  value: string;
  onChange: (value: string) => void;
  /** A change for which this gives false is taken back, and `onChange` does not hear of it. */
  allows?: (value: string) => boolean;
  messages: EditorMessage[];
  /** Offered above the messages, to put many right at once. The edits must not overlap. */
  fixAll?: { title: string; edits: Edit[] };
  notes?: LineNote[];
  placeholder?: string;
  /** Called once the editor has loaded, if that takes time. */
  onLoaded?: () => void;
  onCursorLine?: (line: number, column?: number) => void;
  /** Gives true to keep pasted text out of the editor, having dealt with it. */
  takesPaste?: (text: string) => boolean;
}

import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { changeBetween, History } from '@/machines/language/editing/History';

/** A longer wait between two keys begins a new step of Undo. */
const PAUSE = 1500;
/** A key changes no more than this, with the margin that it may set. */
const MOST_TYPED = 12;

export type Undoing = ReturnType<typeof useHistory>;

interface Options {
  documentId: string;
  source: string;
  onChange: (source: string) => void;
  /** Shows the place that an Undo or a Redo has changed. */
  onTravel: (line: number, column: number) => void;
  /** Ctrl+Z and Ctrl+Y are this document's. */
  hasKeys: boolean;
}

/** One Undo for a document, whether its text, its flowchart or a button changed it. */
export function useHistory({ documentId, source, onChange, onTravel, hasKeys }: Options) {
  const kept = useRef({ documentId, history: new History(source), hasWritten: false });
  /** Of the documents that were open before. */
  const others = useRef(new Map<string, History>());
  const typing = useRef({ at: 0, end: 0 });
  const [can, setCan] = useState({ canUndo: false, canRedo: false });

  useLayoutEffect(() => {
    const { documentId: before, history, hasWritten } = kept.current;
    // The first change to an example makes it a draft, with an id of its own.
    const isSame = before === documentId || (hasWritten && history.present === source);
    const now = isSame ? history : (others.current.get(documentId) ?? new History(source));
    if (!isSame) others.current.set(before, history);
    now.write(source);
    kept.current = { documentId, history: now, hasWritten: false };
    setCan({ canUndo: now.canUndo, canRedo: now.canRedo });
  }, [documentId, source]);

  function write(text: string, group?: unknown): void {
    kept.current.history.write(text, group);
    kept.current.hasWritten = true;
    onChange(text);
  }

  /** For the text editor. Keys that come quickly, along one line, are undone together. */
  function type(text: string): void {
    const { start, end, removed } = changeBetween(kept.current.history.present, text);
    const isKey = Math.max(end - start, removed) <= MOST_TYPED;
    const isNear =
      Math.abs(start - typing.current.end) <= 80 && Date.now() - typing.current.at < PAUSE;
    if (!isKey || !isNear || text.slice(start, end).includes('\n')) typing.current = { at: 0, end };
    Object.assign(typing.current, { at: isKey ? Date.now() : 0, end });
    write(text, typing.current);
  }

  function travel(way: 'undo' | 'redo'): void {
    const { history } = kept.current;
    const [before, text] = [history.present, history[way]()];
    if (text === undefined) return;
    flushSync(() => onChange(text));
    const above = text.slice(0, changeBetween(before, text).end).split('\n');
    onTravel(above.length, (above.at(-1)?.length ?? 0) + 1);
  }

  const onInput = useEffectEvent((event: KeyboardEvent | InputEvent) => {
    const key =
      'key' in event && (event.ctrlKey || event.metaKey) && !event.altKey
        ? event.key.toLowerCase()
        : '';
    const input = 'inputType' in event ? event.inputType : '';
    const isRedo =
      key === 'y' ||
      (key === 'z' && 'shiftKey' in event && event.shiftKey) ||
      input === 'historyRedo';
    if (!hasKeys || !(isRedo || key === 'z' || input === 'historyUndo')) return;
    if (
      document.querySelector('dialog[open]') ||
      (event.target as Element).matches('input:not([type=checkbox]), .find-widget *')
    )
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    travel(isRedo ? 'redo' : 'undo');
  });
  useEffect(() => {
    const unmounted = new AbortController();
    for (const name of ['keydown', 'beforeinput'] as const)
      addEventListener(name, (event) => onInput(event), {
        capture: true,
        signal: unmounted.signal,
      });
    return () => unmounted.abort();
  }, []);

  return { ...can, write, type, undo: () => travel('undo'), redo: () => travel('redo') };
}

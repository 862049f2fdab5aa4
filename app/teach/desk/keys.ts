/** The desk's keys. Each has a button too. */
import { useEffect, useEffectEvent, useState } from 'react';
import { isTaken } from '@/app/_workbench/controls/useShortcuts';

/** By `KeyboardEvent.key`, with letters in lower case. */
export function useKeys(actions: Partial<Record<string, (() => void) | false>>): void {
  const obey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    const action = actions[key.length === 1 ? key.toLowerCase() : key];
    const needsKey = key === 'Enter' ? 'button, a, summary, select' : 'select';
    if (!action || ctrlKey || metaKey || altKey || isTaken(event)) return;
    if (document.activeElement?.closest(needsKey)) return;
    // Up and Down scroll a pane that has the focus.
    if (/^Arrow(Up|Down)/.test(key) && document.activeElement?.closest('[data-scrolls]')) return;
    event.preventDefault();
    // Off the button, Enter moves on again.
    document.activeElement
      ?.closest('button')
      ?.closest<HTMLElement>('[data-desk]')
      ?.focus({ preventScroll: true });
    if (!repeat || key.startsWith('Arrow')) action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => obey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** A criterion or a question. */
export interface Decision {
  isOpen: boolean;
  /** Undefined takes the teacher's word back. */
  decide: (isYes: boolean | undefined) => void;
  give?: (score: number) => void;
}

/**
 * Y, N and the digits act on the first decision that is open, or on one reached with Up and Down.
 * Gives its place, or -1.
 */
export function useDecisions(all: Decision[]) {
  const [picked, setPicked] = useState<number>();
  const at = picked ?? all.findIndex(({ isOpen }) => isOpen);
  const current = all[at];
  const act = (action: (decision: Decision) => void) => () => {
    if (!current) return;
    action(current);
    if (current.isOpen) setPicked(undefined);
  };
  const digits = Array.from({ length: 10 }, (_, score) => [score, act((it) => it.give?.(score))]);
  useKeys({
    ...Object.fromEntries(digits),
    y: act((it) => it.decide(true)),
    n: act((it) => it.decide(false)),
    Backspace: () => current?.decide(undefined),
    ArrowDown: () => setPicked(Math.min(at + 1, all.length - 1)),
    ArrowUp: () => setPicked(at < 0 ? all.length - 1 : Math.max(at - 1, 0)),
  });
  return at;
}

/** A ref for the current decision. On a phone the page would scroll away from the work, so it stays. */
export function keepInSight(element: HTMLElement | null): void {
  if (matchMedia('(width >= 56rem)').matches) element?.scrollIntoView({ block: 'nearest' });
}

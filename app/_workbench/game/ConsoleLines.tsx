import { useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import { shorten } from '@/machines/compile/values/print';
import { withCommas } from '@/machines/language/limits';
import type { ConsoleEntry } from '@/machines/trace/history';
import styles from './Console.module.css';

const LONGEST_LINE = 1000;

interface Props {
  entries: ConsoleEntry[];
  isBrief: boolean;
  /** How many lines are left out, and a way to see more of them. */
  earlierLines: number;
  onMore: (() => void) | undefined;
  /** The line on which the run went wrong. */
  faultLine: number | undefined;
  onPress?: (entry: ConsoleEntry) => void;
}

/** What was printed and typed. One line is the tab stop, and Up and Down move among them. */
export function ConsoleLines({
  entries,
  isBrief,
  earlierLines,
  onMore,
  faultLine,
  onPress,
}: Props) {
  const latest = entries.at(-1);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.scrollTop = box.current.scrollHeight;
  }, [latest, isBrief, faultLine]);

  const canPress = onPress !== undefined;
  const [fromEnd, setFromEnd] = useState(0);
  const stop = Math.max(entries.length - 1 - fromEnd, 0);
  const hasMoved = useRef(false);
  useLayoutEffect(() => {
    if (hasMoved.current) box.current?.querySelector<HTMLElement>('p[tabindex]')?.focus();
    hasMoved.current = false;
  });

  function obey(event: KeyboardEvent, entry: ConsoleEntry): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.shiftKey || (!by && event.key !== 'Enter')) return;
    event.preventDefault();
    if (!by) onPress?.(entry);
    else if (entries[stop + by]) {
      hasMoved.current = true;
      setFromEnd(entries.length - 1 - stop - by);
    }
  }

  return (
    <div
      ref={box}
      role="group"
      aria-label="Console"
      tabIndex={canPress && entries.length > 0 ? undefined : 0}
      className={classes(styles.console, isBrief && styles.brief, canPress && styles.pressable)}
    >
      {earlierLines > 0 && (
        <div className={styles.earlier}>
          {withCommas(earlierLines)} {earlierLines === 1 ? 'line is' : 'lines are'} not shown.{' '}
          {onMore && (
            <Button look="quiet" tabIndex={isBrief ? -1 : undefined} onClick={onMore}>
              Show more
            </Button>
          )}
        </div>
      )}
      {entries.map((entry, at) => {
        const { kind, text, prompt, step } = entry;
        return (
          <p
            key={`${step} ${step === entries[at - 1]?.step ? at : ''}`}
            className={styles[kind]}
            // Dragging across lines selects them, to copy.
            onClick={() => getSelection()?.isCollapsed !== false && onPress?.(entry)}
            {...(canPress &&
              at === stop && {
                role: 'link',
                tabIndex: 0,
                'aria-label': text.trim() ? undefined : 'An empty line',
                onKeyDown: (event: KeyboardEvent) => obey(event, entry),
              })}
          >
            {kind === 'input' && <span>{shorten(prompt ?? '>', LONGEST_LINE).trimEnd()} </span>}
            {shorten(text, LONGEST_LINE)}
          </p>
        );
      })}
      {faultLine && (
        <p className={styles.notice}>A problem on line {faultLine} stopped the program.</p>
      )}
    </div>
  );
}

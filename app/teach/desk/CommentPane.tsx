import { Check, Copy, History, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { copyText } from '@/app/_shared/ui/copyText';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { LocalAddressNotice } from '@/app/_shared/ui/LocalAddressNotice';
import { Notice } from '@/app/_shared/ui/Notice';
import { commenting, commentOn, isDocked, reusableComments } from '../feedback/comment';
import { feedbackFor, feedbackText } from '../feedback/feedback';
import { keptClasses } from '../markbook/books';
import { withEdit } from '../markbook/judging';
import type { Row } from '../markbook/rows';
import type { Activity } from '../marking/ActivityPicker';
import type { OpenBook } from '../results/openBook';
import styles from './Desk.module.css';
import { useKeys } from './keys';
import { ReuseDialog } from './ReuseDialog';

/** A class is stored whole, which is too slow for every letter. */
const SAVE_AFTER_MS = 400;

/** What is being typed. It is saved after a pause, and before the page or the pane goes. */
function useTyping(save: (text: string) => void) {
  const [typed, setTyped] = useState<string>();
  const unsaved = useRef<string>(undefined);
  function flush(): void {
    if (unsaved.current !== undefined) save(unsaved.current);
    unsaved.current = undefined;
  }
  const flushNow = useEffectEvent(flush);
  useEffect(() => {
    const timer = setTimeout(() => flushNow(), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => {
    const listener = () => flushNow();
    addEventListener('pagehide', listener);
    return () => {
      removeEventListener('pagehide', listener);
      listener();
    };
  }, []);
  return {
    typed,
    type: (text: string) => setTyped((unsaved.current = text)),
    finish: () => (flush(), setTyped(undefined)),
  };
}

export function CommentPane(props: OpenBook & Activity & { row: Row }) {
  const { row, column, lesson, book, copies, onChange } = props;
  const mark = row.marks[column.key];
  const { text, drafted, isOwn, isStale } = commentOn(mark);
  const score = mark?.isUnsure ? undefined : mark?.score;
  const save = (now: string) =>
    onChange((old) => withEdit(old, row, column.key, commenting(now, drafted, score)));
  const { typed, type, finish } = useTyping(save);
  const [isReusing, setReusing] = useState(false);
  const [dropped, setDropped] = useState<string>();
  const [copied, setCopied] = useState<{ of: Row; worked: boolean; text: string }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const classes = keptClasses.state.documents.map(({ data }) => data);
  const reusable = reusableComments([...new Set([...classes, book])], column, row.name);
  const copy = copied?.of === row ? copied : undefined;

  async function copyFeedback(): Promise<void> {
    const all = feedbackText(feedbackFor(row, lesson, copies));
    setCopied({ of: row, worked: await copyText(all), text: all });
  }

  useKeys({
    c() {
      box.current?.focus();
      box.current?.setSelectionRange(text.length, text.length);
    },
    u: reusable.length > 0 && (() => setReusing(true)),
    t: () => void copyFeedback(),
  });

  return (
    <section aria-label="Feedback" className={`${styles.pane} ${styles.comment}`}>
      <div className={styles.paneTop}>
        <label htmlFor="comment">
          <b>{isOwn ? 'Your comment' : text ? 'Drafted comment' : 'Comment'}</b>
        </label>
        {isOwn ? (
          <Button
            look="quiet"
            onClick={() => (setDropped(text), save(drafted.filter(Boolean).join('\n')))}
          >
            <Undo2 aria-hidden /> Use the draft
          </Button>
        ) : (
          dropped !== undefined && (
            <Button look="quiet" onClick={() => save(dropped)}>
              <Undo2 aria-hidden /> Bring mine back
            </Button>
          )
        )}
        {reusable.length > 0 && (
          <Button look="quiet" onClick={() => setReusing(true)}>
            <History aria-hidden /> Reuse
          </Button>
        )}
        <Button aria-live="polite" onClick={copyFeedback}>
          {copy?.worked ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copy?.worked ? 'Copied' : 'Copy feedback'}
        </Button>
      </div>
      {isStale && (
        <Notice
          tone="warning"
          actions={<Button onClick={() => save(text)}>It is still true</Button>}
        >
          The marks have changed since you wrote this.
        </Notice>
      )}
      {isDocked(mark) && (
        <Notice tone="warning">Your total is below the rubric’s. Add a line to say why.</Notice>
      )}
      <textarea
        ref={box}
        id="comment"
        rows={5}
        placeholder={
          mark?.isUnsure === false
            ? 'Say why you gave this mark.'
            : 'A comment is drafted here as you judge.'
        }
        value={typed ?? text}
        onChange={({ target }) => type(target.value)}
        onBlur={finish}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
      {copy?.worked && copy.text.includes(location.origin) && <LocalAddressNotice />}
      {copy?.worked === false && (
        <Dialog title="Press Ctrl+C to copy it" onClose={() => setCopied(undefined)}>
          <textarea
            readOnly
            rows={12}
            aria-label="Feedback"
            className={styles.wide}
            value={copy.text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
      {isReusing && (
        <ReuseDialog
          all={reusable}
          onPick={(line) => {
            if (!text.includes(line)) save([text, line].filter(Boolean).join('\n'));
            setReusing(false);
          }}
          onClose={() => setReusing(false)}
        />
      )}
    </section>
  );
}

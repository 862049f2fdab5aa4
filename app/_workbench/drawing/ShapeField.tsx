import { Check } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent } from 'react';
import { useIsTouch } from '@/app/_shared/editor/Editor';
import { Button } from '@/app/_shared/ui/Button';
import { typingOf } from '@/machines/language/editing/keys';
import { examOf } from '@/machines/language/print/exams';
import { printForm } from '@/machines/language/print/lineForms';
import { meaningIn } from '@/machines/rewrite/help';
import { partAt, type Part } from '@/machines/translate/sketch/sketch';
import { idOf } from '@/machines/translate/sketch/sketchChart';
import { fieldOf, isBlank, openedText } from '@/machines/translate/sketch/typing';
import { meaningNear } from '../writing/completions';
import styles from './Drawing.module.css';
import type { DrawContext, DrawEvent } from './drawMachine';
import { Popover } from './Popover';
import { suggestionsFor } from './suggestions';
import { useDeferredSend } from './useDeferredSend';

interface Props extends DrawContext {
  part: Part;
  /** What the editor says of this line. */
  message: string | undefined;
  send: (event: DrawEvent) => void;
}

/** The box for typing in a shape. What is typed goes into the program without waiting for Enter. */
export function ShapeField({ sketch, latest, spot, part, isRefused, message, ...props }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const helpId = useId();
  const { defer, flush, send } = useDeferredSend(props.send);
  const isTouch = useIsTouch();
  const [typed, setTyped] = useState(() => openedText(sketch, part));
  const [cursor, setCursor] = useState(typed.from);
  const [chosen, setChosen] = useState<boolean>();
  const { text } = typed;
  const { before, after } = fieldOf(sketch, part);
  const now = fieldOf(latest, partAt(latest, spot.path) ?? part);
  const isEnglish = chosen ?? (now.isEnglish && !isBlank(now));
  const exam = examOf(sketch.program.tree);

  useLayoutEffect(() => {
    if (typed.from < 0) return;
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(typed.from, typed.to);
  }, [typed]);

  /** With no `place`, the cursor stays where the browser has put it. */
  function change(next: string, place = -1, english = chosen): void {
    setTyped({ text: next, from: place, to: place });
    if (place >= 0) setCursor(place);
    defer({ type: 'key', text: next, isEnglish: english });
  }

  const { begun, words, signs } = suggestionsFor(sketch, text.slice(0, cursor));
  function put(added: string, erases = 0): void {
    const start = (area.current?.selectionStart ?? cursor) - erases;
    change(
      text.slice(0, start) + added + text.slice(area.current?.selectionEnd),
      start + added.length,
    );
  }
  function putSign(sign: string): void {
    const { text: added, erases } = typingOf(sign, text.slice(0, cursor));
    put(added.replace('\n', ' '), erases);
  }

  function obey(event: KeyboardEvent): void {
    const [first] = words;
    if (event.nativeEvent.isComposing) return;
    // These go on to Run, Undo or cancel, which need all that was typed.
    if (/^(Control|Meta|Escape)$/.test(event.key)) flush();
    if (event.key === 'Enter') send({ type: 'done' });
    else if (event.key === 'Tab' && !event.shiftKey && begun && first) put(first, begun.length);
    else return;
    event.preventDefault();
  }

  const line = before + text + after;
  const meaning =
    meaningNear(line, before.length + cursor + 1, exam) ?? meaningIn(exam, line, 1, () => false);
  const hasEnglish = part.role !== 'note' && part.role !== 'routine';
  const example = part.role === 'branch' ? '1' : printForm('assign', exam, 'Total', 'Total + 1');

  function help() {
    if (isRefused)
      return 'That cannot go in one shape. Your program has the last words that could.';
    if (isEnglish && /^(OUTPUT |print\()/.test(text))
      return 'This is plain English. To print these very words, put them in quote marks.';
    if (isEnglish) return 'This is plain English. When it runs, you will be the computer for it.';
    if (message) return message;
    if (!hasEnglish)
      return part.role === 'note'
        ? 'A comment is skipped when the program runs.'
        : 'A name, and then any parameters in the brackets.';
    return (
      <>
        {meaning?.help ?? `Type ${part.role === 'branch' ? 'a value' : 'code'}, or plain English.`}{' '}
        <code>{meaning?.form ?? example}</code>
      </>
    );
  }

  return (
    <Popover
      aria-label="Type in the shape"
      over={idOf(spot)}
      className={styles.field}
      onLeave={() => send({ type: 'leave' })}
    >
      <div className={styles.words}>
        <code>{before}</code>
        <textarea
          ref={area}
          aria-label={`Words of the shape${before && `, after ${before}`}`}
          aria-describedby={helpId}
          rows={Math.min(4, Math.ceil((text.length + 1) / (isTouch ? 24 : 38)))}
          value={text}
          enterKeyHint="done"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target, nativeEvent }) =>
            // Some on-screen keyboards send no key for Enter.
            (nativeEvent as InputEvent).inputType === 'insertLineBreak'
              ? send({ type: 'done' })
              : change(target.value)
          }
          onSelect={({ currentTarget }) => setCursor(currentTarget.selectionStart)}
          onKeyDown={obey}
        />
        <code>{after}</code>
        <Button
          look="primary"
          aria-label="Done"
          title="Enter"
          onClick={() => send({ type: 'done' })}
        >
          <Check aria-hidden />
        </Button>
      </div>
      {/* If a key took the focus, a phone would put its keyboard away. */}
      <div
        role="group"
        aria-label="Keys"
        data-repeats
        className={styles.keys}
        onMouseDown={(event) => event.preventDefault()}
      >
        {hasEnglish && (
          <label>
            <input
              type="checkbox"
              checked={isEnglish}
              onChange={({ target }) => {
                setChosen(target.checked);
                change(text, cursor, target.checked);
              }}
            />
            Plain English
          </label>
        )}
        {words.map((word) => (
          <button
            key={word}
            type="button"
            tabIndex={-1}
            onClick={() => (begun ? put(word, begun.length) : putSign(word))}
          >
            {word}
          </button>
        ))}
        {signs.map((sign) => (
          <button key={sign} type="button" tabIndex={-1} onClick={() => putSign(sign)}>
            {sign}
          </button>
        ))}
      </div>
      <p id={helpId} data-problem={isRefused || (!!message && !isEnglish) || undefined}>
        {help()}
      </p>
    </Popover>
  );
}

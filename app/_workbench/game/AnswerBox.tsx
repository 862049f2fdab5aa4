import type { ProgramState } from '@/machines/analysis/states';
import { CornerDownLeft, RotateCcw } from 'lucide-react';
import { memo, useEffect, useId, useRef, type FormEvent, type SyntheticEvent } from 'react';
import type { InputRequest } from '@/machines/compile/context';
import { shorten } from '@/machines/compile/values/print';
import { Button } from '@/app/_shared/ui/Button';
import { classes } from '@/app/_shared/ui/classes';
import { isCharacter } from '@/app/_shared/ui/strayInput';
import styles from './Console.module.css';
import { isTaken } from '../controls/useShortcuts';

interface Props {
  prompt: string;
  keyboard: 'numeric' | 'decimal' | undefined;
  hasEnded: boolean;
  /** The board has controls for this answer, so the box shows only while it is in use. */
  isSpare: boolean;
  takesFocus: boolean;
  onAnswer: (text: string) => void;
  onRestart: () => void;
}

export function promptOf(request: InputRequest | undefined): string {
  if (!request) return 'Nothing to answer now.';
  return request.prompt?.trim() || `${request.target || 'Answer'}:`;
}

/** The on-screen keyboard that suits the declared type of an INPUT's variable. */
export function keyboardFor(state: ProgramState | undefined): Props['keyboard'] {
  const target = state?.work.kind === 'ask' ? state.work.target : undefined;
  const type = target?.kind === 'variable' ? state?.scope.find(target.name)?.type : undefined;
  if (type?.kind !== 'scalar') return undefined;
  return type.name === 'INTEGER' ? 'numeric' : type.name === 'REAL' ? 'decimal' : undefined;
}

/** The box has `caught` the focus until the user picks it, and a board may take its keys back. */
const choose = ({ currentTarget }: SyntheticEvent<HTMLElement>) => {
  currentTarget.dataset.answer = '';
};

/** Answers any INPUT. It stays in place when there is nothing to answer, so it keeps the focus. */
export const AnswerBox = memo(function AnswerBox(props: Props) {
  const { prompt, keyboard, hasEnded, takesFocus, onAnswer, onRestart } = props;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const hadEnded = useRef(hasEnded);

  useEffect(() => {
    // Typing anywhere on the page lands here, unless the board has a use for the key.
    function catchTyping(event: KeyboardEvent): void {
      const isText = isCharacter(event) && !event.repeat && !event.ctrlKey && !event.metaKey;
      if (!isText || isTaken(event) || !field.current) return;
      field.current.focus();
      field.current.dataset.answer = 'caught';
    }
    // After a line that was traced by hand, the focus has nowhere else to be.
    if (takesFocus && document.activeElement === document.body) field.current?.focus();
    addEventListener('keydown', catchTyping);
    return () => removeEventListener('keydown', catchTyping);
  }, [takesFocus]);

  useEffect(() => {
    if (hasEnded && !hadEnded.current) field.current?.form?.scrollIntoView({ block: 'nearest' });
    hadEnded.current = hasEnded;
  }, [hasEnded]);

  function changeSign(): void {
    const input = field.current;
    if (input) input.value = input.value.startsWith('-') ? input.value.slice(1) : `-${input.value}`;
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!field.current || hasEnded) return;
    onAnswer(field.current.value);
    field.current.value = '';
    if (props.isSpare && field.current.dataset.answer === 'caught') field.current.blur();
  }

  return (
    <form className={classes(styles.answer, props.isSpare && styles.spare)} onSubmit={submit}>
      <label htmlFor={id}>{hasEnded ? 'The program has ended.' : shorten(prompt, 120)}</label>
      <input
        ref={field}
        id={id}
        data-answer
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Escape' || !props.isSpare) return;
          currentTarget.value = '';
          currentTarget.blur();
        }}
        onBlur={choose}
        onPointerDown={choose}
        readOnly={hasEnded}
        inputMode={keyboard}
        maxLength={1000}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="send"
      />
      {keyboard && (
        <Button
          aria-label="Minus sign"
          className={styles.minus}
          onPointerDown={(event) => event.preventDefault()}
          onClick={changeSign}
        >
          −
        </Button>
      )}
      {hasEnded ? (
        <Button key="again" look="primary" onClick={onRestart}>
          <RotateCcw aria-hidden /> Play again
        </Button>
      ) : (
        <Button type="submit">
          <CornerDownLeft aria-hidden /> Enter
        </Button>
      )}
    </form>
  );
});

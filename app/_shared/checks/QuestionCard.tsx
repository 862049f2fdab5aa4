import { Check, X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import type { Note } from '@/machines/checks/report';
import styles from './QuestionCard.module.css';

/** More than this scrolls, so that Yes and No stay in sight. */
const isLong = (text: string) => text.length > 400 || text.split('\n').length > 12;

interface Props {
  question: Note;
  answer: boolean | undefined;
  onAnswer: (isYes: boolean) => void;
  /** Goes beside the two answers. */
  children?: ReactNode;
}

/** "Look for yourself": what the program did, and one question about it. */
export function QuestionCard({ question: { message, output }, answer, onAnswer, children }: Props) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.card}>
      <p id={id}>
        <b>Look for yourself.</b> {message}
      </p>
      {output && (
        <pre tabIndex={isLong(output) ? 0 : undefined} data-long={isLong(output) || undefined}>
          {output}
        </pre>
      )}
      <div>
        <Button aria-pressed={answer === true} onClick={() => onAnswer(true)}>
          {answer === true && <Check aria-hidden />} Yes
        </Button>
        <Button aria-pressed={answer === false} onClick={() => onAnswer(false)}>
          {answer === false && <X aria-hidden />} No
        </Button>
        {children}
      </div>
    </div>
  );
}

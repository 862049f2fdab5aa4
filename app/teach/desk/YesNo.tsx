import { Check, X } from 'lucide-react';
import { Button } from '@/app/_shared/ui/Button';
import styles from './Desk.module.css';

interface Props {
  /** What it is about. */
  label: string;
  /** The teacher's. Pressing it again takes it back. */
  answer: boolean | undefined;
  onAnswer: (isYes: boolean | undefined) => void;
}

export function YesNo({ label, answer, onAnswer }: Props) {
  return (
    <div role="group" aria-label={label} className={styles.yesNo}>
      {[true, false].map((isYes) => (
        <Button
          key={String(isYes)}
          aria-pressed={answer === isYes}
          onClick={() => onAnswer(answer === isYes ? undefined : isYes)}
        >
          {answer === isYes && (isYes ? <Check aria-hidden /> : <X aria-hidden />)}
          {isYes ? 'Yes' : 'No'}
        </Button>
      ))}
    </div>
  );
}

import type { Question } from '@/machines/exercises/answers/question';
import { Button } from '@/app/_shared/ui/Button';
import styles from './Task.module.css';
import { useAutoFocus } from './useAutoFocus';
import { VerdictMark } from './VerdictMark';

interface Props {
  question: Question;
  /** The id of the question. */
  labelledBy: string;
  tries: string[];
  onAnswer: (text: string) => void;
}

export function Choices({ question: { kind, choices }, labelledBy, tries, onAnswer }: Props) {
  return (
    <div
      ref={useAutoFocus<HTMLDivElement>()}
      role="group"
      aria-labelledby={labelledBy}
      tabIndex={-1}
      className={styles.choices}
      data-kind={kind}
    >
      {choices?.map(({ value, label }) => (
        <Button key={value} aria-disabled={tries.includes(value)} onClick={() => onAnswer(value)}>
          {tries.includes(value) && <VerdictMark verdict="wrong" />}
          {label}
        </Button>
      ))}
    </div>
  );
}

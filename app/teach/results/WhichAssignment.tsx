import { useState } from 'react';
import { CheckAs } from '@/app/_shared/checks/CheckAs';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import type { WriteTask } from '../marking/writeTasks';
import { firstFew, type Received } from './received';
import styles from './Results.module.css';

interface Props {
  programs: Received[];
  tasks: WriteTask[];
  likely?: WriteTask;
  /** Null stands for any program. */
  onAnswer: (id: string | null) => void;
  onLeaveOut: () => void;
}

/** Asked once, for all the programs that do not say. */
export function WhichAssignment({ programs, tasks, likely, onAnswer, onLeaveOut }: Props) {
  const [picked, setPicked] = useState<WriteTask | null>();
  const chosen = picked === undefined ? likely : picked;
  const isOne = programs.length === 1;
  return (
    <div role="group" aria-labelledby="which-assignment" className={styles.question}>
      <p role="status">
        <b id="which-assignment">
          Which assignment {isOne ? 'does this program' : `do these ${programs.length} programs`}{' '}
          answer?
        </b>{' '}
        <span className={parts.quiet}>{firstFew(programs.map(({ source }) => source))}</span>
      </p>
      <CheckAs
        assignments={tasks}
        chosen={chosen ?? undefined}
        isUnanswered={chosen === undefined}
        onChange={(task) => setPicked(task ?? null)}
      />
      <Button
        look="primary"
        disabled={chosen === undefined}
        onClick={() => onAnswer(chosen?.id ?? null)}
      >
        Check {isOne ? 'it' : 'them'}
      </Button>
      <Button look="quiet" onClick={onLeaveOut}>
        Leave {isOne ? 'it' : 'them'} out
      </Button>
    </div>
  );
}

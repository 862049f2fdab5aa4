import { useState } from 'react';
import { CheckAs } from '@/app/_shared/checks/CheckAs';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { isFreeStyle, type Assignment } from '@/machines/checks/assignments/assignment';
import type { Received } from './received';
import styles from './Results.module.css';

interface Props {
  programs: Received[];
  assignments: Assignment[];
  onAnswer: (assignment: Assignment | undefined) => void;
  onLeaveOut: () => void;
}

const MOST_NAMED = 3;

/** Asked once, for all the programs that do not say. */
export function WhichAssignment({ programs, assignments, onAnswer, onLeaveOut }: Props) {
  // A design in free style is the likeliest to have been written away from Playtrace.
  const [chosen, setChosen] = useState(() => assignments.find(isFreeStyle));
  const isOne = programs.length === 1;
  const sources = programs.slice(0, MOST_NAMED).map(({ source }) => source);
  return (
    <div role="group" aria-labelledby="which-assignment" className={styles.question}>
      <p role="status">
        <b id="which-assignment">
          Which assignment {isOne ? 'does this program' : `do these ${programs.length} programs`}{' '}
          answer?
        </b>{' '}
        <span className={parts.quiet}>
          {sources.join(', ')}
          {programs.length > MOST_NAMED && '…'}
        </span>
      </p>
      <CheckAs {...{ assignments, chosen }} onChange={setChosen} />
      <Button look="primary" onClick={() => onAnswer(chosen)}>
        Check {isOne ? 'it' : 'them'}
      </Button>
      <Button look="quiet" onClick={onLeaveOut}>
        Leave {isOne ? 'it' : 'them'} out
      </Button>
    </div>
  );
}

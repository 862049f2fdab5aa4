import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { counted } from '@/content/words/entries';
import { allStudents, type Student } from './students';
import { who } from './useWork';
import { whenOf } from './whenOf';
import styles from './work.module.css';

const HALF_A_YEAR = 183 * 24 * 60 * 60_000;

const nameOf = ({ name }: Student) => name || 'No name';

interface Props {
  onOpen: (student: Student) => void;
  onRemoved: () => void;
}

/** Everyone who has work on this computer, to go back to or to make room. */
export function OldWork({ onOpen, onRemoved }: Props) {
  const [students, setStudents] = useState(allStudents);
  const [longAgo] = useState(() => Date.now() - HALF_A_YEAR);
  const [going, setGoing] = useState<Student[]>([]);
  if (students.length === 0) return null;
  const old = students.filter(({ at }) => at < longAgo);

  function remove(): void {
    who().send({ type: 'remove', keys: going.map(({ key }) => key) });
    setGoing([]);
    setStudents(allStudents());
    onRemoved();
  }

  const [first, second] = going;
  return (
    <details className={parts.more}>
      <summary>All the work on this computer ({students.length})</summary>
      <div className={parts.stack}>
        <ul className={styles.students}>
          {students.map((student) => (
            <li key={student.key}>
              {student.isFromCourseSite ? (
                <span>{nameOf(student)}, from a course site</span>
              ) : (
                <Button look="quiet" onClick={() => onOpen(student)}>
                  {nameOf(student)}
                </Button>
              )}
              <span className={parts.quiet}>{whenOf(student.at)}</span>
              <Button
                look="quiet"
                title="Remove"
                aria-label={`Remove the work of ${nameOf(student)}`}
                onClick={() => setGoing([student])}
              >
                <Trash2 aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
        {first ? (
          <Notice tone="problem">
            <p>
              Remove all the work of {second ? counted(going.length, 'student') : nameOf(first)}{' '}
              from this computer? It cannot be undone.
            </p>
            <div className={parts.row}>
              <Button autoFocus onClick={() => setGoing([])}>
                Keep it
              </Button>
              <Button onClick={remove}>Remove it for good</Button>
            </div>
          </Notice>
        ) : (
          <div className={parts.row}>
            {old.length > 0 && old.length < students.length && (
              <Button look="quiet" onClick={() => setGoing(old)}>
                Remove the {old.length} not here for six months
              </Button>
            )}
            {students.length > 1 && (
              <Button look="quiet" onClick={() => setGoing(students)}>
                Remove everyone’s
              </Button>
            )}
          </div>
        )}
      </div>
    </details>
  );
}

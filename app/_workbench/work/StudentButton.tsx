import { UserRound } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import parts from '@/app/_shared/ui/parts.module.css';
import { RenameForm } from './RenameForm';
import { useOpenWork } from './useWork';
import { WhoIsWorking } from './WhoIsWorking';
import styles from './work.module.css';

/** Says whose work is open, and leads to correcting the name or being someone else. */
export function StudentButton({ needsName }: { needsName?: boolean }) {
  const student = useOpenWork()?.student;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const name = student && (student.name || 'No name');
  return (
    <>
      <Button
        look={student ? 'quiet' : 'plain'}
        className={student && styles.student}
        title="Change the name, or be someone else"
        aria-label={name && `Who is working: ${name}`}
        onClick={() => setOpen(true)}
      >
        <UserRound aria-hidden /> <span>{name ?? 'Show my progress'}</span>
      </Button>
      {isOpen && (
        <Dialog title="Who is working?" onClose={close}>
          <div key={student?.key} className={parts.stack}>
            {student?.name ? (
              <div>
                <p>
                  This is the work of <b>{student.name}</b>.
                </p>
                <details className={parts.more}>
                  <summary>That is me, but my name is spelt wrong</summary>
                  <div className={parts.stack}>
                    <RenameForm student={student} action="Correct my name" onDone={close} />
                  </div>
                </details>
              </div>
            ) : (
              student && (
                <RenameForm student={student} action="Put my name to this work" onDone={close} />
              )
            )}
            {student && <hr className={styles.rule} />}
            <WhoIsWorking current={student} needsName={needsName} onDone={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}

import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { NameForm } from './NameForm';
import { keyForName, storedStudent, type Student } from './students';
import { who } from './useWork';

interface Props {
  student: Student;
  action: string;
  onDone?: () => void;
}

/** Gives the open work a name, or corrects the one that it has. */
export function RenameForm({ student, action, onDone }: Props) {
  const [taken, setTaken] = useState<string>();

  function rename(name: string): void {
    who().send({ type: 'rename', name });
    onDone?.();
  }

  function offer(name: string): void {
    const key = keyForName(name);
    if (key !== student.key && storedStudent(key).read()) setTaken(name);
    else rename(name);
  }

  return (
    <>
      <NameForm label="Your name" start={student.name} action={action} onName={offer} />
      {taken && (
        <Notice
          tone="warning"
          actions={<Button onClick={() => rename(taken)}>That is me: join them</Button>}
        >
          This computer already has work by {taken}. If that is someone else, add your middle name.
        </Notice>
      )}
    </>
  );
}

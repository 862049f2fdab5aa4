import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import parts from '@/app/_shared/ui/parts.module.css';
import { NameForm } from './NameForm';
import { OldWork } from './OldWork';
import { newGuest, studentNamed, type Student } from './students';
import { who } from './useWork';
import { whenOf } from './whenOf';
import { knownStudents } from './whoMachine';

interface Props {
  /** Whose work is open already. */
  current?: Student;
  /** A lesson gives its variants by name. */
  needsName?: boolean;
  onDone?: () => void;
}

/** The one way in which a student says who they are. Nobody's work is lost, whichever they choose. */
export function WhoIsWorking({ current, needsName, onDone }: Props) {
  const [known, setKnown] = useState(knownStudents);
  const [last] = current ? [] : known;
  const lastNamed = last?.name === '' ? known.find(({ name }) => name) : undefined;

  function begin(student: Student): void {
    who().send({ type: 'begin', student });
    onDone?.();
  }

  return (
    <>
      {[last, lastNamed].map(
        (student) =>
          student && (
            <div key={student.key} className={parts.row}>
              <Button look={student === last ? 'primary' : 'plain'} onClick={() => begin(student)}>
                {student.name ? `Carry on as ${student.name}` : 'Carry on with no name'}
              </Button>
              <span className={parts.quiet}>Last here {whenOf(student.at)}</span>
            </div>
          ),
      )}
      <NameForm
        label={last || current ? 'Someone else? Your name' : 'Your name'}
        action="Start"
        isFirst={current ? !!current.name : !last}
        onName={(name) => begin(studentNamed(name))}
      />
      <p className={parts.quiet}>
        Your work is kept on this computer, under your name. Type the same name to come back to it.
      </p>
      {!needsName && (
        <div className={parts.row}>
          <Button look="quiet" onClick={() => begin(newGuest())}>
            Start afresh with no name
          </Button>
        </div>
      )}
      <OldWork onOpen={begin} onRemoved={() => setKnown(knownStudents())} />
    </>
  );
}

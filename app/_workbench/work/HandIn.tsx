import { Send } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { nameKey } from '@/content/names';
import type { Result } from '@/content/results/result';
import { answerTo, isBegun, isDone, isElsewhere, markIn } from '@/content/work/standing';
import type { Task } from '@/content/work/task';
import { needsChoice } from '@/content/work/versions';
import { HandInWays } from './HandInWays';
import { RenameForm } from './RenameForm';
import { storedRecord, type StudentWork } from './StudentWork';
import { allStudents } from './students';
import { WhoIsWorking } from './WhoIsWorking';
import { A_LESSON } from './whoMachine';

/** Whether someone with no name finished one of these just before this student did. */
function followsUnnamed({ student }: StudentWork, tasks: Task[]): boolean {
  const guests = allStudents().filter(({ name, key }) => !name && key !== student.key);
  return tasks.some(({ record: { id, goes } }) =>
    guests.some(({ key }) => {
      const [own, theirs] = [goes[0], storedRecord(key, id).read()?.goes[0]];
      return own?.total && theirs && own.at >= theirs.at && own.at - theirs.at < A_LESSON;
    }),
  );
}

const namesOf = (tasks: Task[]) =>
  new Intl.ListFormat('en-GB').format(tasks.map(({ activity }) => `“${activity.title}”`));

function warningsAbout(tasks: Task[]): string[] {
  const elsewhere = tasks.filter(isElsewhere);
  const unchosen = tasks.filter(
    (task) => needsChoice(task.record) && !isElsewhere(task) && task.record.goes.length === 0,
  );
  const left = tasks.filter((task) => !isDone(task)).length;
  const unfinished =
    tasks.length === 1
      ? 'You have not finished.'
      : `${left === 1 ? 'One activity is' : `${left} activities are`} not finished.`;
  return [
    tasks.length === 0 &&
      'Everyone who uses this browser can open this draft, so check that it is yours.',
    elsewhere.length > 0 &&
      `Your work on ${namesOf(elsewhere)} is not on this computer, so it is not in here. Hand in from the one where you did it, if you can.`,
    unchosen.length > 0 &&
      `You have more than one version of ${namesOf(unchosen)}. Open it and choose one first.`,
    left > 0 && `${unfinished} This hands in your work so far.`,
  ].filter((each) => each !== false);
}

export const HandInButton = ({ isReady, onClick }: { isReady: boolean; onClick: () => void }) => (
  <Button look={isReady ? 'primary' : 'plain'} onClick={onClick}>
    <Send aria-hidden /> Hand in
  </Button>
);

interface Props {
  /** Left out, the student is asked who they are. */
  work: StudentWork | undefined;
  title: string;
  /** The lesson's id, unless this is one activity alone. */
  lesson?: string;
  tasks: Task[];
  /** In place of the tasks' answers: Write hands in the program that it shows. */
  answers?: Result['activities'];
  onClose: () => void;
}

function Ready({ work, title, lesson, tasks, answers }: Props & { work: StudentWork }) {
  const [at] = useState(Date.now);
  const { name, id } = work.student;
  const firstName = tasks
    .map(({ record }) => record.handedInAs)
    .find((each) => each && nameKey(each) !== nameKey(name));
  const result: Result = {
    ...{ name, title, lesson, at, firstName, work: id },
    followsUnnamed: followsUnnamed(work, tasks) || undefined,
    activities: answers ?? tasks.map(answerTo),
  };
  const [only, another] = tasks;
  const { score, total = 0 } = only?.exercise && !another ? markIn(only) : {};
  const sign = () =>
    work.add(
      ...tasks
        .filter((task) => isBegun(task) && !task.record.handedInAs)
        .map(({ record }) => ({ ...record, handedInAs: name })),
    );

  return (
    <>
      <p>
        This is “{title}”, from <b>{name}</b>.
        {total > 0 && score !== undefined && ` Your mark is ${score} out of ${total}.`}
        {firstName && ` Your teacher is told that it was first handed in as ${firstName}.`}
      </p>
      <HandInWays result={result} onTaken={sign} />
    </>
  );
}

/** The one way to hand anything in. */
export function HandIn(props: Props) {
  const { work, tasks, onClose } = props;
  return (
    <Dialog title="Hand in" onClose={onClose}>
      <div className={parts.stack}>
        {warningsAbout(tasks).map((text) => (
          <Notice key={text} tone="warning">
            {text}
          </Notice>
        ))}
        {!work ? (
          <WhoIsWorking needsName />
        ) : work.student.name ? (
          <Ready {...props} work={work} />
        ) : (
          <RenameForm student={work.student} action="Next" />
        )}
      </div>
    </Dialog>
  );
}

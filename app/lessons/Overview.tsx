import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { Page } from '@/app/_shared/ui/Page';
import parts from '@/app/_shared/ui/parts.module.css';
import { HandInButton } from '@/app/_workbench/work/HandIn';
import { counted } from '@/content/words/entries';
import { programIn } from '@/content/work/checks';
import { isBegun, isDone, isElsewhere, isProgram, markIn } from '@/content/work/standing';
import type { Task } from '@/content/work/task';
import { needsChoice } from '@/content/work/versions';
import { linkTo, type Arrival } from './address';
import { FragmentButton } from './FragmentButton';
import styles from './Lessons.module.css';

interface Props {
  arrival: Arrival;
  base: string;
  tasks: Task[];
  lessonsInCourse: number;
  /** Says whose work this is. */
  who: ReactNode;
  onHandIn: () => void;
  /** Notices. */
  children: ReactNode;
}

function standingOf(task: Task): string {
  if (!isBegun(task)) return 'To do';
  if (isProgram(task) && programIn(task).unchecked !== undefined) return 'Checking…';
  const state = isDone(task) ? 'Done' : 'Begun';
  const { score, total } = markIn(task);
  const mark =
    score !== undefined && total > 0
      ? `: ${score} of ${counted(total, isProgram(task) ? 'stage' : 'mark')}`
      : '';
  if (isElsewhere(task)) return `${state}${mark}, not on this computer`;
  return `${state}${mark}${isProgram(task) && needsChoice(task.record) ? '. Choose a version' : ''}`;
}

/** The lesson's activities, how far the student has got, and the next thing to do. */
export function Overview(props: Props) {
  const { arrival, base, tasks, lessonsInCourse, who, onHandIn, children } = props;
  const { lesson, number, launcher } = arrival;
  const next = tasks.findIndex((task) => !isDone(task));
  const done = tasks.filter(isDone).length;
  const isFinished = next < 0;

  return (
    <Page title={number ? `Lesson ${number}: ${lesson.title}` : lesson.title} lead={lesson.summary}>
      <div className={classes(parts.stack, styles.overview)}>
        <div className={parts.row}>
          {!isFinished && (
            <FragmentButton look="primary" href={linkTo(base, next)}>
              {tasks.some(isBegun) ? 'Carry on' : 'Begin'} <ArrowRight aria-hidden />
            </FragmentButton>
          )}
          {isFinished && number && (
            <FragmentButton look="primary" href={number < lessonsInCourse ? `#${number + 1}` : '#'}>
              {number < lessonsInCourse ? 'Next lesson' : 'Back to the course'}{' '}
              <ArrowRight aria-hidden />
            </FragmentButton>
          )}
          <HandInButton isReady={isFinished && !number && !launcher} onClick={onHandIn} />
          {who}
          <label className={styles.progress}>
            <progress value={done} max={lesson.activities.length} />
            {done} of {lesson.activities.length} done
          </label>
        </div>
        {children}
        <ol aria-label="Activities" className={styles.activities}>
          {tasks.map((task, at) => (
            <li key={at}>
              <a
                href={linkTo(base, at)}
                className={styles.item}
                data-done={isDone(task) || undefined}
              >
                <i>{isDone(task) ? <Check aria-hidden /> : at + 1}</i>
                <span>
                  <b>
                    {task.activity.task}: {task.activity.title}
                  </b>{' '}
                  <span>{task.activity.instruction}</span>
                </span>
                <em>{standingOf(task)}</em>
              </a>
            </li>
          ))}
        </ol>
        {number && (
          <div className={parts.row}>
            <FragmentButton look="quiet" href="#">
              All the lessons
            </FragmentButton>
          </div>
        )}
      </div>
    </Page>
  );
}

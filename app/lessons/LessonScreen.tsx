import { ArrowRight, Check, ListChecks } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useEffect, useMemo, useState } from 'react';
import { StorageTroubles } from '@/app/_shared/storage/StorageTroubles';
import { HandIn, HandInButton } from '@/app/_workbench/work/HandIn';
import { StudentButton } from '@/app/_workbench/work/StudentButton';
import type { StudentWork } from '@/app/_workbench/work/StudentWork';
import { useRecords } from '@/app/_workbench/work/useWork';
import { VersionsButton } from '@/app/_workbench/work/Versions';
import { isDone } from '@/content/work/standing';
import { tasksIn } from '@/content/work/task';
import type { ActivityProps, Supplies } from './activities/activity';
import { linkTo, type Arrival } from './address';
import { EarlierProgram } from './EarlierProgram';
import { FragmentButton } from './FragmentButton';
import styles from './Lessons.module.css';
import { Overview } from './Overview';
import { SiteNotice, type Site } from './SiteNotice';
import { TooLong } from './TooLong';
import { useChecks } from './useChecks';

const PlayActivity = dynamic(() => import('./activities/PlayActivity'));
const ExerciseActivity = dynamic(() => import('./activities/ExerciseActivity'));
const StagesActivity = dynamic(() => import('./activities/StagesActivity'));

function ActivityScreen({ task, ...props }: ActivityProps) {
  const { activity } = task;
  switch (activity.type) {
    case 'play':
      return <PlayActivity task={{ ...task, activity }} {...props} />;
    case 'exercise':
      return <ExerciseActivity task={{ ...task, activity }} {...props} />;
    case 'stages':
      return <StagesActivity task={{ ...task, activity }} {...props} />;
  }
}

/** The link that led here has gone with the last screen, so a screen reader starts at the instruction. */
function takeLostFocus(instruction: HTMLElement | null): void {
  if (document.activeElement === document.body) instruction?.focus({ preventScroll: true });
}

export interface LessonProps {
  arrival: Arrival;
  base: string;
  /** The open activity. It is in the address, so that Back works. */
  at?: number;
  supplies: Supplies;
}

interface Props extends LessonProps {
  work: StudentWork;
  site?: Site;
}

/** One student in one lesson: its overview, or the open activity. */
export function LessonScreen({ arrival, base, supplies, work, site, ...props }: Props) {
  const { lesson } = arrival;
  const { student } = work;
  // A lesson of one needs no list, unless a course site's news is to be shown there.
  const isAlone = lesson.activities.length === 1 && !site;
  const at = isAlone ? 0 : (props.at ?? -1);
  const records = useRecords(work);
  const tasks = useMemo(() => tasksIn(lesson, student.key, records), [lesson, student, records]);
  const task = tasks[at];
  const activity = task?.activity;
  const [isHandingIn, setHandingIn] = useState(false);
  const handIn = () => setHandingIn(true);
  // The editor checks the program that is open.
  useChecks(
    work,
    tasks.filter(({ record }) => record.id !== task?.record.id),
  );

  useEffect(() => {
    document.title = `${activity ? `${activity.title}: ` : ''}${lesson.title} · Playtrace`;
    scrollTo(0, 0);
  }, [lesson, activity]);

  const isAtSite = !!site && site.status !== 'failed';
  const troubles = <StorageTroubles isKeptElsewhere={isAtSite} />;
  const who = site ? (
    <span className={styles.student}>{student.name}</span>
  ) : (
    <StudentButton needsName />
  );
  const tooLong = site && <TooLong tasks={task ? [task] : tasks} cut={site.cut} />;

  const isLast = at === tasks.length - 1;
  const bar = task && (
    <>
      <nav aria-label="Lesson" className={styles.bar}>
        {!isAlone && (
          <FragmentButton look="quiet" href={linkTo(base)} title={`All of “${lesson.title}”`}>
            <ListChecks aria-hidden /> {at + 1} of {tasks.length}
            <span className="visually-hidden">: all the activities</span>
          </FragmentButton>
        )}
        <p ref={takeLostFocus} tabIndex={-1}>
          <b>{task.activity.task}.</b> {task.activity.instruction || task.activity.title}
        </p>
        <span role="status" aria-label="This activity" className={styles.done}>
          {isDone(task) && (
            <>
              <Check aria-hidden /> Done
            </>
          )}
        </span>
        <VersionsButton {...{ work, task }} />
        {who}
        {isAlone ? (
          <HandInButton isReady={isDone(task)} onClick={handIn} />
        ) : (
          <FragmentButton
            look={isDone(task) ? 'primary' : 'plain'}
            href={linkTo(base, isLast ? undefined : at + 1)}
          >
            {isLast ? (
              'Finish'
            ) : (
              <span>
                Next<span className={styles.roomy}> activity</span>
              </span>
            )}{' '}
            <ArrowRight aria-hidden />
          </FragmentButton>
        )}
      </nav>
      {troubles}
      {site && <SiteNotice site={site} onHandIn={handIn} />}
      {tooLong}
      {site && <EarlierProgram {...{ work, task }} keys={site.earlierKeys} />}
    </>
  );

  return (
    <>
      {task ? (
        <ActivityScreen
          key={`${student.key} ${at} ${task.record.id}`}
          {...{ work, task, supplies, bar }}
        />
      ) : (
        <Overview
          {...{ arrival, base, tasks, who }}
          lessonsInCourse={supplies.course.length}
          onHandIn={handIn}
        >
          {troubles}
          {site && <SiteNotice site={site} />}
          {tooLong}
        </Overview>
      )}
      {isHandingIn && (
        <HandIn
          {...{ work, tasks }}
          title={lesson.title}
          lesson={lesson.id}
          onClose={() => setHandingIn(false)}
        />
      )}
    </>
  );
}

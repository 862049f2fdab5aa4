import { ArrowRight, Check, FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { FileButton } from '@/app/_shared/files/FileButton';
import { bytesOf, reasonFor } from '@/app/_shared/files/readFile';
import { ButtonLink } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { Page } from '@/app/_shared/ui/Page';
import parts from '@/app/_shared/ui/parts.module.css';
import { convertLessonWork } from '@/app/_workbench/work/releasedItems';
import { StudentButton } from '@/app/_workbench/work/StudentButton';
import { useOpenWork, useRecords } from '@/app/_workbench/work/useWork';
import { readJsonFile } from '@/content/formats/jsonFile';
import { lessonAddress, lessonFormat } from '@/content/lessons/lesson';
import type { OpenLesson } from '@/content/lessons/openLesson';
import { isDone } from '@/content/work/standing';
import { tasksIn } from '@/content/work/task';
import { FragmentButton } from './FragmentButton';
import styles from './Lessons.module.css';
import { useChecks } from './useChecks';

interface Props {
  lessons: OpenLesson[];
  /** Why the lesson in the address could not be opened. */
  problem?: string;
}

export function Course({ lessons, problem }: Props) {
  const [refusal, setRefusal] = useState<string>();
  const work = useOpenWork();
  const records = useRecords(work);
  useEffect(() => {
    if (work) for (const lesson of lessons) convertLessonWork(work, lesson);
  }, [work, lessons]);
  const tasks = lessons.map((each) => (work ? tasksIn(each, work.student.key, records) : []));
  useChecks(work, tasks.flat());
  const done = tasks.map((each) => each.filter(isDone).length);
  const next = lessons.findIndex(({ activities }, at) => done[at] !== activities.length);

  async function open(file: File): Promise<void> {
    try {
      const address = lessonAddress(await readJsonFile(lessonFormat, await bytesOf(file)));
      location.hash = address.slice(address.indexOf('#'));
    } catch (error) {
      setRefusal(`${file.name}: ${reasonFor(error)}`);
    }
  }

  return (
    <Page
      title="The course"
      lead={`${lessons.length} lessons, from a first variable to Battle Boats. In each, you predict what a program does, run it, change it, and then write your own.`}
    >
      {(refusal ?? problem) && <Notice tone="problem">{refusal ?? problem}</Notice>}
      <div className={parts.row}>
        {next >= 0 ? (
          <FragmentButton look="primary" href={`#${next + 1}`}>
            {done.some(Boolean) ? 'Carry on with' : 'Start'} lesson {next + 1}{' '}
            <ArrowRight aria-hidden />
          </FragmentButton>
        ) : (
          <ButtonLink look="primary" href="/write/">
            You have finished. Write a game of your own <ArrowRight aria-hidden />
          </ButtonLink>
        )}
        <FileButton look="quiet" onFiles={([file]) => void open(file)}>
          <FileUp aria-hidden /> Open a lesson file
        </FileButton>
        <StudentButton needsName />
      </div>
      <ol aria-label="Lessons" className={styles.course}>
        {lessons.map(({ id, title, summary, activities }, at) => (
          <li key={id}>
            <a
              href={`#${at + 1}`}
              className={styles.item}
              data-done={done[at] === activities.length || undefined}
            >
              <i>{done[at] === activities.length ? <Check aria-hidden /> : at + 1}</i>
              <span>
                <b>{title}</b> <span>{summary}</span>
              </span>
              <em>
                {done[at]
                  ? `${done[at]} of ${activities.length} done`
                  : `${activities.length} activities`}
              </em>
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}

import { useLayoutEffect } from 'react';
import { AskWho } from '@/app/_workbench/work/AskWho';
import { convertLessonWork } from '@/app/_workbench/work/releasedItems';
import { useOpenWork } from '@/app/_workbench/work/useWork';
import { LessonScreen, type LessonProps } from './LessonScreen';

/** A lesson from a link, where the student says who they are. */
export function NamedLesson(props: LessonProps) {
  const { lesson } = props.arrival;
  const work = useOpenWork();
  useLayoutEffect(() => {
    if (work) convertLessonWork(work, lesson);
  }, [work, lesson]);
  if (!work?.student.name)
    return <AskWho needsName title={lesson.title} lead={lesson.summary} unnamed={work} />;
  return <LessonScreen {...props} work={work} />;
}

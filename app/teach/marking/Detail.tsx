import { useState, type ReactNode } from 'react';
import parts from '@/app/_shared/ui/parts.module.css';
import type { LessonColumns } from '../markbook/rows';
import type { Received } from '../results/received';
import type { ActivityDetail } from './activities';
import { ClassCheck, type CheckProps } from './ClassCheck';
import styles from './Marking.module.css';
import { MarksTable } from './MarksTable';
import { MostMissed } from './MostMissed';
import { CheckSummary, ExerciseSummary } from './Summaries';

interface Props extends CheckProps {
  activities: ActivityDetail[];
  lessons: LessonColumns[];
  received: Received[];
  clear?: ReactNode;
  onRemove: (handInId: string) => void;
}

/** One activity at a time: an exercise question by question, or each program with its feedback. */
export function Detail({ activities, lessons, received, clear, onRemove, ...rest }: Props) {
  const [key, setKey] = useState<string>();
  const activity =
    activities.find((each) => each.key === key) ??
    activities.find((each) => each.key === '') ??
    activities[0];
  if (!activity) return null;
  const { title, results, programs } = activity;
  const labelOf = (each: ActivityDetail) =>
    activities.some((other) => other !== each && other.title === each.title)
      ? `${each.title}, in ${lessons.find(({ columns }) => columns.some((it) => it.key === each.key))?.title ?? 'another lesson'}`
      : each.title;
  const heading =
    activities.length === 1 ? (
      <h3 className={styles.title}>{title}</h3>
    ) : (
      <select
        aria-label="Activity"
        className={styles.activity}
        value={activity.key}
        onChange={({ target }) => setKey(target.value)}
      >
        {activities.map((each) => (
          <option key={each.key} value={each.key}>
            {labelOf(each)} ({each.results.length + each.programs.length})
          </option>
        ))}
      </select>
    );
  return (
    <>
      <div data-toolbar className={parts.row}>
        {heading}
        {programs.length > 0 ? (
          <CheckSummary rows={programs} received={received} />
        ) : (
          <ExerciseSummary {...{ title, results }} />
        )}
        {clear}
      </div>
      {programs.length > 0 ? (
        <ClassCheck rows={programs} {...rest} />
      ) : (
        <div className={styles.report}>
          <MostMissed results={results} />
          <MarksTable results={results} onRemove={onRemove} />
        </div>
      )}
    </>
  );
}

import type { Column } from '../markbook/book';
import { isToJudge, type LessonColumns, type Row } from '../markbook/rows';
import { totalOf } from '../markbook/rubric';
import styles from './Marking.module.css';

export interface Activity {
  lesson: LessonColumns;
  column: Column;
}

/** Those that have marks, or work to read. */
export const activitiesToMark = (lessons: LessonColumns[], rows: Row[]): Activity[] =>
  lessons.flatMap((lesson) =>
    lesson.columns
      .filter((each) => totalOf(each) || rows.some(({ marks }) => marks[each.key]?.stored.keptWork))
      .map((column) => ({ lesson, column })),
  );

/** In the last lesson that these students have marks for: the first that waits, or else its first. */
export function nextToMark(all: Activity[], rows: Row[]): Activity | undefined {
  const marked = all.filter(({ column }) => rows.some(({ marks }) => marks[column.key]));
  const some = marked.length > 0 ? marked : all;
  const latest = some.filter(({ lesson }) => lesson === some.at(-1)?.lesson);
  const waits = ({ column }: Activity) => rows.some((row) => isToJudge(column, row));
  return latest.find(waits) ?? some.findLast(waits) ?? latest[0];
}

interface Props {
  activities: Activity[];
  chosen: Activity;
  onChange: (key: string) => void;
}

export function ActivityPicker({ activities, chosen: { column }, onChange }: Props) {
  if (activities.length === 1) return <h3 className={styles.title}>{column.title}</h3>;
  return (
    <select
      aria-label="Activity"
      className={styles.activity}
      value={column.key}
      onChange={({ target }) => onChange(target.value)}
    >
      {[...new Set(activities.map(({ lesson }) => lesson))].map((lesson) => (
        <optgroup key={lesson.id} label={lesson.title}>
          {activities.map(
            ({ lesson: its, column: { key, title } }) =>
              its === lesson && (
                <option key={key} value={key}>
                  {title}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </select>
  );
}

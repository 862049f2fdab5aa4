import type { ReactNode } from 'react';
import type { StudentWork } from '@/app/_workbench/work/StudentWork';
import type { Words } from '@/app/_workbench/writing/runs';
import type { OpenActivity, OpenLesson } from '@/content/lessons/openLesson';
import type { TaskOf } from '@/content/work/task';

/** What the page is given as the site is built. */
export interface Supplies {
  course: OpenLesson[];
  words: Words;
  /** The language reference. */
  reference: ReactNode;
}

export interface ActivityProps<Type extends OpenActivity['type'] = OpenActivity['type']> {
  work: StudentWork;
  task: TaskOf<Type>;
  /** The lesson's own bar, for the top of the screen. */
  bar: ReactNode;
  supplies: Supplies;
}

import { useState } from 'react';
import { Notice } from '@/app/_shared/ui/Notice';
import { Page } from '@/app/_shared/ui/Page';
import { ExerciseTask } from '@/app/_workbench/work/ExerciseTask';
import { variantOf } from '@/content/lessons/openLesson';
import { forStudents } from '@/content/scenarios/exerciseFormat';
import { tryToPrepare } from '@/machines/exercises/tryToPrepare';
import type { ActivityProps } from './activity';

export default function ExerciseActivity({ work, task, bar }: ActivityProps<'exercise'>) {
  const [exercise] = useState(() => forStudents(task.exercise ?? variantOf(task.activity, 0)));
  const preparation = tryToPrepare(exercise);
  if ('problem' in preparation) {
    return (
      <Page title={task.activity.title}>
        {bar}
        <Notice tone="problem">{preparation.problem}</Notice>
      </Page>
    );
  }
  return <ExerciseTask {...{ work, task, bar }} prepared={preparation.prepared} />;
}

import type { ReactNode } from 'react';
import { Notice } from '@/app/_shared/ui/Notice';
import { stepAsShown } from '@/machines/exercises/inNotation';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import { ShownLanguage } from '../../listing/Code';
import { viewOf } from '../kindViews';
import { CourseContext } from '../parts/Ending';
import { useExerciseSession, type ProgressStore } from '../session/useExerciseSession';
import { ShownContext, useShownExercise } from '../session/useShownExercise';

export interface ExerciseViewProps {
  prepared: PreparedExercise;
  store: ProgressStore;
  /** Goes across the top. */
  bar: ReactNode;
  projector?: boolean;
  /** Whether the scenario's other exercises are open to the student. */
  leadsOn?: boolean;
  step?: number;
  /** Given in the course, where a student is shown no marks. It takes their place at the end. */
  ending?: ReactNode;
}

function Session(props: ExerciseViewProps) {
  const { prepared, store, bar, step, ending, projector = false, leadsOn = false } = props;
  const { title, game } = prepared.exercise.scenario;
  const session = useExerciseSession(prepared, store);
  const view = viewOf(prepared.kind);
  return (
    <CourseContext
      value={ending ? { ending, isFinished: session.state.matches('finished') } : undefined}
    >
      <view.Screen
        {...{ prepared, session, leadsOn, step }}
        workbench={{ title, game, projector, banner: bar }}
      />
    </CourseContext>
  );
}

/** One exercise, as the page's main part. The page keeps its progress and supplies its bar. */
export function ExerciseView(props: ExerciseViewProps) {
  const { prepared, store, isHeldBack } = useShownExercise(props.prepared, props.store);
  const { shown, notShown } = prepared;
  const { language } = prepared.trace.program.tree.notation;
  const bar = (
    <ShownContext value={prepared}>
      {props.bar}
      {isHeldBack && (
        <Notice>You began this in another notation. It changes when you start again.</Notice>
      )}
      {notShown && <Notice>This program cannot be shown in {notShown.exam} notation.</Notice>}
    </ShownContext>
  );
  const step = props.step && stepAsShown(prepared, props.step);
  return (
    <ShownLanguage value={language}>
      <Session key={shown?.exam} {...props} {...{ prepared, store, bar, step }} />
    </ShownLanguage>
  );
}

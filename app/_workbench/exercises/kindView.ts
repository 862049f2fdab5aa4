import type { ComponentType, ReactNode } from 'react';
import type { Exercise } from '@/machines/exercises/exercise';
import type { Kind } from '@/machines/exercises/kinds';
import type { PreparedExercise } from '@/machines/exercises/prepare';
import type { ExerciseSession } from './session/useExerciseSession';

export interface ExerciseProps<K extends Kind> {
  prepared: PreparedExercise<K>;
  session: ExerciseSession;
  /** What every kind of exercise passes on to its workbench. */
  workbench: { title: string; game?: string; projector: boolean; banner: ReactNode };
  /** Whether the scenario's other exercises are open to the student. */
  leadsOn: boolean;
  /** Watch opens just before this step. */
  step?: number;
}

export interface SheetProps<K extends Kind> {
  prepared: PreparedExercise<K>;
  isKey: boolean;
}

export interface SettingsProps {
  exercise: Exercise;
  onChange: (exercise: Exercise) => void;
}

/** How one kind of exercise looks on a worksheet. */
export interface SheetView<K extends Kind> {
  /** Blank on a worksheet, and filled in on a key. */
  Answers: (props: SheetProps<K>) => ReactNode;
  /** The program is the answer, so `Answers` prints all that is shown of it. */
  hidesProgram?: true;
  /** It needs the page turned on its side. */
  isWide?: (prepared: PreparedExercise<K>) => boolean;
  /** What it is marked out of, where that is not the same on paper. */
  total?: (prepared: PreparedExercise<K>) => number;
  /** In place of "Start at line 4, and follow the program". */
  instructions?: (prepared: PreparedExercise<K>) => string;
  /** Lines that must be printed, besides those that run or carry a mark. */
  lines?: (prepared: PreparedExercise<K>) => number[];
  /** Goes under the inputs and starting values. */
  Given?: (props: { prepared: PreparedExercise<K> }) => ReactNode;
  /** Goes under the key. */
  markingNote?: string;
}

/** How one kind of exercise looks, on the screen and on a worksheet. */
export interface KindView<K extends Kind> {
  Screen: ComponentType<ExerciseProps<K>>;
  /** What a teacher can choose when handing it out. */
  Settings?: ComponentType<SettingsProps>;
  /** `null` prints only the program and what it is given. */
  sheet: SheetView<K> | null;
}

import type { Step } from '../trace/replay';
import type { Trace } from '../trace/trace';
import type { Answers, Marks } from './answers/marks';
import type { Exercise } from './exercise';

/** All that sets one kind of exercise apart. `Task` is what it works out from the run. */
export interface ExerciseKind<Task> {
  name: string;
  /** What students do, for a teacher choosing a kind. */
  summary: string;
  /** What it tests, where that is not the idea of the line that it asks about. */
  idea?: string;
  /** A part of the scenario that only this kind uses. A scenario that has it was made for this kind. */
  needs?: 'bug';
  /** A scenario that has this part cannot be set as this kind. */
  rulesOut?: 'bug';
  /** The student changes its lines, which is done only in pseudocode. */
  editsLines?: true;
  /** It asks about the stretch's steps, so their number is limited, and variants have other answers. */
  asksAboutSteps: boolean;
  /** The student gives no answers, answers `questions` in turn, fills in a form, or tries a `puzzle`. */
  answering: 'none' | 'questions' | 'form' | 'tries';
  /** `steps` is empty unless it asks about them. Throws ExerciseError. */
  prepare(exercise: Exercise, trace: Trace, steps: Step[]): Task;
  /** Answers of any shape can be marked: whatever is not there is missing. */
  mark(task: Task & { trace: Trace }, answers: Answers): Marks;
  /** The answer key, in the form that a student hands in. */
  modelAnswers(task: Task): Answers;
  /** Only for a kind that lets the teacher choose more than the scenario. */
  settings?: {
    /** The choices that change the questions. They go into the exercise's id, so they must not change. */
    forId(exercise: Exercise): unknown[];
    /** The same, without whatever differs between variants. */
    forFamily(exercise: Exercise): unknown[];
    /** As `name=value` parts of a short address. */
    toAddress(choices: Partial<Exercise>): string[];
    fromAddress(parts: URLSearchParams): Partial<Exercise>;
  };
}

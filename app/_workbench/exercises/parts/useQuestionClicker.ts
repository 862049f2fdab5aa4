import { useClicker } from '../../controls/useClicker';
import type { ExerciseSession } from '../session/useExerciseSession';

/** Opens a question again, as if it had never been answered or shown. */
export function takeBack({ progress, send }: ExerciseSession, question: number): void {
  const answers = progress.answers.map((tries, at) => (at === question ? [] : tries));
  const last = answers.findLastIndex((tries) => tries.length > 0);
  send({
    type: 'restore',
    progress: { ...progress, question, answers: answers.slice(0, last + 1), isFinished: false },
  });
}

/** Page Down shows the answer, then the next question. Page Up takes the answer back, then the question. */
export function useQuestionClicker(isOn: boolean, session: ExerciseSession, count: number): void {
  const { state, progress, send } = session;
  useClicker(
    isOn,
    () => send({ type: state.hasTag('open') ? 'giveUp' : 'next' }),
    () => {
      if (state.matches('asking')) send({ type: 'previous' });
      else takeBack(session, Math.min(progress.question, count - 1));
    },
  );
}

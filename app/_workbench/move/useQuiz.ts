/** Quiz me pauses each new move at a question. All that it knows is in the player, and is stored. */
import { useEffect } from 'react';
import type { Question } from '@/machines/exercises/answers/question';
import { quizQuestion } from '@/machines/exercises/predict/quiz';
import type { Player, PlayerContext } from '@/machines/player/player';
import type { QuizRecord } from '@/machines/player/quizRecord';
import { checksum } from '@/machines/trace/checksum';
import type { Trace } from '@/machines/trace/trace';

export interface Asked {
  move: string;
  question: Question;
}

const MOST_REMEMBERED = 200;

/** The question about the latest move, until the run has gone past it. */
function waiting(trace: Trace, quiz: QuizRecord | undefined): Asked | undefined {
  if (!quiz || trace.status === 'running') return undefined;
  const { move, question } = trace.remember(`quiz ${trace.inputCount}`, () => {
    const { seed, inputs } = trace.run;
    const move = checksum(JSON.stringify([seed, inputs]));
    return { move, question: quizQuestion(trace, trace.length) };
  });
  const isOpen = !quiz.done.includes(move) || quiz.given?.move === move;
  return question && isOpen ? { move, question } : undefined;
}

/** The question that the player has paused for. */
export function openQuestion({ trace, quiz, position, goal, origin }: PlayerContext) {
  const asked = goal || origin ? undefined : waiting(trace, quiz);
  return asked?.question.step === position + 1 ? asked : undefined;
}

const withDone = ({ done }: QuizRecord, move: string) =>
  [...done.filter((each) => each !== move), move].slice(-MOST_REMEMBERED);

export function answerQuiz(player: Player, { move, question }: Asked, text: string): void {
  const { quiz } = player.getSnapshot().context;
  if (!quiz || quiz.done.includes(move)) return;
  const streak = question.accepts(text) ? quiz.streak + 1 : 0;
  player.send({
    type: 'setQuiz',
    quiz: { streak, done: withDone(quiz, move), given: { move, text } },
  });
}

export function useQuizPauses(player: Player): void {
  useEffect(() => {
    function pauseIn(trace: Trace): number | undefined {
      const asked = waiting(trace, player.getSnapshot().context.quiz);
      return asked && asked.question.step - 1;
    }
    player.send({ type: 'setPause', pauseIn });
    // Once its answer has been on the screen, a question is not asked again.
    return player.subscribe(({ context: { trace, quiz, position } }) => {
      const asked = waiting(trace, quiz);
      if (!quiz || !asked || position < asked.question.step) return;
      player.send({
        type: 'setQuiz',
        quiz: { streak: quiz.streak, done: withDone(quiz, asked.move) },
      });
    }).unsubscribe;
  }, [player]);
}

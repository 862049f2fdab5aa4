import { CircleHelp, Footprints } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Button } from '@/app/_shared/ui/Button';
import type { PlayerContext } from '@/machines/player/player';
import { focusOf, gamePosition, moveEnd, useBench, usePlayhead, type Bench } from '../bench';
import { ReturnButton } from './ReturnButton';
import { StepCard } from './StepCard';
import { ThisMove } from './ThisMove';
import styles from './ThisMove.module.css';
import { useTold, useWalkedLine } from './told';
import { openQuestion } from './useQuiz';

const QuizCard = lazy(() => import('./QuizCard'));

/** Nothing has happened yet that the student asked for. */
export function isUntouched(playhead: PlayerContext, bench: Bench): boolean {
  const { trace, position, goal, stretch } = playhead;
  if (playhead.stage > 0 || playhead.origin) return false;
  if (bench.isSupplied) return position === stretch.from;
  const isOpening = position <= (trace.nextInput(0) ?? -1);
  return (
    position === 0 || (isOpening && (goal !== undefined || focusOf(playhead, bench) === 'move'))
  );
}

/** The first of the views: the account of a move, one step of it, or a question about it. */
export function MovePanel({ firstMove = 'Make a move.' }: { firstMove: string | undefined }) {
  const bench = useBench();
  const { move, question, isWaiting, showsStep, showsAccount } = usePlayhead((playhead) => {
    const { trace, position, goal, isWalking, origin, delay } = playhead;
    const isReadable = !goal || (delay >= 200 && (bench.isSupplied || playhead.speed === 'slow'));
    const showsStep = !isWalking && isReadable && focusOf(playhead, bench) === 'step';
    const isOver =
      !origin && position === gamePosition(playhead) && position === moveEnd(trace, position);
    return {
      ...openQuestion(playhead),
      isWaiting: isUntouched(playhead, bench),
      showsStep,
      showsAccount: !showsStep || (isOver && !goal && !trace.problem),
    };
  });

  if (move && question) {
    return (
      <Suspense>
        <QuizCard key={move} move={move} question={question} />
      </Suspense>
    );
  }
  if (isWaiting) {
    return (
      <p className={styles.invitation}>
        <b>{bench.isSupplied ? 'Press Step or Play.' : firstMove}</b> Then watch the values move.
      </p>
    );
  }
  return (
    <div className={styles.move}>
      {showsStep && <StepCard />}
      {showsAccount && <ThisMove />}
    </div>
  );
}

/** The buttons beside the panel's heading. */
export function MoveTools() {
  const { player, isSupplied, returnLabel } = useBench();
  const { account } = useTold();
  const current = useWalkedLine();
  const { quiz, isAway, isAsking, isOver } = usePlayhead((playhead) => ({
    quiz: playhead.quiz,
    isAway: playhead.leftAt !== undefined,
    isAsking: openQuestion(playhead) !== undefined,
    isOver: !playhead.goal && playhead.position === account?.end,
  }));
  const onward = account?.lines[current ? account.lines.indexOf(current) + 1 : 0];
  const walk = () =>
    player.send(onward ? { type: 'walkTo', position: onward.at } : { type: 'return' });
  const toggleQuiz = () =>
    player.send({ type: 'setQuiz', quiz: quiz ? undefined : { streak: 0, done: [] } });

  return (
    <>
      {(current || (isOver && !isAway && !isAsking && onward)) && (
        <Button
          look={current ? 'primary' : 'quiet'}
          data-repeats={current && onward ? true : undefined}
          onClick={walk}
        >
          <Footprints aria-hidden />
          {!current ? 'Walk me through it' : onward ? 'Next line' : returnLabel}
        </Button>
      )}
      {isAway && (!current || onward) && <ReturnButton look={current ? 'quiet' : 'primary'} />}
      {!isAway && !isSupplied && (
        <Button look="quiet" aria-pressed={quiz !== undefined} onClick={toggleQuiz}>
          <CircleHelp aria-hidden /> Quiz me
          {quiz && quiz.streak > 0 && <span aria-hidden> · {quiz.streak}</span>}
        </Button>
      )}
    </>
  );
}

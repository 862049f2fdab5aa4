import { lazy, Suspense, useCallback } from 'react';
import { expressionsIn } from '@/machines/analysis/states';
import type { Program } from '@/machines/compile/assemble';
import { allExpressions } from '@/machines/language/tree/walk';
import { statusAt } from '@/machines/trace/moment';
import { gamePosition, momentOf, useBench, usePlayhead } from '../bench';
import { AnswerBox, keyboardFor, promptOf } from './AnswerBox';

const HandAnswer = lazy(() => import('./HandAnswer'));

interface Props {
  /** The variables whose INPUT the board has controls for. */
  takenByBoard: string[];
  onRestart: () => void;
}

const mayAsk = ({ states }: Program) =>
  states.some(
    ({ work }) =>
      work.kind === 'ask' ||
      expressionsIn(work)
        .flatMap(allExpressions)
        .some(({ kind }) => kind === 'input'),
  );

/** Where an INPUT is answered, or a line of English is traced. */
export function Answering({ takenByBoard, onRestart }: Props) {
  const { player } = useBench();
  const { asking, branch, hasEnded, program } = usePlayhead((playhead) => {
    const { trace, answeredAt } = playhead;
    const askedAt = trace.nextInput(gamePosition(playhead)) ?? answeredAt;
    return {
      asking: askedAt === undefined ? undefined : momentOf(playhead, askedAt),
      branch: trace.branch,
      hasEnded: !/running|waiting/.test(statusAt(trace, gamePosition(playhead))),
      program: trace.program,
    };
  });
  const answer = useCallback((text: string) => player.send({ type: 'answer', text }), [player]);
  const request = asking?.request;

  if (asking && request?.byHand) {
    return (
      <Suspense>
        <HandAnswer
          key={`${branch} ${asking.position}`}
          line={asking.next?.span.line}
          step={request.byHand}
          names={asking.scopes.flatMap(({ variables }) => variables.map((it) => it.variable.name))}
          onAnswer={answer}
        />
      </Suspense>
    );
  }
  if (!hasEnded && !request && !mayAsk(program)) return null;
  const isOnBoard = request ? takenByBoard.includes(request.target ?? '') : takenByBoard.length > 0;
  return (
    <AnswerBox
      prompt={promptOf(request)}
      keyboard={keyboardFor(asking?.next)}
      hasEnded={hasEnded}
      isSpare={isOnBoard && !hasEnded}
      takesFocus={program.byHand !== undefined}
      onAnswer={answer}
      onRestart={onRestart}
    />
  );
}

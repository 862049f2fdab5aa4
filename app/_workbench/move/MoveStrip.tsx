import { memo } from 'react';
import { useMedia } from '@/app/_shared/ui/useMedia';
import { nextLineAt, ranLineAt, textOfLine } from '@/machines/trace/workedLine';
import { focusOf, momentOf, useBench, usePlayhead } from '../bench';
import { Code } from '../listing/Code';
import { Pieces } from '../listing/Working';
import { isUntouched } from './MovePanel';
import { ReturnButton } from './ReturnButton';
import styles from './ThisMove.module.css';
import { useTold } from './told';
import { Words } from './Words';

function Strip({ firstMove }: { firstMove: string | undefined }) {
  const bench = useBench();
  const { account } = useTold();
  const { trace, moment, stage, isAway, isWaiting, isPaused } = usePlayhead((playhead) => ({
    trace: playhead.trace,
    moment: focusOf(playhead, bench) === 'move' ? undefined : momentOf(playhead),
    stage: playhead.stage,
    isPaused: !playhead.goal && focusOf(playhead, bench) === 'step',
    isAway: playhead.leftAt !== undefined,
    isWaiting: isUntouched(playhead, bench),
  }));
  const inside = moment && stage > 0 ? nextLineAt(trace, moment, stage) : undefined;
  const line = (inside ? moment?.next : (moment?.ran?.state ?? moment?.next))?.span.line;
  const worked = moment && !inside && bench.shows('explanation') && ranLineAt(trace, moment);

  function content() {
    if (isWaiting && firstMove && !inside) return <p>{firstMove}</p>;
    if (!line) return <p>{account?.key && <Words phrase={account.key.words} />}</p>;
    return (
      <>
        <code>
          <b>{line}</b>{' '}
          {inside ? <Pieces pieces={inside} /> : <Code text={textOfLine(trace, line).trim()} />}
        </code>
        {worked && (
          <code>
            <Pieces pieces={worked} />
          </code>
        )}
      </>
    );
  }

  return (
    <div data-strip={isPaused ? 'step' : 'move'} className={styles.strip}>
      <div aria-hidden>{content()}</div>
      {isAway && <ReturnButton look="primary" isSmall />}
    </div>
  );
}

/** On a phone, the heart of the account, or the line that has just run, stays above the controls. */
export const MoveStrip = memo(function MoveStrip({ firstMove }: { firstMove: string | undefined }) {
  const isPhone = useMedia('(width < 46rem)', false);
  return isPhone && <Strip firstMove={firstMove} />;
});

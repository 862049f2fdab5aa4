import { CircleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { classes } from '@/app/_shared/ui/classes';
import { shorten } from '@/machines/compile/values/print';
import { spelledIn } from '@/machines/language/notations';
import { explainAt } from '@/machines/trace/explain';
import { readsOf } from '@/machines/trace/reads';
import { momentOf, useBench, usePlayhead } from '../bench';
import { showOriginOfRead } from '../pictures/showOrigin';
import { ReturnButton } from './ReturnButton';
import styles from './ThisMove.module.css';

const MOST_READS = 12;

interface Props {
  /** It is a panel of its own, where an exercise has no account. */
  standsAlone?: boolean;
  className?: string;
}

/** The step that has just run, in a sentence, and the values that it read. */
export function StepCard({ standsAlone, className }: Props) {
  const { player, shows } = useBench();
  const { trace, moment, origin, isAway, isInside } = usePlayhead((playhead) => ({
    trace: playhead.trace,
    moment: momentOf(playhead),
    origin: playhead.origin,
    isAway: playhead.leftAt !== undefined,
    isInside: playhead.stage > 0,
  }));
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!origin) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
    document
      .querySelector('[data-flowing] [data-spot][data-use=write]')
      ?.scrollIntoView({ block: 'nearest' });
  }, [origin]);

  const { ran, problem, position, revealed, notation } = moment;
  const all =
    ran && shows('controls')
      ? readsOf(trace.step(position), trace.program.names.routines, revealed)
      : [];
  const reads = [...new Map(all.map((read) => [read.name + read.value.text, read])).values()].slice(
    0,
    MOST_READS,
  );
  const tellsStep = !isInside && !origin?.earlierLine;

  return (
    <div
      ref={card}
      role="group"
      aria-label="Explanation"
      tabIndex={-1}
      className={classes(styles.step, standsAlone && styles.alone, className)}
    >
      {origin && (
        <p className={styles.origin}>
          {origin.earlierLine
            ? `${origin.name} came from line ${origin.earlierLine}, before this part of the run.`
            : `${origin.name} ${origin.isUnsure ? 'may have come from here. A secret chose the cell.' : 'came from here.'}`}
        </p>
      )}
      {problem && (
        <p className={styles.problem}>
          <b>
            <CircleAlert aria-hidden /> Stopped at line {problem.line}.
          </b>{' '}
          {problem.message}
        </p>
      )}
      {isInside && (
        <p>
          <b>Line {moment.next?.span.line}</b> is being worked out where it stands. Press Work it
          out again to go on.
        </p>
      )}
      {!problem && tellsStep && (
        <p>
          {ran && <b>Line {ran.state.span.line}. </b>}
          {explainAt(trace, moment)?.sentence ?? 'Nothing has run yet.'}
        </p>
      )}
      {reads.length > 0 && tellsStep && (
        <p className={styles.reads}>
          It read{' '}
          {reads.map((read) => (
            <button
              key={read.name + read.value.text}
              type="button"
              title="Where did that come from?"
              onClick={() => showOriginOfRead(player, read)}
            >
              {shorten(read.name, 30)} <b>{spelledIn(notation, shorten(read.value.text, 24))}</b>
            </button>
          ))}
        </p>
      )}
      {standsAlone && isAway && <ReturnButton look="primary" />}
    </div>
  );
}

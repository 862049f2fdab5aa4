import { lazy, Suspense, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { BenchContext, type Bench, type Concealable } from '@/app/_workbench/bench';
import { boardFor } from '@/app/_workbench/boards/boards';
import { Announcer } from '@/app/_workbench/game/Announcer';
import { Answering } from '@/app/_workbench/game/Answering';
import { BareConsole, GamePanel, LiveBoard } from '@/app/_workbench/game/GamePanel';
import { RunListing } from '@/app/_workbench/listing/RunListing';
import { Pictures } from '@/app/_workbench/pictures/Pictures';
import { usePlayer } from '@/app/_workbench/usePlayer';
import type { Explainer } from '@/machines/learning/explainer';
import type { Trace } from '@/machines/trace/trace';
import styles from './Cards.module.css';

const RunChart = lazy(() => import('@/app/_workbench/views/chart/RunChart'));

interface Props {
  explainer: Explainer;
  trace: Trace;
  /** Left out, the student plays it. */
  position?: number;
  /** The next step is being asked about. */
  isAsking: boolean;
  keys: string[];
  onRestart: () => void;
  bar: ReactNode;
  /** The card. */
  children: ReactNode;
}

/** Where the program goes next is worth showing only when it is not simply the line below. */
function hasJumped(trace: Trace, position: number): boolean {
  if (position === 0) return true;
  const { exit, state, next } = trace.step(position);
  return exit !== 'next' || (next?.span.line ?? Infinity) <= state.span.line;
}

/** A small program with its pictures, at one step of its run. */
export function Example(props: Props) {
  const { explainer, trace, position, isAsking, keys, onRestart } = props;
  const { title, hidesProgram } = explainer;
  const isPlayed = position === undefined;
  const player = usePlayer({
    trace,
    position,
    reveal: !isPlayed,
    speed: hidesProgram && 'instant',
  });
  useLayoutEffect(() => {
    player.send({ type: 'setReveal', reveal: position !== undefined });
    if (player.getSnapshot().context.trace !== trace)
      player.send({ type: 'load', trace, position });
    else if (position !== undefined) player.send({ type: 'seek', position });
  }, [player, trace, position]);

  const showsNext = isPlayed || isAsking || hasJumped(trace, position);
  const bench = useMemo((): Bench => {
    const shown: Partial<Record<Concealable, boolean>> = {
      next: showsNext,
      explanation: !isAsking,
      sentence: isPlayed,
    };
    return {
      player,
      isSupplied: !isPlayed,
      isLive: false,
      returnLabel: '',
      shows: (part) => !!shown[part],
    };
  }, [player, isPlayed, isAsking, showsNext]);
  const board = useMemo(() => boardFor(explainer.board, trace.program), [explainer, trace]);

  return (
    <BenchContext value={bench}>
      <main id="main" data-room className={styles.screen}>
        <div>{props.bar}</div>
        {hidesProgram ? (
          <GamePanel
            {...{ title, board, keys, onRestart }}
            boardAlone
            showsAll={false}
            className={styles.game}
          />
        ) : (
          <div className={styles.stage}>
            <h1 className="visually-hidden">{title || 'A question'}</h1>
            {explainer.isChart ? (
              <section aria-label="Flowchart" className={`${styles.code} ${styles.chart}`}>
                <Suspense>
                  <RunChart isBehind={!isAsking && !isPlayed} />
                </Suspense>
              </section>
            ) : (
              <section aria-label="Pseudocode" className={styles.code}>
                <RunListing tellsFault />
              </section>
            )}
            <div className={styles.values}>
              <Pictures className={styles.pictures} />
              {board.Board && (
                <div data-board className={styles.board}>
                  <Suspense>
                    <LiveBoard board={board} />
                  </Suspense>
                </div>
              )}
            </div>
            <div className={styles.printed}>
              <BareConsole className={styles.console} />
              {isPlayed && <Answering takenByBoard={[]} onRestart={onRestart} />}
            </div>
          </div>
        )}
        {props.children}
        <Announcer />
        <div data-flights aria-hidden className={styles.flights} />
      </main>
    </BenchContext>
  );
}

import { useEffect, useRef } from 'react';
import { gamePosition, useBench, usePlayhead } from '../bench';
import { showPart } from '../useFollow';
import styles from './ThisMove.module.css';
import { useTold, useWalkedLine } from './told';
import { Words } from './Words';

/** A lasting account of the last move, whose lines lead to their places in the program. */
export function ThisMove() {
  const { player } = useBench();
  const { account, pointAt } = useTold();
  const current = useWalkedLine();
  const lines = usePlayhead(
    (playhead) => account?.lines.filter(({ at }) => at <= gamePosition(playhead)) ?? [],
  );
  const isOver = usePlayhead((playhead) => gamePosition(playhead) === account?.end);
  const list = useRef<HTMLOListElement>(null);
  const main = current ?? lines.find((line) => line === account?.key);
  useEffect(() => {
    const box = list.current?.parentElement;
    const part = box?.querySelector(current ? '[aria-current]' : '[data-key]');
    if (box && part && box.children.length === 1) showPart(box, part, Infinity, 0);
  }, [main, current]);

  return (
    <ol ref={list} className={styles.lines} onPointerLeave={() => pointAt(undefined)}>
      {lines.map((line, at) => (
        <li key={at}>
          <button
            type="button"
            aria-current={line === current ? 'step' : undefined}
            data-key={line === account?.key || undefined}
            onClick={() => player.send({ type: 'walkTo', position: line.at })}
            onPointerMove={() => pointAt(line)}
            onFocus={() => pointAt(line)}
            onBlur={() => pointAt(undefined)}
          >
            <Words phrase={isOver ? [...line.words, ...line.afterword] : line.words} />
          </button>
        </li>
      ))}
    </ol>
  );
}

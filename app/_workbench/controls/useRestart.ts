import type { Player } from '@/machines/player/player';
import { Trace } from '@/machines/trace/trace';
import { useSelector } from '@xstate/react';
import { useCallback, useState } from 'react';

/** A page's own Restart. It may give back what else an Undo has to put right. */
export type PageRestart = () => (() => void) | undefined;

/** Restart, and a way to undo it that lasts until the first move of the new game. */
export function useRestart(player: Player, supplied: boolean, own?: PageRestart) {
  const [left, setLeft] = useState<{
    trace: Trace;
    position: number;
    restore: ReturnType<PageRestart>;
  }>();

  const restart = useCallback(() => {
    const { context } = player.getSnapshot();
    const { trace, leftAt: position = context.position } = context;
    if (supplied && !own) return player.send({ type: 'seek', position: 0 });
    // A new game has a new secret.
    if (!supplied) player.send({ type: 'setReveal', reveal: false });
    const restore = own?.();
    if (!own) player.send({ type: 'load', trace: new Trace(trace.program, {}, trace.sources) });
    if (supplied || trace.inputCount === 0) return;
    setLeft(trace.status === 'finished' ? undefined : { trace, position, restore });
  }, [player, supplied, own]);

  function undo(): void {
    if (!left) return;
    player.send({ type: 'load', trace: left.trace, position: left.position });
    left.restore?.();
    setLeft(undefined);
  }

  const canUndo = useSelector(
    player,
    ({ context: { trace } }) =>
      left !== undefined && left.trace !== trace && trace.inputCount === 0,
  );
  return { restart, undo: canUndo ? undo : undefined };
}

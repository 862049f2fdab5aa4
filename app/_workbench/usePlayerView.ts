import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { Player } from '@/machines/player/player';
import { momentAt } from '@/machines/trace/moment';

/** What the player is showing, and where an answer given now would go. */
export function usePlayerView(player: Player) {
  const snapshot = useSelector(player, (latest) => latest);
  const { context } = snapshot;
  const { trace, position, reveal } = context;
  const moment = useMemo(
    () => momentAt(context.trace, context.position, context.reveal),
    [context],
  );
  const askedAt = trace.nextInput(position) ?? context.answeredAt;
  const ahead = useMemo(
    () => (askedAt === undefined ? undefined : momentAt(trace, askedAt, reveal)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A trace changes in place when it branches.
    [trace, trace.branch, askedAt, reveal],
  );
  return {
    ...context,
    moment,
    asking: askedAt === position ? moment : ahead,
    isRunning: snapshot.matches('running'),
  };
}

export type PlayerView = ReturnType<typeof usePlayerView>;
